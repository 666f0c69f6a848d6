"""What the commands share: options, reading `--file`, and safe output."""

import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from hasteworte.decoding import decode, read_text
from hasteworte.errors import DataError
from hasteworte.files.sheets import WrittenSheet, parse_sheets
from hasteworte.schemas.common import MAX_WORDS, Lang

WordsArgument = Annotated[list[str] | None, typer.Argument(metavar="WORD…", show_default=False)]
FileOption = Annotated[
    Path | None,
    typer.Option(help="A word list, or a CSV with a column for each player; - reads stdin."),
]
HeaderOption = Annotated[
    bool | None,
    typer.Option(
        "--header/--no-header",
        help="Whether a CSV's first row names the players. By default its words tell.",
        show_default=False,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the reply of the HTTP route.")]
LangOption = Annotated[Lang, typer.Option(help="The language of the explanations.")]


def gather(words: list[str] | None, file: Path | None, header: bool | None) -> list[WrittenSheet]:
    """The words of the command line and the file: one nameless sheet, or one for each player."""
    if file is None:
        if not words:
            raise typer.BadParameter("give at least one WORD, or --file")
        return [WrittenSheet(None, words)]
    sheets = parse_sheets(_read(file), file, header).sheets
    if sheets[0].name is None:
        return [WrittenSheet(None, [*(words or ()), *sheets[0].words])]
    return [WrittenSheet("WORD", words), *sheets] if words else sheets


def _read(file: Path) -> str:
    if str(file) != "-":
        return read_text(file)
    try:
        return decode(sys.stdin.buffer.read())
    except ValueError as error:
        raise DataError(Path("stdin"), None, str(error)) from None


def batches(words: Sequence[str]) -> Iterator[list[str]]:
    """A file may hold more words than one request."""
    for start in range(0, max(len(words), 1), MAX_WORDS):
        yield list(words[start : start + MAX_WORDS])


def printable(text: str) -> str:
    """Players' text must not steer the terminal."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def print_table(name: str | None, rows: list[tuple[str, str, str]]) -> None:
    """Rows of verdict, word and explanation, under a player's name if there is one."""
    if name is not None:
        typer.echo(printable(name))
    widths = [min(max((len(row[i]) for row in rows), default=0), 30) for i in (0, 1)]
    for verdict, word, explanation in rows:
        line = f"{verdict:{widths[0]}}  {word:{widths[1]}}  {explanation}"
        typer.echo("  " * (name is not None) + printable(line))
