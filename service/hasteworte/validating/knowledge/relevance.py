"""Rejects a well-known noun that, in all its meanings, is unlike a task's answers."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hasteworte.german.answer import Answer
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.meanings import BroadKind, Meaning, Meanings
from hasteworte.german.spelling import key
from hasteworte.german.words import Parse
from hasteworte.validating.knowledge.genera import Genera

# Too few nouns say too little about what else could fit.
_MIN_KNOWN = 25
_MIN_KNOWN_SHARE = 0.3
# A kind belongs to a task from this share of its answers on.
_KIND_SHARE = 0.015
_OWN_TOPICS = 3
# Among pastimes of more topics than these, any thing stands for the hobby: Pferde, Briefmarken.
_MANY_TOPICS = 280
_FAMILIAR_ZIPF = 2.3  # a rarer spelling may well be a slip, or a regional word for something else
# A logistic regression's weights, fitted on answers that were taken off the deck's lists: for the
# share of a list that has the word's kind, for its topics' share, and for how uniform the list is.
_KIND_WEIGHT, _TOPIC_WEIGHT, _UNIFORM_WEIGHT, _BASE = 0.88, 0.55, -2.23, 4.38
_LEAST_SHARE = 0.01
_MAIN_KINDS = 3
_UNRELATED_BELOW = -1.1  # log odds of being a right answer


class Profile(NamedTuple):
    known: int  # the answers that have a meaning
    kinds: Counter[int]  # how many of them are first of all of each kind
    topics: Counter[int]  # and are near each topic
    uniformity: float  # the share of the main kinds: anything might fit a mixed list
    own_kinds: frozenset[int]  # those that are not rare on it, and the main ones' neighbours
    own_topics: frozenset[int]


class Mismatch(NamedTuple):
    reason: str  # other_kind or other_topic
    kind: BroadKind | None


class Relevance:
    def __init__(self, lexicon: Lexicon, meanings: Meanings, genera: Genera) -> None:
        self._lexicon, self._meanings, self._genera = lexicon, meanings, genera
        kinds = enumerate(meanings.kinds)
        self._defining = {noun: number for number, kind in kinds for noun in kind.defining_nouns}
        numbers = {kind.name: number for number, kind in enumerate(meanings.kinds)}
        self._neighbours = [{numbers[name] for name in kind.neighbours} for kind in meanings.kinds]

    def profile(self, entries: Iterable[str]) -> Profile | None:
        found = [self._of_entry(name) for name in entries]
        known = [meaning for meaning in found if meaning]
        kinds = Counter(meaning.kinds[0] for meaning in known if meaning.kinds)
        if not kinds or len(known) < max(_MIN_KNOWN, _MIN_KNOWN_SHARE * len(found)):
            return None
        topics = Counter(topic for meaning in known for topic in meaning.topics)
        main = self._meanings.kinds[kinds.most_common(1)[0][0]]
        if main.name == "pastime" and len(topics) > _MANY_TOPICS:
            return None
        own = {kind for kind, count in kinds.items() if count >= _KIND_SHARE * len(known)}
        near = (self._neighbours[kind] for kind in own if kinds[kind] > len(known) / 10)
        return Profile(
            len(known),
            kinds,
            topics,
            sum(count for _, count in kinds.most_common(_MAIN_KINDS)) / kinds.total(),
            frozenset(own.union(*near)),
            frozenset(topic for meaning in known for topic in meaning.topics[:_OWN_TOPICS]),
        )

    def _of_entry(self, name: str) -> Meaning | None:
        word = name.split()[-1]
        return self._meanings.of_key(key(word)) if word[0].isupper() else None

    def _meaning(self, answer: Answer) -> Meaning | None:
        """Of all that a word may be, if it is certainly a noun that the dictionary defines."""
        if len(answer.words) != 1:
            return None
        parses = [each for each in answer.words[0].parses if not each.minor]
        if not parses or parses[0].lemma[0].islower() or any(map(_is_doubtful, parses)):
            return None
        usual = self._lexicon.entry(parses[0].lemma)
        if usual is None or usual.zipf < _FAMILIAR_ZIPF:
            return None
        kinds: list[int] = []
        topics: list[int] = []
        for lemma in (each.lemma for each in parses if each.lemma[0].isupper()):
            own = self._meanings.of_key(key(lemma))
            if not (own and own.topics and self._genera.senses(lemma)):
                return None
            kinds += (*own.kinds, *self._defined_kinds(lemma))
            topics += own.topics
        return Meaning(tuple(dict.fromkeys(kinds)), tuple(dict.fromkeys(topics))) if kinds else None

    def mismatch(self, answer: Answer, profile: Profile) -> Mismatch | None:
        meaning = self._meaning(answer)
        if meaning is None:
            return None
        other_kind = profile.own_kinds.isdisjoint(meaning.kinds)
        if not (other_kind or profile.own_topics.isdisjoint(meaning.topics)):
            return None
        kind_share = sum(profile.kinds[kind] for kind in meaning.kinds) / profile.known
        topic_share = sum(profile.topics[topic] for topic in meaning.topics) / profile.known
        odds = _BASE + _UNIFORM_WEIGHT * profile.uniformity
        odds += _KIND_WEIGHT * math.log(kind_share + _LEAST_SHARE)
        odds += _TOPIC_WEIGHT * math.log(topic_share + _LEAST_SHARE)
        if odds >= _UNRELATED_BELOW:
            return None
        # The player is told a kind only if the word's use and its first definition agree on it.
        lemma = next(each.lemma for each in answer.words[0].parses if not each.minor)
        if other_kind and self._defined_kinds(lemma)[:1] == [meaning.kinds[0]]:
            return Mismatch("other_kind", self._meanings.kinds[meaning.kinds[0]])
        return Mismatch("other_topic", None)

    def _defined_kinds(self, lemma: str) -> list[int]:
        """The kind of each sense's genus."""
        kinds: list[int] = []
        for genus in (sense.genus for sense in self._genera.senses(lemma) if sense.genus):
            if genus in self._defining:
                kinds.append(self._defining[genus])
            elif meaning := self._meanings.of_key(key(genus)):
                kinds += meaning.kinds[:1]
        return kinds


def _is_doubtful(parse: Parse) -> bool:
    guessed = parse.typo or parse.unsure or parse.unknown or parse.abbreviation
    return guessed or entry.ATTESTED in parse.classes
