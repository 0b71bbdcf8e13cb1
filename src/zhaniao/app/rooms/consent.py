"""Changes that need the table's consent, and that wait for the end of a hand."""

from random import Random

from msgspec.structs import replace

from zhaniao.app.protocol.room import (
    ChangeRules,
    EndMatch,
    MemberId,
    Motion,
    Proposal,
    Redraw,
    SwapIn,
    TakeBack,
    TurnOutside,
)
from zhaniao.app.protocol.server import Decided, Notice
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms import people, progress
from zhaniao.app.rooms.state import Ballot, Member, Presence, Room, chosen_rules
from zhaniao.errors import InputError

News = list[Decided | Notice]


def propose(room: Room, member: Member, motion: Motion, presence: Presence) -> None:
    if room.ballot:
        raise InputError("server.vote_open")
    _check(room, member, motion, presence)
    if isinstance(motion, TakeBack) and not any(player.id in presence.online for player in room.players):
        raise InputError("server.nobody_to_approve")
    room.last_ballot += 1
    room.ballot = Ballot(room.last_ballot, member.id, motion, [member.id] if member.id in room.chairs else [])


def vote(room: Room, member: Member, ballot_id: int, agree: bool) -> News:
    ballot = room.ballot
    if ballot is None or ballot.id != ballot_id:
        raise InputError("server.stale")
    if member.id not in room.chairs and (agree or member.id != ballot.by):
        raise Forbidden("server.players_only")
    if not agree:
        room.ballot = None
        return [Decided(proposal(ballot), agreed=False)]
    if member.id not in ballot.consents:
        ballot.consents.append(member.id)
    return []


def awaited(room: Room, ballot: Ballot, presence: Presence) -> tuple[MemberId, ...]:
    """Who has yet to consent. New rules need every player; anything else does without the absent."""
    voters = _voters(room, ballot.motion)
    if not isinstance(ballot.motion, ChangeRules):
        voters = [voter for voter in voters if voter not in presence.absent] or voters
    return tuple(voter for voter in voters if voter not in ballot.consents)


def _voters(room: Room, motion: Motion) -> list[MemberId]:
    claimed = motion.member if isinstance(motion, TakeBack) else None
    return [player.id for player in room.players if player.id != claimed]


def proposal(ballot: Ballot, waiting: tuple[MemberId, ...] = ()) -> Proposal:
    return Proposal(ballot.id, ballot.by, ballot.motion, waiting)


def resolve(room: Room, presence: Presence, random: Random) -> News:
    """Close a vote that is complete, drop motions that no longer make sense, and between hands enact the rest."""
    news: News = []
    if ballot := room.ballot:
        holds = _holds(room, ballot, presence)
        if not holds or not awaited(room, ballot, presence):
            room.ballot = None
            news.append(Decided(proposal(ballot), agreed=holds))
            if holds:
                _agree(room, ballot)
    for ballot in list(room.agreed):
        holds = _holds(room, ballot, presence)
        if holds and room.stage == "playing":
            continue
        room.agreed.remove(ballot)
        if holds:
            news += _enact(room, ballot, random)
        elif not isinstance(ballot.motion, EndMatch):
            news.append(Decided(proposal(ballot), agreed=False))
    return news


def _agree(room: Room, ballot: Ballot) -> None:
    repeated = (ballot.by, type(ballot.motion))
    room.agreed = [*(old for old in room.agreed if (old.by, type(old.motion)) != repeated), ballot]
    if isinstance(ballot.motion, TakeBack) and ballot.motion.member in room.chairs:
        # Its new holder may not see this hand's tiles, so a bot has to finish it.
        room.member(ballot.motion.member).autopilot = "absent"


def _holds(room: Room, ballot: Ballot, presence: Presence) -> bool:
    try:
        _check(room, room.member(ballot.by), ballot.motion, presence)
    except InputError:
        return False
    return True


def _check(room: Room, member: Member, motion: Motion, presence: Presence) -> None:
    if member.left:
        raise InputError("server.no_member")
    if isinstance(motion, SwapIn | TurnOutside | TakeBack):
        if member.id in room.chairs:
            raise Forbidden("server.watchers_only")
    elif member.id not in room.chairs:
        raise Forbidden("server.players_only")
    match motion:
        case ChangeRules(rules) if chosen_rules(rules).players != len(room.chairs):
            raise InputError("server.players_fixed")
        case Redraw() if None in room.chairs:
            raise InputError("server.chairs_free")
        case SwapIn(chair):
            room.occupant(chair)
        case TurnOutside() if not room.rules.birds.outside:
            raise InputError("server.no_outside_birds")
        case TakeBack(target) if not room.member(target).keys:
            raise InputError("server.no_member")
        case TakeBack(target) if target in presence.online or target == member.id:
            raise InputError("server.not_offline")
        case TakeBack() if not _voters(room, motion):
            raise InputError("server.nobody_to_approve")
        case EndMatch() if room.stage not in {"playing", "between"}:
            raise InputError("server.no_match")


def _enact(room: Room, ballot: Ballot, random: Random) -> News:
    member = room.member(ballot.by)
    match ballot.motion:
        case ChangeRules(rules, hands):
            room.settings = replace(room.settings, rules=rules, hands=hands)
            if room.stage == "between" and room.standing.over:
                room.stage = "over"
        case Redraw():
            progress.draw_chairs(room, random)
        case SwapIn(chair):
            people.seat(room, member, chair)
        case TurnOutside():
            member.outside = True
        case TakeBack(target):
            owner = room.member(target)
            owner.keys, owner.autopilot, owner.ready = member.keys, None, False
            people.leave(room, member)
            return [Notice("taken_back", target)]
        case EndMatch():
            room.stage = "over"
    return []
