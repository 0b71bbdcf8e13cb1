"""Coming, going and taking chairs."""

from itertools import count
from typing import Final

from msgspec.structs import replace

from zhaniao.app.matches.model import Bot
from zhaniao.app.protocol.client import Join
from zhaniao.app.protocol.http import OpenTable
from zhaniao.app.protocol.room import Level
from zhaniao.app.protocol.server import Decided, Notice
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms.access import Credentials, Reach, reach
from zhaniao.app.rooms.state import Keys, Member, Room
from zhaniao.app.rooms.terms import chosen_terms
from zhaniao.app.tokens import new_id
from zhaniao.engine.match import Chair
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name, name_key

MAX_PEOPLE: Final = 12
MAX_NAME: Final = 16
_REMOVALS_KEPT: Final = 100


def open_room(request: OpenTable, keys: Keys) -> Room:
    terms = chosen_terms(request.rules, request.hands)
    room = Room(
        code="",
        solo=request.solo,
        terms=terms,
        pace=request.pace,
        coach=request.solo,
        chairs=[None] * terms.rules.built().players,
    )
    unnamed = request.solo and not clean_name(request.name)
    host = room.add("" if unnamed else nickname(room, request.name), keys)
    room.host = room.chairs[0] = host.id
    host.has_link = True
    if request.solo:
        fill_with_bots(room, request.level)
        host.ready = True
    return room


def nickname(room: Room, typed: str, owner: Member | None = None) -> str:
    name = clean_name(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError("server.name_length", most=MAX_NAME)
    for other in room.members:
        if other is owner or name_key(other.name) != name_key(name):
            continue
        if not other.left:
            raise InputError("server.name_taken", name=name)
        if room.scores(other):
            raise InputError("server.name_in_scores", name=name)
    return name


def join(room: Room, keys: Keys, shown: Credentials, request: Join) -> None:
    """One who had left, and still has their old secret, comes back as who they were."""
    if room.holder(shown.secret):
        raise InputError("server.already_member")
    if room.solo:
        raise Forbidden("server.solo")
    member = room.owner(shown.secret) or room.add()
    member.has_link |= reach(room, shown) == Reach.HISTORY
    member.name, member.keys = nickname(room, request.name, member), keys
    enter(room, member, request)


def enter(room: Room, member: Member, request: Join) -> None:
    _admit(room, member)
    if request.sit and room.stage == "waiting":
        take_chair(room, member, _open_chair(room) if request.chair is None else request.chair)


def _admit(room: Room, member: Member) -> None:
    member.left = False
    if len(room.people) > MAX_PEOPLE:
        raise InputError("server.room_full")
    if room.host is None:
        room.host = member.id


def _open_chair(room: Room) -> Chair | None:
    if None in room.chairs:
        return room.chairs.index(None)
    return next((chair for chair, member in enumerate(room.seated) if member.bot), None)


def recoverable(room: Room, recovery_hash: str) -> Member | None:
    return next((one for one in room.members if one.keys and one.keys.recovery == recovery_hash), None)


def recover(room: Room, keys: Keys, shown: Credentials) -> list[Decided | Notice]:
    """Give a new secret to whoever has this recovery code. A watcher who does so is no longer who they were."""
    member, passing = recoverable(room, keys.recovery), room.holder(shown.secret)
    if member is None:
        raise Forbidden("server.wrong_recovery")
    if passing and passing is not member:
        if passing.id in room.chairs:
            raise InputError("server.already_member")
        dissolve(room, passing)
    member.keys = keys
    _admit(room, member)
    return [Notice("recovered", member.id)]


def hand_over(room: Room, claimant: Member, owner: Member) -> None:
    """The claimant's browser becomes `owner`."""
    owner.keys, owner.autopilot, owner.ready = claimant.keys, None, False
    dissolve(room, claimant)
    _admit(room, owner)


def dissolve(room: Room, member: Member) -> None:
    leave(room, member)
    member.keys = None


def take_chair(room: Room, member: Member, chair: Chair | None) -> None:
    _before_match(room)
    occupant = None if chair is None else room.occupant(chair)
    if occupant is member:
        return
    if occupant and not occupant.bot:
        raise InputError("server.chair_taken")
    stand(room, member)
    if chair is not None:
        seat(room, member, chair)


def seat(room: Room, member: Member, chair: Chair) -> None:
    """Put `member` in a chair. A person who sat there watches, and a bot goes."""
    if occupant := room.occupant(chair):
        stand(room, occupant)
    room.chairs[chair] = member.id
    member.outside = False


def stand(room: Room, member: Member) -> None:
    chair = room.chair_of(member)
    if chair is None:
        return
    room.chairs[chair] = None
    if room.stage == "waiting":
        room.lot = None
    room.carried = tuple(mark for mark in room.carried if mark.seat != chair)
    member.ready, member.autopilot = False, None
    if member.bot:
        member.left = True


def set_bot(room: Room, chair: Chair, level: Level | None) -> None:
    occupant = room.occupant(chair)
    if occupant is None:
        if level:
            seat(room, room.add(bot=_new_bot(room, level)), chair)
    elif not occupant.bot:
        raise InputError("server.chair_taken")
    elif level:
        occupant.bot = replace(occupant.bot, level=level)
    else:
        _before_match(room)
        stand(room, occupant)


def _new_bot(room: Room, level: Level) -> Bot:
    taken = {member.bot.number for member in room.members if member.bot}
    return Bot(level, next(number for number in count() if number not in taken))


def fill_with_bots(room: Room, level: Level) -> None:
    for chair, occupant in enumerate(room.chairs):
        if occupant is None:
            set_bot(room, chair, level)


def resize(room: Room, players: int) -> None:
    """Have so many chairs. People keep one before bots do."""
    if players >= len(room.chairs):
        room.chairs += [None] * (players - len(room.chairs))
        return
    in_line = sorted(room.seated, key=lambda member: member.bot is not None)
    for member in in_line[players:]:
        stand(room, member)
    staying = [member.id for member in room.seated]
    room.chairs = [*staying, *[None] * (players - len(staying))]


def leave(room: Room, member: Member) -> None:
    """The chair stays theirs, played by a bot, until `tidy` finds the table between hands."""
    member.left, member.outside = True, False
    if room.host == member.id:
        room.host = next((heir.id for heir in (*room.players, *room.people)), None)


def send_away(room: Room, member: Member) -> None:
    """Their browser stays out for good. So that they cannot come back in another, the link changes too."""
    if member.left or not member.keys:
        raise InputError("server.no_member")
    if member.id in room.chairs:
        _before_match(room)
    room.removed = [*room.removed, member.keys.secret][-_REMOVALS_KEPT:]
    if member.person is not None:
        room.removed_people.append(member.person)
    dissolve(room, member)
    room.token = new_id()
    for staying in room.people:
        staying.has_link = True


def tidy(room: Room) -> None:
    """Free the chairs of those who have left, and forget any of them whom no score or proposal mentions."""
    if room.stage != "playing":
        for member in room.seated:
            if member.left:
                stand(room, member)
        if room.stage != "waiting":
            fill_with_bots(room, "expert")
    if all(player.id != room.paused_by for player in room.players):
        room.paused_by = None
    if not room.people:
        room.locked = False
    ballots = [room.ballot, *room.agreed, *(withdrawal.ballot for withdrawal in room.withdrawn)]
    named = {member for ballot in ballots if ballot for member in (ballot.by, ballot.other)}
    room.members = [one for one in room.members if not one.left or one.id in named or room.scores(one)]


def _before_match(room: Room) -> None:
    if room.stage != "waiting":
        raise InputError("server.match_begun")
