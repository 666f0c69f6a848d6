"""`hasteworte deck`."""

from pathlib import Path
from typing import Annotated

import typer

from hasteworte.commands.common import printable
from hasteworte.commands.model import draft

app = typer.Typer(help="Work with deck files.", no_args_is_help=True)
app.command()(draft)


@app.command()
def check(
    files: Annotated[list[Path] | None, typer.Argument(help="Deck files or folders.")] = None,
    *,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Name every fault by file and line: in FILES, else in HASTEWORTE_DECKS, else in our deck."""
    from hasteworte.validating.deck.own_decks import own_decks
    from hasteworte.validating.deck_check import check_deck

    faults, warnings = check_deck(files or own_decks())
    for fault in faults:
        typer.echo(printable(str(fault)))
    for warning in warnings:
        typer.echo(printable(f"{warning} (warning)"))
    typer.echo(f"{len(faults)} fault(s), {len(warnings)} warning(s)")
    raise typer.Exit(int(bool(faults or (strict and warnings))))
