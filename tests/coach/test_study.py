"""A position that is told seat by seat: what the coach sees of it, what is refused, and playing on from it."""

import pytest

from tests.coach.judges import preferring
from tests.coach.positions import out
from tests.server.clients import post
from tests.support.changsha import READY
from zhaniao import coach
from zhaniao.bots.solo import decisions
from zhaniao.coach.question import Shown
from zhaniao.coach.set_up import begun_at
from zhaniao.coach.typed import position
from zhaniao.engine.events import Dealt
from zhaniao.errors import InputError
from zhaniao.hand.distance import distance
from zhaniao.notation import parse_tiles
from zhaniao.rules import PRESETS
from zhaniao.tiles import COPIES, count

BAMBOO = Shown(3, "9m1p9p", ("pung 111s", "chow 678s", "kong 9999s"))


def asking(*seats, **fields):
    return coach.Question(**{"hand": READY, "win": "7s", "seats": seats} | fields)


def seen(question):
    return position(question.assisted_rules(), question)


def test_the_coach_sees_just_what_was_told():
    view, _ = seen(asking(BAMBOO, Shown(1, "5s"), seen="1m"))
    assert (view.players[3].river, len(view.players[3].melds)) == (parse_tiles("9m1p9p"), 3)
    assert [player.concealed for player in view.players] == [13, 14, 13, 4]
    assert view.seen == count(parse_tiles("9m1p9p111s678s9999s5s1m"))
    assert view.wall == 108 - 44 - 15


def test_three_melds_of_one_suit_are_a_reason():
    advice = coach.advise_typed(asking(BAMBOO), preferring(out("1m"), out("7s"), by="safety"))
    assert "holds_back" in [reason.id for reason in advice.choices[0].reasons]


def test_a_locked_player_may_only_throw_the_tile_drawn():
    question = asking(Shown(1, locked=True), hand="123m456m22s34s", melds=("kong 9999p",))
    assert seen(question)[1] == (out("7s"),)


@pytest.mark.parametrize(
    ("question", "key"),
    [
        (asking(Shown(2, "222s")), "queries.fifth_copy"),
        (asking(BAMBOO, Shown(2, "9s")), "queries.fifth_copy"),
        (asking(Shown(2, "1z")), "queries.unused_tile"),
        (asking(Shown(4)), "queries.no_seat"),
        (asking(BAMBOO, BAMBOO), "coach.error.seat_twice"),
        (asking(Shown(1, melds=("pung 111p",))), "coach.error.own_melds"),
        (asking(Shown(2, melds=("chow 123p",) * 5)), "queries.too_many_melds"),
        (asking(Shown(2, melds=("chow 123p",)), rules="zhuanzhuan"), "queries.no_chow"),
        (asking(Shown(2, locked=True)), "coach.error.lock_needs_kong"),
        (asking(Shown(2, melds=("kong 1111p",), locked=True), rules="suanfan"), "coach.error.no_locks"),
        (
            asking(Shown(1, locked=True), hand="147m258p1369s", melds=("kong 9999p",)),
            "coach.error.lock_needs_ready",
        ),
        (asking(Shown(2, fa=1)), "queries.nothing_set_down"),
        (asking(Shown(2, "123456789p" * 6)), "coach.error.long_river"),
        (asking(BAMBOO, wall=52), "coach.error.wall"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(question, key):
    with pytest.raises(InputError) as refusal:
        coach.advise_typed(question)
    assert refusal.value.key == key


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "fields", [{}, {"win": ""}, {"how": "discard", "source": 0}], ids=["drawn", "waiting", "given"]
)
def test_any_game_plays_on_to_its_end_with_tiles_that_exist(preset, fields):
    deal = begun_at(asking(Shown(2, "9m1p", ("pung 111s",)), rules=preset, wall=12, **fields), 5)
    for offers in decisions(deal, 1):
        deal.act(1, offers[-1])
    assert deal.over
    assert max(count(deal.wall.tiles)) <= COPIES
    assert Dealt(1, parse_tiles(READY)) in deal.table.log
    assert sum(deal.points) == 0


def test_a_locked_rival_is_ready_and_another_seed_hides_other_tiles():
    question = asking(Shown(3, melds=("kong 9999s",), locked=True))
    first, second = (begun_at(question, seed) for seed in (1, 2))
    assert first.view(1) == second.view(1)
    assert first.view(3).hand != second.view(3).hand
    assert distance(count(first.view(3).hand), first.view(3).players[3].melds, first.rules.forms) == 0


def test_the_routes_show_no_hidden_tile(own_server):
    server, told = (
        own_server(),
        {"hand": READY, "win": "7s", "seats": [{"seat": 3, "river": "9m"}], "wall": 9},
    )
    laid = post(server, "/api/study/table", told).json()
    played = post(server, "/api/study/play", {"position": told, "seed": 1}).json()
    assert played["events"] == laid["events"]
    assert [event["seat"] for event in laid["events"] if event["type"] in ("dealt", "drew")] == [1, 1]
    assert post(server, "/api/advise", told | {"expert": False}).json()["simple"]["action"]["tile"] == "7s"


def test_the_command_takes_the_same(zhaniao, hasty_coach):
    line = f"advise {READY}7s --json --river 3=9m1p --river 3=9p --river 庄家：5s --locked 3"
    melds = [part for meld in ("3=碰111条", "3 = chow 678s", "3=kong 9999s") for part in ("--shown", meld)]
    answer = zhaniao(line, *melds).json
    assert (answer["seen"], answer["wall"]) == (14, 50)
    assert "must be a seat, then =" in zhaniao(f"advise {READY}7s --river 9m1p").err


def test_the_expert_s_fold_against_one_suit_is_not_put_down_to_a_far_big_hand():
    rival = Shown(3, "9m1p9p", ("pung 111s", "pung 333s", "chow 456s"))
    advice = coach.advise_typed(asking(rival, hand="1235678m225579p", win="8s"))
    assert "holds_back" in [reason.id for reason in advice.simple.reasons]
    assert not any(reason.patterns for reason in advice.choices[0].reasons)
