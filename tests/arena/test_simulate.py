import statistics

import pytest
from msgspec.structs import replace

from zhaniao import record
from zhaniao.arena.duel import duel
from zhaniao.arena.play import Series
from zhaniao.arena.runs import open_executor
from zhaniao.arena.simulate import simulate
from zhaniao.engine.events import Paid
from zhaniao.errors import InputError
from zhaniao.rules import PRESETS, get_rules

MIXED = ["greedy", "random", "greedy", "random"]


def untimed(result):
    return replace(result, hands_per_second=0)


def test_the_seed_alone_decides_the_result():
    rules = get_rules("changsha-full")
    alone = untimed(simulate(rules, MIXED, 90, seed=5))
    with open_executor(2) as executor:
        assert untimed(simulate(rules, MIXED, 90, 5, executor)) == alone
        shared = duel(rules, "greedy", "random", 40, 5, executor)
    assert untimed(shared) == untimed(duel(rules, "greedy", "random", 40, 5))
    assert simulate(rules, MIXED, 90, seed=6).points != alone.points


@pytest.mark.parametrize("preset", PRESETS)
def test_the_report_counts_what_the_records_hold(preset, tmp_path):
    report = simulate(get_rules(preset), MIXED, 30, records=tmp_path, verify=True)
    hands = [record.read(path) for path in sorted(tmp_path.iterdir())]
    paid = [event.settlement for hand in hands for event in hand.events if isinstance(event, Paid)]
    assert [hand.names[0] for hand in hands[:4]] == MIXED
    assert report.hands == report.verified == len(hands) == 30
    assert report.points == [
        sum(hand.points[(player - number) % 4] for number, hand in enumerate(hands)) for player in range(4)
    ]
    assert report.drawn == sum(not record.replay(hand).ending.winners for hand in hands)
    assert report.dealer_edge.value == pytest.approx(statistics.mean(hand.points[0] for hand in hands))
    absolute = statistics.mean(abs(points) for hand in hands for points in hand.points)
    assert report.mean_absolute_score.value == pytest.approx(absolute)
    assert report.payments.largest_payment == max(one.amount for each in paid for one in each.transfers)
    assert sum(band.hands for band in report.payments.bands) == 30
    for line in report.patterns["win"]:
        wins = [each for each in paid if each.kind == "win"]
        ids = [{pattern.id for score in each.scores for pattern in score.patterns} for each in wins]
        assert line.hands == sum(line.id in found for found in ids)


def test_verifying_as_it_goes_stops_at_a_bad_record(monkeypatch):
    dumps = record.dumps
    monkeypatch.setattr(record, "dumps", lambda hand: dumps(replace(hand, points=(9, 0, 0, 0))))
    with pytest.raises(InputError, match="Hand 1 of seed 0 does not verify"):
        simulate(get_rules(), ["random"] * 4, 2, verify=True)


@pytest.mark.parametrize("players", [4, 3, 2])
def test_a_bot_against_itself_gains_exactly_nothing(players):
    result = duel(get_rules("changsha", {"players": players}), "random", "random", 22)
    assert (result.points_per_hand, result.standard_error) == (0, 0)
    assert result.hands == result.walls * players == {4: 24, 3: 24, 2: 22}[players]


def test_the_challenger_takes_every_seat_and_the_error_is_over_walls():
    rules = get_rules()
    gains = []
    for number in range(1, 11):
        lineups = [["random"] * seat + ["greedy"] + ["random"] * (3 - seat) for seat in range(4)]
        deals = [Series.of(rules, lineup, 3).play(rules, number, 0) for lineup in lineups]
        assert len({deal.wall for deal in deals}) == 1
        gains.append(statistics.mean(deal.points[seat] for seat, deal in enumerate(deals)))
    result = duel(rules, "greedy", "random", 40, seed=3)
    assert result.points_per_hand == pytest.approx(statistics.mean(gains))
    assert result.standard_error == pytest.approx(statistics.stdev(gains) / 10**0.5)
