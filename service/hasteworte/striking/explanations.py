"""A verdict in words and spans, from the same links that decided it."""

from hasteworte.german.answer import Answer, Span
from hasteworte.german.parts import Kind
from hasteworte.schemas import strike as schemas
from hasteworte.schemas.common import Lang
from hasteworte.striking.finding import RULE_NAMES, Link, Rule, Side, Verdict
from hasteworte.striking.messages import MESSAGES


def explain(verdict: Verdict, lang: Lang, *, own_sheet: bool = False) -> str:
    read, written, finding = verdict.read, verdict.written, verdict.finding
    template = MESSAGES[finding.reason or RULE_NAMES[finding.rule]][lang]
    if finding.rule is Rule.UNRELATED:
        letters = read.shown.lower().strip(".") if finding.reason else ""
        return template.format(read=read.shown, written=written.shown, letters=letters)
    sentence = template.format(read=read.shown, written=written.shown, **_details(verdict))
    if finding.rule is Rule.SAME_STEM and sentence.endswith(f" ({read.shown})."):
        sentence = sentence.removesuffix(f" ({read.shown}).") + "."
    if finding.rule in (Rule.SAME_STEM, Rule.CONTAINS) and not verdict.strike:
        return sentence + MESSAGES["kept_by_house_rule"][lang]
    if finding.rule > Rule.CONTAINS and verdict.strike:
        return (
            sentence
            + MESSAGES["struck_on_own_sheet" if own_sheet else "struck_by_house_rule"][lang]
        )
    return sentence


def _details(verdict: Verdict) -> dict[str, str]:
    read, written, finding = verdict.read, verdict.written, verdict.finding
    links = finding.links
    match finding.rule:
        case Rule.RULING:
            return {"note": f" ({finding.note})" if finding.note else ""}
        case Rule.INFLECTION:
            return {"lemma": " ".join(link.read.parse.lemma for link in links)}
        case Rule.ABBREVIATION:
            return _abbreviation(read, written, links)
        case Rule.TYPO:
            return _typo(read, written, links)
        case Rule.CONTAINS:
            return {"written_parts": _pieces(written, [link.written for link in links])}
        case Rule.PART_OF_READ:
            return {"read_parts": _pieces(read, [link.read for link in links])}
    return {"stem": " + ".join(dict.fromkeys(name for link in links for name in _common(link)))}


def _common(link: Link) -> list[str]:
    """The shared parts, each by its own name or else by its root's."""
    theirs = {part.lemma for part in link.written.parts}
    words = (part for part in link.read.parts if part.kind is Kind.WORD)
    return [part.lemma if part.lemma in theirs else part.stem for part in words]


def _abbreviation(read: Answer, written: Answer, links: tuple[Link, ...]) -> dict[str, str]:
    short, long = sorted((read, written), key=lambda answer: len(answer.key))
    if all(link.read.parse.abbreviation and link.written.parse.abbreviation for link in links):
        both = f"{written.shown} / {read.shown}"
        return {"short": both, "long": " ".join(link.read.parse.lemma for link in links)}
    return {"short": short.shown, "long": long.shown}


def _typo(read: Answer, written: Answer, links: tuple[Link, ...]) -> dict[str, str]:
    for link in links:
        for answer, side in ((written, link.written), (read, link.read)):
            if side.parse.typo:
                return {"wrong": answer.text[slice(*side.word.span)], "right": side.parse.lemma}
    wrong, right = (written, read) if written.unknown else (read, written)
    return {"wrong": wrong.shown, "right": right.shown}


def _pieces(answer: Answer, sides: list[Side]) -> str:
    """The answer as a sum of its parts: Doktor + Hut."""
    chosen = {side.word.span: (side.word, side.parse) for side in sides}
    if answer.span in chosen:
        parses = [chosen[answer.span]]
    else:
        parses = [chosen.get(word.span, (word, word.parses[0])) for word in answer.words]
    pieces = {}
    for word, parse in parses:
        for part in parse.parts:
            span = word.span_of(part, part)
            name = part.lemma + "-" * (
                part.kind in (Kind.PREFIX, Kind.PARTICLE) and len(parse.parts) > 1
            )
            pieces[span] = answer.text[slice(*span)].capitalize() if part.short else name
    return " + ".join(pieces.values())


def matches(verdict: Verdict) -> list[schemas.Match]:
    """What the two have in common, as stretches of the read and of the written text."""
    read, written, finding = verdict.read, verdict.written, verdict.finding
    if finding.rule is Rule.UNRELATED:
        return []
    spans = {(_span(link, link.read), _span(link, link.written)) for link in finding.links}
    return [
        schemas.Match(read=_stretch(read, *first), written=_stretch(written, *second))
        for first, second in sorted(spans or [(read.span, written.span)])
    ]


def _stretch(answer: Answer, start: int, end: int) -> schemas.Span:
    return schemas.Span(text=answer.text[start:end], start=start, end=end)


def _span(link: Link, side: Side) -> Span:
    whole = link.rule <= Rule.TYPO
    return side.word.span if whole else side.word.span_of(side.parts[0], side.parts[-1])
