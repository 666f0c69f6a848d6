"""Validate requests to replies, and the deck that they are judged by."""

import hashlib
from functools import cache, lru_cache

from hasteworte import paths
from hasteworte.deck.deck import Deck, read_deck
from hasteworte.errors import NotUnderstoodError
from hasteworte.german.analyser import Analyser, default_analyser
from hasteworte.german.spelling import key
from hasteworte.loading import without_collection
from hasteworte.rules.rulings import Rulings
from hasteworte.rules.validation.validity import Assessment, Assessor
from hasteworte.rules.validation.wording import describe_rules, describe_task, say
from hasteworte.schemas.books import AnswerRuling
from hasteworte.schemas.common import Lang
from hasteworte.schemas.validate import ValidateReply, ValidateRequest, Validity
from hasteworte.settings import Settings
from hasteworte.tasks.letter_rules import LetterRule
from hasteworte.tasks.understanding import TaskReader, Understanding
from hasteworte.tasks.vocabulary import Vocabulary


class Validator:
    def __init__(self, analyser: Analyser, deck: Deck) -> None:
        vocabulary = Vocabulary(paths.DECK / "wording.tsv")
        self.analyser, self.deck = analyser, deck
        self.tasks = TaskReader(analyser, deck, vocabulary)
        self.assessor = Assessor(analyser, deck, vocabulary, paths.MODELS, paths.LEXICON_TABLES)
        self.handicap = lru_cache(maxsize=500)(self._read_handicap)
        own = [path for path in deck.files if paths.DECK not in path.parents]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in own)).hexdigest()
        self.version = analyser.version + f"+{digest[:6]}" * bool(own)

    def validate(self, request: ValidateRequest, rulings: Rulings | None = None) -> ValidateReply:
        task, lang = self.understand(request.task, request.task_id), request.lang
        handicap = self._handicap_of(request)
        text = task.task.text if task.task and request.task_id else request.task or ""
        results = []
        for word in request.words:
            found = self.assessor.assess(word, task, handicap)
            # A ruling is about the task, so a handicap still holds.
            if rulings and found.rule != "handicap":
                found = _as_ruled(rulings.on_answer(text, self.analyser.analyse(word))) or found
            explanation = explain(word, found, task, lang)
            results.append(
                {
                    "word": word,
                    "verdict": found.verdict,
                    "rule": found.rule,
                    "explanation": explanation,
                }
            )
        understood = {
            "text": text,
            "id": task.task.id if task.task else None,
            "understood_as": describe_task(task, lang),
        }
        return ValidateReply.model_validate(
            {"task": understood, "lexicon": self.version, "results": results}
        )

    def understand(self, text: str | None, task_id: str | None) -> Understanding:
        if task_id is None:
            return self.tasks.understand(text or "")
        if task_id not in self.deck.tasks:
            raise NotUnderstoodError("unknown_task", f"task_id: there is no task {task_id!r}")
        return self.tasks.of_task(self.deck.tasks[task_id])

    def _handicap_of(self, request: ValidateRequest) -> tuple[LetterRule, ...]:
        if request.handicap_id is None:
            return self.handicap(request.handicap) if (request.handicap or "").strip() else ()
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


def _as_ruled(ruling: AnswerRuling | None) -> Assessment | None:
    if ruling is None:
        return None
    verdict: Validity = "valid" if ruling.valid else "invalid"
    return Assessment(
        verdict, "ruling", f"ruled_{verdict}", other=f" ({ruling.note})" * bool(ruling.note)
    )


def explain(word: str, found: Assessment, task: Understanding, lang: Lang) -> str:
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
