"""The spelling that a player meant, on which letter rules are checked."""

import re
from typing import NamedTuple

from hasteworte.german.answer import Answer, Word
from hasteworte.german.spelling import clean, key

_SPELLED_OUT = {"ae": "ä", "oe": "ö", "ue": "ü", "ss": "ß"}
_DIGRAPH = re.compile("|".join(_SPELLED_OUT))


class Spelled(NamedTuple):
    """An answer's words in lower case, with typos mended and umlauts restored."""

    words: tuple[str, ...]
    answer: Answer
    typed: Answer  # another than `answer` where a list has mended it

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
    return Spelled(tuple(words[article:]), answer, answer)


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
