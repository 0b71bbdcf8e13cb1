"""Changes that need the table's consent.

What is agreed is never put to the question again. It waits for the end of the hand, and then takes effect in the
order of agreement. Only if it has become impossible is it withdrawn, with a reason that everyone is shown.
"""

from random import Random
from typing import Final

from zhaniao.app.protocol import room as wire
from zhaniao.app.protocol.server import Decided, Notice
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms import chairs, people, progress, public
from zhaniao.app.rooms.state import (
    Ballot,
    Change,
    EarlyEnd,
    Member,
    NewSeating,
    NewTerms,
    OutsideBirds,
    Presence,
    Room,
    SeatReturn,
    Swap,
    Withdrawal,
)
from zhaniao.app.rooms.terms import proposed_terms
from zhaniao.errors import InputError

News = list[Decided | Notice]

_MOST_AGREED: Final = 30
_WITHDRAWALS_KEPT: Final = 30


def propose(room: Room, member: Member, motion: wire.Motion, presence: Presence) -> None:
    if room.ballot:
        raise InputError("server.vote_open")
    seated = member.id in room.chairs
    if seated == isinstance(motion, wire.SwapIn | wire.TurnOutside | wire.TakeBack):
        raise Forbidden("server.watchers_only" if seated else "server.players_only")
    ballot = Ballot(room.last_ballot + 1, member.id, _change(room, motion), [member.id] if seated else [])
    if reason := _objection(room, ballot, presence):
        raise InputError(f"server.{reason}")
    room.ballot, room.last_ballot = ballot, ballot.id


def _change(room: Room, motion: wire.Motion) -> Change:
    match motion:
        case wire.ChangeRules():
            return NewTerms(proposed_terms(room, motion))
        case wire.Redraw():
            return NewSeating()
        case wire.SwapIn(member):
            return Swap(room.member(member).id)
        case wire.TurnOutside():
            return OutsideBirds()
        case wire.TakeBack() if room.circle:
            raise Forbidden("circle.error.use_personal_link")
        case wire.TakeBack(member):
            return SeatReturn(room.member(member).id)
        case wire.EndMatch():
            return EarlyEnd()


def _objection(room: Room, ballot: Ballot, presence: Presence) -> str | None:
    """Say why a change is not even put to the vote."""
    change = ballot.change
    if reason := _obstacle(room, ballot, presence):
        return reason
    if isinstance(change, SeatReturn) and room.scores(room.member(ballot.by)):
        return "own_score"
    if isinstance(change, SeatReturn) and not presence.online & set(room.voters(ballot)):
        return "nobody_to_approve"
    if isinstance(change, NewTerms) and change.terms == room.coming_terms:
        return "no_change"
    for agreed in room.agreed:
        if agreed.other is not None and (agreed.by == ballot.by or agreed.change == change):
            return "already_agreed" if agreed.by == ballot.by else "seat_promised"
        if agreed.change == change and isinstance(change, NewSeating | EarlyEnd):
            return "already_agreed"
    return "too_many_changes" if len(room.agreed) >= _MOST_AGREED and isinstance(change, NewTerms) else None


def _obstacle(room: Room, ballot: Ballot, presence: Presence) -> str | None:
    """Say what makes a change impossible, as a key of `server` in the locales."""
    proposer = room.member(ballot.by)
    match ballot.change:
        case Swap() | OutsideBirds() | SeatReturn() if proposer.left:
            return "proposer_left"
        case Swap() | OutsideBirds() | SeatReturn() if proposer.id in room.chairs:
            return "proposer_seated"
        case Swap(member) if member not in room.chairs:
            return "not_seated"
        case OutsideBirds() if not room.coming_terms.rules.built().birds.outside:
            return "no_outside_birds"
        case SeatReturn(member) if not room.member(member).keys:
            return "no_member"
        case SeatReturn(member) if member in presence.online:
            return "not_offline"
        case SeatReturn() if ballot is room.ballot and not room.voters(ballot):
            return "nobody_to_approve"
        case NewTerms(terms) if terms.rules.built().players != len(room.chairs):
            return "players_fixed"
        case NewSeating() if None in room.chairs:
            return "chairs_free"
        case EarlyEnd() if room.stage not in {"playing", "between"}:
            return "no_match"
    return None


def vote(room: Room, member: Member, ballot_id: int, agree: bool) -> News:
    ballot = room.ballot
    if ballot is None or ballot.id != ballot_id:
        raise InputError("server.stale")
    if member.id not in room.chairs and (agree or member.id != ballot.by):
        raise Forbidden("server.players_only")
    if agree:
        ballot.consents = sorted({*ballot.consents, member.id})
    elif member.id == ballot.by:
        withdraw(room, ballot, "proposer_withdrew")
    else:
        room.ballot = None
        return [Decided(public.proposal(ballot), agreed=False)]
    return []


def withdraw(room: Room, ballot: Ballot, reason: str) -> None:
    if ballot is room.ballot:
        room.ballot = None
    else:
        room.agreed.remove(ballot)
    room.withdrawn = [*room.withdrawn, Withdrawal(ballot, reason, room.last_hand)][-_WITHDRAWALS_KEPT:]


def withdraw_impossible(room: Room, presence: Presence) -> None:
    if room.ballot and room.member(room.ballot.by).left:
        withdraw(room, room.ballot, "proposer_left")
    for ballot in [*room.agreed, *([room.ballot] if room.ballot else [])]:
        if reason := _obstacle(room, ballot, presence):
            withdraw(room, ballot, reason)


def resolve(room: Room, presence: Presence, random: Random) -> News:
    """Close a vote that is complete and, unless a hand is in play, make all that is agreed take effect."""
    news: News = []
    withdraw_impossible(room, presence)
    if (ballot := room.ballot) and not room.awaited(ballot, presence):
        room.ballot = None
        room.agreed.append(ballot)
        news.append(Decided(public.proposal(ballot), agreed=True))
        if isinstance(ballot.change, SeatReturn) and ballot.change.member in room.chairs:
            # Its new holder may not see this hand's tiles, so a bot has to finish it.
            room.member(ballot.change.member).autopilot = "absent"
        withdraw_impossible(room, presence)
    while room.agreed and room.stage != "playing":
        news += _enact(room, room.agreed.pop(0), random)
        withdraw_impossible(room, presence)
    return news


def _enact(room: Room, ballot: Ballot, random: Random) -> News:
    proposer = room.member(ballot.by)
    match ballot.change:
        case NewTerms(terms):
            progress.set_terms(room, terms)
        case NewSeating():
            progress.draw_chairs(room, random)
        case Swap(member):
            chairs.seat(room, proposer, room.chairs.index(member))
        case OutsideBirds():
            proposer.outside = True
        case SeatReturn(member):
            people.hand_over(room, proposer, room.member(member))
            chairs.give_back(room, room.member(member))
            return [Notice("taken_back", member)]
        case EarlyEnd():
            progress.finish(room)
    return []
