"""The `hasteworte` command."""

import io
import sys

import typer
from pydantic import ValidationError

from hasteworte.commands import deck, model
from hasteworte.commands.backup import backup, restore
from hasteworte.commands.catalogue import answers, categories
from hasteworte.commands.common import printable
from hasteworte.commands.serve import serve
from hasteworte.commands.strike import strike
from hasteworte.commands.validate import validate
from hasteworte.errors import DataError, RequestError, field_problems

app = typer.Typer(
    help="A judge of German words for the party game Haste Worte?",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(strike)
app.command()(validate)
app.command()(categories)
app.command()(answers)
app.command()(backup)
app.command()(restore)
app.add_typer(deck.app, name="deck")
app.add_typer(model.app, name="model")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console cannot show every emoji
    try:
        app()
    except (DataError, RequestError) as error:
        _fail(str(error))
    except ValidationError as error:
        first = field_problems(error.errors())[0]
        name = f"HASTEWORTE_{first.field.upper()}" if error.title == "Settings" else first.field
        _fail(f"{name}: {first.message}" if first.field else first.message)


def _fail(cause: str) -> None:
    typer.echo(f"hasteworte: {printable(cause)}", err=True)
    sys.exit(2)
