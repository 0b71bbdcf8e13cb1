"""The part of a room that may be sent to anyone. It is built field by field, so that no key can slip out."""

from zhaniao.app.protocol.room import MemberState, RoomState, RuleFacts
from zhaniao.app.rooms import consent
from zhaniao.app.rooms.state import Presence, Room
from zhaniao.engine.rules import Rules, turtles
from zhaniao.engine.wall import side_lengths
from zhaniao.tiles import COPIES


def room_state(room: Room, presence: Presence) -> RoomState:
    ballot = room.ballot
    return RoomState(
        code=room.code,
        solo=room.solo,
        stage=room.stage,
        settings=room.settings,
        facts=rule_facts(room.rules),
        host=room.host,
        members=member_states(room, presence),
        chairs=tuple(room.chairs),
        dealer=room.dealer,
        match=room.match,
        results=tuple(room.results),
        lot=room.lot,
        paused_by=room.paused_by,
        proposal=consent.proposal(ballot, consent.awaited(room, ballot, presence)) if ballot else None,
        agreed=tuple(consent.proposal(ballot) for ballot in room.agreed),
    )


def member_states(room: Room, presence: Presence) -> tuple[MemberState, ...]:
    rules = room.rules
    return tuple(
        MemberState(
            id=member.id,
            name=member.name,
            bot=member.bot,
            chair=room.chair_of(member),
            online=member.bot is not None or member.id in presence.online,
            absent=member.id in presence.absent,
            autopilot=member.autopilot is not None or (member.left and member.id in room.chairs),
            ready=member.bot is not None or member.ready,
            outside=member.outside and rules.birds.outside > 0,
            left=member.left,
            total=member.total,
            turtles=member.kept_turtles + turtles(rules, member.total),
        )
        for member in room.members
    )


def rule_facts(rules: Rules) -> RuleFacts:
    tiles = len(rules.forms.kinds) * COPIES
    return RuleFacts(
        family=rules.family,
        players=rules.players,
        tiles=tiles,
        sides=side_lengths(tiles),
        reserve=rules.reserve,
        wild=rules.forms.wild,
        minimum=rules.minimum,
        assist=rules.assist,
        passing=rules.passing,
        stakes=rules.stakes,
        outside_tiles=rules.birds.outside,
        turtle=rules.turtle,
    )
