"""The rules of validity, in order."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.lexicon import entry
from hasteworte.german.meanings import BroadKind, Meanings
from hasteworte.german.parts import Kind
from hasteworte.german.rhymes import Rhymes
from hasteworte.german.spelling import key
from hasteworte.schemas.validate import Validity
from hasteworte.striking import links, phrases
from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.knowledge.relevance import Profile, Relevance
from hasteworte.validating.letters import Letters, Spelled, spell
from hasteworte.validating.lists import Closeness, Hit, Lists
from hasteworte.validating.real_words import is_real
from hasteworte.validating.tasks.letter_rules import LetterRule
from hasteworte.validating.tasks.understanding import Understanding
from hasteworte.validating.tasks.vocabulary import Vocabulary


class Assessment(NamedTuple):
    verdict: Validity
    rule: str
    reason: str  # names the explanation
    entry: str = ""  # the list's entry, or the mended spelling
    other: str = ""  # a category, or a rival entry
    rules: tuple[LetterRule, ...] = ()
    kind: BroadKind | None = None


def _unsure(reason: str, entry: str = "", other: str = "") -> Assessment:
    return Assessment("unsure", "unknown", reason, entry, other)


class Assessor:
    def __init__(
        self, analyser: Analyser, deck: Deck, vocabulary: Vocabulary, models: Path, tables: Path
    ) -> None:
        self._analyser, self._deck, self._vocabulary = analyser, deck, vocabulary
        self.lists = Lists(analyser, deck)
        self.letters = Letters(analyser, Rhymes(models))
        self._relevance = Relevance(analyser.lexicon, Meanings(models, tables))
        self._profile = lru_cache(maxsize=256)(self._make_profile)
        self._members = cache(deck.members)
        self._heads = cache(self._find_heads)

    def assess(
        self, text: str, task: Understanding, handicap: tuple[LetterRule, ...]
    ) -> Assessment:
        answer = self._analyser.analyse(text)
        if not answer.words:
            return _unsure("no_list" if answer.key else "blank")
        found = self._look_up(answer, task.answers) if task.answers else None
        doubted: tuple[LetterRule, ...] = ()
        if handicap or task.rules:
            spelled = self._meant_spelling(answer, found)
            mended = spelled.text if key(spelled.letters) != answer.key else ""
            for name, rules in (("handicap", handicap), ("letters", task.rules)):
                held = {rule: self.letters.holds(rule, spelled) for rule in rules}
                if broken := tuple(rule for rule in rules if held[rule] is False):
                    return Assessment("invalid", name, f"breaks_{name}", mended, rules=broken)
                doubted += tuple(rule for rule in rules if held[rule] is None)
            if found is None and task.rules:
                found = self._by_letters(answer, task, mended)
        found = found or _unsure("no_list")
        if found.verdict != "invalid" and doubted:
            return _unsure("maybe_letters")._replace(rules=doubted)
        return _unsure("unread") if found.verdict == "valid" and task.unread else found

    def _meant_spelling(self, answer: Answer, found: Assessment | None) -> Spelled:
        """The list knows best what a misspelt word was meant to be."""
        if found and found.verdict == "valid" and found.reason != "head" and answer.unknown:
            listed = self._analyser.analyse(found.entry)
            if (
                len(listed.words) == len(answer.words)
                and answer.words[0].parses[0].lemma != found.entry
            ):
                return spell(listed)
        return spell(answer)

    def _by_letters(self, answer: Answer, task: Understanding, mended: str) -> Assessment:
        real = is_real(answer, self._analyser.lexicon)
        if real is False and not task.unread:
            return Assessment("invalid", "not_a_word", "not_a_word")
        if not real or (len(answer.words) > 1 and not self._is_one_word(answer)):
            return _unsure("unread" if task.unread else "maybe_a_word")
        return Assessment("valid", "letters", "letters", mended, rules=task.rules)

    def _is_one_word(self, answer: Answer) -> bool:
        return " " not in answer.text.strip() or self._analyser.lexicon.knows(answer.key)

    def _look_up(self, answer: Answer, answers: AnswerList) -> Assessment:
        return (
            self._listed(answer, answers)
            or self._by_head(answer, answers)
            or self._in_phrase(answer, answers)
            or self._outside_set(answer, answers)
            or self._unrelated(answer, answers)
            or self._hint(answer, answers)
        )

    def _listed(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        near, hit = (
            self.lists.near_of(answers).find(answer),
            self.lists.answers_of(answers).find(answer),
        )
        if near and hit and near.closeness == hit.closeness >= Closeness.OTHER_NAME:
            # Among jazz musicians, Armstrong is Louis; a typo could be either word.
            if hit.closeness is Closeness.OTHER_NAME:
                return self._accept(hit, answers)
            return _unsure("ambiguous", hit.entry, near.entry)
        if near and (hit is None or near.closeness <= hit.closeness):
            return Assessment("invalid", "near_miss", "near_miss", near.entry)
        return self._accept(hit, answers) if hit else None

    def _accept(self, hit: Hit, answers: AnswerList) -> Assessment:
        deck = self._deck
        if deck.tasks.get(answers.id) is answers and hit.entry in answers.answers:
            return Assessment("valid", "listed", "listed", hit.entry)
        offers = deck.named(answers.include) if deck.tasks.get(answers.id) is answers else [answers]
        owner = next(
            c for c in offers if any(hit.entry in each.answers for each in self._members(c))
        )
        return Assessment("valid", "category", "category", hit.entry, owner.text)

    def _by_head(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        """Only where the list allows it: a Hundekuchen is no Kuchen."""
        word = answer.words[0]
        parse = word.parses[0]
        lemma = key(parse.lemma)
        heads = [head for head_key, head in self._heads(answers) if lemma.endswith(head_key)]
        if len(answer.words) > 1 or len(parse.parts) < 2 or not heads:
            return None
        for head in heads if is_real(answer, self._analyser.lexicon) else ():
            link = links.contains(self._analyser.analyse(head).words[0], word, False)
            if (
                link
                and not link.disputable
                and link.written.parts[-1] == link.written.parse.parts[-1]
            ):
                excluded = self._outside_set(answer, answers, closed=False)
                return excluded or Assessment("valid", "category", "head", head)
        return None

    def _find_heads(self, answers: AnswerList) -> list[tuple[str, str]]:
        return [
            (key(head), head) for each in self._members(answers) for head in each.heads if key(head)
        ]

    def _in_phrase(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        """A listed answer with words around it that change nothing: frische Brötchen."""
        small = self._analyser.lexicon.tables.small_words
        if len(answer.words) < 2 or any(small.get(w.key) == "negation" for w in answer.words):
            return None
        task = self._analyser.analyse(answers.text)
        if any(self._held(each, answer) for each in self.lists.near_of(answers).candidates(answer)):
            return None
        for listed in self.lists.answers_of(answers).candidates(answer):
            rest = self._held(listed, answer)
            if rest is not None and (
                _is_action(listed) or all(self._is_idle(w, task) for w in rest)
            ):
                return self._accept(Hit(Closeness.SAME_WORD, listed.text), answers)
        return None

    def _held(self, listed: Answer, answer: Answer) -> list[Word] | None:
        """The answer's other words, if it holds all those of the entry as words of their own."""
        partners = [
            next((word for word in answer.words if links.same_word(own, word, True)), None)
            for own in listed.words
        ]
        if not partners or None in partners or len(partners) == len(answer.words):
            return None
        return [word for word in answer.words if word not in partners]

    def _is_idle(self, word: Word, task: Answer) -> bool:
        roles = self._vocabulary.roles(word.key, *(key(each.lemma) for each in word.parses))
        in_task = any(links.same_word(own, word, False) for own in task.words)
        return in_task or not roles.isdisjoint(("idle", "filler", "link")) or word.key.isdecimal()

    def _outside_set(
        self, answer: Answer, answers: AnswerList, *, closed: bool = True
    ) -> Assessment | None:
        defining = self.lists.defining(answers)
        for category in self._deck.named(name for each in defining for name in each.exclude):
            hit = self.lists.answers_of(category).find(answer)
            if hit and hit.closeness <= Closeness.SAME_WORD:
                return Assessment("invalid", "category", "excluded", other=category.text)
        if (
            closed
            and any(each.closed for each in defining)
            and self._hint(answer, answers).reason != "hint"
        ):
            return Assessment("invalid", "category", "closed")
        return None

    def _make_profile(self, answers: AnswerList) -> Profile | None:
        return self._relevance.profile(self.lists.answers_of(answers))

    def _unrelated(self, answer: Answer, answers: AnswerList) -> Assessment | None:
        profile = self._profile(answers)
        mismatch = self._relevance.mismatch(answer, profile) if profile else None
        if mismatch is None or self._hint(answer, answers).reason == "hint":
            return None
        task = self._analyser.analyse(answers.text)
        if phrases.shared_parts(task, answer, typos=False):
            return None
        return Assessment("invalid", "unrelated", mismatch.reason, kind=mismatch.kind)

    def _hint(self, answer: Answer, answers: AnswerList) -> Assessment:
        """Names a listed answer that this one is a kind of, or a relative."""
        entries = self.lists.answers_of(answers)
        for word in reversed(answer.words):
            parts = word.parses[0].parts
            tails = [
                word.key[part.start :]
                for part in parts
                if part.kind is Kind.WORD and not part.short
            ]
            for tail in [
                *tails[len(answer.words) == 1 :],
                *(parts[-1].line[:-1] if len(parts) == 1 else ()),
            ]:
                hit = entries.find(self._analyser.analyse(tail))
                if hit and hit.closeness <= Closeness.SAME_WORD:
                    return _unsure("hint", hit.entry)
        return _unsure("unlisted")


def _is_action(listed: Answer) -> bool:
    """Who wrote "Geld stehlen" has written "stehlen"."""
    return (
        listed.text.split()[-1][0].islower()
        and entry.VERB in listed.words[-1].parses[0].classes
        and len(listed.words) > 1
    )
