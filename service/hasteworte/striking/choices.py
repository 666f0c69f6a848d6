"""Entries with a remark in brackets, or with slashes: which of their parts are compared."""

from collections.abc import Iterator
from itertools import product

from hasteworte.german.answer import Answer
from hasteworte.german.lexicon import entry
from hasteworte.striking import phrases


def remarks_differ(first: Answer, second: Answer) -> bool:
    """Bank (Geld) is not Bank (Park)."""
    if first.remark is None or second.remark is None:
        return False
    return phrases.same_answer(first.remark, second.remark, typos=True) is None


def compared(read: Answer, written: Answer) -> Iterator[tuple[Answer, Answer]]:
    """Each pair that any rule may relate."""
    if remarks_differ(read, written) or _names_one_of_two_places(read, written):
        yield read.in_full or read, written.in_full or written
    else:
        yield from product(read.choices or (read,), written.choices or (written,))


def as_wholes(read: Answer, written: Answer) -> Iterator[tuple[Answer, Answer]]:
    """Further pairs that count only if they are the same answer: Auto (rot) and rotes Auto."""
    if not remarks_differ(read, written):
        yield read, written
    yield read.in_full or read, written.in_full or written


def _names_one_of_two_places(first: Answer, second: Answer) -> bool:
    """Frankfurt (Oder) is Frankfurt, but Frankfurt am Main does not contain it."""
    return any(
        own.remark
        and len(other.words) > len(own.words)
        and all(entry.PLACE in word.parses[0].classes for word in own.words)
        for own, other in ((first, second), (second, first))
    )
