"""Checks letter rules on the spelling that a player meant."""

from collections.abc import Iterator

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.german.parts import Kind
from hasteworte.german.rhymes import Rhymes
from hasteworte.german.spelling import key
from hasteworte.german.words import Parse
from hasteworte.validating.spelled import Spelled
from hasteworte.validating.tasks.letter_rules import Check, LetterRule, Test
from hasteworte.validating.word_play import WordPlay

_PLAIN = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})


class Letters:
    def __init__(self, analyser: Analyser, rhymes: Rhymes, word_play: WordPlay) -> None:
        self._analyser, self._rhymes, self._word_play = analyser, rhymes, word_play

    def check(self, rule: LetterRule, spelled: Spelled) -> Check:
        found = self._word_play.checks.get(rule.test, self._test)(rule, spelled)
        return found if found.holds is None else found._replace(holds=found.holds != rule.negated)

    def _test(self, rule: LetterRule, spelled: Spelled) -> Check:
        if rule.test is Test.RHYMES:
            return Check(_any([self._rhyme(option, spelled) for option in rule.options]))
        if rule.test is Test.COMPOUND:
            return Check(_any([_is_compound(word.parses[0]) for word in spelled.answer.words]))
        for letters in _ways_to_read(rule, spelled):
            if _matches(rule, letters):
                return Check(True, _what_it_does(rule, letters))
        # Whether Äpfel begins with A is for the table to say; but Käse has no a.
        at_an_end = rule.test in (Test.BEGINS, Test.ENDS, Test.SAME_ENDS)
        if at_an_end and not rule.negated and _matches(rule, spelled.letters.translate(_PLAIN)):
            return Check(None)
        if rule.optional and at_an_end and self._can_take(rule, spelled.letters):
            return Check(None)
        if rule.supposed and (not at_an_end or any(o in spelled.letters for o in rule.options)):
            return Check(None)
        return Check(False, _what_it_does(rule, spelled.letters))

    def _can_take(self, rule: LetterRule, letters: str) -> bool:
        """Hose can begin with unter."""
        joined = (
            option + letters if rule.test is Test.BEGINS else letters + link + option
            for option in rule.options
            for link in ("", *self._analyser.lexicon.tables.affixes.links)
        )
        return any(self._analyser.lexicon.knows(key(word)) for word in joined)

    def _rhyme(self, option: str, spelled: Spelled) -> bool | None:
        answer = spelled.answer
        if spelled.letters == option:
            return None
        target = self._analyser.analyse(option)
        return self._rhymes.rhyme(_ends(answer, spelled.words[-1]), _ends(target, option))


def _ends(answer: Answer, last_word: str) -> list[str]:
    word_key = key(last_word)
    parts = answer.words[-1].parses[0].parts if answer.words else ()
    cut = parts[-1].start if parts and len(word_key) == len(answer.words[-1].key) else 0
    return [word_key, word_key[cut:] or word_key]


def _any(found: list[bool | None]) -> bool | None:
    return True if True in found else None if None in found else False


def _is_compound(parse: Parse) -> bool | None:
    words = [part for part in parse.parts if part.kind in (Kind.WORD, Kind.BOUND)]
    if len(words) < 2 or parse.abbreviation:
        return None if parse.unknown else False
    return None if any(part.doubtful or part.kind is Kind.BOUND for part in words) else True


def _ways_to_read(rule: LetterRule, spelled: Spelled) -> Iterator[str]:
    yield spelled.letters
    if spelled.article and rule.test is Test.BEGINS and not rule.negated:
        yield spelled.article + spelled.letters
    person = spelled.answer.person
    if person and rule.test is Test.BEGINS and not rule.negated:
        yield "".join(spelled.words[-len(person.surname) :])  # Obama is a politician with O


def _what_it_does(rule: LetterRule, letters: str) -> LetterRule | None:
    """In the respect that the rule asks about."""
    if rule.test is Test.LENGTH:
        return LetterRule(Test.LENGTH, (), len(letters), len(letters))
    counted = rule.test is Test.CONTAINS and (rule.least, rule.most) != (1, None)
    if counted and (count := sum(map(letters.count, rule.options))):
        return LetterRule(Test.CONTAINS, rule.options, count, count)
    if counted:
        return LetterRule(Test.CONTAINS, rule.options, negated=True)
    for option in rule.options or (letters if rule.test is Test.DOUBLE else ()):
        if _matches(single := LetterRule(rule.test, (option,)), letters):
            return single
    if rule.test in (Test.BEGINS, Test.ENDS):
        size = min(map(len, rule.options))
        return LetterRule(
            rule.test, (letters[:size] if rule.test is Test.BEGINS else letters[-size:],)
        )
    return None


def _matches(rule: LetterRule, letters: str) -> bool:
    match rule.test:
        case Test.BEGINS:
            return letters.startswith(rule.options)
        case Test.ENDS:
            return letters.endswith(rule.options)
        case Test.SAME_ENDS:
            return len(letters) > 1 and letters[0] == letters[-1]
        case Test.DOUBLE:
            return any(letter * 2 in letters for letter in rule.options or letters)
    count = len(letters) if rule.test is Test.LENGTH else sum(map(letters.count, rule.options))
    return rule.least <= count and (rule.most is None or count <= rule.most)
