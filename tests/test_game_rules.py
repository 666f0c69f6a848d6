import pytest
from hypothesis import given
from hypothesis import strategies as st

from hasteworte.game import sheets
from players import HOST, Party, refused

AFRICA = ["Typische Tiere in Afrika"] * 9
SHEETS = ["Löwe,Zebra,Gnu", "Löwin,Giraffe,Hyäne", "Pavian,Löwen,Strauß"]


@pytest.fixture
def reading():
    """Anna has bid 1 and reads first; words stay open for four seconds."""
    party = Party(tasks=AFRICA, objection_seconds=4)
    party.write_and_bid(SHEETS, [1, 2, 3])
    return party


def test_lisas_sheet():
    party = Party(["Max", "Lisa"], tasks=AFRICA)
    lisa = "Löwe,Nashorn,Nilpferd,Giraffe,Gorilla,Schimpanse,Krokodil,Zebra,"
    lisa += "Afrikanischer Wildhund,Pavian"
    party.write_and_bid(["Löwen,Giraffe,Gnu", lisa], [2, 5])
    party.read(0, "Löwen", "Giraffe")
    assert party.states(1).count("struck") == 2
    party.read(1, "Nashorn", "Nilpferd", "Schimpanse", "Krokodil", "Pavian")
    assert party.states(1) == "struck read read struck open read read open open read".split()  # noqa: SIM905
    assert (party.game.phase, party.positions) == ("round_over", [2, 5])


def test_the_rulebooks_reading_order():
    names = ["Anna", "Benno", "Leo", "Lisa", "Gerd", "Max"]
    party = Party(names, first_round_master=3)
    party.write_and_bid([], [4, 4, 3, 4, 4, 3])
    order = [names[seat] for seat in party.game.reading_order]
    assert order == ["Max", "Leo", "Lisa", "Gerd", "Anna", "Benno"]


def test_two_to_eight_players_with_names_of_their_own():
    party = Party(["Anna"])
    refused("too_few_players", party.begin)
    refused("name_taken", party.join, " ANNA ")
    assert [party.join(f"P{n}") for n in range(7)] == [1, 2, 3, 4, 5, 6, 7]
    refused("game_full", party.join, "Neun")
    party.begin()
    refused("game_full", party.join, "Spät")


def test_the_oldest_begins_and_the_office_moves_clockwise():
    party, masters = Party(ages=[30, 12, 70]), []
    for _ in range(3):
        party.begin()
        masters.append(party.game.round_master)
        party.finish_round()
    assert masters == [2, 0, 1]


def test_own_tasks_come_first_then_one_number_and_spent_piles_are_reshuffled():
    party = Party(tasks=["Omas Sprüche"], task_number=7)
    for _ in range(1 + 2 * 48):
        party.begin()
        party.finish_round()
    own, *drawn = (event for event in party.move.events if event.type == "task_drawn")
    sevens = sorted(task.id for task in party.move.judge.cards(7))
    assert own.task == "Omas Sprüche"
    assert sorted(e.task_id for e in drawn[:48]) == sorted(e.task_id for e in drawn[48:]) == sevens


def test_the_timer_and_its_grace():
    party = Party(seconds=30)
    party.begin()
    party.wait(29.9)
    refused("wrong_phase", party.act, 0, "bid", cards=[1])
    party.wait(2)
    party.act(0, "write", words=["Gnu"])
    party.wait(0.2)
    refused("time_up", party.act, 0, "write", words=["Gnu", "Zebra"])
    assert (party.game.phase, party.states(0)) == ("bidding", ["open"])


def test_an_old_sheet_never_replaces_a_newer():
    party = Party()
    party.begin()
    for revision, words in [(2, ["Gnu", " ", "Zebra"]), (1, ["Gnu"]), (2, ["Gnu", "Zebra"])]:
        party.act(0, "write", words=words, revision=revision)
    assert [entry.word for entry in party.game.hands[0].sheet] == ["Gnu", "Zebra"]
    assert party.game.hands[0].writes == 1


def test_reading_in_turn_and_no_more_than_bid(reading):
    refused("not_your_turn", reading.read, 1, "Giraffe")
    refused("not_on_sheet", reading.read, 0, "Giraffe")
    reading.read(0, "löwe")
    assert reading.positions == [1, 0, 0]
    refused("objection_time", reading.act, 1, "read", word="Giraffe")
    refused("bid_reached", reading.read, 0, "Zebra")
    refused("word_used", reading.read, 1, "Löwin")


