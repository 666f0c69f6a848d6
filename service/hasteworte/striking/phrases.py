"""How one answer relates to another: word by word, in any order, and people by surname."""

from collections.abc import Iterator, Sequence
from itertools import product

from rapidfuzz.distance import OSA

from hasteworte import budget
from hasteworte.german.answer import Answer, Person, Phrasing, Word
from hasteworte.german.parts import Kind
from hasteworte.german.spelling import sound
from hasteworte.striking import links
from hasteworte.striking.finding import Finding, Link, Rule
from hasteworte.striking.links import Linker


def _phrasings(read: Answer, written: Answer) -> Iterator[tuple[Phrasing, Phrasing]]:
    budget.check()
    return product(read.phrasings, written.phrasings)


def from_links(rule: Rule, found: Sequence[Link], reason: str = "") -> Finding:
    return Finding(rule, tuple(found), any(link.disputable for link in found), reason)


def pair_up(
    read: Sequence[Word], written: Sequence[Word], typos: bool, *linkers: Linker
) -> list[Link] | None:
    """A partner of its own for each word, by the first linker that finds one."""
    if len(read) != len(written):
        return None
    found: list[Link] = []
    lonely, free = list(read), list(written)
    for linker in linkers:
        for word in tuple(lonely):
            offers = (link for other in free if (link := linker(word, other, typos)))
            if link := min(offers, key=lambda link: link.rule, default=None):
                found.append(link)
                lonely.remove(word)
                free.remove(link.written.word)
    return None if lonely else found


def same_answer(read: Answer, written: Answer, typos: bool) -> Finding | None:
    """The same answer, perhaps inflected, abbreviated or misspelt."""
    if not (read.key and written.key):
        return None
    # Only parses tell Maße from Masse; in a longer answer the letters suffice.
    if read.key == written.key and not len(read.words) == len(written.words) == 1:
        return Finding(Rule.SAME_WORD)
    return links.best(_same_answers(read, written, typos)) or _respelled(read, written, typos)


def _respelled(read: Answer, written: Answer, typos: bool) -> Finding | None:
    """Beete is a word, but in Rote Beete it is a slip."""
    phrases = len(read.words) == len(written.words) > 1 and not (read.person or written.person)
    if typos and phrases and OSA.distance(read.key, written.key, score_cutoff=1) <= 1:
        letters = all(
            len(word.key) > 2 and word.key.isalpha() for word in read.words + written.words
        )
        if letters and sound(read.key) == sound(written.key):
            return Finding(Rule.TYPO, disputable=True)
    return None


def _same_answers(read: Answer, written: Answer, typos: bool) -> Iterator[Finding]:
    for first, second in _phrasings(read, written):
        if found := pair_up(first.words, second.words, typos, links.same_word):
            least = (
                Rule.ABBREVIATION if first.abbreviation or second.abbreviation else Rule.SAME_WORD
            )
            yield from_links(max(least, *(link.rule for link in found)), found)
    if read.person or written.person:
        first_person = read.person or Person((), read.words)
        second_person = written.person or Person((), written.words)
        found = pair_up(first_person.surname, second_person.surname, typos, links.same_word)
        if (
            found
            and all(map(_same_surname, found))
            and _may_be_one(first_person.first_names, second_person.first_names, typos)
        ):
            rule = max(link.rule for link in found)
            yield from_links(rule, found, "person" if rule is Rule.SAME_WORD else "")


def _same_surname(link: Link) -> bool:
    """A name takes no ending but the genitive's: Karl der Große is not groß."""
    keys = {side.word.key.removesuffix("s") for side in (link.read, link.written)}
    return link.rule in (Rule.SAME_WORD, Rule.TYPO) or len(keys) == 1


def _may_be_one(first: Sequence[Word], second: Sequence[Word], typos: bool) -> bool:
    """Whether the first names of one are among those of the other, in order."""

    def among(few: Sequence[Word], many: Sequence[Word]) -> bool:
        rest = iter(many)
        return all(any(_same_name(name, other, typos) for other in rest) for name in few)

    # The B. of Lyndon B. Johnson is not Boris.
    if first and second and not _same_name(first[0], second[0], typos):
        first, second = ([name for name in names if name.key[1:]] for names in (first, second))
        if not (first and second):
            return False
    return among(first, second) or among(second, first)


def _same_name(first: Word, second: Word, typos: bool) -> bool:
    if min(len(first.key), len(second.key)) == 1:
        return first.key[0] == second.key[0]
    return links.same_word(first, second, typos) is not None


def same_stems(read: Answer, written: Answer, typos: bool) -> Finding | None:
    return links.best(
        from_links(Rule.SAME_STEM, found)
        for first, second in _phrasings(read, written)
        if (found := pair_up(first.words, second.words, typos, links.same_word, links.same_stem))
    )


def containment(inner: Answer, outer: Answer, typos: bool) -> Finding | None:
    if inner.bound_to and not inner.bound_to <= {word.key for word in outer.typed}:
        return None  # "Guten Morgen" holds neither "sehr gut" nor "bis morgen"
    return links.best(
        from_links(Rule.CONTAINS, found)
        for first, second in _phrasings(inner, outer)
        if (found := _find_all(first.words, second.words, typos))
    )


def _find_all(inner: Sequence[Word], outer: Sequence[Word], typos: bool) -> list[Link] | None:
    found = []
    for word in inner:
        offers = (
            link
            for other in outer
            if (link := links.same_word(word, other, typos) or links.contains(word, other, typos))
            and not (link.read.parse.minor or link.written.parse.minor)
            # Ludwig der Vierzehnte holds no Ludwig IV.
            and not (link.rule is Rule.CONTAINS and word.numeral and len(inner) > 1)
        )
        link = min(offers, key=lambda link: (link.disputable, link.rule), default=None)
        if link is None:
            return None
        found.append(link)
    words = (
        link.read for link in found if len(link.read.word.key) > 1 or link.read.word.key.isdecimal()
    )
    if not any(part.kind is Kind.WORD for side in words for part in side.parts):
        return None
    # The words of a spelled-out abbreviation count only all together: EU holds no Union.
    matched = {link.written.word.key for link in found}
    spans = {link.written.word.span for link in found}
    return None if any(w.span in spans and w.key not in matched for w in outer) else found


def shared_parts(read: Answer, written: Answer, typos: bool) -> list[Link]:
    """One link for each stem that the two share."""
    found: dict[str, Link] = {}
    for first, second in _phrasings(read, written):
        if not (first.abbreviation or second.abbreviation):
            for word, other in product(first.words, second.words):
                for link in links.shared_parts(word, other, typos):
                    found.setdefault(link.read.parts[0].stem, link)
    return list(found.values())
