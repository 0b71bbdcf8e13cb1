"""The part of a room that may be sent to anyone. It is built field by field, so that no key can slip out."""

from msgspec.structs import replace

from zhaniao.app.matches.public import hand_results, member_state, rules_choice
from zhaniao.app.protocol import room as wire
from zhaniao.app.protocol.room import MemberId, MemberState, RoomState, RuleFacts
from zhaniao.app.rooms import state
from zhaniao.app.rooms.access import Reach
from zhaniao.app.rooms.state import Ballot, Member, Presence, Room
from zhaniao.engine.rules import Rules
from zhaniao.engine.wall import LAPS, side_lengths
from zhaniao.tiles import COPIES


def room_state(room: Room, presence: Presence) -> RoomState:
    """Describe a room for one who has its link."""
    ballot, match = room.ballot, room.match
    return RoomState(
        code=room.code,
        code_works=room.code_works,
        link=room.link,
        solo=room.solo,
        locked=room.locked,
        stage=room.stage,
        settings=settings(room),
        facts=rule_facts(room.rules),
        host=room.host,
        members=member_states(room, presence),
        chairs=tuple(room.chairs),
        dealer=room.dealer,
        match=len(room.earlier_matches) + 1,
        match_id=match.id if match else None,
        earlier_matches=tuple(room.earlier_matches),
        started=match.started if match else None,
        played=room.played,
        results=hand_results(match) if match else (),
        lot=room.lot,
        paused_by=room.paused_by,
        proposal=proposal(ballot, room.awaited(ballot, presence)) if ballot else None,
        agreed=tuple(map(proposal, room.agreed)),
        withdrawn=tuple(wire.Withdrawn(proposal(one.ballot), one.reason) for one in room.withdrawn),
        circle=wire.RoomCircle(room.circle.id, room.circle.name) if room.circle else None,
    )


def within(reach: Reach, whole: RoomState) -> RoomState:
    if reach == Reach.HISTORY:
        return whole
    if reach == Reach.MATCH:
        return replace(whole, link=None, earlier_matches=())
    return replace(whole, link=None, earlier_matches=(), match_id=None, results=())


def settings(room: Room) -> wire.Settings:
    rules = rules_choice(room.terms.rules)
    return wire.Settings(rules, room.terms.hands, room.seating, room.clock, room.pace, room.coach)


def proposal(ballot: Ballot, waiting: tuple[MemberId, ...] = ()) -> wire.Proposal:
    return wire.Proposal(ballot.id, ballot.by, _motion(ballot.change), waiting)


def _motion(change: state.Change) -> wire.Motion:
    match change:
        case state.NewTerms(terms):
            return wire.ChangeRules(rules_choice(terms.rules), terms.hands)
        case state.NewSeating():
            return wire.Redraw()
        case state.Swap(member):
            return wire.SwapIn(member)
        case state.OutsideBirds():
            return wire.TurnOutside()
        case state.SeatReturn(member):
            return wire.TakeBack(member)
        case state.EarlyEnd():
            return wire.EndMatch()


def member_states(room: Room, presence: Presence) -> tuple[MemberState, ...]:
    return tuple(_member_state(room, member, presence) for member in room.listed)


def _member_state(room: Room, member: Member, presence: Presence) -> MemberState:
    score, bot = room.score(member), member.bot
    return replace(
        member_state(replace(member.participant(), total=score.total, turtles=score.turtles)),
        chair=room.chair_of(member),
        online=bot is not None or member.id in presence.online,
        absent=member.id in presence.absent,
        autopilot=member.autopilot is not None or (member.left and member.id in room.chairs),
        ready=bot is not None or member.ready,
        outside=member.outside and room.rules.birds.outside > 0,
        left=member.left,
        may_return=member.left and member.keys is not None and room.scores(member),
        chair_kept=room.bot_keeping_chair(member) is not None,
    )


def rule_facts(rules: Rules) -> RuleFacts:
    tiles = len(rules.forms.kinds) * COPIES
    return RuleFacts(
        family=rules.family,
        players=rules.players,
        tiles=tiles,
        sides=side_lengths(tiles),
        laps=LAPS,
        reserve=rules.reserve,
        wild=rules.forms.wild,
        minimum=rules.minimum,
        big=rules.big,
        birds=rules.birds,
        assist=rules.assist,
        passing=rules.passing,
        stakes=rules.stakes,
        outside_tiles=rules.birds.outside,
        turtle=rules.turtle,
    )
