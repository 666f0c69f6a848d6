"""`hasteworte model`, and `hasteworte deck draft`."""

import sys
import time
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import median
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from hasteworte.errors import RequestError
from hasteworte.schemas.validate import ValidateRequest
from hasteworte.validating.model.failures import Cause, ModelError
from hasteworte.validating.model.question import Question

if TYPE_CHECKING:
    from hasteworte.validating.model.client import Client
    from hasteworte.validating.model.settings import ModelSettings

Item = TypeVar("Item")
app = typer.Typer(help="Work with the language model.", no_args_is_help=True)


@app.command()
def check() -> None:
    """Put labelled answers to the configured model, and say whether it is good enough."""
    # Imported here, so that the other commands start without them.
    from hasteworte.validating.model.adviser import verdict_of
    from hasteworte.validating.model.scoring import SAMPLE, Score, read_labelled

    settings, client = _configured()
    rows, outcomes, seconds, failures = read_labelled(SAMPLE), [], [], []
    for row in _with_progress(rows, len(rows), "Asking"):
        began, belief = time.monotonic(), None
        try:
            belief = client.belief(Question(row["task"], row["word"]))
        except ModelError as failure:
            if failure.cause.is_general:
                raise
            failures.append(str(failure))
        seconds.append(time.monotonic() - began)
        outcomes.append((verdict_of(belief, settings), row["expect"]))
    score = Score.of(outcomes)
    typer.echo(f"{settings.model}, on {len(rows)} model-labelled answers")
    typer.echo(f"decided         {score.decided:.0%}")
    typer.echo(f"right           {score.right:.0%} of those")
    typer.echo(f"rejected        {score.rejected:.0%} of right answers")
    typer.echo(f"seconds a word  {median(seconds):.2f} (the first took {seconds[0]:.2f})")
    for cause in dict.fromkeys(failures):
        typer.echo(f"Warning: {failures.count(cause)} time(s), {cause}", err=True)
    if shortcomings := score.shortcomings():
        typer.echo(f"Warning: too poor to use, as {' and '.join(shortcomings)}", err=True)
        raise typer.Exit(1)


def draft(
    task: Annotated[str, typer.Argument(metavar="TASK", help="As it stands on the card.")],
    *,
    answers: Annotated[int, typer.Option(min=1, max=300, help="How many to ask for.")] = 60,
    near: Annotated[int, typer.Option(min=0, max=100, help="How many near misses.")] = 20,
) -> None:
    """Print a deck file for TASK, proposed by the language model, for you to edit."""
    from hasteworte.german.spelling import strict_key
    from hasteworte.validating.model.draft import ANSWERS, NEAR_MISSES, deck_file, proposals

    settings, client = _configured()
    _check_draftable(task)
    right = islice(proposals(client.lines, task, ANSWERS), answers)
    right_ones = list(_with_progress(right, answers, "Answers"))
    keys = set(map(strict_key, right_ones))
    wrong = (e for e in proposals(client.lines, task, NEAR_MISSES) if strict_key(e) not in keys)
    near_ones = list(_with_progress(islice(wrong, near), near, "Near misses"))
    # A model judges better than it lists: most of a small one's near misses are right answers.
    entries = right_ones + near_ones
    beliefs = dict(_beliefs(client, task, _with_progress(entries, len(entries), "Checking")))
    right_ones = [entry for entry in right_ones if beliefs.get(entry, 1) >= 0.5]
    near_ones = [entry for entry in near_ones if beliefs.get(entry, 0) < 0.5]
    if not right_ones:
        raise ModelError(Cause.NONSENSE, "proposes no usable answers to this task")
    typer.echo(deck_file(task, settings.model, right_ones, near_ones).encode(), nl=False)


def _check_draftable(task: str) -> None:
    from hasteworte.validating.validator import default_validator

    understood = default_validator().understand(ValidateRequest(task=task, words=[]).task, None)
    if understood.rules or not understood.subject:
        instead = f"; draft {understood.subject!r}" if understood.subject else ""
        detail = f"TASK: a model cannot judge letters, and a letter rule needs no list{instead}"
        raise RequestError(422, "task_about_letters", detail)


def _beliefs(client: "Client", task: str, entries: Iterable[str]) -> Iterator[tuple[str, float]]:
    """As many as the model gives: a failure must not cost the draft."""
    for entry in entries:
        try:
            yield entry, client.belief(Question(task, entry))
        except ModelError as failure:
            if failure.cause.is_general:
                typer.echo(f"Warning: entries stay unchecked, as {failure}", err=True)
                return


def _configured() -> tuple["ModelSettings", "Client"]:
    from hasteworte.validating.model.settings import ModelSettings

    settings = ModelSettings()
    if not settings.model_url:
        raise RequestError(503, "no_model", "set HASTEWORTE_MODEL_URL and HASTEWORTE_MODEL first")
    from hasteworte.validating.model.client import Client

    return settings, Client(settings)


def _with_progress(items: Iterable[Item], length: int, label: str) -> Iterator[Item]:
    with typer.progressbar(items, length, label=label, show_pos=True, file=sys.stderr) as bar:
        yield from bar
