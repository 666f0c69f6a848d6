"""Where the pieces of a compound lie in its spelling."""

import re
from collections.abc import Sequence

from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.spelling import key, without_umlauts

_ENDING = re.compile("(?<=...)(ieren|eln|ern|en|el|er|um|us|ie|e|n|a|o)$")


def align(word_key: str, pieces: Sequence[Piece]) -> list[int] | None:
    """Where each piece begins, or None if the word does not hold them in this order."""
    starts = [len(word_key)]
    for index in range(len(pieces) - 1, 0, -1):
        start = _last_start(word_key[: starts[0]], key(pieces[index].text))
        if index == 1 and pieces[0].bound and word_key.startswith(front := key(pieces[0].text)):
            start = start if start and start > len(front) else len(front)
        if not start or start >= starts[0]:
            return None
        starts.insert(0, start)
    return [0, *starts[:-1]]


def _last_start(text: str, piece: str) -> int | None:
    if text.endswith(piece):
        return len(text) - len(piece)
    # A suffix may have cut the piece short or changed its vowel: blau + Auge is blauäugig.
    stem = without_umlauts(_ENDING.sub("", piece))
    for vowels in (r"\g<0>e?", "[aeiouy]{1,3}"):
        pattern = re.sub("[aou]" if "g" in vowels else "[aeiou]+", vowels, re.escape(stem))
        if found := [match.start() for match in re.finditer(f"(?={pattern})", text)]:
            return found[-1]
    return None
