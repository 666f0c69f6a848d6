"""Prefixes, suffixes and linking elements, and the bases that a word could have by them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hasteworte.german.inflection import WORD_ENDINGS
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.rows import Row, items, read_groups, read_rows
from hasteworte.german.spelling import key, undo_last_umlaut

_CLASSES = {
    "noun": entry.NOUN + entry.ATTESTED + entry.BRAND,
    "verb": entry.VERB,
    "adjective": entry.ADJECTIVE,
    "place": entry.PLACE,
    "surname": entry.SURNAME,
}
_LONGEST_AFFIX = 15
_LOST_E = re.compile("[^aeiou][lrn]$")


@dataclass(frozen=True, slots=True)
class Suffix:
    ending: str
    makes: str
    takes: frozenset[str]
    drops: tuple[str, ...]  # endings of the base that give way to the suffix
    umlaut: bool
    trust: str  # how much the form alone proves: sure, likely or weak

    def bases(self, word_key: str) -> Iterator[str]:
        """The keys that the base of a word with this suffix could have."""
        stem = word_key[: len(word_key) - len(self.ending)]
        if len(stem) < 2 or not word_key.endswith(self.ending):
            return
        # Sammlung has lost the e of sammeln.
        stems = [stem, f"{stem[:-1]}e{stem[-1]}"] if _LOST_E.search(stem) else [stem]
        if self.umlaut and ("ae" in stem or "oe" in stem or "ue" in stem):
            stems += [undo_last_umlaut(each) for each in stems]
            stems.append(re.sub("ae(?=[lr]$)", "aa", stem))  # Pärchen, Sälchen
        for each in dict.fromkeys(stems):
            for dropped in self.drops:
                yield each + dropped


@dataclass(frozen=True, slots=True)
class Affixes:
    prefixes: dict[str, str]  # key → prefix, particle or combining
    suffixes: dict[str, list[Suffix]]  # by ending
    links: tuple[str, ...]

    def prefixes_of(self, word_key: str) -> list[str]:
        """The shortest first."""
        fronts = (word_key[:cut] for cut in range(2, min(len(word_key), _LONGEST_AFFIX) + 1))
        return [front for front in fronts if front in self.prefixes]

    def suffixes_of(self, word_key: str) -> Iterator[Suffix]:
        for cut in range(max(len(word_key) - _LONGEST_AFFIX, 2), len(word_key) + 1):
            yield from self.suffixes.get(word_key[cut:], ())

    def trusted_ends(self, word_key: str) -> list[tuple[str, Suffix]]:
        """Each inflection and sure or likely suffix that the word may end in."""
        return [
            (ending, suffix)
            for ending in ("", *WORD_ENDINGS)
            if word_key.endswith(ending)
            for suffix in self.suffixes_of(word_key.removesuffix(ending))
            if suffix.trust != "weak"
        ]

    @classmethod
    def read(cls, folder: Path) -> "Affixes":
        prefixes = read_groups(folder / "prefixes.tsv", ("prefix", "particle", "combining"))
        columns = ("suffix", "makes", "takes", "drops", "umlaut", "trust")
        suffixes: dict[str, list[Suffix]] = {}
        for suffix in map(_suffix, read_rows(folder / "suffixes.tsv", *columns)):
            suffixes.setdefault(suffix.ending, []).append(suffix)
        links = tuple(key(r.cells[0]) for r in read_rows(folder / "links.tsv", "link", "example"))
        return cls(prefixes, suffixes, links)


def _suffix(row: Row) -> Suffix:
    takes = items(row.cells[2])
    if not takes or not set(takes) <= set(_CLASSES):
        raise row.error(f"{row.cells[2]!r} is not a list of: {', '.join(_CLASSES)}")
    return Suffix(
        ending=key(row.cells[0].replace("0", "")),
        makes=_CLASSES[row.choice(1, ("noun", "verb", "adjective"))][0],
        takes=frozenset("".join(_CLASSES[name] for name in takes)),
        drops=tuple(key(ending.replace("0", "")) for ending in items(row.cells[3])),
        umlaut=row.choice(4, ("yes", "no")) == "yes",
        trust=row.choice(5, ("sure", "likely", "weak")),
    )
