"""Ties, early ends, and what a vote leaves in the book."""

import pytest

from hasteworte.game.engine import NotAllowedError
from players import HOST, Party, refused


def after_reading(word, sheets, **settings):
    """Seat 0 has read `word`."""
    defaults = {"tasks": ["Typische Tiere in Afrika"], "objection_seconds": 4}
    party = Party("ABCDE"[: len(sheets)], book="b", book_token="t", **defaults | settings)
    party.write_and_bid(sheets, range(1, len(sheets) + 1))
    party.read(0, word)
    return party


def result(party):
    last = party.view().results[-1]
    return last.accepted, last.decided_by


def rulings(party):
    return [e.ruling for e in party.move.events if e.type == "vote_closed" and e.ruling]


@pytest.mark.parametrize(("word", "state"), [("Hunde", "struck"), ("Gnu", "open")])
def test_a_tie_on_an_appeal_leaves_the_verdict(word, state):
    party = after_reading("Hund", ["Hund", word])
    party.act(1, "appeal", read_id=1, word=word)
    assert word in party.view().vote.reason
    party.act(1, "vote", vote_id=1, accept=state == "struck")
    party.act(0, "vote", vote_id=1, accept=state == "open")
    assert (party.states(1), result(party)[1], rulings(party)) == ([state], "tie", [])


def test_the_very_word_that_was_read_cannot_be_appealed():
    party = after_reading("Hund", ["Hund", "hund"])
    refused("same_spelling", party.act, 1, "appeal", read_id=1, word="HUND")


def test_a_strike_says_whether_it_is_disputable():
    party = after_reading("Brot", ["Brot", "Brote,Brötchen"])
    found = [(entry.state, entry.disputable) for entry in party.view(1).sheet]
    assert found == [("struck", False), ("struck", True)]


@pytest.mark.parametrize(
    ("word", "seats", "expected"),
    [("Löwe", 2, (True, "tie")), ("Tiger", 2, (False, "verdict")), ("Tiger", 4, (True, "tie"))],
)
def test_a_tie_on_an_objection_accepts_unless_two_dispute_an_invalid_word(word, seats, expected):
    party = after_reading(word, [word, *["Gnu"] * (seats - 1)])
    party.act(1, "object", read_id=1)
    ballots = [not expected[0]] * (seats // 2) + [expected[0]] * (seats // 2)
    party.vote(*ballots)
    assert result(party) == expected


def test_the_moderator_breaks_a_tie_between_two_or_else_the_verdict_does():
    party = after_reading("Löwe", ["Löwe,Tiger", "Gnu"], moderator=True)
    party.act(1, "object", read_id=1)
    refused("no_tie", party.act, HOST, "vote", vote_id=1, accept=False)
    party.vote(True, False)
    assert party.view().vote.awaits_moderator
    party.act(HOST, "vote", vote_id=1, accept=False)
    assert (result(party), rulings(party)[0].valid) == ((False, "moderator"), False)
    party.read(0, "Tiger")
    party.act(1, "object", read_id=2)
    party.vote(True, False)
    party.run_out()
    assert result(party) == (False, "verdict")


def test_a_host_who_is_no_moderator_has_no_ballot():
    party = after_reading("Löwe", ["Löwe", "Gnu"])
    party.act(1, "object", read_id=1)
    with pytest.raises(NotAllowedError):
        party.act(HOST, "vote", vote_id=1, accept=False)


def test_a_vote_closes_once_it_is_decided_and_a_later_ballot_is_no_error():
    party = after_reading("Löwe", ["Löwe", *["Gnu"] * 4])
    party.act(1, "object", read_id=1)
    party.vote(False, True, False)
    assert party.game.phase == "voting"
    party.act(3, "vote", vote_id=1, accept=False)
    party.act(4, "vote", vote_id=1, accept=True)
    assert (party.game.phase, [each.note for each in rulings(party)]) == ("reading", ["1:3"])


def test_a_ballot_after_the_wait_is_refused_and_a_minority_writes_no_ruling():
    party = after_reading("Löwe", ["Löwe", "Gnu", "Gnu"])
    party.act(1, "object", read_id=1)
    party.vote(False)
    party.run_out()
    refused("vote_closed", party.act, 1, "vote", vote_id=1, accept=True)
    assert (result(party), rulings(party)) == ((False, "majority"), [])
    assert [player.missed_wait for player in party.view().players] == [False, True, True]


@pytest.mark.parametrize("accept", [True, False])
@pytest.mark.parametrize(("word", "recorded"), [("Hund", 0), ("Wildhunde", 1)])
def test_a_vote_on_the_own_sheet_rule_stays_out_of_the_book(word, recorded, accept):
    party = after_reading("Wildhund", [f"Wildhund,{word}", "Gnu", "Gnu"])
    party.act(0, "appeal", read_id=1, word=word)
    party.vote(accept, accept)
    assert (party.states(0)[1], len(rulings(party))) == ("open" if accept else "struck", recorded)