def test_who_falls_short_reads_and_strikes_but_does_not_move():
    party = Party(tasks=AFRICA)
    party.write_and_bid(["Löwe", "Löwe,Gnu", "Gnus,Zebra,Pavian"], [1, 2, 3])
    party.read(0, "Löwe")
    party.read(1, "Gnu")
    assert (party.positions, party.states(2)[0], party.game.reader) == ([1, 0, 0], "struck", 2)


@pytest.mark.parametrize(
    ("read", "other", "state"),
    [
        ("Wildhund", "Hund", "struck"),
        ("großer Löwe", "alter Löwe", "struck"),
        ("Afrikanischer Elefant", "Indischer Elefant", "open"),
        ("Roter Panda", "Großer Panda", "open"),
    ],
)
def test_the_readers_own_sheet_is_stricter(read, other, state):
    party = Party(["A", "B"], tasks=["Tiere"])
    party.write_and_bid([f"{read},{other}", other], [1, 2])
    party.read(0, read)
    assert (party.states(0)[1], party.states(1)) == (state, ["open"])


def test_house_rules_are_settings():
    party = Party(tasks=AFRICA, rules={"reach": "word"})
    party.write_and_bid(SHEETS, [1, 2, 3])
    party.read(0, "Löwe")
    assert (party.states(1)[0], party.states(2)[1]) == ("open", "struck")


def test_a_word_voted_down_is_undone_and_the_turn_goes_back(reading):
    reading.read(0, "Löwe")
    reading.act(1, "object", read_id=1)
    reading.vote(True, False, False)
    assert (reading.states(0)[0], reading.states(1)[0]) == ("rejected", "open")
    assert (reading.positions, reading.game.reader) == ([0, 0, 0], 0)


def test_a_tie_goes_to_the_word_and_a_vote_counts_once(reading):
    reading.read(0, "Löwe")
    reading.act(1, "object", read_id=1)
    reading.vote(True, False)
    reading.vote(True, False)
    refused("already_voted", reading.vote, False)
    reading.run_out()  # Leo abstains
    assert (reading.states(0)[0], reading.positions[0]) == ("read", 1)
    refused("already_decided", reading.act, 2, "object", read_id=1)


def test_a_late_objection_never_hits_the_next_word(reading):
    reading.read(0, "Löwe")
    reading.read(1, "Giraffe")
    refused("too_late", reading.act, 2, "object", read_id=1)


def test_three_rejections_end_the_turn_and_three_lost_objections_the_objecting():
    party = Party(tasks=AFRICA, objection_seconds=1)
    party.write_and_bid(["Bus,Tram,Zug,Gnu", "Löwe,Zebra,Pavian,Okapi", "Strauß"], [1, 4, 5])
    for seat, words, accept in [(0, "Bus,Tram,Zug", False), (1, "Löwe,Zebra,Pavian", True)]:
        for word in words.split(","):
            party.read(seat, word)
            party.act(2, "object", read_id=party.game.last_read_id)
            party.vote(accept, accept, accept)
    party.read(1, "Okapi")
    assert party.states(0) == ["rejected"] * 3 + ["open"]
    refused("no_objections_left", party.act, 2, "object", read_id=party.game.last_read_id)


def test_an_appeal_can_unstrike_and_strike(reading):
    reading.read(0, "Löwe")
    reading.act(1, "appeal", read_id=1, word="Löwin")
    reading.vote(False, True, True)
    reading.act(0, "appeal", read_id=1, word="hyäne")
    reading.vote(False, True, False)
    assert reading.states(1) == ["open", "open", "struck"]


def test_the_last_word_stays_open_before_anyone_wins():
    party = Party(["A", "B"], tasks=AFRICA, objection_seconds=4, track=["plain"], fields_per_card=1)
    party.write_and_bid(["", "Gnu,Bus"], [1, 2])
    party.read(1, "Gnu", "Bus")
    assert (party.game.phase, party.positions) == ("reading", [0, 2])
    party.act(0, "object", read_id=2)
    party.vote(False, False)
    party.finish_round()
    assert (party.game.phase, party.positions) == ("round_over", [0, 0])


