"""Choosing the stages and the inventory that the options ask for."""

from phonoglot.engine.guard import Guarded
from phonoglot.engine.phones import Phones
from phonoglot.errors import PhonoglotError
from phonoglot.options import Options
from phonoglot.registry.discovery import Stage, Stages, stages
from phonoglot.sounds import ipa
from phonoglot.sounds.inventory import Inventory
from phonoglot.specs import Backend, Language


def _choose_backends(offered: list[Stage[Backend]], options: Options) -> list[Stage[Backend]]:
    if options.backends is not None:
        names = [stage.spec.name for stage in offered]
        if unknown := [name for name in options.backends if name not in names]:
            known = ", ".join(dict.fromkeys(names))
            raise PhonoglotError(f"there is no backend {unknown[0]!r} for this language; choose from {known}")
        offered = [stage for name in options.backends for stage in offered if stage.spec.name == name]
    return [stage for stage in offered if options.use_lexicon or stage.spec.corrections or not stage.spec.lexicon]


def plan(language: Language, options: Options) -> tuple[Stages, Phones]:
    found = stages(language, options)
    found = found._replace(backends=_choose_backends(found.backends, options))
    phones = Phones(Inventory(language.inventory()), found.alphabets, options.alphabet, language.code)
    for stage in found.backends:
        listing = stage.spec.phones
        own = list(Guarded(*stage, language.code).run(listing)) if listing else []
        if not all(map(phones.knows, own)):
            # A model with a phone set of its own cannot be mixed with other backends.
            alphabets = [alphabet for alphabet in found.alphabets if alphabet.plugin == "core"]
            inventory = Inventory([*ipa.strip(own), *own])
            alone = found._replace(backends=[stage], context_rules=[], annotators=[], alphabets=alphabets)
            return alone, Phones(inventory, alphabets, options.alphabet, language.code)
    return found, phones
