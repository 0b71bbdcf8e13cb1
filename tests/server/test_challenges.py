"""The same deal, through its operations."""

from tests.challenge.test_attempt import CODE, PINNED
from tests.server.clients import post

TODAY = {"rules": {"preset": "changsha"}, "seed": "2027-01-01"}


def ask(server, operation, body):
    return post(server, f"/api/challenges/{operation}", body).json()


def test_a_player_sees_only_their_own_tiles_and_a_friend_only_once_both_have_finished(server):
    assert set(ask(server, "open", CODE)) == {"code", "rules", "seed", "name", "finished"}
    state = ask(server, "begin", TODAY)
    assert "can be compared" in ask(server, "compare", {"own": state["code"], "other": CODE})["error"]
    seats = {}
    while not state["finished"]:
        hand = state["hand"]
        seats[state["number"]] = hand["seat"]
        assert {event["seat"] for event in hand["events"] if event["type"] in {"dealt", "drew"}} == {
            hand["seat"]
        }
        assert state["totals"][hand["seat"]] == sum(state["points"][: state["number"] - 1])
        assert sum(state["totals"]) == 0
        state = ask(server, "step", {"code": state["code"], "choice": 0})
    assert seats == {1: 0, 2: 3, 3: 2, 4: 1}

    compared = ask(server, "compare", {"own": state["code"], "other": CODE})
    assert (compared["name"], compared["points"]) == ("阿珍", PINNED["changsha"]["points"])
    assert all(parting["own"] != parting["other"] for parting in compared["partings"])
    other_game = {"own": state["code"], "other": PINNED["suanfan"]["code"]}
    assert "can be compared" in ask(server, "compare", other_game)["error"]


def test_a_link_has_its_players_name_and_rules(server):
    rules = {"preset": "changsha", "options": {"players": 3, "assist": False}}
    state = ask(server, "begin", {"rules": rules, "seed": "k3"})
    assert (len(state["totals"]), state["hand"]["aids"]) == (3, None)
    signed = ask(server, "step", {"code": state["code"], "name": " 陈\u202e姨\n" + "!" * 30})["code"]
    assert ask(server, "link", signed)["url"].endswith(f"/#/deal/{signed}")
    opened = ask(server, "open", f"{signed}&from=timeline")
    assert (opened["code"], opened["rules"], opened["name"]) == (signed, rules, "陈姨 " + "!" * 17)


def test_the_expert_plays_the_same_seat_for_a_par(server):
    state = ask(server, "begin", TODAY)
    while not state["finished"]:
        state = ask(server, "par", state["code"])
    assert ask(server, "compare", {"own": CODE, "other": state["code"]})["points"] == state["points"]
    assert post(server, "/api/challenges/par", state["code"]).status_code == 400
