"""In a game a language model only advises."""

import json

from hasteworte.validating.model.adviser import default_adviser
from players import HOST, Remote
from stand_in import serving_model

TASK = "Was in Opas Keller steht"


def to_the_bids(service, **settings):
    game = Remote(service, tasks=[TASK], **settings)
    game.act(HOST, "start")
    game.act(0, "write", words=["Yacht"])
    game.act(1, "write", words=["Hobelbank"])
    service.clock.now += 60
    game.view()
    return game


def bid(game):
    for seat in (0, 1):
        game.act(seat, "bid", cards=[1])


def test_an_opinion_is_shown_but_rejects_nothing_and_breaks_no_tie(service):
    with serving_model({"Yacht": 0.001, "Hobelbank": 0.99}, parallel=1) as model:
        game = to_the_bids(service, vote_on_invalid=True)
        model.await_requests(2)  # one at a time, so the first is answered
        bid(game)
        view = game.act(0, "read", word="Yacht")
        default_adviser().beliefs.rest()
    (read,) = view["read"]
    assert (read["advice"]["verdict"], read["verdict"]) == ("invalid", "unsure")
    assert (read["rejected"], view["phase"]) == (False, "reading")
    assert "Hobelbank" not in json.dumps(view)
    game.act(1, "object", read_id=1)
    game.act(1, "vote", vote_id=1, accept=False)
    assert game.act(0, "vote", vote_id=1, accept=True)["results"][0]["accepted"]
    # The model is gone, and the log still has what it said.
    log = service.app.state.service.hosting.moves.history(game.id, 0, view["event_id"])
    assert [e.advice.verdict for e in log if e.type == "word_read"] == ["invalid"]


def test_no_move_waits_for_a_model_that_hangs(service):
    with serving_model({"Yacht": 0.99}) as model:
        model.gate.clear()
        game = to_the_bids(service)
        model.await_requests()
        bid(game)
        assert game.act(0, "read", word="Yacht")["read"][0]["advice"] is None
