"""A referee's rulings, which come before every other rule and hold for a word's other forms."""

from collections.abc import Sequence

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.german.spelling import strict_key, symbols
from hasteworte.schemas.books import Ruling, StrikeRuling
from hasteworte.striking import choices, phrases


def subject(ruling: Ruling) -> tuple[str, ...]:
    """Equal for two rulings on the very same matter."""
    about = ruling.read if isinstance(ruling, StrikeRuling) else ruling.task
    return ruling.kind, _spelling(about), _spelling(ruling.word)


def _spelling(text: str) -> str:
    return strict_key(text) or symbols(text)


class Rulings:
    def __init__(self, rulings: Sequence[Ruling], analyser: Analyser) -> None:
        self._rulings, self._analyse = rulings, analyser.analyse
        self._by_trace: dict[str, list[int]] = {}
        for place, ruling in enumerate(rulings):
            texts = (
                (ruling.word, ruling.read) if isinstance(ruling, StrikeRuling) else (ruling.word,)
            )
            for trace in {trace for text in texts for trace in self._analyse(text).traces}:
                self._by_trace.setdefault(trace, []).append(place)

    def __len__(self) -> int:
        return len(self._rulings)

    def about(self, answer: Answer) -> list[Ruling]:
        """The latest first."""
        places = {place for trace in answer.traces for place in self._by_trace.get(trace, ())}
        return [self._rulings[place] for place in sorted(places, reverse=True)]

    def mentions(self, answer: Answer) -> bool:
        return not self._by_trace.keys().isdisjoint(answer.traces)

    def on_pair(self, read: Answer, written: Answer) -> StrikeRuling | None:
        turned = None
        for ruling in self.about(written) if self.mentions(read) else ():
            if not isinstance(ruling, StrikeRuling):
                continue
            first, second = self._analyse(ruling.read), self._analyse(ruling.word)
            # A ruling between two forms of one word is about those two forms alone.
            same = _same_spelling if is_same_word(first, second) else is_same_word
            if same(first, read) and same(second, written):
                return ruling
            if turned is None and same(first, written) and same(second, read):
                if not _one_holds_the_other(first, second):
                    turned = ruling
        return turned


def _one_holds_the_other(first: Answer, second: Answer) -> bool:
    """A ruling on such a pair does not hold the other way round."""
    if phrases.same_answer(first, second, True) or phrases.same_stems(first, second, True):
        return False
    return any(phrases.containment(*pair, True) for pair in ((first, second), (second, first)))


def _same_spelling(first: Answer, second: Answer) -> bool:
    return _spelling(first.text) == _spelling(second.text)


def is_same_word(first: Answer, second: Answer) -> bool:
    if choices.remarks_differ(first, second):
        return False
    found = phrases.same_answer(first, second, typos=True)
    return found is not None and (not found.disputable or first.key == second.key)
