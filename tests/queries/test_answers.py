import pytest

from zhaniao import queries
from zhaniao.codec import plain


def ask(question, **fields):
    return plain(question(queries.request_of(fields)))


def test_a_win_carries_its_reading_and_its_arithmetic():
    answer = ask(
        queries.score, hand="1112223334446m", win="6m", how="discard", winner=0, birds="1p4s", **{"from": 2}
    )
    assert (answer["win"], answer["big"], answer["payments"]) == (True, 2, [28, 0, -28, 0])
    assert {(line["id"], line["value"]) for line in answer["patterns"]} == {("all_pungs", 1), ("one_suit", 1)}
    assert [group["kind"] for group in answer["groups"]] == ["triplet"] * 4 + ["pair"]
    assert [bird["seat"] for bird in answer["settlement"]["pointers"]] == [0, 3]
    (transfer,) = answer["settlement"]["transfers"]
    assert [term["value"] for term in transfer["terms"]] == [6, 1, 2, 2]
    assert "fan" not in answer


def test_a_small_win_says_that_it_has_no_big_hands():
    assert ask(queries.score, hand="123456m789p234s5s", win="5s")["big"] == 0


def test_a_wild_is_shown_as_what_it_stood_for():
    answer = ask(queries.score, rules="suanfan", hand="345m22344p12388s", win="红中")
    (group,) = [group for group in answer["groups"] if "wilds" in group]
    assert [group["tiles"][place] for place in group["wilds"]] == ["3p"]
    (twins,) = [line for line in answer["patterns"] if line["id"] == "twin_runs"]
    assert [answer["groups"][place]["tiles"] for place in twins["groups"]] == [["2p", "3p", "4p"]] * 2
    assert answer["fan"] == 12


@pytest.mark.parametrize(
    ("fields", "reason", "remedy"),
    [
        ({"hand": "123456m789p234s9s", "win": "9s"}, "no_258_pair", {"option": "pair_258", "value": False}),
        (
            {"hand": "1133m4477p1199s6s", "win": "6s", "options": {"big_hands": ["one_suit"]}},
            "not_counted",
            {"option": "big_hands", "value": ["one_suit", "seven_pairs"], "added": ["seven_pairs"]},
        ),
        (
            {"rules": "suanfan", "hand": "78889m11888p", "melds": ["pung 444z"], "win": "8m"}
            | {"how": "discard", "from": 0},
            "below_minimum",
            {"option": "minimum_fan", "value": 9},
        ),
        ({"hand": "147m147p147s1239m", "win": "5s"}, "no_shape", None),
    ],
)
def test_a_refusal_says_what_would_change_it(fields, reason, remedy):
    answer = ask(queries.score, **fields)
    assert (answer["win"], answer["reason"], answer.get("remedy")) == (False, reason, remedy)


def test_each_wait_has_its_worth():
    answer = ask(queries.waits, hand="222m555p999s33s55s", piao=[0, 1, 0, 0])
    assert (answer["waits"], answer["distance"], answer["useful"]) == (["3s", "5s"], 0, [])
    wait = answer["values"][0]
    assert (wait["left"], wait["self_draw"]["points"], wait["discard"]["points"]) == (2, 22, 7)


def test_a_wait_below_the_minimum_is_listed_with_its_refusal():
    answer = ask(queries.waits, rules="suanfan", hand="78889m11888p", melds=["pung 444z"])
    assert answer["waits"] == ["8m", "1p", "7z"]
    assert answer["values"][0]["discard"]["refusal"]["have"] == 9


def test_a_hand_that_is_not_ready_has_useful_tiles():
    answer = ask(queries.waits, hand="123456m12p78s55s9p")
    assert (answer["waits"], answer["distance"]) == ([], 1)
    assert answer["useful"] == [{"tile": tile, "left": 4} for tile in ("3p", "6s", "9s")]


def test_no_opening_win_still_has_every_field():
    answer = ask(queries.opening, hand="123456789m1p234s")
    assert (answer["count"], answer["patterns"], answer["payments"]) == (0, [], [0, 0, 0, 0])


def test_messy_input_gives_the_same_answer():
    clean = ask(queries.score, hand="3344555m", melds=["chow 123p", "chow 678s"], win="5m", birds="4p8p")
    messy = {
        "hand": "伍萬、三万3４四ｍ 🀋🀋",
        "melds": ["吃 一二三饼", "CHOW 876S"],
        "win": " 五万 ",
        "birds": "🀜，８筒",
    }
    assert (
        ask(
            queries.score,
            **messy,
            how=" Self_Draw",
            winner=1.0,
            piao=None,
            options=None,
            fa=0,
            **{"from": None},
        )
        == clean
    )
