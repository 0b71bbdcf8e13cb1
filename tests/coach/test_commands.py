from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.coach.hands import blundered
from tests.coach.judges import scoring
from tests.support.script import Script
from zhaniao import record
from zhaniao.engine.actions import WIN, Count, Win

pytestmark = pytest.mark.usefixtures("hasty_coach")
HAND = "123m456m789p22s34s9s"


def test_advise_gives_choices_reasons_and_assumptions(zhaniao):
    done = zhaniao(f"advise {HAND} --seen 5s5s --wall 20")
    assert "Discard 9s +0.00 Waits on 2s 5s (4 left); a self-draw pays at least 4" in done.words
    assert "20 tiles are left to draw" in done.words
    assert "听二条五条，还剩6张" in zhaniao(f"advise {HAND} --lang zh").out


def test_advise_reads_a_hand_as_people_type_it(zhaniao):
    typed = zhaniao("advise 一二三万 吃456万 789筒 ２２３４条 九条 --json").json
    assert typed == zhaniao("advise 123m789p2234s9s --json --meld", "chow 456m").json
    assert typed == zhaniao("advise 胡九条 123m789p2234s 吃456万 --seat 庄下家 --json").json
    assert typed["choices"][0]["action"] == {"type": "discard", "tile": "9s"}
    assert typed["choices"][0]["text"].startswith("Waits on 2s 5s (6 left)")


def test_advise_on_a_discard(zhaniao):
    choices = zhaniao("advise 123m456m789p22s34s + 5s --from 庄对家 --json").json["choices"]
    assert [choice["action"]["type"] for choice in choices] == ["win", "pass"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("123m456m789p22s34s", "needs the 14 tiles"),
        (f"{HAND} --seen 222s", "seen:"),
        (f"{HAND} --from 1", "from: Seat 1 cannot have given the tile to itself"),
        (f"{HAND} --seat 7", "--seat: There is no seat 7"),
        (f"{HAND} --river 9=1m", "--river: There is no seat 9"),
        ("123m456m789p22s34s1z", "hand:"),
    ],
)
def test_advise_names_the_fault(zhaniao, line, message):
    for done, told in ((zhaniao(f"advise {line}"), "err"), (zhaniao(f"advise {line} --json"), "out")):
        assert done.status == 1
        assert message in getattr(done, told)


@pytest.fixture
def match(zhaniao):
    Path("match").mkdir()
    record.write(blundered(), "match/1.json")
    record.write(blundered(("[red]Bo\x1b", "Mei", "", "")), "match/2.json")


def test_review_shows_each_mistake_with_its_hand_and_the_better_choice(zhaniao, match):
    words = zhaniao("review match/1.json --seat 0").words
    assert "Expected points lost: 6.00" in words
    assert words.index("Turn 3 · Discard 5s · cost about 5.00") < words.index("Turn 1 · Discard 1m")
    assert "drew 5s Win +5.00" in words
    assert "[Played]" in words
    assert zhaniao("review match/1.json --seat 庄家").words == words


def test_a_low_count_is_not_called_penalised(zhaniao, monkeypatch):
    judge = scoring(lambda rules, view, action: 120 * isinstance(action, Count | Win))
    monkeypatch.setattr("zhaniao.cli.commands.review.expert_judge", judge)
    script = Script(["111222m333444p5s"], "5s", preset="suanfan", options={"assist": False})
    record.write(record.Record.of(script.act(0, WIN).act(0, Count(10)).deal), "low.json")
    words = zhaniao("review low.json --seat 0").words
    assert "only the fan that are counted are paid" in words
    assert "penalised" not in words


def test_review_follows_a_player_from_seat_to_seat(zhaniao, match):
    (mei,) = zhaniao("review match --player mei --json").json["players"]
    assert [(hand["seat"], Path(hand["file"]).name) for hand in mei["hands"]] == [
        (0, "1.json"),
        (1, "2.json"),
    ]
    assert mei["lost"] == sum(hand["lost"] for hand in mei["hands"])
    assert mei["mistakes"][0]["choices"][0]["text"] == "Wins now for 6."


def test_review_of_everyone_keeps_names_as_text(zhaniao, match):
    out = zhaniao("review match").out
    assert "Review for [red]Bo" in out
    assert "Review for Dealer’s left" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("match --player Ann", "The names are: Bo, Chen, Di, Mei"),
        ("match --seat 4", "1.json: "),
        ("match --seat 0 --player Mei", "not both"),
        ("nothing.json", "nothing.json"),
    ],
)
def test_review_names_the_fault(zhaniao, match, line, message):
    done = zhaniao(f"review {line}")
    assert done.status == 1
    assert message in done.err


def test_review_says_where_a_record_parts_from_the_rules(zhaniao):
    record.write(replace(blundered(), points=(1, -1, 0, 0)), "hand.json")
    assert "cannot be reviewed. The record gives the points" in zhaniao("review hand.json").err
