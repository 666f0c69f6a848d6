"""Checks letter rules on the spelling that a player meant."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.parts import Kind
from hasteworte.german.rhymes import Rhymes
from hasteworte.german.spelling import clean, key
from hasteworte.german.words import Parse
from hasteworte.validating.tasks.letter_rules import LetterRule, Test

_SPELLED_OUT = {"ae": "ä", "oe": "ö", "ue": "ü", "ss": "ß"}
_DIGRAPH = re.compile("|".join(_SPELLED_OUT))
_PLAIN = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})


class Spelled(NamedTuple):
    """An answer's words in lower case, with typos mended and umlauts restored."""

    words: tuple[str, ...]
    answer: Answer

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def text(self) -> str:
        return " ".join(self.words)


def spell(answer: Answer) -> Spelled:
    cleaned = clean(answer.text)
    by_start = {word.span[0]: word for word in answer.words}
    words = []
    for match in re.finditer(r"[^\W_]+", cleaned.text):
        word = by_start.get(cleaned.starts[match.start()])
        mended = _spell_word(match[0], word) if word and word.key == key(match[0]) else match[0]
        words.append(mended.replace("é", "e"))
    # "der Löwe" begins with L.
    article = (
        len(words) > 1
        and key("".join(words)) != answer.key
        and not any(
            word.span[0] <= cleaned.starts[len(cleaned.text) - len(cleaned.text.lstrip())]
            for word in answer.words
        )
    )
    return Spelled(tuple(words[article:]), answer)


def _spell_word(typed: str, word: Word) -> str:
    parse = word.parses[0]
    if not parse.typo and (parse.unknown or parse.abbreviation or not _DIGRAPH.search(typed)):
        return typed
    model = " ".join([parse.lemma * bool(parse.classes), *(p.lemma for p in parse.parts)]).lower()

    def restore(match: re.Match[str]) -> str:
        letter = _SPELLED_OUT[match[0]]
        # An umlaut may come with the plural; an ß is in the lemma already.
        literal = match[0] in model or (letter == "ß" and letter not in model)
        return match[0] if literal else letter

    return _DIGRAPH.sub(restore, parse.spelling if parse.typo else typed)


class Letters:
    def __init__(self, analyser: Analyser, rhymes: Rhymes) -> None:
        self._analyser, self._rhymes = analyser, rhymes

    def holds(self, rule: LetterRule, spelled: Spelled) -> bool | None:
        """None where tables would differ."""
        found = self._test(rule, spelled)
        return found if found is None else found != rule.negated

    def _test(self, rule: LetterRule, spelled: Spelled) -> bool | None:
        if rule.test is Test.RHYMES:
            return _any([self._rhyme(option, spelled) for option in rule.options])
        if rule.test is Test.COMPOUND:
            return _any([_is_compound(word.parses[0]) for word in spelled.answer.words])
        if any(_matches(rule, letters) for letters in _ways_to_read(rule, spelled)):
            return True
        # Whether Äpfel begins with A is for the table to say; but Käse has no a.
        at_an_end = rule.test in (Test.BEGINS, Test.ENDS, Test.SAME_ENDS)
        if at_an_end and not rule.negated and _matches(rule, spelled.letters.translate(_PLAIN)):
            return None
        return None if rule.optional and self._can_take(rule, spelled.letters) else False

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
    person = spelled.answer.person
    if person and rule.test is Test.BEGINS and not rule.negated:
        yield "".join(spelled.words[-len(person.surname) :])  # Obama is a politician with O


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
