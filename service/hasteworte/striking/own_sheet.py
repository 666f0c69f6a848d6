"""The reader's own sheet, on which nobody may score twice with one idea."""

from collections.abc import Callable

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.lexicon import entry
from hasteworte.schemas.strike import StrikeRequest, StrikeResult
from hasteworte.striking import links
from hasteworte.striking.messages import MESSAGES
from hasteworte.striking.replies import strike_words
from hasteworte.striking.rulings import Rulings


def strike_own_sheet(
    analyser: Analyser,
    request: StrikeRequest,
    rulings: Rulings | None,
    is_listed: Callable[[Answer], bool],
) -> list[StrikeResult]:
    """`is_listed` says whether a phrase is a name of its own, such as Roter Panda."""
    reach = "shared" if request.rules.reach == "shared" else "parts"
    wider = request.model_copy(update={"rules": request.rules.model_copy(update={"reach": reach})})
    results = strike_words(analyser, wider, rulings).results
    read = analyser.analyse(request.read)
    for result in results:
        written = analyser.analyse(result.word)
        by_house_rule = MESSAGES["struck_by_house_rule"][request.lang]
        own_sheet = MESSAGES["own_sheet"][request.lang]
        result.explanation = result.explanation.replace(by_house_rule, own_sheet)
        if result.strike or result.rule == "ruling" or is_listed(read) or is_listed(written):
            continue
        if _differ_in_an_adjective(analyser, read, written):
            template = MESSAGES["only_an_adjective"][request.lang]
            result.strike = True
            result.explanation = template.format(read=read.shown, written=written.shown) + own_sheet
    return results


def _differ_in_an_adjective(analyser: Analyser, read: Answer, written: Answer) -> bool:
    if min(len(read.words), len(written.words)) < 2:
        return False
    if not links.same_word(read.words[-1], written.words[-1], True):
        return False
    return all(
        _only_describes(analyser, word) or any(links.same_word(word, o, True) for o in other.words)
        for own, other in ((read, written), (written, read))
        for word in own.words[:-1]
    )


def _only_describes(analyser: Analyser, word: Word) -> bool:
    """An adjective or participle, but none made from a place: Indischer Elefant is a name."""
    stems = (analyser.lexicon.entry(parse.parts[-1].stem) for parse in word.parses)
    if any(stem and entry.PLACE in stem.classes and not stem.common for stem in stems):
        return False
    return word.key.endswith(("e", "er", "es", "en", "em")) and any(
        parse.lemma[0].islower() and parse.classes and not parse.base for parse in word.parses
    )
