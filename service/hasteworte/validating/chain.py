"""The rules of validity, in order."""

from dataclasses import dataclass

from hasteworte import budget
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.german.spelling import key
from hasteworte.validating.assessment import Assessment, by_fact, unsure
from hasteworte.validating.knowledge.places import Places
from hasteworte.validating.letters import Letters
from hasteworte.validating.lists import Entries
from hasteworte.validating.look_up import LookUp, on_lists
from hasteworte.validating.real_words import is_mash, is_punctuation, is_real
from hasteworte.validating.rulings import Ruled
from hasteworte.validating.spelled import Spelled, spell
from hasteworte.validating.tasks.letter_rules import LetterRule
from hasteworte.validating.tasks.understanding import Understanding

# A list's near misses and limits speak of its own task. Only these speak of its kind of thing.
_OUTSIDE_THE_KIND = ("excluded", "other_kind")
_NOT_RULED = Ruled()


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """All that a word's verdict depends on, besides the word and the rulings."""

    task: Understanding
    handicap: tuple[LetterRule, ...] = ()
    own: tuple[Entries, Entries] | None = None  # the caller's answers and near misses


class Assessor:
    def __init__(
        self, analyser: Analyser, look_up: LookUp, places: Places, letters: Letters
    ) -> None:
        self._analyser, self._look_up = analyser, look_up
        self._places, self._letters = places, letters

    def assess(self, text: str, setting: Setting, ruled: Ruled = _NOT_RULED) -> Assessment:
        budget.check()
        answer, task = self._analyser.analyse(text), setting.task
        if not answer.words:
            return ruled.on_task or _without_letters(answer)
        known = ruled.on_subject or self._known(answer, setting)
        spelled = self._meant_spelling(answer, known)
        handicap = self._check("handicap", setting.handicap, spelled)
        letters = self._check("letters", task.rules, spelled)
        accepted = known is not None and known.verdict == "valid"
        found = (
            _not_a_word(answer, accepted or ruled.on_task is not None)
            or _broken(handicap)
            or ruled.on_task
            or _broken(letters)
            or known
            or self._by_form_alone(answer, task, letters or handicap)
        )
        doubted = [each for each in (handicap, letters) if each and each.verdict == "unsure"]
        if doubted and found.verdict != "invalid" and found is not ruled.on_task:
            found = doubted[0]
        mended = _mended(spelled)
        return found._replace(answer=found.answer or (known.answer if known else "") or mended)

    def _known(self, answer: Answer, setting: Setting) -> Assessment | None:
        """What lists and facts say. None if the task is about the word's form alone."""
        task = setting.task
        if setting.own and (own := on_lists(answer, *setting.own)):
            return own
        if not (task.lists or task.place or task.unread or setting.own):
            return None
        found = self._by_lists(answer, task) if task.lists else None
        if task.place and (found is None or found.verdict == "unsure"):
            found = by_fact(self._places.judge(task.place, answer)) or found or unsure("unlisted")
        found = found or unsure("unlisted" if setting.own else "no_list")
        return found._replace(open=found.verdict == "unsure" and bool(task.subject))

    def _by_lists(self, answer: Answer, task: Understanding) -> Assessment:
        offers = [self._look_up.assess(answer, each) for each in task.lists]
        found = min(offers, key=lambda each: ("valid", "unsure", "invalid").index(each.verdict))
        if not (task.unread or task.within):
            return found
        if found.verdict == "invalid":
            certain = task.narrows and found.reason in _OUTSIDE_THE_KIND
            return found if certain else unsure("unread_unlisted")
        if found.verdict == "unsure" or task.widens:
            return found
        if task.within and self._look_up.assess(answer, task.within).verdict == "valid":
            return found._replace(reason="on_both", other=task.within.text)
        partly = unsure("on_one", other=task.within.text) if task.within else unsure("unread")
        return partly._replace(answer=found.answer)

    def _meant_spelling(self, answer: Answer, known: Assessment | None) -> Spelled:
        """The list knows best what a misspelt word was meant to be."""
        if known and known.misspelt:
            listed = self._analyser.analyse(known.entry)
            if (
                len(listed.words) == len(answer.words)
                and answer.words[0].parses[0].lemma != known.entry
            ):
                return spell(listed)._replace(typed=answer)
        article = answer.typed[0].key
        in_name = (
            known
            and not answer.key.startswith(article)
            and known.answer.lower().startswith(f"{article} ")
        )
        return spell(answer)._replace(article=article if in_name else "")

    def _check(
        self, name: str, rules: tuple[LetterRule, ...], spelled: Spelled
    ) -> Assessment | None:
        if not rules:
            return None
        checks = {rule: self._letters.check(rule, spelled) for rule in rules}
        mended = _mended(spelled)
        if broken := tuple(rule for rule in rules if checks[rule].holds is False):
            instead = tuple(checks[r].instead or r._replace(negated=not r.negated) for r in broken)
            return Assessment(
                "invalid", name, f"breaks_{name}", mended, rules=broken, instead=instead
            )
        if doubted := tuple(rule for rule in rules if checks[rule].holds is None):
            return unsure("maybe_letters")._replace(rules=doubted)
        instead = tuple(checks[rule].instead or rule for rule in rules)
        return Assessment("valid", name, f"meets_{name}", mended, rules=rules, instead=instead)

    def _by_form_alone(
        self, answer: Answer, task: Understanding, met: Assessment | None
    ) -> Assessment:
        """Under a task about letters, any word will do. A handicap alone does not ask even that."""
        if not task.rules:
            return met or Assessment("valid", "handicap", "nothing_asked")
        real = is_real(answer, self._analyser.lexicon)
        if real is False:
            return Assessment("invalid", "not_a_word", "not_a_word")
        one_word = len(answer.words) == 1 or " " not in answer.text.strip()
        if met and real and (one_word or self._analyser.lexicon.knows(answer.key)):
            return met
        return unsure("maybe_a_word")


def _without_letters(answer: Answer) -> Assessment:
    if is_punctuation(answer):
        return Assessment("invalid", "not_a_word", "punctuation")
    return unsure("symbol" if answer.key else "blank")


def _not_a_word(answer: Answer, vouched_for: bool) -> Assessment | None:
    return (
        Assessment("invalid", "not_a_word", "mash") if not vouched_for and is_mash(answer) else None
    )


def _broken(checked: Assessment | None) -> Assessment | None:
    return checked if checked and checked.verdict == "invalid" else None


def _mended(spelled: Spelled) -> str:
    """The spelling that was meant, if it is not the one that was typed."""
    meant, typed = spelled.answer, spelled.typed
    if meant is not typed:
        return meant.text
    if not any(word.parses[0].typo and not word.parses[0].unsure for word in typed.words):
        return ""
    lemma = typed.words[0].parses[0].lemma
    if key(lemma) == key(spelled.letters):
        return lemma
    return spelled.text.capitalize() if lemma[0].isupper() else spelled.text
