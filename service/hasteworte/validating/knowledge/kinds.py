"""Accepts a word as a member of a category by its definition, or by its head as a compound."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from hasteworte import paths
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.rows import items, read_rows
from hasteworte.german.meanings import Meanings
from hasteworte.german.parts import Kind
from hasteworte.german.spelling import key, strict_key
from hasteworte.german.words import Parse
from hasteworte.schemas.common import Lang
from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.knowledge.fact import Fact
from hasteworte.validating.knowledge.genera import Genera

_SENTENCES: dict[str, dict[Lang, str]] = {
    "defined": {
        "de": "Das Wörterbuch erklärt „{word}“ als „{kind}“; das passt zu „{category}“.",
        "en": "The dictionary defines “{word}” as a kind of “{kind}”, which fits “{category}”.",
    },
    "compound": {
        "de": "„{word}“ ist eine Art „{kind}“; das passt zu „{category}“.",
        "en": "“{word}” is a kind of “{kind}”, which fits “{category}”.",
    },
}
_ANY_CATEGORY, _ANY_MEMBER, _NAMES = "any", "*", "names"
_SORTS = ("", "art", "sorte", "gattung")  # a Vogelart is a Vogel
_PERSONS = ("Person", "Beruf")
# An everyday word is taken in its first sense alone: no table accepts Nonne as a moth.
_EVERYDAY_ZIPF, _SENSES_OF_RARE_WORDS = 2.7, 2
_SHORTEST = 4  # letters; nearly any shorter string is defined as something
_OWN_TOPICS, _NEAREST_TOPICS = 2, 2
_MAX_PARTS, _FIRST_PART_ZIPF = 3, 2.2
_DISHES, _INGREDIENTS = ("food", "drink"), ("food", "drink", "plant", "animal")


class Criteria(NamedTuple):
    genera: frozenset[str]
    heads: frozenset[str]
    exceptions: frozenset[str]

    def has_genus(self, noun: str) -> bool:
        return not self.genera.isdisjoint(noun.removesuffix(sort) for sort in _SORTS)

    def excepts(self, noun: str) -> bool:
        return noun in self.exceptions or any(
            noun.lower().endswith(each[1:]) for each in self.exceptions if each[0] == "-"
        )


class Kinds:
    def __init__(self, analyser: Analyser, deck: Deck, meanings: Meanings, genera: Genera) -> None:
        self._lexicon, self._parser, self._deck = analyser.lexicon, analyser.parser, deck
        self._meanings, self._genera = meanings, genera
        self._criteria = lru_cache(maxsize=256)(self._gather_criteria)
        self._topics = lru_cache(maxsize=256)(self._gather_topics)

    @cached_property
    def table(self) -> dict[str, Criteria]:
        """By category."""
        rows = read_rows(paths.DECK / "genera.tsv", "category", "genera", "heads", "exceptions")
        return {r.cells[0]: Criteria(*(frozenset(items(c)) for c in r.cells[1:])) for r in rows}

    def judge(self, category_ids: Collection[str], answer: Answer) -> Fact | None:
        """Whether the answer is of one of these categories. It never rejects."""
        parse = _as_noun(answer)
        if parse is None:
            return None
        for category in self._deck.named(category_ids):
            for criteria in self._criteria(category):
                found = self._reason(parse, criteria)
                if found and self._is_used_so(parse, category):
                    names = {"word": parse.lemma, "kind": found[1], "category": category.text}
                    texts = _SENTENCES[found[0]].items()
                    return Fact(True, parse.lemma, {lang: t.format(**names) for lang, t in texts})
        return None

    def _gather_criteria(self, category: AnswerList) -> list[Criteria]:
        return [
            self.table[each.id] for each in self._deck.members(category) if each.id in self.table
        ]

    def _gather_topics(self, category: AnswerList) -> frozenset[int]:
        found = (self._meanings.of_key(key(word)) for word in self._deck.names(category))
        return frozenset(topic for each in found if each for topic in each.topics[:_OWN_TOPICS])

    def _is_used_so(self, parse: Parse, category: AnswerList) -> bool:
        """A second witness: the dictionary calls Luder a dead animal, but nobody uses it so."""
        meaning = self._meanings.of_key(key(parse.lemma))
        if not (meaning and meaning.topics):
            return not self._is_everyday(parse.lemma)
        return not self._topics(category).isdisjoint(meaning.topics[:_NEAREST_TOPICS])

    def _reason(self, parse: Parse, criteria: Criteria) -> tuple[str, str] | None:
        named = not entry.COMMON.issuperset(parse.classes.replace(entry.ATTESTED, ""))
        if criteria.excepts(parse.lemma) or named != (_NAMES in criteria.exceptions):
            return None
        senses = self._genera.senses(parse.lemma)
        for genus, plain in senses[
            : 1 if self._is_everyday(parse.lemma) else _SENSES_OF_RARE_WORDS
        ]:
            is_head = genus in criteria.heads and parse.lemma.endswith(genus.lower())
            if plain and (is_head or self._names_kind(genus, criteria)):
                return "defined", genus
        # A Schaukelpferd is what its definition says. One that says only "a person" leaves it open.
        if all(plain and genus == "Person" for genus, plain in senses):
            head = self._member_head(parse, criteria)
            if head and (not senses or head in criteria.heads):
                return "compound", head
        return None

    def _is_everyday(self, lemma: str) -> bool:
        known = self._lexicon.entry(lemma)
        return known is not None and known.zipf >= _EVERYDAY_ZIPF

    def _names_kind(self, genus: str, criteria: Criteria) -> bool:
        """Whether it is one of the nouns, or a compound of one that is defined as one too."""
        if not genus or genus in criteria.exceptions:
            return False
        if criteria.has_genus(genus):
            return True
        parse = self._parser.parses(strict_key(genus), False, False)[0]
        return any(map(criteria.has_genus, self._heads(parse))) and all(
            sense.plain and criteria.has_genus(sense.genus) for sense in self._genera.senses(genus)
        )

    def _member_head(self, parse: Parse, criteria: Criteria) -> str | None:
        if not (criteria.heads and self._is_plausible(parse)):
            return None
        for head in self._heads(parse):
            senses = self._genera.senses(head)
            member = bool(senses) and all(self._names_kind(s.genus, criteria) for s in senses)
            if head in criteria.exceptions:
                return None
            if head in criteria.heads or (member and _ANY_MEMBER in criteria.heads):
                return head if self._has_ingredient(parse, head) else None
            # The longest head that is defined decides: a Kinderschaukelpferd is no Pferd.
            if not (member or all(sense.genus in _PERSONS for sense in senses)):
                return None
        return None

    def _is_plausible(self, parse: Parse) -> bool:
        """A compound of known words, whose first part does not make it a toy or a pretence."""
        firsts = [part.lemma for part in parse.parts[:-1]]
        if not firsts or not self.table[_ANY_CATEGORY].exceptions.isdisjoint(firsts):
            return False
        known = [self._lexicon.entry(lemma) for lemma in firsts]
        return entry.NOUN in parse.classes or (
            len(parse.parts) <= _MAX_PARTS
            and all(each and each.zipf >= _FIRST_PART_ZIPF and each.lemma[2:] for each in known)
        )

    def _has_ingredient(self, parse: Parse, head: str) -> bool:
        """A dish must be named for something edible: Zahlensalat and Nebelsuppe are none."""
        return self._kind(head) not in _DISHES or self._kind(parse.parts[0].lemma) in _INGREDIENTS

    def _kind(self, lemma: str) -> str:
        meaning = self._meanings.of_key(key(lemma))
        return self._meanings.kinds[meaning.kinds[0]].name if meaning and meaning.kinds else ""

    def _heads(self, parse: Parse) -> Iterator[str]:
        """The nouns that a compound ends in, the longest first."""
        for part in parse.parts[1:]:
            tail = key(parse.lemma)[part.start :]
            if part.kind is not Kind.BOUND and not part.doubtful:
                for found, _ in self._lexicon.forms(tail):
                    if found.lemma[0].isupper() and key(found.lemma) == tail:
                        yield found.lemma


def _as_noun(answer: Answer) -> Parse | None:
    """What the whole answer most likely is as one noun, if it is spelled right."""
    whole = [each.words[0] for each in answer.phrasings if len(each.words) == 1]
    if not whole or len(whole[0].key) < _SHORTEST or whole[0].key != answer.key:
        return None
    parse = whole[0].parses[0]
    if not parse.classes:
        if " " in answer.shown:  # a tote Hose is no compound
            return None
        if parse.base:  # a guessed lemma has its umlauts spelled out
            parse = parse._replace(lemma=answer.shown.strip(".,!?").title())
    doubtful = parse.typo or parse.unsure or parse.unknown or parse.minor or parse.abbreviation
    return parse if parse.lemma[0].isupper() and not doubtful else None
