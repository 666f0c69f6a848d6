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
from hasteworte.schemas.common import Lang
from hasteworte.schemas.validate import UnderstoodTask, ValidateReply, ValidateRequest

_VERDICTS = {"de": {"valid": "gültig", "invalid": "ungültig", "unsure": "unsicher"}, "en": {}}
_WAITING = {"de": "Das Sprachmodell prüft noch", "en": "The language model is still judging"}
_SILENT_SECONDS = 2
_NEAR = {"de": "Bekannt sind", "en": "Known are"}


def print_task(task: UnderstoodTask, lang: Lang) -> None:
    typer.echo(printable(task.understood_as))
    if task.suggestions:
        typer.echo(printable(f"{_NEAR[lang]}: {' | '.join(task.suggestions)}"))


def _judge(request: ValidateRequest, wait: float | None) -> ValidateReply:
    # Imported here, so that the other commands start without the deck's modules.
    from hasteworte.validating.model.adviser import validate_and_advise

    if wait is not None:
        return validate_and_advise(request, wait)
    reply = validate_and_advise(request, _SILENT_SECONDS)
    if not (pending := sum(result.pending for result in reply.results)):
        return reply
    typer.echo(f"{_WAITING[request.lang]}: {pending}", err=True)
    return validate_and_advise(request, None)


def validate(
    task: Annotated[
        str, typer.Argument(metavar="TASK", help="As on the card; - for a handicap alone.")
    ],
    words: WordsArgument = None,
    *,
    file: FileOption = None,
    header: HeaderOption = None,
    handicap: Annotated[str | None, typer.Option(help="A letter rule, such as 'ohne e'.")] = None,
    answer: Annotated[list[str] | None, typer.Option(help="A right answer; repeat it.")] = None,
    near: Annotated[list[str] | None, typer.Option(help="A near miss; repeat it.")] = None,
    wait: Annotated[
        float | None,
        typer.Option(
            min=0,
            max=86_400,
            help="Seconds to wait for a language model, for each 1,000 words.",
            show_default="until done",
        ),
    ] = None,
    lang: LangOption = "de",
    as_json: JsonOption = False,
) -> None:
    """Say which words answer TASK, and why."""
    sheets = gather(words, file, header)
    reply, *rest = (
        _judge(
            ValidateRequest(
                task=None if task == "-" else task,
                words=batch,
                handicap=handicap,
                answers=answer or [],
                near=near or [],
                lang=lang,
            ),
            wait,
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
    print_task(reply.task, lang)
    for name, own in by_sheet:
        print_table(
            name, [(_VERDICTS[lang].get(r.verdict, r.verdict), r.word, r.explanation) for r in own]
        )
