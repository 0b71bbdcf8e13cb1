"""The course of a match: dealing a hand, counting it, and starting again."""

from random import Random

from msgspec.structs import replace

from zhaniao.app.protocol.room import HandResult
from zhaniao.app.rooms.state import Lineup, Presence, Room
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Paid
from zhaniao.engine.match import draw_lots
from zhaniao.engine.rules import turtles
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError


def hand_is_due(room: Room, presence: Presence) -> bool:
    """Everyone is ready, but for those who are away with a bot in their place. A vote is settled first."""
    if room.stage not in {"waiting", "between"} or None in room.chairs:
        return False
    if room.paused_by is not None or room.ballot:
        return False
    awaited = [player for player in room.players if player.id in presence.online or not player.autopilot]
    return bool(awaited) and all(player.ready for player in awaited)


def deal_hand(room: Room, wall: Wall, random: Random) -> tuple[Lineup, Deal]:
    if room.stage == "waiting" and room.settings.seating == "lot" and room.lot is None:
        draw_chairs(room, random)
    rules, standing, seated = room.rules, room.standing, room.seated
    outsiders = [person for person in room.people if person.outside and rules.birds.outside]
    members = [*(seated[standing.chair_of(seat)] for seat in range(rules.players)), *outsiders]
    room.last_hand += 1
    room.stage = "playing"
    room.lineup = Lineup(
        id=room.last_hand,
        number=standing.played + 1,
        dealer=room.dealer,
        round_wind=standing.round_wind,
        members=tuple(member.id for member in members),
        totals=tuple(member.total for member in members),
    )
    return room.lineup, standing.deal(rules, wall, len(outsiders))


def draw_chairs(room: Room, random: Random) -> None:
    lot = room.lot = draw_lots(len(room.chairs), random)
    room.chairs = [room.chairs[lot.winds.index(chair)] for chair in range(len(room.chairs))]
    room.carried = tuple(replace(mark, seat=lot.winds[mark.seat]) for mark in room.carried)
    room.dealer = 0


def count_hand(room: Room, deal: Deal) -> HandResult:
    lineup, after = room.lineup, room.standing.after(deal)
    assert lineup is not None
    for member, gain in zip(lineup.members, deal.points, strict=True):
        room.member(member).total += gain
    room.results.append(_result(room.match, lineup, deal))
    room.dealer, room.carried, room.lot = after.dealer, after.carried, None
    room.stage = "over" if after.over else "between"
    make_unready(room)
    return room.results[-1]


def _result(match: int, lineup: Lineup, deal: Deal) -> HandResult:
    paid = [event.settlement for event in deal.table.log if isinstance(event, Paid)]
    scores = [score for settlement in paid if settlement.role == "win" for score in settlement.scores]
    giver = scores[0].source if scores else None
    return HandResult(
        id=lineup.id,
        number=lineup.number,
        members=lineup.members,
        points=deal.points,
        winners=tuple(lineup.members[score.winner] for score in scores),
        giver=None if giver is None else lineup.members[giver],
        patterns=tuple(tuple(pattern.id for pattern in score.patterns) for score in scores),
        family=deal.rules.family,
        match=match,
    )


def void_hand(room: Room) -> None:
    """Drop the hand in play. Its players are still ready, so that another is dealt when one returns."""
    room.voided, room.lineup, room.stage = room.last_hand, None, "between"
    for player in room.players:
        player.ready = True


def rematch(room: Room) -> None:
    if room.stage != "over":
        raise InputError("server.match_not_over")
    rules = room.rules
    for member in room.members:
        member.kept_turtles += turtles(rules, member.total)
        member.total = 0
    room.match += 1
    room.stage, room.results, room.lineup, room.carried = "waiting", [], None, ()


def make_unready(room: Room) -> None:
    for member in room.members:
        member.ready = False
