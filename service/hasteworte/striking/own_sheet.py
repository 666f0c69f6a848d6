"""The reader's own sheet, on which nobody may score twice with one idea."""

from collections.abc import Callable
from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.lexicon import entry
from hasteworte.striking import links


class OwnSheet(NamedTuple):
    analyser: Analyser
    is_name: Callable[[Answer], bool]  # a phrase that is a name of its own, such as Roter Panda

    def counts_once(self, read: Answer, written: Answer) -> bool:
        if self.is_name(read) or self.is_name(written):
            return False
        return _differ_in_an_adjective(self.analyser, read, written)


def _differ_in_an_adjective(analyser: Analyser, read: Answer, written: Answer) -> bool:
    if min(len(read.words), len(written.words)) < 2:
        return False
    if not links.same_word(read.words[-1], written.words[-1], True):
        return False
    return all(
        _only_describes(analyser, word) or any(links.same_word(word, o, True) for o in other.words)
        for own, other in ((read, written), (written, read))
        for word in own.words[:-1]
    )


def _only_describes(analyser: Analyser, word: Word) -> bool:
    """An adjective or participle, but none made from a place: Indischer Elefant is a name."""
    stems = (analyser.lexicon.entry(parse.parts[-1].stem) for parse in word.parses)
    if any(stem and entry.PLACE in stem.classes and not stem.common for stem in stems):
        return False
    return word.key.endswith(("e", "er", "es", "en", "em")) and any(
        parse.lemma[0].islower() and parse.classes and not parse.base for parse in word.parses
    )
