"""Where the pieces of a compound lie in its spelling."""

import re
from collections.abc import Sequence

from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.spelling import key, without_umlauts

_ENDING = re.compile("(?<=...)(ieren|eln|ern|en|el|er|um|us|ie|e|n|a|o)$")
# How to make two spellings equal: first without umlauts, then with any vowel for any other.
_VOWEL_CHANGES = ((re.compile("(?<=[aou])e"), ""), (re.compile("[aeiouy]+"), "a"))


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
    for vowels, plain in _VOWEL_CHANGES:
        wanted = vowels.sub(plain, stem)
        for start in range(len(text) - 1, -1, -1):
            if text[start] == wanted[:1] or (text[start] in "aeiouy" and wanted[:1] == plain):
                if vowels.sub(plain, text[start:]).startswith(wanted):
                    return start
    return None
