"""`hasteworte backup` and `hasteworte restore`."""

import logging
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from hasteworte.server.store.database import Database

FileArgument = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(file: FileArgument) -> None:
    """Write all games and books to FILE, and check it. The service may be running."""
    from hasteworte.server.store.backups import back_up

    with closing(_database()) as database:
        typer.echo(f"{file} holds {back_up(database, file)} from {database.place}")


def restore(file: FileArgument) -> None:
    """Check the backup FILE, and put it in place of all games and books. Stop the service first."""
    from hasteworte.server.store import backups

    with closing(_database()) as database:
        held, kept = backups.restore(database, file)
    typer.echo(f"{database.place} holds {held} from {file}")
    if kept:
        typer.echo(f"What it held before is in {kept}")


def _database() -> "Database":
    # Imported here, so that the other commands start without them.
    from hasteworte.server.settings import Settings
    from hasteworte.server.store.database import Database

    settings = Settings()
    logging.disable()  # a failure is told once, as the command's error
    return Database(settings.database_url)
