"""Scores the lists and the configured language model together on a file of labelled answers.

The model's replies are added to a file as they come, so a run resumes, and after a change to the
lists or thresholds it needs no model: without --ask, a word that has no stored reply stays unsure.
"""

import argparse
import hashlib
import json
import random
import time
from pathlib import Path
from statistics import median

from hasteworte.schemas.validate import ValidateRequest
from hasteworte.validating.model import prompt
from hasteworte.validating.model.adviser import verdict_of
from hasteworte.validating.model.client import Client
from hasteworte.validating.model.failures import ModelError
from hasteworte.validating.model.question import Question
from hasteworte.validating.model.scoring import Score, read_labelled
from hasteworte.validating.model.settings import ModelSettings
from hasteworte.validating.validator import default_validator

ACCEPT = (0.5, 0.6, 0.7, 0.8, 0.85, 0.9)
REJECT = (0.01, 0.02, 0.05, 0.1, 0.2)


class Replies:
    def __init__(self, path: Path, settings: ModelSettings) -> None:
        self._path, self._settings = path, settings
        lines = path.read_text().splitlines() if path.exists() else []
        self._stored = {each["key"]: each for each in map(json.loads, lines)}

    def _key(self, question: Question) -> str:
        asked = json.dumps([self._settings.model, prompt.messages(question)])
        return hashlib.sha256(asked.encode()).hexdigest()

    def get(self, question: Question) -> dict | None:
        return self._stored.get(self._key(question))

    def fetch(self, client: Client, question: Question) -> None:
        if self.get(question):
            return
        began, belief = time.monotonic(), None
        try:
            belief = client.belief(question)
        except ModelError as failure:
            if failure.cause.is_general:
                raise
        reply = {"key": self._key(question), "belief": belief, "seconds": time.monotonic() - began}
        self._stored[reply["key"]] = reply
        with self._path.open("a") as file:
            print(json.dumps(reply), file=file)


def sample(rows: list[dict[str, str]], count: int | None) -> list[dict[str, str]]:
    tasks = sorted({row["task"] for row in rows})
    random.Random(0).shuffle(tasks)
    return [row for task in tasks[:count] for row in rows if row["task"] == task]


def by_the_lists(row: dict[str, str]) -> tuple[str, Question | None]:
    validator, request = default_validator(), ValidateRequest(task=row["task"], words=[row["word"]])
    reply = validator.validate(request)
    return reply.results[0].verdict, validator.open_questions(request, reply).get(0)


def show(name: str, verdicts: list[str], rows: list[dict[str, str]]) -> None:
    score = Score.of(zip(verdicts, (row["expect"] for row in rows), strict=True))
    print(
        f"{name:28}{len(rows):5}  decided {score.decided:.3f}  right {score.right:.3f}"
        f"  right answers rejected {score.rejected:.3f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("replies", type=Path)
    parser.add_argument("--ask", choices=["open", "all"], help="all: even what the lists decide")
    parser.add_argument("--tasks", type=int, help="only so many, always the same random ones")
    arguments = parser.parse_args()
    settings, rows = ModelSettings(), sample(read_labelled(arguments.cases), arguments.tasks)
    replies = Replies(arguments.replies, settings)
    listed, questions = zip(*map(by_the_lists, rows), strict=True)
    plain = [Question(row["task"], row["word"]) for row in rows]
    open_ones = list(filter(None, questions))
    if arguments.ask:
        client = Client(settings)
        for question in open_ones + (plain if arguments.ask == "all" else []):
            replies.fetch(client, question)

    def opinion(question: Question | None, thresholds: ModelSettings) -> str:
        reply = question and replies.get(question)
        return verdict_of(reply["belief"] if reply else None, thresholds)

    def together(thresholds: ModelSettings) -> list[str]:
        return [opinion(q, thresholds) if q else v for v, q in zip(listed, questions, strict=True)]

    answered = list(filter(None, map(replies.get, open_ones)))
    print(f"{len(open_ones)} open questions, {len(open_ones) - len(answered)} without a reply")
    if answered:
        print(f"median {median(each['seconds'] for each in answered):.1f} s a word")
    show("lists", list(listed), rows)
    alone = [q or each for q, each in zip(questions, plain, strict=True)]
    if all(map(replies.get, alone)):
        show("model", [opinion(question, settings) for question in alone], rows)
    show("lists and model", together(settings), rows)
    for name, values in (("model_accept", ACCEPT), ("model_reject", REJECT)):
        for value in values:
            show(f"  {name} {value}", together(settings.model_copy(update={name: value})), rows)


if __name__ == "__main__":
    main()
