"""The root group: it finds commands, loads only the one that runs, and turns errors into one line."""

import contextlib
import os
import pkgutil
import sys
import warnings
from collections.abc import Iterator
from typing import Any

import click
from click.shell_completion import CompletionItem

import phonoglot
from phonoglot import Command, OverlapError, PhonoglotError, PluginWarning
from phonoglot_cli.console import one_line, warn

INTERRUPTED, PIPE_CLOSED = 130, 141  # as shells report SIGINT and SIGPIPE


def _own(name: str, summary: str, module: str = "") -> Command:
    return Command(name, summary, lambda: pkgutil.resolve_name(f"phonoglot_cli.{module or name}:{name}"))


OWN_COMMANDS = {
    command.name: command
    for command in (
        _own("tokenize", "Turn text or a corpus into phonemes."),
        _own("explain", "Show how each word got its reading."),
        _own("interactive", "Type text and see its phonemes."),
        _own("dictionary", "Make a Kaldi, MFA or Sphinx dictionary for a corpus."),
        _own("vocabulary", "Write every token and its id as vocab.json."),
        _own("languages", "List or search the languages."),
        _own("plugins", "List, install, write and check plugins."),
        _own("completion", "Print a shell completion script."),
    )
}


def all_commands() -> dict[str, Command]:
    commands = dict(OWN_COMMANDS)
    for command in phonoglot.plugin_commands():
        commands.setdefault(command.name, command)
    return commands


@contextlib.contextmanager
def plain_messages() -> Iterator[None]:
    """Show warnings and expected errors as one line each, and end quietly on Ctrl-C or a closed pipe."""
    shown: set[str] = set()

    def show(message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in shown:
            shown.add(str(message))
            warn(str(message))

    with warnings.catch_warnings():
        warnings.simplefilter("always", PluginWarning)
        warnings.showwarning = show
        try:
            yield
        except KeyboardInterrupt:
            raise click.exceptions.Exit(INTERRUPTED) from None
        except BrokenPipeError:
            _discard_stdout()
            raise click.exceptions.Exit(PIPE_CLOSED) from None
        except OSError as error:
            _discard_stdout()
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(one_line(place + (error.strerror or str(error)))) from None
        except OverlapError as error:
            raise click.UsageError(one_line(str(error))) from None
        except PhonoglotError as error:
            raise click.ClickException(one_line(str(error))) from None


def _discard_stdout() -> None:
    """If stdout takes no more, keep Python from complaining when it flushes again on exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(all_commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in OWN_COMMANDS:
            own: click.Command = OWN_COMMANDS[cmd_name].load()
            return own
        commands = all_commands()
        if cmd_name not in commands:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No such command {cmd_name!r}. The installed plugins give: {', '.join(commands)}.")
        try:
            loaded = commands[cmd_name].load()
            if not isinstance(loaded, click.Command):
                raise TypeError("it is not a click command")
        except PhonoglotError:
            raise
        except Exception as error:
            raise PhonoglotError(f"The command {cmd_name!r} failed to load: {type(error).__name__}: {error}") from error
        return loaded

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, command.help) for name, command in all_commands().items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        commands = [command for name, command in all_commands().items() if name.startswith(incomplete)]
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [CompletionItem(command.name, help=command.help) for command in commands] + options

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with plain_messages():
            if not args and not ctx.resilient_parsing:
                click.echo(ctx.get_help())
                ctx.exit()
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with plain_messages():
            return super().invoke(ctx)


@click.group("phonoglot", cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="phonoglot-cli", message="phonoglot %(version)s")
def cli() -> None:
    """Turn text in any language into phonemes.

    Try: phonoglot tokenize -l en "hello world"
    """
