"""A room's decisions, made as `Commits` makes them but with no store."""

from functools import cache
from random import Random

from tests.support.random_play import lumpy_wall, step
from zhaniao.app.rooms import commands, progress
from zhaniao.app.rooms.state import Presence, Room
from zhaniao.codec import decode, encode
from zhaniao.engine.deal import Deal
from zhaniao.rules import get_rules, resolved


@cache
def finished_deal(outsiders, seed):
    """A room takes only a hand's points and its next dealer, so one under other options does as well."""
    rules, random = get_rules(options={"outside_birds": 1}), Random(seed)
    deal = Deal(rules, lumpy_wall(rules, random), outsiders)
    while not deal.over:
        step(deal, random)
    return deal


def changed(room, presence, edit):
    """A copy of the room after one change, and the news of it."""
    draft = decode(encode(room), Room)
    news = edit(draft) or []
    now = presence(draft)
    news = [*news, *commands.follow_up(draft, now, Random(0))]
    if progress.hand_is_due(draft, now):
        progress.deal_hand(draft, finished_deal(0, 0).wall, 0.0)
    return draft, news


def presence_at(room, offline):
    here = {person.id for person in room.people}
    return Presence(here - offline, here & offline)


def obey(room, member, command, presence):
    return commands.obey(room, room.member(member), command, presence(room))


def terms_of(room):
    return {"hands": room.terms.hands} | resolved(room.rules)


def count(room, seed=0):
    progress.count_hand(room, finished_deal(len(room.lineup.members) - len(room.chairs), seed), 0.0)
