import pickle
import unicodedata
from itertools import product
from unittest.mock import patch

from hypothesis import assume, example, given
from hypothesis import strategies as st

import hasteworte
from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.strike import RoundRequest, StrikeRequest
from hasteworte.striking.analysis import analyse_word
from hasteworte.striking.chain import relate
from hasteworte.striking.links import Rule
from hasteworte.striking.prefilter import candidates
from hasteworte.striking.replies import strike_round, strike_words
from hasteworte.striking.rulings import Rulings
from hasteworte.striking.task_words import TaskWords
from hasteworte.validating.validator import default_validator
from test_strike_cases import CASES, rows

PAIRS = [(row["read"], row["written"]) for row in rows(CASES / "regression/everyday_pairs.tsv")]
SYMMETRIC = {"same_word", "inflection", "abbreviation", "typo", "same_stem"}

anything = st.text(max_size=40)
real = st.sampled_from([word for pair in PAIRS for word in pair])
german = st.text("aeinrstläößéE.,- 1'", max_size=20)
joined = st.builds(
    str.join, st.sampled_from(["", "s", " ", "-", ". ", ", "]), st.lists(real, max_size=3)
)
words = real | joined | german | anything
extended = st.builds(
    lambda a, b, gap: (a, a + gap + b), real, real, st.sampled_from(["", " ", "-"])
)
pairs = st.sampled_from(PAIRS) | extended | st.tuples(words, words)


def verdict(read, written, **options):
    found = hasteworte.strike(read, [written], **options).results[0]
    return found.rule, found.strike, found.disputable


@given(words)
def test_a_word_strikes_itself(word):
    assume(
        any(
            unicodedata.category(c)[0] in "LNPS" and c not in "\u115f\u1160\u3164\uffa0"
            for c in word
        )
    )
    assert verdict(word, word)[:2] == ("same_word", True)


@given(pairs, st.sampled_from(["lower", "NFC", "NFD", "space"]), st.booleans())
@example(("İstanbul", "Istanbul"), "lower", True)
@example(("STRAẞE", "Straße"), "lower", True)
def test_case_form_and_space_never_change_a_verdict(pair, change, of_read):
    def changed(text):
        if change == "space":
            return f" \t{text}\u00a0\n"
        return text.lower() if change == "lower" else unicodedata.normalize(change, text)

    read, written = pair
    other = (changed(read), written) if of_read else (read, changed(written))
    assume(max(map(len, other)) <= 200)
    assert verdict(*other) == verdict(*pair)


@given(pairs)
def test_the_symmetric_rules_are_symmetric(pair):
    forth, back = verdict(*pair)[0], verdict(*reversed(pair))[0]
    if {forth, back} & (SYMMETRIC | {"shared_part", "unrelated"}):
        assert forth == back
    else:
        assert "contains" in (forth, back)


@given(pairs | words.map(lambda word: (word, word.upper())))
def test_the_short_cuts_change_no_result(pair):
    analyser = default_analyser()
    request = StrikeRequest(read=pair[0], words=[pair[1], "Qualle", "Tisch", "laufen"])
    no_rulings = Rulings([], default_validator())  # any book turns the short cuts off
    assert strike_words(analyser, request) == strike_words(analyser, request, no_rulings)


@given(pairs)
def test_skipping_to_shared_parts_changes_no_result(pair):
    with patch("hasteworte.striking.chain._may_lie_in", return_value=True):
        the_long_way = hasteworte.strike(pair[0], [pair[1]])
    assert hasteworte.strike(pair[0], [pair[1]]) == the_long_way


def test_the_index_loses_no_pair_that_there_is_something_to_say_of():
    analyser = default_analyser()
    for start in range(0, len(PAIRS), 40):
        read, written = (
            [analyser.analyse(word) for word in side]
            for side in zip(*PAIRS[start : start + 40], strict=True)
        )
        found = dict(candidates(read, written))
        for (own, second), (place, first) in product(enumerate(written), enumerate(read)):
            finding = relate(first, second, TaskWords(), typos=True)
            if finding.rule is not Rule.UNRELATED or finding.disputable:
                assert place in found.get(own, ()), (first.text, second.text)


@given(pairs)
@example(("Rat", "Ratatouille"))
def test_a_round_gives_the_verdict_of_its_pair(pair):
    request = RoundRequest(read=[pair[0]], sheets=[{"name": "", "words": [pair[1]]}])
    (found,) = strike_round(default_analyser(), request).sheets[0].results
    assert (found.rule, found.strike, found.disputable) == verdict(*pair)


@given(pairs, st.sampled_from([2, 9]))  # many results are built in another way than a few
def test_a_reply_is_as_if_pydantic_had_checked_it(pair, copies):
    sheets = [{"name": "", "words": [pair[1], *["Qualle"] * copies]}]
    for reply in (
        hasteworte.strike(pair[0], sheets[0]["words"]),
        strike_round(default_analyser(), RoundRequest(read=[pair[0]], sheets=sheets)),
    ):
        checked = type(reply).model_validate_json(reply.model_dump_json(exclude_unset=True))
        assert checked == reply == pickle.loads(pickle.dumps(reply)) == reply.model_copy(deep=True)
        assert repr(checked) == repr(reply)
        *_, changed, twin = getattr(reply, "sheets", [reply])[0].results
        changed.word = ""
        changed.matches.append(None)
        assert twin == getattr(checked, "sheets", [checked])[0].results[-1]


@given(pairs, st.none() | real)
def test_a_wider_reach_never_strikes_less(pair, task):
    reaches = ("word", "contains", "parts", "shared")
    strikes = [verdict(*pair, task=task, rules={"reach": reach})[1] for reach in reaches]
    assert strikes == sorted(strikes)


@given(pairs | st.tuples(st.text(max_size=200), st.text(max_size=200)), words)
@example(("ei" * 100, "ei " * 66), "")
@example(("ﷺ" * 200, "½²"), "\x00")
def test_no_string_raises_and_spans_are_true(pair, task):
    read, written = pair
    found = hasteworte.strike(read, [written], task=task).results[0]
    assert found.word == written
    for match in found.matches:
        assert read[match.read.start : match.read.end] == match.read.text != ""
        assert written[match.written.start : match.written.end] == match.written.text != ""
    for reading in analyse_word(default_analyser(), written).readings:
        assert all(written[part.start : part.end] == part.text != "" for part in reading.parts)
