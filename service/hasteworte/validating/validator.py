"""Validate requests to replies, and the deck that they are judged by."""

import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from hasteworte import budget, paths
from hasteworte.errors import NotUnderstoodError
from hasteworte.german.analyser import Analyser, default_analyser
from hasteworte.german.spelling import key
from hasteworte.schemas.common import Lang
from hasteworte.schemas.validate import (
    UnderstoodTask,
    ValidateReply,
    ValidateRequest,
    ValidateResult,
    Validity,
)
from hasteworte.striking.rulings import Rulings
from hasteworte.validating.chain import Assessment, Assessor
from hasteworte.validating.deck.deck import Deck
from hasteworte.validating.deck.own_decks import default_deck
from hasteworte.validating.explanations import describe_rules, describe_task, say
from hasteworte.validating.rulings import ruling_on
from hasteworte.validating.tasks.letter_rules import LetterRule
from hasteworte.validating.tasks.understanding import TaskReader, Understanding
from hasteworte.validating.tasks.vocabulary import Vocabulary


class _Asked(NamedTuple):
    task: str | None
    task_id: str | None
    handicap: str | None
    handicap_id: str | None
    lang: Lang

    @classmethod
    def of(cls, request: ValidateRequest) -> "_Asked":
        return cls(
            request.task, request.task_id, request.handicap, request.handicap_id, request.lang
        )


@dataclass(frozen=True, slots=True, eq=False)
class _Setting:
    """All that a word's verdict depends on, besides the word."""

    text: str
    task: Understanding
    handicap: tuple[LetterRule, ...]
    lang: Lang
    described: UnderstoodTask


class Validator:
    def __init__(self, analyser: Analyser, deck: Deck) -> None:
        vocabulary = Vocabulary(paths.DECK / "wording.tsv")
        self.analyser, self.deck = analyser, deck
        self.tasks = TaskReader(analyser, deck, vocabulary)
        self.assessor = Assessor(analyser, deck, vocabulary, paths.MODELS, paths.LEXICON_TABLES)
        self.handicap = lru_cache(maxsize=500)(self._read_handicap)
        self._setting = lru_cache(1_000)(self._read_setting)
        self._assess = lru_cache(10_000)(self._judge)
        own = [path for path in deck.files if paths.DECK not in path.parents]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in own)).hexdigest()
        self.version = analyser.version + f"+{digest[:6]}" * bool(own)

    def validate(self, request: ValidateRequest, rulings: Rulings | None = None) -> ValidateReply:
        setting, results = self._setting(_Asked.of(request)), []
        for word in request.words:
            budget.check()
            found = self._assess(setting, word)
            # A ruling is about the task, so a handicap still holds.
            if rulings and found.rule != "handicap":
                found = self._as_ruled(word, setting, rulings) or found
            explanation = _explain(word, found, setting.task, setting.lang)
            results.append(
                ValidateResult(
                    word=word, verdict=found.verdict, rule=found.rule, explanation=explanation
                )
            )
        return ValidateReply(
            task=setting.described.model_copy(), lexicon=self.version, results=results
        )

    def _read_setting(self, asked: _Asked) -> _Setting:
        task = self.understand(asked.task, asked.task_id)
        text = task.task.text if task.task and asked.task_id else asked.task or ""
        described = UnderstoodTask(
            text=text, id=task.task and task.task.id, understood_as=describe_task(task, asked.lang)
        )
        return _Setting(text, task, self._handicap_of(asked), asked.lang, described)

    def _judge(self, setting: _Setting, word: str) -> Assessment:
        return self.assessor.assess(word, setting.task, setting.handicap)

    def _as_ruled(self, word: str, setting: _Setting, rulings: Rulings) -> Assessment | None:
        answer = self.analyser.analyse(word)
        ruling = ruling_on(answer, setting.text, rulings, self.analyser, self.tasks)
        if ruling is None:
            return None
        verdict: Validity = "valid" if ruling.valid else "invalid"
        note = f" ({ruling.note})" if ruling.note else ""
        return Assessment(verdict, "ruling", f"ruled_{verdict}", other=note)

    def understand(self, text: str | None, task_id: str | None) -> Understanding:
        if task_id is None:
            return self.tasks.understand(text or "")
        if task_id not in self.deck.tasks:
            raise NotUnderstoodError("unknown_task", f"task_id: there is no task {task_id!r}")
        return self.tasks.of_task(self.deck.tasks[task_id])

    def _handicap_of(self, request: _Asked) -> tuple[LetterRule, ...]:
        if request.handicap_id is None:
            text = (request.handicap or "").strip()
            return self.handicap(text) if text else ()
        if request.handicap_id not in self.deck.handicaps:
            known = ", ".join(self.deck.handicaps)
            detail = f"handicap_id: {request.handicap_id!r} is not one of: {known}"
            raise NotUnderstoodError("unknown_handicap", detail)
        return self.handicap(self.deck.handicaps[request.handicap_id].text)

    def _read_handicap(self, text: str) -> tuple[LetterRule, ...]:
        cards = self.deck.handicaps.values()
        if any(
            card.penalty and key(text) in (key(card.text), key(card.text.split(":")[0]))
            for card in cards
        ):
            return ()
        understood = self.tasks.handicap(text)
        if understood.unread or not understood.rules:
            detail = (
                f"handicap: {(understood.unread or text)!r} was not understood; "
                "a handicap is a rule about letters, such as 'ohne e' or 'höchstens 6 Buchstaben'"
            )
            raise NotUnderstoodError("handicap_not_understood", detail)
        return understood.rules


def _explain(word: str, found: Assessment, task: Understanding, lang: Lang) -> str:
    differs = found.entry and key(found.entry) != key(word)
    return say(
        found.reason,
        lang,
        word=" ".join(word.split()),
        entry=found.entry,
        meant=say("meant", lang, entry=found.entry) if differs else "",
        other=found.other,
        category=found.other,
        task=task.answers.text if task.answers else "",
        unread=task.unread,
        rule=describe_rules(found.rules, lang),
        kind=found.kind.labels[lang] if found.kind else "",
    )


@cache
def default_validator() -> Validator:
    return Validator(default_analyser(), default_deck())
