"""Validate requests to replies, and the deck that they are judged by."""

import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from hasteworte import budget, paths
from hasteworte.caching import Memo
from hasteworte.errors import NotUnderstoodError
from hasteworte.german.analyser import Analyser, default_analyser
from hasteworte.german.spelling import key
from hasteworte.loading import without_collection
from hasteworte.schemas.common import Lang
from hasteworte.schemas.validate import ValidateReply, ValidateRequest, Validity
from hasteworte.server.settings import Settings
from hasteworte.striking.rulings import Rulings
from hasteworte.validating.chain import Assessment, Assessor
from hasteworte.validating.deck.deck import Deck, read_deck
from hasteworte.validating.explanations import describe_rules, describe_task, say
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
    described: dict[str, str | None]


class Validator:
    def __init__(self, analyser: Analyser, deck: Deck) -> None:
        vocabulary = Vocabulary(paths.DECK / "wording.tsv")
        self.analyser, self.deck = analyser, deck
        self.tasks = TaskReader(analyser, deck, vocabulary)
        self.assessor = Assessor(analyser, deck, vocabulary, paths.MODELS, paths.LEXICON_TABLES)
        self.handicap = lru_cache(maxsize=500)(self._read_handicap)
        self._settings = Memo(self._read_setting, 1_000)
        self._results = Memo(
            self._judge, 20_000, lambda result: 1 + len(result["explanation"]) // 150
        )
        own = [path for path in deck.files if paths.DECK not in path.parents]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in own)).hexdigest()
        self.version = analyser.version + f"+{digest[:6]}" * bool(own)

    def validate(self, request: ValidateRequest, rulings: Rulings | None = None) -> ValidateReply:
        return ValidateReply.model_validate(self.fields(request, rulings))

    def fields(self, request: ValidateRequest, rulings: Rulings | None) -> dict[str, Any]:
        """A ValidateReply as plain values, which the route sends without building models."""
        setting = self._settings[_Asked.of(request)]
        results = [self._results[setting, word] for word in request.words]
        if rulings:
            results = [self._as_ruled(each, setting, rulings) for each in results]
        return {"task": setting.described, "lexicon": self.version, "results": results}

    def is_ready_for(self, request: ValidateRequest) -> bool:
        """Whether its task is understood and its list loaded, which are the slow steps."""
        setting = self._settings.get(_Asked.of(request))
        if setting is None:
            return False
        answers = setting.task.answers
        return answers is None or self.assessor.lists.is_loaded(answers)

    def _read_setting(self, asked: _Asked) -> _Setting:
        task = self.understand(asked.task, asked.task_id)
        text = task.task.text if task.task and asked.task_id else asked.task or ""
        described = {
            "text": text,
            "id": task.task.id if task.task else None,
            "understood_as": describe_task(task, asked.lang),
        }
        return _Setting(text, task, self._handicap_of(asked), asked.lang, described)

    def _judge(self, asked: tuple[_Setting, str]) -> dict[str, str]:
        budget.check()
        setting, word = asked
        return _result(word, self.assessor.assess(word, setting.task, setting.handicap), setting)

    def _as_ruled(
        self, result: dict[str, str], setting: _Setting, rulings: Rulings
    ) -> dict[str, str]:
        budget.check()
        ruling = rulings.on_answer(setting.text, self.analyser.analyse(result["word"]))
        # A ruling is about the task, so a handicap still holds.
        if ruling is None or result["rule"] == "handicap":
            return result
        verdict: Validity = "valid" if ruling.valid else "invalid"
        note = f" ({ruling.note})" if ruling.note else ""
        return _result(
            result["word"], Assessment(verdict, "ruling", f"ruled_{verdict}", other=note), setting
        )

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


def _result(word: str, found: Assessment, setting: _Setting) -> dict[str, str]:
    explanation = _explain(word, found, setting.task, setting.lang)
    return {"word": word, "verdict": found.verdict, "rule": found.rule, "explanation": explanation}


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
@without_collection()
def default_deck() -> Deck:
    """Ours and those of HASTEWORTE_DECKS. Raises DataError for the first broken line."""
    deck = read_deck([paths.DECK, *Settings().decks])
    if deck.faults:
        raise deck.faults[0]
    return deck


@cache
@without_collection()
def default_validator() -> Validator:
    return Validator(default_analyser(), default_deck())
