"""The spelling that a player meant, on which letter rules are checked."""

import re
from typing import NamedTuple

from hasteworte.german.answer import Answer, Word
from hasteworte.german.spelling import clean, key

_SPELLED_OUT = {"ae": "ä", "oe": "ö", "ue": "ü", "ss": "ß"}
_NO_LETTER = re.compile(r"\W")
_DIGRAPH = re.compile("|".join(_SPELLED_OUT))


class Spelled(NamedTuple):
    """An answer's words in lower case, with typos mended and umlauts restored."""

    words: tuple[str, ...]
    answer: Answer
    typed: Answer  # another than `answer` where a list has mended it
    article: str = ""  # if it belongs to the name: Den Haag

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def text(self) -> str:
        return " ".join(self.words)


def spell(answer: Answer) -> Spelled:
    words = []
    # "der Löwe" begins with L.
    first = len(answer.typed) > 1 and not answer.key.startswith(answer.typed[0].key)
    for word in answer.typed[first:]:
        typed = _NO_LETTER.sub("", clean(answer.text[slice(*word.span)]).text)
        mended = _spell_word(typed, word) if word.key == key(typed) else typed
        words.append(mended.replace("é", "e"))
    return Spelled(tuple(words), answer, answer)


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
