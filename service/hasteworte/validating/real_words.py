"""Whether an answer is a word at all."""

import re
import unicodedata

from hasteworte.german.answer import Answer, Word
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.parts import Kind, Part

# The joints' cost up to which a word is a usual first part of compounds.
_USUAL_FIRST_PART = 3.6
_IN_USE = 2.5  # zipf
_BABBLE = re.compile(r"(..+)\1")
_KEYBOARD = "qwertzuiop asdfghjkl yxcvbnm poiuztrewq lkjhgfdsa mnbvcxy"
_KEYS_IN_A_ROW = 5
_REPEATED = re.compile(r"(.)(?=\1)")  # Pssst is an answer
_ONE_SOUND = re.compile("sch|ch|ck|ng|pf|st|tz|sz|cz")
# Initialisms have up to five consonants, but seldom the odd ones.
_UNSPEAKABLE = re.compile("[^aeiouy]{7}|^[^aeiouy]{6}$|^(?=.*[qxj])[^aeiou]{5,}$")


def is_punctuation(answer: Answer) -> bool:
    """An emoji or a currency sign may well be an answer."""
    return bool(answer.key) and all(unicodedata.category(c)[0] == "P" for c in answer.key)


def is_mash(answer: Answer) -> bool:
    """Letters that nobody could say, or a finger's way along the keyboard."""
    parses = [each for word in answer.words for each in word.parses]
    if any(each.classes and not each.typo for each in parses) or not answer.key.isalpha():
        return False
    if len(answer.words) > 1 or "." in answer.text or not answer.key.isascii():
        return False
    runs = (answer.key[start : start + _KEYS_IN_A_ROW] for start in range(len(answer.key)))
    if any(len(run) == _KEYS_IN_A_ROW and run in _KEYBOARD for run in runs):
        return True
    sounds = _ONE_SOUND.sub("c", _REPEATED.sub("", answer.key))
    return answer.unknown and bool(_UNSPEAKABLE.search(sounds))


def is_real(answer: Answer, lexicon: Lexicon) -> bool | None:
    """None for a compound that could be real, but that nothing vouches for."""
    found = [_is_real(word, lexicon) for word in answer.words]
    return False if False in found or not found else None if None in found else True


def _is_real(word: Word, lexicon: Lexicon) -> bool | None:
    parse = word.parses[0]
    if not word.key.isalpha() or len(word.key) == 1:
        return None
    if parse.classes == entry.ATTESTED:
        listed = lexicon.entry(parse.lemma)
        vouched = listed is not None and (listed.zipf >= _IN_USE or bool(listed.pieces))
        return (vouched and not parse.typo) or None
    if parse.classes or parse.abbreviation:
        rivals = {each.spelling for each in word.parses if each.typo and not each.unsure}
        return True if len(rivals) < 2 and not parse.unsure else None
    if parse.unknown:
        return False
    found = [_may_lead(part, word, lexicon) for part in parse.parts[:-1]]
    if parse.typo:
        return False if False in found else None
    head = lexicon.entry(parse.parts[-1].lemma)
    plain = len(parse.parts) <= 4 and head is not None and head.common and head.zipf >= _IN_USE
    return False if False in found else True if plain and None not in found else None


def _may_lead(part: Part, word: Word, lexicon: Lexicon) -> bool | None:
    if part.kind in (Kind.PREFIX, Kind.PARTICLE):
        # Any word could take "über" or "ver"; few do, unless it opens a known one: Unterhosen-.
        leads = any(length > part.end + 2 for length, _, _ in lexicon.joints(word.key[:-2]))
        return True if part.start or leads else None
    costs = [
        cost
        for length, _, cost in lexicon.joints(word.key[part.start :])
        if length >= part.end - part.start - 1
    ]
    if part.short or min(costs, default=9) <= _USUAL_FIRST_PART:
        return True
    lemma = lexicon.entry(part.lemma)
    if lemma is None or _BABBLE.fullmatch(part.line[-1]):
        return False
    return None if lemma.classes != entry.ATTESTED or len(lemma.lemma) > 4 else False