@pytest.mark.parametrize(("bids", "winner"), [([2, 3], 1), ([2, 2], 0)])
def test_the_farthest_wins_or_else_who_got_there_first(bids, winner):
    party = Party(["A", "B"], tasks=AFRICA, track=["plain"], fields_per_card=1)
    party.write_and_bid(["Gnu,Zebra,Okapi", "Löwe,Pavian,Strauß"], bids)
    party.finish_round()
    assert (party.game.phase, party.game.winner) == ("finished", winner)


@pytest.mark.parametrize(
    ("settings", "word", "phase", "state"),
    [
        ({"tasks": AFRICA}, "Tiger", "reading", "read"),
        ({"tasks": AFRICA, "vote_on_invalid": True}, "Tiger", "voting", "read"),
        ({"tasks": ["Frauennamen, die auf „a“ enden"]}, "Sabine", "reading", "rejected"),
        ({"tasks": ["Flüsse, die auf „a“ enden"]}, "Rhein", "reading", "read"),
    ],
)
def test_an_invalid_verdict_does_not_overrule_the_table(settings, word, phase, state):
    party = Party(["A", "B"], **settings)
    party.write_and_bid([word, "Gnu"], [1, 2])
    party.read(0, word)
    found = party.game.read[0].verdict, party.game.phase, party.states(0)
    assert found == ("invalid", phase, [state])


def handicapped(card):
    """Anna and Benno lead on a "!" field, and have drawn this card."""
    party = Party(tasks=AFRICA, track=["handicap", "plain", "plain"], fields_per_card=2)
    party.write_and_bid(["Gnu", "Zebra", ""], [1, 1, 1])
    party.finish_round()
    party.game.spent_handicaps = [h.id for h in party.move.judge.handicaps() if h.id != card]
    party.write_and_bid(["Zebra,Gnu,Okapi", "", "Zebra"], [2, 1, 3])
    return party


def test_a_handicap_holds_for_every_leader_and_for_one_round():
    party = handicapped("ohne-e")
    assert [bool(hand.handicap) for hand in party.game.hands] == [True, True, False]
    party.read(0, "Zebra", "Gnu", "Okapi")
    assert (party.states(0), party.states(2)) == (["rejected", "read", "read"], ["open"])
    party.finish_round()
    party.begin()
    assert party.positions[0] == 3
    assert not any(hand.handicap for hand in party.game.hands)


def test_one_word_fewer_counts():
    party = handicapped("eins-weniger")
    party.read(0, "Zebra", "Gnu")
    assert party.positions[0] == 1 + 2 - 1


def test_double_and_veto_once_each():
    party = Party(tasks=["Obst", *AFRICA], announce_seconds=8)
    party.begin()
    party.act(0, "double")
    party.act(1, "veto")
    assert (party.game.task, party.game.hands[0].doubled) == (AFRICA[0], False)
    refused("veto_used", party.act, 1, "veto")
    party.act(0, "double")
    party.write_and_bid(SHEETS, [2, 6, 6])
    refused("wrong_phase", party.act, 2, "veto")
    party.finish_round()
    party.begin()
    assert party.positions == [4, 0, 0]
    refused("double_used", party.act, 0, "double")


def test_without_the_variants_nothing_is_announced():
    party = Party(announce_seconds=8, double=False, veto=False)
    party.begin()
    assert party.game.phase == "writing"
    refused("variant_off", party.act, 0, "double")


def test_teams_and_a_moderator():
    party = Party([], teams=True, moderator=True)
    seats = [
        party.join(name, team=team) for name, team in [("A", "Rot"), ("B", "Blau"), ("C", "rot")]
    ]
    assert (seats, party.view().players[0].members) == ([0, 1, 0], ["A", "C"])
    refused("moderator_leads", party.act, 0, "start")
    party.act(HOST, "start")
    party.finish_round()
    refused("moderator_leads", party.act, 0, "next_round")
    party.wait(party.game.settings.wait_seconds)
    party.act(0, "next_round")
    assert party.game.round == 2


def test_players_who_vanish_stall_nothing():
    party = Party(tasks=AFRICA, objection_seconds=4)
    party.write_and_bid(SHEETS, [])
    party.finish_round()
    assert [word.word for word in party.game.read] == ["Löwe", "Giraffe", "Pavian"]
    party.act(2, "next_round")  # the new Spielleiter is away too
    assert (party.positions, party.game.round_master) == ([1, 1, 1], 1)


