"""The course of a match: dealing a hand, counting it, finishing, and starting again."""

from random import Random

from msgspec.structs import replace

from zhaniao.app.matches.model import PlayedHand, StoredMatch, wins_in, with_hand
from zhaniao.app.rooms.state import Lineup, Member, NewTerms, Presence, Room, Terms, Void, VoidCause
from zhaniao.app.tokens import new_id
from zhaniao.engine.deal import Deal
from zhaniao.engine.match import draw_lots
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError


def hand_is_due(room: Room, presence: Presence) -> bool:
    """Say whether to deal: a player is here, no vote is open, and all are ready but for those away on 托管."""
    if room.stage not in {"waiting", "between"} or None in room.chairs:
        return False
    if room.paused_by is not None or room.ballot:
        return False
    awaited = [player for player in room.players if player.id in presence.online or not player.autopilot]
    attended = any(player.id in presence.online for player in awaited)
    return attended and all(player.ready for player in awaited)


def next_players(room: Room) -> list[Member]:
    """List who plays the next hand, by seat."""
    standing, seated = room.standing, room.seated
    return [seated[standing.chair_of(seat)] for seat in range(len(seated))]


def deal_hand(room: Room, wall: Wall, now: float) -> tuple[Lineup, Deal]:
    if room.match is None:
        number = len(room.earlier_matches) + 1
        circle = room.circle.id if room.circle else None
        room.match = StoredMatch(
            id=new_id(), number=number, solo=room.solo, started=now, ended=now, circle=circle
        )
    rules, standing = room.rules, room.standing
    outsiders = [person for person in room.people if person.outside and rules.birds.outside]
    members = [*next_players(room), *outsiders]
    for member in members:
        member.has_link, member.undecided = True, False
    # A withdrawal stays on show through the next hand, for anyone who was away when it happened.
    room.withdrawn = [withdrawal for withdrawal in room.withdrawn if withdrawal.hand == room.last_hand]
    room.last_hand += 1
    room.stage = "playing"
    room.lineup = Lineup(
        id=room.last_hand,
        number=standing.played + 1,
        dealer=room.dealer,
        round_wind=standing.round_wind,
        members=tuple(member.id for member in members),
        totals=tuple(room.score(member).total for member in members),
    )
    return room.lineup, standing.deal(rules, wall, len(outsiders))


def draw_chairs(room: Room, random: Random) -> None:
    lot = room.lot = draw_lots(len(room.chairs), random)
    room.chairs = [room.chairs[lot.winds.index(chair)] for chair in range(len(room.chairs))]
    room.carried = tuple(replace(mark, seat=lot.winds[mark.seat]) for mark in room.carried)
    room.dealer = 0


def count_hand(room: Room, deal: Deal, now: float) -> None:
    lineup, after = room.lineup, room.standing.after(deal)
    assert lineup is not None and room.match is not None
    hand = PlayedHand(
        id=lineup.id,
        number=lineup.number,
        ended=now,
        players=deal.rules.players,
        members=lineup.members,
        points=deal.points,
        wins=wins_in(deal.table.log, lineup.members, "win"),
        declared=wins_in(deal.table.log, lineup.members, "declaration"),
    )
    room.match = with_hand(room.match, hand, room.terms.rules, map(Member.participant, room.members))
    room.stage, room.dealer, room.carried, room.lot = "between", after.dealer, after.carried, None
    make_unready(room)


def void_hand(room: Room, cause: VoidCause) -> None:
    """Drop the hand in play. Its players are still ready, so that another is dealt when one returns."""
    room.voided, room.lineup, room.stage = Void(room.last_hand, cause), None, "between"
    for player in room.players:
        player.ready = not player.undecided


def end_is_due(room: Room) -> bool:
    """Say whether to end the match: its last hand is played and nobody asks for more, or everyone has left."""
    if room.stage != "between":
        return False
    asked = room.ballot.change if room.ballot else None
    if isinstance(asked, NewTerms) and not replace(room.standing, length=asked.terms.hands).over:
        return False
    return room.standing.over or not room.people


def finish(room: Room) -> None:
    assert room.match is not None
    room.stage, room.match, room.paused_by = "over", replace(room.match, finished=True), None
    make_unready(room)


def rematch(room: Room) -> None:
    if room.stage != "over":
        raise InputError("server.match_not_over")
    for member in room.members:
        member.earlier_turtles = room.score(member).turtles
        # What was agreed for one match binds nobody in the next.
        member.autopilot, member.outside, member.keeps_for = None, False, None
    room.earlier_matches = room.match_ids
    room.stage, room.match, room.lineup, room.carried = "waiting", None, None, ()
    room.paused_by, room.terms_unseen = None, False


def set_terms(room: Room, terms: Terms) -> None:
    """Put new terms in force. Watchers are not asked about rules, so new ones end their outside birds."""
    if terms.rules.built() != room.rules:
        for member in room.members:
            member.outside = False
    room.terms = terms


def make_unready(room: Room) -> None:
    for member in room.members:
        member.ready = False
