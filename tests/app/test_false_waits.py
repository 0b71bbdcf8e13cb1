"""A wait after a discard must not show that a person could claim it."""

from random import Random

import pytest

from tests.server.scenes import CLAIM_HANDS, QUIET
from tests.support.script import scripted_wall
from zhaniao.app.live.false_waits import CHANCE, CHANCE_WITH_CHOW, LONGEST, FalseWaits
from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.protocol.client import Join
from zhaniao.app.protocol.http import OpenTable
from zhaniao.app.protocol.room import RulesChoice
from zhaniao.app.rooms import chairs, people, progress
from zhaniao.app.rooms.access import Credentials
from zhaniao.app.rooms.state import Keys
from zhaniao.engine.actions import Discard
from zhaniao.record import Record, replay
from zhaniao.tiles import BY_CODE

DRAWS = 2000


def waits_after(discard, friend, real=()):
    """Many false waits for the dealer's first discard, with a friend in that chair and bots in the rest."""
    room = people.open_room(OpenTable(name="Ann", rules=RulesChoice(options=QUIET)), Keys("Ann"))
    if friend:
        people.join(room, Keys("Bo"), Credentials(), Join("Bo", True, friend))
    chairs.fill_with_bots(room, "novice")
    lineup, deal = progress.deal_hand(room, scripted_wall(room.rules, CLAIM_HANDS, "5p9p"), 0.0)
    record = Record.of(deal, salt="")
    hand = ShownHand(lineup, record, replay(record), deal)
    hand.unshown += deal.act(0, Discard(BY_CODE[discard]))
    beat, waits = hand.show_beat(), FalseWaits(Random(0))
    for seconds in real:
        waits.learn(seconds)
    return [wait for _ in range(DRAWS) if (wait := waits.after(beat, hand, room))]


@pytest.mark.parametrize(("friend", "chance"), [(1, CHANCE_WITH_CHOW), (3, CHANCE)])
def test_a_friend_who_cannot_use_a_discard_sometimes_seems_to_think(friend, chance):
    assert len(waits_after("1m", friend)) / DRAWS == pytest.approx(chance, rel=0.3)


def test_no_wait_is_added_for_one_who_is_really_asked_or_among_bots():
    assert waits_after("5p", 1) == waits_after("1m", None) == []


@pytest.mark.parametrize(("real", "usual"), [(7, 7), (600, LONGEST)])
def test_false_waits_are_as_long_as_the_rooms_real_ones(real, usual):
    waits = waits_after("1m", 1, [real] * 16)
    assert 0.8 * usual <= min(waits) < usual < max(waits) <= 1.25 * usual