def test_an_action_for_a_past_round_is_refused(reading):
    refused("stale_round", reading.act, 0, "read", word="Löwe", round=0)


def test_two_vetoes_at_once_spend_one_and_no_double_lands_on_the_new_task():
    party = Party(tasks=["Obst", "Gemüse", "Tiere"], announce_seconds=8)
    party.begin()
    party.act(0, "veto", task="Obst")
    refused("stale_task", party.act, 1, "veto", task="Obst")
    refused("stale_task", party.act, 2, "double", task="Obst")
    party.act(2, "double", task="Gemüse")
    assert (party.game.task, party.view().players[1].veto_left) == ("Gemüse", True)


def words_of(party, seat):
    return [(entry.word, entry.late) for entry in party.game.hands[seat].sheet]


def test_a_late_sheet_is_taken_until_the_bid_and_its_new_words_say_so():
    party = Party(tasks=AFRICA, objection_seconds=4)
    party.begin()
    party.act(0, "write", words=["Gnu", "Zebra"], late=True)
    party.wait(60)
    party.wait(30)
    party.act(0, "write", words=["Okapi", "zebra"], late=True)
    party.act(0, "write", words=["Löwe", "zebra", "Okapi"], late=True)
    assert words_of(party, 0) == [("Löwe", True), ("zebra", False), ("Okapi", True)]
    party.act(0, "bid", cards=[2])
    refused("already_bid", party.act, 0, "write", words=["Pavian"], late=True)
    party.run_out()
    party.read(0, "Okapi", "zebra")
    assert [word.late for word in party.view().read] == [True, False]


def test_late_sheets_can_be_turned_off():
    party = Party(late_sheets=False)
    party.begin()
    party.wait(63)
    refused("time_up", party.act, 0, "write", words=["Gnu"], late=True)


def test_a_sheet_holds_each_spelling_once_and_can_insist_on_what_it_replaces():
    party = Party()
    party.begin()
    party.act(0, "write", words=["Löwe", "LOEWE ", "Löwen", "löwe"], revision=1, replaces=0)
    refused("stale_sheet", party.act, 0, "write", words=["Gnu"], revision=5, replaces=0)
    assert words_of(party, 0) == [("Löwe", False), ("Löwen", False)]


@given(st.lists(st.lists(st.sampled_from("abcdef"), unique=True), max_size=6))
def test_only_the_change_is_stored_and_gives_the_sheet_back(drafts):
    party = Party()
    party.begin()
    for words in [*drafts, ["a", "b", "c"], ["a", "x", "c"]]:
        party.act(0, "write", words=words)
        assert [word for word, _ in words_of(party, 0)] == words
    assert party.move.events[-1].words == ["x"]


def test_one_player_cannot_fill_the_log():
    party = Party()
    party.begin()
    for letter in "abcde":
        party.act(0, "write", words=[f"{n:03}{letter * 197}" for n in range(100)])
    refused("too_many_writes", party.act, 0, "write", words=["Gnu"])


def test_a_draft_is_checked_for_doubles_and_the_handicap_but_not_for_validity():
    party = Party(tasks=AFRICA, track=["handicap", "plain"])
    party.write_and_bid(["Gnu"], [1, 1, 1])
    party.finish_round()
    party.game.spent_handicaps = [h.id for h in party.move.judge.handicaps() if h.id != "ohne-e"]
    party.begin()

    def flaws(seat):
        found = sheets.flaws(party.move, seat, ["Hunde", "Hund", "Bus", "Wildhund"])
        return [(flaw.index, flaw.rule, flaw.duplicate_of) for flaw in found]

    assert flaws(0) == [(0, "handicap", None), (3, "duplicate", "Hund")]
    assert flaws(1) == [(1, "duplicate", "Hunde"), (3, "duplicate", "Hunde")]


def test_the_pause_ends_once_all_the_others_agree(reading):
    reading.read(0, "Löwe")
    reading.act(1, "agree", read_id=1)
    reading.act(2, "agree", read_id=0)
    refused("objection_time", reading.act, 1, "read", word="Giraffe")
    reading.wait(1)
    reading.act(2, "agree", read_id=1)
    assert reading.view().seconds_left == 60
    reading.act(1, "read", word="Giraffe")
    assert (reading.view().agreed, reading.view().objection_seconds_left) == ([], 4)
