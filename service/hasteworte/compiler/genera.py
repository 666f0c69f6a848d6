"""Finds the noun by which a definition names the kind of thing that it defines."""

import re
from collections.abc import Iterator, Mapping

from hasteworte.validating.knowledge.genera import Sense, pack_senses

_HEADWORD = re.compile(r"(?:[A-Z]-)?[A-ZÀ-ÞİŁŠŽ][a-zß-ž]+\.?(?:[ -][^\W\d]{2,}){0,3}")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_LABEL = re.compile(r"(?:[^:]{1,45}: )+")
_TOKEN = re.compile(r"[\w-]+|[,;:]")
_ASIDE = re.compile(
    r"übertragen|figurativ|bildlich|abwertend|scherzhaft|ironisch|derb|vulgär|salopp|veraltet"
    r"|histori|ehemalig|früher|antik|fiktiv|künstlich|nachge[ba]|stilisiert|Heraldik|Mytholog"
    r"|mytholog|mythisch|sagenhaft|legendär|imaginär|erfunden|gedacht|jargon|Jargon|Schimpf"
    r"|gebraten|gegrillt|geräuchert|Wappen|Kosew|Kosen|Kindersprache|[sS]ymbol"
)
_PROFESSIONAL = re.compile(
    r"(?<!nicht )\b(?:(?:haupt)?beruflich|berufsmäßig|gewerbsmäßig|gewerblich|von Beruf|als Beruf"
    r"|(?:deren|dessen) Beruf|Berufsbezeichnung)\b"
)
_PERSONS = frozenset(("Person", "Mensch", "Mann", "Frau"))
_SOMEONE = frozenset(("jemand", "derjenige", "diejenige"))
_PREPOSITION = re.compile(
    "i[mn]s?|a[mn]|aus|vo[mnr]|zu[mr]?|für|mit(?:tels)?|auf|beim?|durch|nach|über|unter|um|als|wie"
    "|ohne|gegen|zwischen|seit|bis|ab|hinter|neben|während|wegen|innerhalb|außerhalb|entlang|dem|den"
)
_ARTICLE = re.compile("d(?:er|ie|as|es)|(?:k?ein|sein|ihr|dies|jen|all|jed)(?:e[mnrs]?)?")
_CLAUSE = re.compile("etwas|alles|was|wenn|dass|welche[mnrs]?|wo|man|ist|sind|wird|nicht|kein.*")
_ATTRIBUTE = re.compile("(?!oder|sowie|aber|insbesondere|beziehungsweise)[a-zäöüß-]{3,}e[rs]?")
_PARTICIPLE = re.compile("[a-zäöüß]+ende[rs]?")
# Nouns that only lead up to the genus: eine Art der Finken, Bezeichnung für einen Hund.
_TAXA = frozenset(("Art", "Unterart", "Gattung", "Familie", "Unterfamilie", "Ordnung", "Sorte"))
_MEMBERS = frozenset(("Vertreter", "Mitglied", "Angehöriger"))
_NAMES = frozenset(("Bezeichnung", "Sammelbezeichnung", "Kurzform", "Kurzwort", "Trivialname"))


def genera(
    definitions: Mapping[str, str], singulars: Mapping[str, str]
) -> Iterator[tuple[str, bytes]]:
    for lemma, definition in definitions.items():
        if _HEADWORD.fullmatch(lemma):
            senses = [read_sense(text, singulars) for text in definition.split(" | ")]
            yield lemma, pack_senses(list(dict.fromkeys(senses)))


def read_sense(text: str, singulars: Mapping[str, str]) -> Sense:
    bare = _BRACKETS.sub("", text)
    label = _LABEL.match(bare)
    tokens = _TOKEN.findall(bare[label.end() :] if label else bare)
    place = _head(tokens)
    if place is None:
        return Sense("")
    genus = "Person" if tokens[place].lower() in _SOMEONE else tokens[place]
    plain = not _ASIDE.search(text.partition(tokens[place])[0])
    if genus in _PERSONS and _PROFESSIONAL.search(text):
        return Sense("Beruf", plain)
    if (led_to := _led_to(tokens, place)) is not None:
        genus = singulars.get(tokens[led_to], tokens[led_to])
    return Sense(genus, plain)


def _head(tokens: list[str]) -> int | None:
    """The first noun outside an attribute: "aus Holz gefertigtes Werkzeug" is no Holz."""
    governed = after_noun = False
    for place, token in enumerate(tokens):
        word = token.lower() if place == 0 else token
        if word in _SOMEONE:
            return place
        opens_clause = place > 0 and tokens[place - 1] == "," and word in ("der", "die", "das")
        if opens_clause or _CLAUSE.fullmatch(word) or token in ";:":
            return None
        if _PREPOSITION.fullmatch(word):
            governed, after_noun = True, False
        elif _ARTICLE.fullmatch(word) or word in ("und", "oder"):
            after_noun = False
        elif token[0].isupper() and token[-1] != "-":
            following = tokens[place + 1] if place + 1 < len(tokens) else ""
            # A capital may only open the sentence, and a noun be a participle's object.
            opener = place == 0 and _ATTRIBUTE.fullmatch(word) and following[:1].isupper()
            if not (governed or opener or _PARTICIPLE.fullmatch(following)):
                return place
            after_noun = True
        elif after_noun and _ATTRIBUTE.fullmatch(word):
            governed = False
    return None


def _led_to(tokens: list[str], place: int) -> int | None:
    noun, rest = tokens[place], tokens[place + 1 :]
    links = ("für",) if noun in _NAMES else ("der", "von", "aus", "einer")
    if noun not in _TAXA | _MEMBERS | _NAMES or not rest:
        return None
    if rest[0] not in links and not (noun in _TAXA and rest[0][0].isupper()):
        return None
    found = next((i for i in range(place + 1, len(tokens)) if tokens[i][0].isupper()), None)
    if found is None or found > place + 5 or tokens[found][-1] == "-":
        return None
    if any(_PREPOSITION.fullmatch(token) for token in tokens[place + 2 : found] if token != "den"):
        return None
    if noun in _MEMBERS and tokens[found] not in _TAXA:
        return None
    further = _led_to(tokens, found)
    return found if further is None else further
