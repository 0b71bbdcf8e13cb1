"""Who may ask for what, and what follows by itself."""

from random import Random

from zhaniao.app.protocol import client
from zhaniao.app.protocol.room import MemberId, Settings
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms import chairs, consent, people, progress
from zhaniao.app.rooms.consent import News
from zhaniao.app.rooms.state import Member, NewTerms, Presence, Room
from zhaniao.app.rooms.terms import chosen_terms
from zhaniao.errors import InputError

HostCommand = client.SetBot | client.FillBots | client.Remove | client.Configure | client.Lock
PlayerCommand = client.Ready | client.SetStake | client.Pause | client.Autopilot | client.Rematch
MemberCommand = (
    client.Rename
    | client.SetAvatar
    | client.Sit
    | client.Leave
    | client.Propose
    | client.Vote
    | client.StopOutside
)
Command = HostCommand | PlayerCommand | MemberCommand


def obey(room: Room, member: Member, command: Command, presence: Presence) -> News:
    """Change `room` as `member` asks. After an `InputError` it may be half changed, and must be thrown away."""
    match command:
        case client.Rename() if room.circle:
            raise Forbidden("circle.error.rename_in_circle")
        case client.Rename(name):
            people.rename(room, member, name)
        case client.SetAvatar(avatar):
            member.avatar = avatar
        case client.Sit(chair):
            chairs.take_chair(room, member, chair)
        case client.Leave():
            people.leave(room, member)
        case client.StopOutside():
            member.outside = False
        case client.Propose(motion):
            consent.propose(room, member, motion, presence)
        case client.Vote(ballot, agree):
            return consent.vote(room, member, ballot, agree)
        case _ if isinstance(command, HostCommand):
            # So that a host whose phone has died does not hold up the table.
            stand_in = room.host in presence.absent and member.id in room.chairs
            if member.id != room.host and not stand_in:
                raise Forbidden("server.host_only")
            _obey_host(room, command)
        case _:
            if member.id not in room.chairs:
                raise Forbidden("server.players_only")
            _obey_player(room, member, command, presence)
    return []


def follow_up(room: Room, presence: Presence, random: Random) -> News:
    """Do what needs no asking once the room, or who is in it, has changed."""
    news = consent.resolve(room, presence, random)
    for member in room.members:
        if member.autopilot == "absent" and member.id in presence.online:
            member.autopilot = None
    if progress.end_is_due(room):
        progress.finish(room)
    chairs.tidy(room, presence)
    consent.withdraw_impossible(room, presence)
    people.tidy(room)
    # Chairs are drawn before the shuffle, so that nobody who knows the wall can choose who gets which tiles.
    undrawn = room.stage == "waiting" and room.seating == "lot" and room.lot is None
    if undrawn and progress.hand_is_due(room, presence):
        progress.draw_chairs(room, random)
    return news


def _obey_host(room: Room, command: HostCommand) -> None:
    match command:
        case client.SetBot(chair, level):
            chairs.set_bot(room, chair, level)
        case client.FillBots(level):
            chairs.fill_with_bots(room, level)
        case client.Remove(member):
            people.send_away(room, room.member(member))
        case client.Configure(settings):
            _configure(room, settings)
        case client.Lock(locked):
            room.locked = locked


def _configure(room: Room, settings: Settings) -> None:
    terms = chosen_terms(settings.rules, settings.hands)
    rules = terms.rules.built()
    if (rules, terms.hands) != (room.rules, room.terms.hands):
        if room.stage != "waiting":
            raise Forbidden("server.needs_consent")
        progress.make_unready(room)
        room.terms_unseen = True
        if room.ballot and isinstance(room.ballot.change, NewTerms):
            consent.withdraw(room, room.ballot, "host_changed_rules")
        if rules.players != len(room.chairs):
            chairs.resize(room, rules.players)
            room.dealer, room.lot = 0, None
    progress.set_terms(room, terms)
    room.seating, room.clock = settings.seating, settings.clock
    room.pace, room.coach = settings.pace, settings.coach


def _obey_player(room: Room, member: Member, command: PlayerCommand, presence: Presence) -> None:
    match command:
        case client.Ready(ready):
            if room.stage not in {"waiting", "between"}:
                raise InputError("server.stale")
            member.ready = ready
        case client.SetStake(points):
            if points is not None and points not in room.rules.stakes:
                raise InputError("server.no_such_stake")
            member.stake = points
        case client.Pause(paused):
            room.paused_by = member.id if paused else None
        case client.Autopilot(on, target):
            _set_autopilot(room, member, on, target, presence)
        case client.Rematch():
            # Several may tap it, and the later ones mean only that they are ready for the same again.
            if room.stage != "waiting":
                progress.rematch(room)
            member.ready |= not room.terms_unseen


def _set_autopilot(room: Room, member: Member, on: bool, target: MemberId | None, presence: Presence) -> None:
    if target is None or target == member.id:
        member.autopilot = "asked" if on else None
        return
    other = room.member(target)
    if other not in room.players or other.id not in presence.absent:
        raise Forbidden("server.not_absent")
    other.autopilot = "absent" if on else None
