import random
import unicodedata
from itertools import product
from unittest.mock import patch

from hypothesis import assume, example, given
from hypothesis import strategies as st

import hasteworte
from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.strike import DuplicatesRequest, RoundRequest
from hasteworte.striking.analysis import analyse_word
from hasteworte.striking.chain import Context, judge
from hasteworte.striking.finding import Finding, Rule
from hasteworte.striking.prefilter import candidates
from hasteworte.striking.replies import find_duplicates, strike_round
from test_strike_cases import CASES, rows

PAIRS = [(row["read"], row["written"]) for row in rows(CASES / "regression/everyday_pairs.tsv")]
SYMMETRIC = {"same_word", "inflection", "abbreviation", "typo", "same_stem"}

anything = st.text(max_size=40)
real = st.sampled_from([word for pair in PAIRS for word in pair])
german = st.text("aeinrstläößéE.,- 1'/()*", max_size=20)
joined = st.builds(
    str.join,
    st.sampled_from(["", "s", " ", "-", ". ", ", ", "/", " (", "*in "]),
    st.lists(real, max_size=3),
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


def test_a_step_added_to_the_chain_holds_on_every_route(client):
    def rhymes(pair):
        return Finding(Rule.SAME_WORD) if pair.read.key[1:] == pair.written.key[1:] else None

    sheets = [{"name": "", "words": ["Hosa"]}]
    with patch("hasteworte.striking.chain.CHAIN", (rhymes,)):
        assert hasteworte.strike("Haus", ["Maus", "Laus", "Igel", "Haus"]).struck[:2] == [
            "Maus",
            "Laus",
        ]
        assert client.get("/strike?read=Haus&word=Maus").json()["struck"] == ["Maus"]
        reply = client.post("/strike/round", json={"read": ["Rosa"], "sheets": sheets}).json()
        assert reply["sheets"][0]["results"][0]["struck_by"] == "Rosa"
        assert client.post("/strike/duplicates", json={"words": ["Rosa", "Hosa"]}).json()["pairs"]


def assert_the_prefilter_drops_nothing(some_pairs):
    read, written = (
        list(map(default_analyser().analyse, side)) for side in zip(*some_pairs, strict=True)
    )
    kept = dict(candidates(read, written))
    for (own, second), (place, first) in product(enumerate(written), enumerate(read)):
        if place not in kept[own]:
            finding = judge(first, second, Context()).finding
            assert (finding.rule, finding.disputable) == (Rule.UNRELATED, False), (
                first.text,
                second.text,
            )
    return sum(map(len, kept.values()))


@given(st.lists(pairs, min_size=1, max_size=6))
def test_the_prefilter_drops_no_pair_that_there_is_something_to_say_of(some_pairs):
    assert_the_prefilter_drops_nothing(some_pairs)


def test_the_prefilter_drops_most_pairs_of_real_words_and_none_that_matters():
    cases = [row for path in sorted(CASES.glob("regression/*_pairs.tsv")) for row in rows(path)]
    drawn = [(row["read"], row["written"]) for row in random.Random(1).sample(cases, 2000)]
    kept = [assert_the_prefilter_drops_nothing(drawn[n : n + 20]) for n in range(0, 2000, 20)]
    assert sum(kept) < len(kept) * 20 * 20 * 0.7


@given(pairs)
def test_duplicates_are_the_pairs_of_which_one_strikes_the_other(pair):
    found = find_duplicates(default_analyser(), DuplicatesRequest(words=list(pair))).pairs
    assert bool(found) == (verdict(*pair)[1] or verdict(*reversed(pair))[1])


@given(pairs)
@example(("Rat", "Ratatouille"))
def test_a_round_gives_the_verdict_of_its_pair(pair):
    request = RoundRequest(read=[pair[0]], sheets=[{"name": "", "words": [pair[1]]}])
    (found,) = strike_round(default_analyser(), request).sheets[0].results
    assert (found.rule, found.strike, found.disputable) == verdict(*pair)


@given(pairs, st.none() | real)
def test_a_wider_reach_never_strikes_less(pair, task):
    reaches = ("word", "stem", "contains", "parts", "shared")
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
