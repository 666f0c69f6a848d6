"""Gives GeoNames' places their German names, and tells towns from villages and districts."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from hasteworte.german.spelling import key
from hasteworte.validating.knowledge.gazetteer import GERMAN_SPEAKING, Place, Status, place_key
from hasteworte.validating.knowledge.genera import Genera
from hasteworte.validating.knowledge.regions import Regions

_LATIN_NAME = re.compile(r"[A-ZÀ-ÞĀ-Ž][a-zß-ž.'’][A-Za-zÀ-ž .'’()/-]*")
_ADDITION = re.compile(r" (?:an der|am|im|in|bei|ob|unter|vor|auf|upon|[aib]\.) .*| ?[(/].*")
_TOWN = re.compile("Stadt|(?!Alt|Innen|Vor|Ruinen|Geister|Werk)[A-ZÄÖÜ].*stadt|Metropole")
_SETTLEMENT = re.compile("(?i).*(?:stadt|metropole|gemeinde|dorf|ort|ortschaft|hafen)")
# Inhabitants from which a place is a town unless it is a district, at home and abroad.
_TOWN_FROM, _ABROAD_FROM = 10_000, 15_000
_VILLAGE_BELOW = 4_000
_LARGE, _HUGE = 100_000, 400_000
_IN_USE = 100  # uses in a billion words of German
_KM_A_DEGREE = 111
_URALS, _BOSPORUS = (55, 61), 30  # degrees east


@dataclass(slots=True, eq=False)
class _Site:
    name: str
    region: str
    inhabitants: int
    north: float
    east: float
    own_names: list[str]  # GeoNames' main name, also without "am Main"
    other_names: list[str]  # in any language
    german_names: list[str] = field(default_factory=list)  # those that the dictionary gives it
    called_town: bool = False

    @property
    def at_home(self) -> bool:
        return self.region[:2] in GERMAN_SPEAKING


class PlaceCompiler:
    def __init__(
        self,
        regions: Regions,
        genera: Genera,
        definitions: Mapping[str, str],
        frequency: Mapping[str, float],
        first_names: Collection[str],
    ) -> None:
        self._regions, self._genera = regions, genera
        self._definitions, self._frequency, self._first_names = definitions, frequency, first_names

    def records(self, cities: Iterable[dict[str, Any]]) -> Iterator[tuple[str, bytes]]:
        sites = [self._site(city) for city in cities if city["countrycode"] in self._regions]
        sites.sort(key=lambda site: (-site.inhabitants, site.name, site.north))
        by_name: dict[str, list[_Site]] = defaultdict(list)
        for site in sites:
            for name in dict.fromkeys(site.own_names + site.other_names):
                by_name[name].append(site)
        for name, namesakes in by_name.items():
            self._match_dictionary(name, namesakes)
        districts = _districts(sites)
        found: dict[str, dict[_Site, Place]] = defaultdict(dict)
        for site in sites:
            for name in self._names(site):
                place = self._place(site, name, site in districts)
                found[place_key(name)].setdefault(site, place)
        for name, namesakes in by_name.items():
            places = found.get(name_key := place_key(name))
            # Only a large place's name is ever rejected, and then any namesake must be known.
            if places and any(site.inhabitants >= _TOWN_FROM for site in places):
                for site in namesakes:
                    faint = Place(name_key.capitalize(), site.region, _round(site), Status.NAMESAKE)
                    places.setdefault(site, faint)
        for name_key, places in found.items():
            yield from {(name_key, place.pack(name_key)) for place in places.values()}

    def _site(self, city: dict[str, Any]) -> _Site:
        name, country, east = city["name"], city["countrycode"], city["longitude"]
        state = city["admin1code"]
        if country == "RU":
            state = "west" if 0 < east < _URALS[0] else "" if 0 < east < _URALS[1] else "east"
        elif country == "TR":
            state = "east" if east > _BOSPORUS else ""
        region = f"{country}.{state}" if f"{country}.{state}" in self._regions else country
        own = list(dict.fromkeys((name, _ADDITION.sub("", name) or name)))
        others = [each for each in city["alternatenames"] if _LATIN_NAME.fullmatch(each)]
        return _Site(name, region, city["population"], city["latitude"], east, own, others)

    def _match_dictionary(self, name: str, namesakes: list[_Site]) -> None:
        """Which of the places of this name the dictionary means: by its region, else by size."""
        genera = [sense.genus for sense in self._genera.senses(name) if sense.plain]
        text = self._definitions.get(name, "")
        towns = any(map(_TOWN.fullmatch, genera))
        if not (any(map(_SETTLEMENT.fullmatch, genera)) or "Bezeichnung der Stadt" in text):
            return
        meant: dict[str, _Site] = {}
        for site in namesakes:
            codes = [site.region] if site.at_home else [site.region, site.region[:2]]
            if any(each in text for code in codes for each in self._regions[code].names):
                meant.setdefault(site.region if site.at_home else site.region[:2], site)
        own = [s for s in namesakes if name in s.own_names and s.inhabitants >= _TOWN_FROM]
        largest = (own or namesakes)[0]
        large = not meant or (bool(own) and largest.inhabitants >= _LARGE)
        for site in {*meant.values(), *[largest] * large}:
            site.german_names.append(name)
            site.called_town |= towns

    def _names(self, site: _Site) -> list[str]:
        names = list(site.german_names)
        if site.at_home or site.inhabitants >= _ABROAD_FROM or names:
            names += site.own_names
        elif self._uses(site.name) >= _IN_USE and not self._is_word(site.name, site):
            names.append(site.name)
        if site.at_home:
            names += [each for each in site.other_names if _ADDITION.sub("", each) in names]
        if site.inhabitants >= _LARGE:
            names += [each for each in site.other_names if self._is_variant(each, site)]
        return [name for name in names if len(place_key(name)) > 1]

    def _is_variant(self, name: str, site: _Site) -> bool:
        """Milano and Praha, but no nickname, and no word that is the name in some far language."""
        alike = any(key(name)[:3] == key(each)[:3] for each in (site.name, *site.german_names))
        taken = self._is_word(name, site) or name in self._regions[site.region[:2]].names
        return alike and self._uses(name) >= _IN_USE and not taken

    def _place(self, site: _Site, name: str, district: bool) -> Place:
        if site.called_town or (site.inhabitants >= _TOWN_FROM and not district):
            status = Status.TOWN
        elif site.inhabitants < _VILLAGE_BELOW and site.at_home and not district:
            status = Status.VILLAGE
        else:
            status = Status.LOCALITY
        word = self._is_word(name, site) and site.inhabitants < _HUGE
        if word and not site.at_home and site.inhabitants < _LARGE:
            status = Status.NAMESAKE
        elif word and status is Status.TOWN and not site.called_town:
            status = status if site.inhabitants >= 2 * _TOWN_FROM else Status.LOCALITY
        # A small place's name that is in use may be a brand's or a person's: Gardena, Basti.
        in_use = self._uses(name) >= _IN_USE and name not in site.german_names
        ordinary = word or (in_use and site.inhabitants < _LARGE)
        return Place(self._usual(site), site.region, _round(site), status, ordinary)

    def _usual(self, site: _Site) -> str:
        usual = max(site.german_names, key=lambda name: (self._uses(name), name), default=None)
        # At home, the gazetteer's name tells Frankfurt am Main from Frankfurt (Oder).
        return site.name if not usual or (site.at_home and usual == site.own_names[-1]) else usual

    def _is_word(self, name: str, site: _Site) -> bool:
        """Whether the name is an everyday word or a first name, more than that place's."""
        large = site.inhabitants >= _LARGE
        if name in site.german_names:
            senses = self._genera.senses(name)
            other_first = any(not _SETTLEMENT.fullmatch(sense.genus) for sense in senses[:1])
            return not large and (other_first or name in self._first_names)
        known = name in self._definitions or name.lower() in self._definitions
        return known or name in self._first_names

    def _uses(self, name: str) -> float:
        return self._frequency.get(key(name), 0)


def _round(site: _Site) -> int:
    return int(float(f"{site.inhabitants:.2g}"))


def _districts(sites: list[_Site]) -> set[_Site]:
    """Places within a larger one's reach: GeoNames lists Wandsbek and Brooklyn as it does towns."""
    grid: dict[tuple[int, int], list[_Site]] = defaultdict(list)
    for site in sites:
        grid[round(site.north), round(site.east)].append(site)
    found = set()
    for city in (site for site in sites if site.inhabitants >= _LARGE // 2):
        reach = 0.1 * city.inhabitants**0.36 / _KM_A_DEGREE  # 6 km for 100,000, 15 for a million
        narrowing = math.cos(math.radians(city.north))
        rows = {round(city.north - reach), round(city.north + reach)}
        columns = {round(city.east + side * reach / narrowing) for side in (-1, 0, 1)}
        for site in (site for row in rows for column in columns for site in grid[row, column]):
            apart = math.hypot(site.north - city.north, (site.east - city.east) * narrowing)
            inside = apart < reach and site.region == city.region
            if inside and site.inhabitants < city.inhabitants:
                found.add(site)
    return found
