"""Judges an answer to a task that asks for towns or villages, by where they lie and their size."""

from collections.abc import Sequence
from functools import cached_property

from hasteworte import paths
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.german.lexicon import entry
from hasteworte.schemas.common import Lang
from hasteworte.validating.knowledge.fact import Fact
from hasteworte.validating.knowledge.gazetteer import GERMAN_SPEAKING, Gazetteer, Place, Status
from hasteworte.validating.knowledge.place_questions import (
    PlaceQuestion,
    PlaceQuestionReader,
    written,
)
from hasteworte.validating.knowledge.regions import Regions
from hasteworte.validating.tasks.terms import Term

_SENTENCES: dict[str, dict[Lang, str]] = {
    "fits": {
        "de": "{name} liegt {where}{size}; das passt zu „{task}“.",
        "en": "{name} lies {where}{size}, which fits “{task}”.",
    },
    "fails": {
        "de": "{name} liegt {where}{size}; gesucht sind {task}.",
        "en": "{name} lies {where}{size}; the task asks for {task}.",
    },
    "elsewhere": {"de": "{name} liegt nicht {where}.", "en": "{name} does not lie {where}."},
    "size": {"de": " und hat rund {} Einwohner", "en": " and has about {} inhabitants"},
}
# The inhabitants above or below which a place is of a kind.
_KIND_LIMITS = {
    "city": ("more", 100_000),
    "million": ("more", 1_000_000),
    "small town": ("fewer", 30_000),
    "village": ("fewer", 20_000),
}
_STATUSES = {"village": {Status.VILLAGE}, "place": {Status.TOWN, Status.VILLAGE, Status.LOCALITY}}
# The counts are of various years, so a place must clear a limit by this factor to be accepted,
_MARGIN = 1.08
# and miss it by one of these to be rejected. Abroad, people count the suburbs too.
_CLEAR_MISS, _CLEAR_MISS_ABROAD = 1.6, 6
# Inhabitants from which a town is well enough known that a player cannot mean another of its name.
_KNOWN, _KNOWN_ABROAD = 20_000, 100_000
_OVERSHADOWED = 30  # by a namesake so many times its size


class Places:
    def __init__(self, analyser: Analyser) -> None:
        self._lexicon, self._gazetteer = analyser.lexicon, Gazetteer(paths.MODELS)

    @cached_property
    def _regions(self) -> Regions:
        return Regions(paths.DECK / "regions.tsv")

    @cached_property
    def _reader(self) -> PlaceQuestionReader:
        return PlaceQuestionReader(paths.DECK / "settlements.tsv", self._regions)

    def question(self, terms: Sequence[Term]) -> PlaceQuestion | None:
        """What the terms ask for, if every one of them is accounted for."""
        return self._reader.read(terms)

    def judge(self, question: PlaceQuestion, answer: Answer) -> Fact | None:
        places = self._gazetteer.named(answer.text)
        classes = {each for form in self._lexicon.forms(answer.key) for each in form.entry.classes}
        if classes & {entry.BRAND, entry.FIRST_NAME}:
            places = [_as_ordinary(place) for place in places]
        verdicts = {place: self._fits(place, question) for place in places}
        for place in places:
            if verdicts[place] and self._may_be_meant(place, places[0], question):
                return self._fact(True, place, question)
        if all(verdict is False for verdict in verdicts.values()):
            if known := [place for place in places if _is_well_known(place)]:
                nearest = next((p for p in known if self._lies_there(p, question)), known[0])
                return self._fact(False, nearest, question)
        return None

    def _fits(self, place: Place, question: PlaceQuestion) -> bool | None:
        sizes = (_has_size(place, *limit) for limit in _limits(question))
        found = {self._lies_there(place, question), *sizes}
        return False if False in found else None if None in found else True

    def _lies_there(self, place: Place, question: PlaceQuestion) -> bool | None:
        found = {self._regions.lies_in(place.region, code) for code in question.regions}
        return True if not found or True in found else None if None in found else False

    def _may_be_meant(self, place: Place, largest: Place, question: PlaceQuestion) -> bool:
        if place.status not in _STATUSES.get(question.kind, {Status.TOWN}):
            return False
        # Who offers Straßburg as Austrian more likely errs than knows the one in Carinthia.
        if place.inhabitants < _KNOWN and place.inhabitants * _OVERSHADOWED < largest.inhabitants:
            return False
        if not place.ordinary or place.region in question.regions:
            return True
        # Some village or other is called Hammer, which counts only where the task is its state.
        if place.region[:2] in GERMAN_SPEAKING:
            return place.status is Status.TOWN
        return place.region[:2] in question.regions

    def _fact(self, holds: bool, place: Place, question: PlaceQuestion) -> Fact:
        sized = bool(_limits(question)) and self._lies_there(place, question) is not False
        region = place.region
        if region[:2] not in {code[:2] for code in question.regions}:
            region = region[:2]
        if place.name in self._regions[region].names:  # Berlin liegt in Berlin says nothing
            region = region[:2]
        reason = "fits" if holds else "fails"
        # That Rom lies in Italy does not say why it is no town of Tuscany.
        if not (holds or sized) and len(region) == 2 and len(question.regions) == 1:
            (asked,) = question.regions
            if self._regions.lies_in(region, asked) is None or self._regions.lies_in(asked, region):
                reason, region = "elsewhere", asked
        sentences = {
            lang: sentence.format(
                name=place.name,
                where=self._regions[region].where[lang],
                size=_SENTENCES["size"][lang].format(written(place.inhabitants, lang)) * sized,
                task=question.texts[lang],
            )
            for lang, sentence in _SENTENCES[reason].items()
        }
        return Fact(holds, place.name, sentences)


def _limits(question: PlaceQuestion) -> list[tuple[str, int]]:
    return [limit for limit in (_KIND_LIMITS.get(question.kind), question.limit) if limit]


def _has_size(place: Place, side: str, limit: int) -> bool | None:
    if not place.inhabitants:
        return None
    ratio = place.inhabitants / limit if side == "more" else limit / place.inhabitants
    clear = _CLEAR_MISS if place.region[:2] in GERMAN_SPEAKING else _CLEAR_MISS_ABROAD
    return True if ratio >= _MARGIN else False if ratio * clear < 1 else None


def _as_ordinary(place: Place) -> Place:
    """A brand or a first name is seldom meant as a small town abroad: Gardena."""
    far_off = place.region[:2] not in GERMAN_SPEAKING and place.inhabitants < _KNOWN_ABROAD
    return place._replace(ordinary=True) if far_off else place


def _is_well_known(place: Place) -> bool:
    least = _KNOWN if place.region[:2] in GERMAN_SPEAKING else _KNOWN_ABROAD
    return place.status is Status.TOWN and place.inhabitants >= least
