"""`hasteworte strike`."""

from collections.abc import Sequence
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
)
from hasteworte.files.sheets import WrittenSheet
from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.common import Lang
from hasteworte.schemas.strike import (
    HouseRules,
    Reach,
    RoundReply,
    RoundRequest,
    Sheet,
    SheetResults,
    StrikeOptions,
    StrikeReply,
    StrikeRequest,
    StrikeResult,
)
from hasteworte.striking.replies import strike_round, strike_words

_VERDICTS = {"de": ("bleibt", "gestrichen"), "en": ("kept", "struck")}


def strike(
    read: Annotated[str, typer.Argument(metavar="READ", help="The word that was read aloud.")],
    words: WordsArgument = None,
    *,
    file: FileOption = None,
    header: HeaderOption = None,
    task: Annotated[str | None, typer.Option(help="Its words may be used again.")] = None,
    reach: Annotated[Reach, typer.Option(help="How far a read word strikes.")] = "contains",
    typos: Annotated[bool, typer.Option(help="Whether a misspelling counts as its word.")] = True,
    lang: LangOption = "de",
    as_json: JsonOption = False,
) -> None:
    """Say which words READ strikes, and why. A ? marks a disputable verdict."""
    sheets = gather(words, file, header)
    options = StrikeOptions(task=task, rules=HouseRules(reach=reach, typos=typos), lang=lang)
    reply: StrikeReply | RoundReply
    if sheets[0].name is None:
        reply = _strike_list(read, sheets[0].words, options)
    else:
        reply = _strike_sheets(read, sheets, options)
    if as_json:
        typer.echo(reply.model_dump_json(indent=2).encode())
    elif isinstance(reply, StrikeReply):
        _print(None, reply.results, lang)
    else:
        for sheet in reply.sheets:
            _print(sheet.name, sheet.results, lang)


def _strike_list(read: str, words: list[str], options: StrikeOptions) -> StrikeReply:
    reply, *rest = (
        strike_words(default_analyser(), StrikeRequest(read=read, words=batch, **dict(options)))
        for batch in batches(words)
    )
    for more in rest:
        reply.results += more.results
        reply.struck += more.struck
    return reply


def _strike_sheets(read: str, sheets: list[WrittenSheet], options: StrikeOptions) -> RoundReply:
    analyser = default_analyser()
    reply = RoundReply(lexicon=analyser.version, sheets=[])
    for name, words in sheets:
        reply.sheets.append(SheetResults(name=name or "", results=[]))
        for batch in batches(words):
            request = RoundRequest(
                read=[read], sheets=[Sheet(name="", words=batch)], **dict(options)
            )
            reply.sheets[-1].results += strike_round(analyser, request).sheets[0].results
    return reply


def _print(name: str | None, results: Sequence[StrikeResult], lang: Lang) -> None:
    rows = [
        (_VERDICTS[lang][r.strike] + "?" * r.disputable, r.word, r.explanation) for r in results
    ]
    print_table(name, rows)
