"""Gives each noun its broad kinds and its nearest topics."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from hasteworte.compiler.homographs import Meant
from hasteworte.compiler.lemmas import Lemma, Lemmas
from hasteworte.compiler.vectors import Vectors, unit
from hasteworte.german.lexicon import entry
from hasteworte.german.meanings import TOPICS_A_WORD, BroadKind, Meaning
from hasteworte.german.spelling import strict_key
from hasteworte.validating.deck.deck import Deck

Seeds = dict[Lemma, list[int]]
# Whole numbers in floats: their products are exact, and far faster than those of integers.
Matrix = NDArray[np.float32]

_TOPICS = 512
_ROUNDS = 15
_TOPIC_ZIPF = 2.3
_NEIGHBOURS = 20
_VOTES = 3
_BLOCK = 2000
_NAME_KINDS = {entry.FIRST_NAME: "name", entry.SURNAME: "name", entry.PLACE: "place"}
# The first noun of a sense, if no preposition or relative clause comes before it.
_DEFINING = re.compile(
    r"(?:[^:|]{0,40}: )?"
    r"(?:(?!(?:in|im|aus|von|zu[mr]?|für|mit|an|auf|bei)\b)[a-zäöüß]+,? )*([A-ZÄÖÜ]\w+)"
)


def seed_kinds(lemmas: Lemmas, meant: Meant, kinds: list[BroadKind], deck: Deck) -> Seeds:
    """The kinds that the deck's categories and the dictionary's definitions state outright."""
    seeds: Seeds = defaultdict(list)
    for number, kind in enumerate(kinds):
        for category in kind.categories:
            for section in deck.members(deck.categories[category]):
                for word in section.answers:
                    found = [each for each in meant.get(strict_key(word), ()) if each.capital]
                    for lemma in [each for each in found if each.text == word] or found[:1]:
                        seeds[lemma].append(number)
    defining = {noun: number for number, kind in enumerate(kinds) for noun in kind.defining_nouns}
    numbers = {kind.name: number for number, kind in enumerate(kinds)}
    for lemma in (each for each in lemmas if each.capital):
        for sense in lemma.definition.split(" | "):
            if sense.startswith("jemand"):
                seeds[lemma].append(numbers["person"])
            elif (match := _DEFINING.match(sense)) and (noun := lemmas.find(match[1])):
                head = noun.pieces[-1].text if len(noun.pieces) > 1 else ""
                if (found_kind := defining.get(noun.text, defining.get(head))) is not None:
                    seeds[lemma].append(found_kind)
        if not lemma.common:
            seeds[lemma] += [
                numbers[_NAME_KINDS[c]] for c in sorted(lemma.classes) if c in _NAME_KINDS
            ]
    return {lemma: found for lemma, found in seeds.items() if found}


def meanings(lemmas: Lemmas, seeds: Seeds, vectors: Vectors) -> Iterator[tuple[str, bytes]]:
    nouns = {lemma.key: lemma for lemma in lemmas if lemma.capital}.values()
    placed = [lemma for lemma in nouns if vectors.get(lemma.text) is not None]
    matrix = np.array([vectors.get(lemma.text) for lemma in placed], dtype=np.float32)
    everyday = [i for i, each in enumerate(placed) if each.common and each.zipf >= _TOPIC_ZIPF]
    topics = _nearest(matrix, _cluster(matrix[everyday]), TOPICS_A_WORD)
    examples = [i for i, lemma in enumerate(placed) if len(set(seeds.get(lemma, ()))) == 1]
    neighbours = _nearest(matrix, matrix[examples], _NEIGHBOURS)
    for lemma, near, nearest_topics in zip(placed, neighbours, topics, strict=True):
        votes = Counter(seeds[placed[examples[i]]][0] for i in near)
        likely = [kind for kind, count in votes.most_common() if count >= _VOTES]
        stated = sorted(set(seeds.get(lemma, ())), key=lambda kind: (-votes[kind], kind))
        kinds = tuple(dict.fromkeys(stated + likely))
        yield lemma.key, Meaning(kinds, tuple(map(int, nearest_topics))).pack()
    for lemma in nouns:
        if lemma in seeds and vectors.get(lemma.text) is None:
            yield lemma.key, Meaning(tuple(dict.fromkeys(seeds[lemma])), ()).pack()


def _nearest(points: Matrix, targets: Matrix, count: int) -> NDArray[np.int64]:
    """For each point, the places of its nearest targets; the first of two equals wins."""
    found = []
    for start in range(0, len(points), _BLOCK):
        closeness = (points[start : start + _BLOCK] @ targets.T).astype(np.int64)
        ranks = np.arange(len(targets)) - closeness * len(targets)
        found.append(np.sort(np.partition(ranks, count, axis=1)[:, :count]) % len(targets))
    return np.concatenate(found)


def _cluster(points: Matrix) -> Matrix:
    """k-means on the sphere, from evenly spaced words."""
    centres = points[:: len(points) // _TOPICS][:_TOPICS]
    for _ in range(_ROUNDS):
        sums = centres.astype(np.float64)
        np.add.at(sums, _nearest(points, centres, 1)[:, 0], points)
        centres = unit(sums).astype(np.float32)
    return centres
