"""Validate requests to replies."""

import hashlib
from functools import cache, lru_cache

from hasteworte import paths
from hasteworte.errors import NotUnderstoodError
from hasteworte.german.analyser import Analyser, default_analyser
from hasteworte.german.rhymes import Rhymes
from hasteworte.german.spelling import key
from hasteworte.schemas.common import Lang
from hasteworte.schemas.validate import (
    UnderstoodTask,
    ValidateReply,
    ValidateRequest,
    ValidateResult,
)
from hasteworte.striking.rulings import Rulings
from hasteworte.validating.assessment import Assessment
from hasteworte.validating.chain import Assessor, Setting
from hasteworte.validating.deck.deck import Deck, usual_names
from hasteworte.validating.deck.own_decks import default_deck
from hasteworte.validating.explanations import describe_task, explain
from hasteworte.validating.knowledge.places import Places
from hasteworte.validating.letters import Letters
from hasteworte.validating.lists import Entries, Lists
from hasteworte.validating.look_up import LookUp
from hasteworte.validating.model.question import Question
from hasteworte.validating.rulings import AnswerRulings, Ruled
from hasteworte.validating.tasks.letter_rules import LetterRule
from hasteworte.validating.tasks.reader import TaskReader
from hasteworte.validating.tasks.understanding import Understanding
from hasteworte.validating.tasks.vocabulary import Vocabulary
from hasteworte.validating.word_play import WordPlay


class Validator:
    def __init__(self, analyser: Analyser, deck: Deck) -> None:
        vocabulary, places = Vocabulary(paths.DECK / "wording.tsv"), Places(analyser)
        self.analyser, self.deck, self.lists = analyser, deck, Lists(analyser, deck)
        self.tasks = TaskReader(analyser, deck, vocabulary, places)
        self.letters = Letters(analyser, Rhymes(paths.MODELS), WordPlay(analyser, deck))
        look_up = LookUp(analyser, deck, self.lists, vocabulary)
        self._assessor = Assessor(analyser, look_up, places, self.letters)
        self._rulings = AnswerRulings(analyser, deck, self.tasks)
        self.handicap = lru_cache(500)(self._read_handicap)
        self._setting = lru_cache(1_000)(self._read_setting)
        self._assess = lru_cache(20_000)(self._assessor.assess)
        own = [path for path in deck.files if paths.DECK not in path.parents]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in own)).hexdigest()
        self.version = analyser.version + f"+{digest[:6]}" * bool(own)

    def validate(self, request: ValidateRequest, rulings: Rulings | None = None) -> ValidateReply:
        task = self.understand(request.task, request.task_id)
        described = self.describe(task, request.task, request.lang)
        results = [
            ValidateResult(
                word=word,
                verdict=found.verdict,
                rule=found.rule,
                answer=found.answer or None,
                explanation=explain(word, found, task, described.text, request.lang),
            )
            for word, found in zip(request.words, self._assess_all(request, rulings), strict=True)
        ]
        return ValidateReply(task=described, lexicon=self.version, results=results)

    def open_questions(self, request: ValidateRequest, reply: ValidateReply) -> dict[int, Question]:
        """By their places, the results that are unsure only for want of knowledge."""
        subject = self.understand(request.task, request.task_id).subject
        assessed = zip(reply.results, self._assess_all(request, None), strict=True)
        return {
            place: Question(subject, " ".join(result.word.split()))
            for place, (result, found) in enumerate(assessed)
            if result.verdict == "unsure" and found.open
        }

    def understand(self, text: str | None, task_id: str | None) -> Understanding:
        if task_id is None:
            return self.tasks.understand(text) if text and text.strip() else Understanding()
        if task_id not in self.deck.tasks:
            raise NotUnderstoodError("unknown_task", f"task_id: there is no task {task_id!r}")
        return self.tasks.of_task(self.deck.tasks[task_id])

    def describe(self, task: Understanding, text: str | None, lang: Lang) -> UnderstoodTask:
        return UnderstoodTask(
            text=_text_of(task, text),
            id=task.task.id if task.task else None,
            understood_as=describe_task(task, lang),
            understood=task.understood,
            suggestions=list(task.suggestions),
        )

    def _assess_all(self, request: ValidateRequest, rulings: Rulings | None) -> list[Assessment]:
        setting = self._setting(
            request.task, request.task_id, request.handicap, request.handicap_id
        )
        if not (rulings or request.answers or request.near):
            return [self._assess(word, setting) for word in request.words]
        if request.answers or request.near:
            answers, near = (self._own_list(each) for each in (request.answers, request.near))
            setting = Setting(setting.task, setting.handicap, (answers, near))
        text, found = _text_of(setting.task, request.task), []
        for word in request.words:
            ruled = self._rulings.on(word, text, setting.task, rulings) if rulings else Ruled()
            found.append(self._assessor.assess(word, setting, ruled))
        return found

    def _own_list(self, entries: list[str]) -> Entries:
        return Entries(self.analyser, usual_names(" ".join(e.split()) for e in entries if key(e)))

    def _read_setting(
        self, text: str | None, task_id: str | None, handicap: str | None, handicap_id: str | None
    ) -> Setting:
        task = self.understand(text, task_id)
        if handicap_id is not None:
            if handicap_id not in self.deck.handicaps:
                known = ", ".join(self.deck.handicaps)
                detail = f"handicap_id: {handicap_id!r} is not one of: {known}"
                raise NotUnderstoodError("unknown_handicap", detail)
            handicap = self.deck.handicaps[handicap_id].text
        handicap = (handicap or "").strip()
        return Setting(task, self.handicap(handicap) if handicap else ())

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
                "a handicap is a rule about letters, such as 'ohne e' or 'höchstens 2 Silben'"
            )
            raise NotUnderstoodError("handicap_not_understood", detail)
        return understood.rules


def _text_of(task: Understanding, text: str | None) -> str:
    """As the caller worded it, or else as the deck does."""
    return text if text and text.strip() else task.task.text if task.task else ""


@cache
def default_validator() -> Validator:
    return Validator(default_analyser(), default_deck())
