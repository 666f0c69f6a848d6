"""The reader's own sheet, on which nobody may score twice with one idea."""

from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.tables import phrase_key
from hasteworte.german.spelling import key
from hasteworte.striking import links


class OwnSheet(NamedTuple):
    analyser: Analyser

    def counts_once(self, read: Answer, written: Answer, typos: bool) -> bool:
        """Whether two phrases differ only in an adjective, and neither is a name of its own."""
        if min(len(read.words), len(written.words)) < 2:
            return False
        if not links.same_word(read.words[-1], written.words[-1], typos):
            return False
        return not (self._is_name(read) or self._is_name(written)) and all(
            _only_describes(self.analyser, word)
            or any(links.same_word(word, each, typos) for each in other.words)
            for own, other in ((read, written), (written, read))
            for word in own.words[:-1]
        )

    def _is_name(self, answer: Answer) -> bool:
        """Roter Panda and Schwarzes Meer, in any of their forms."""
        lexicon, fronts = self.analyser.lexicon, [word.key for word in answer.words[:-1]]
        nouns = {answer.words[-1].key, *(key(each.lemma) for each in answer.words[-1].parses)}
        if any(phrase_key([*fronts, noun]) in lexicon.tables.fixed_phrases for noun in nouns):
            return True
        return any(entry.PLACE in each.classes for each in lexicon.entries(answer.key))


def _only_describes(analyser: Analyser, word: Word) -> bool:
    """An adjective or participle, but none made from a place: Indischer Elefant is a name."""
    stems = (analyser.lexicon.entry(parse.parts[-1].stem) for parse in word.parses)
    if any(stem and entry.PLACE in stem.classes and not stem.common for stem in stems):
        return False
    return word.key.endswith(("e", "er", "es", "en", "em")) and any(
        parse.lemma[0].islower() and parse.classes and not parse.base for parse in word.parses
    )
