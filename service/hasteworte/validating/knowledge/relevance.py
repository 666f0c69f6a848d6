"""Rejects a word that shares no kind, or no topic, with a task's answers."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hasteworte.german.answer import Answer
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.meanings import BroadKind, Meaning, Meanings
from hasteworte.german.spelling import key

# Too few nouns say too little about what else could fit.
_MIN_KNOWN = 25
_MIN_KNOWN_SHARE = 0.3
# A kind belongs to a task from this share of its answers on.
_KIND_SHARE = 0.015
_OWN_TOPICS = 3


class Profile(NamedTuple):
    kinds: frozenset[int]
    topics: frozenset[int]


class Mismatch(NamedTuple):
    reason: str  # other_kind or other_topic
    kind: BroadKind | None


class Relevance:
    def __init__(self, lexicon: Lexicon, meanings: Meanings) -> None:
        self._lexicon, self._meanings = lexicon, meanings
        numbers = {kind.name: number for number, kind in enumerate(meanings.kinds)}
        self._neighbours = [{numbers[name] for name in kind.neighbours} for kind in meanings.kinds]

    def profile(self, entries: Iterable[str]) -> Profile | None:
        found = [self._of_entry(entry) for entry in entries]
        known = [meaning for meaning in found if meaning]
        if len(known) < max(_MIN_KNOWN, _MIN_KNOWN_SHARE * len(found)):
            return None
        counts = Counter(meaning.kinds[0] for meaning in known if meaning.kinds)
        kinds = {kind for kind, count in counts.items() if count >= _KIND_SHARE * len(known)}
        near = {
            other
            for kind in kinds
            if counts[kind] > len(known) / 10
            for other in self._neighbours[kind]
        }
        topics = frozenset(topic for meaning in known for topic in meaning.topics[:_OWN_TOPICS])
        return Profile(frozenset(kinds | near), topics)

    def _of_entry(self, entry: str) -> Meaning | None:
        word = entry.split()[-1]
        return self._meanings.of_key(key(word)) if word[0].isupper() else None

    def meaning(self, answer: Answer) -> Meaning | None:
        """Of all that a single word may be; a phrase or a word that may be a verb has none."""
        if len(answer.words) != 1:
            return None
        parses = [each for each in answer.words[0].parses if not each.minor]
        if parses[0].lemma[0].islower() or parses[0].typo or parses[0].unknown:
            return None
        found = [m for each in parses if not each.unknown and (m := self._meanings.of(each))]
        kinds = dict.fromkeys(kind for meaning in found for kind in meaning.kinds)
        topics = dict.fromkeys(topic for meaning in found for topic in meaning.topics)
        return Meaning(tuple(kinds), tuple(topics)) if found else None

    def mismatch(self, answer: Answer, profile: Profile) -> Mismatch | None:
        meaning = self.meaning(answer)
        if meaning is None:
            return None
        kind = self._meanings.kinds[meaning.kinds[0]] if meaning.kinds else None
        if meaning.kinds and profile.kinds.isdisjoint(meaning.kinds):
            return Mismatch("other_kind", kind)
        if meaning.topics and profile.topics.isdisjoint(meaning.topics):
            return Mismatch("other_topic", kind)
        return None
