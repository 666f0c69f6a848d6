"""`hasteworte categories` and `hasteworte answers`."""

from typing import Annotated

import typer

from hasteworte.commands.common import JsonOption, LangOption, printable
from hasteworte.commands.validate import print_task
from hasteworte.schemas.validate import AnswersRequest


def categories(
    query: Annotated[str, typer.Argument(metavar="[WORDS]", help="What to look for.")] = "",
    *,
    as_json: JsonOption = False,
) -> None:
    """List the categories that /validate knows."""
    from hasteworte.validating.catalogue import default_catalogue

    catalogue = default_catalogue()
    page = catalogue.categories(query, 0, len(catalogue.validator.deck.categories))
    if as_json:
        typer.echo(page.model_dump_json(indent=2).encode())
        return
    for category in page.categories:
        typer.echo(printable(category.text))


def answers(
    task: Annotated[str, typer.Argument(metavar="TASK")],
    *,
    limit: Annotated[int, typer.Option(help="Up to 1,000.")] = 50,
    lang: LangOption = "de",
    as_json: JsonOption = False,
) -> None:
    """List the answers that are known for TASK, the commonest first."""
    from hasteworte.validating.catalogue import default_catalogue

    page = default_catalogue().answers(AnswersRequest(task=task, limit=limit, lang=lang))
    if as_json:
        typer.echo(page.model_dump_json(indent=2).encode())
        return
    print_task(page.task, lang)
    for answer in page.answers:
        typer.echo(printable(answer))
