"""The `plugins` commands."""

import pathlib

import click

import phonoglot
from phonoglot_cli.console import counted, one_line, table


@click.group()
def plugins() -> None:
    """List, install, write and check plugins."""


@plugins.command("list")
def list_plugins() -> None:
    """Show each installed plugin and what it gives, or why it is not in use."""
    rows = [
        (plugin.name, plugin.distribution, plugin.version, plugin.error or ", ".join(plugin.hooks).replace("_", " "))
        for plugin in phonoglot.plugins()
    ]
    click.echo("\n".join(table([("plugin", "distribution", "version", "gives"), *rows])))


@plugins.command()
@click.argument("names", nargs=-1, required=True, metavar="PLUGIN...")
@click.option("-e", "--editable", is_flag=True, help="Use a folder in place, so that edits take effect at once.")
def install(names: tuple[str, ...], editable: bool) -> None:
    """Install plugins beside phonoglot.

    PLUGIN is a folder, a wheel, a URL or a requirement. phonoglot's own plugins go by their short names, such as
    japanese, and come from wherever phonoglot came from.
    """
    from phonoglot_cli import installer

    installer.install(names, editable)


@plugins.command()
@click.argument("names", nargs=-1, required=True, metavar="PLUGIN...")
def uninstall(names: tuple[str, ...]) -> None:
    """Remove plugins, by the names that `plugins list` shows."""
    from phonoglot_cli import installer

    installer.uninstall(names)


@plugins.command()
@click.argument("folder", metavar="NAME", type=click.Path(path_type=pathlib.Path))
@click.option("-l", "--language", required=True, metavar="ISO", help="The language's ISO 639-3 code.")
@click.option("--addon", is_flag=True, help="Leave out the table of spelling rules.")
def new(folder: pathlib.Path, language: str, addon: bool) -> None:
    """Write the new language folder NAME, which --pack loads and `plugins install` installs."""
    from phonoglot_cli.scaffold import write_pack

    write_pack(folder, language, addon)
    click.echo(f"Wrote {folder}. Its README.md says what to edit and how to install it.", err=True)


@plugins.command()
@click.argument("name")
@click.option("--text", "texts", multiple=True, help="A sample of its language to check on as well. May be repeated.")
def check(name: str, texts: tuple[str, ...]) -> None:
    """Test an installed plugin against the contract."""
    from phonoglot.testing import check_plugin

    faults = check_plugin(name, texts)
    for fault in faults:
        click.echo(one_line(fault))
    if faults:
        raise click.ClickException(f"{name} has {counted(len(faults), 'fault')}")
    click.echo(f"{name} keeps the contract")
