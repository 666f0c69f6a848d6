"""`hasteworte validate`."""

import json
from typing import Annotated

import typer

from hasteworte.commands.common import (
    FileOption,
    HeaderOption,
    JsonOption,
    LangOption,
    WordsArgument,
    batches,
    gather,
    print_table,
    printable,
)
from hasteworte.schemas.validate import ValidateRequest

_VERDICTS = {"de": {"valid": "gültig", "invalid": "ungültig", "unsure": "unsicher"}, "en": {}}


def validate(
    task: Annotated[str, typer.Argument(metavar="TASK", help="As it stands on the card.")],
    words: WordsArgument = None,
    *,
    file: FileOption = None,
    header: HeaderOption = None,
    handicap: Annotated[str | None, typer.Option(help="A letter rule, such as 'ohne e'.")] = None,
    lang: LangOption = "de",
    as_json: JsonOption = False,
) -> None:
    """Say which words answer TASK, and why."""
    # Imported here, so that the other commands start without the deck's modules.
    from hasteworte.validating.validator import default_validator

    sheets = gather(words, file, header)
    reply, *rest = (
        default_validator().validate(
            ValidateRequest(task=task, words=batch, handicap=handicap, lang=lang)
        )
        for batch in batches([word for sheet in sheets for word in sheet.words])
    )
    reply.results += [result for more in rest for result in more.results]
    results = iter(reply.results)
    by_sheet = [(name, [next(results) for _ in own]) for name, own in sheets]
    if as_json:
        document = reply.model_dump()
        if sheets[0].name is not None:
            document["sheets"] = [
                {"name": n, "results": [r.model_dump() for r in own]} for n, own in by_sheet
            ]
        typer.echo(json.dumps(document, ensure_ascii=False, indent=2).encode())
        return
    typer.echo(printable(reply.task.understood_as))
    for name, own in by_sheet:
        print_table(
            name, [(_VERDICTS[lang].get(r.verdict, r.verdict), r.word, r.explanation) for r in own]
        )
