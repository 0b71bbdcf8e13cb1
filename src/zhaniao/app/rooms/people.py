"""Coming, going and taking chairs."""

from typing import Final

from msgspec.structs import replace

from zhaniao.app.protocol.http import OpenTable
from zhaniao.app.protocol.room import Level, Settings
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms.state import Keys, Member, Room, chosen_rules
from zhaniao.engine.match import Chair
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name, name_key

MAX_PEOPLE: Final = 12
MAX_NAME: Final = 16


def open_room(code: str, request: OpenTable, keys: Keys) -> Room:
    settings = Settings(request.rules, request.hands, pace=request.pace, coach=request.solo)
    room = Room(code, request.solo, settings, [None] * chosen_rules(request.rules).players)
    unnamed = request.solo and not clean_name(request.name)
    host = room.add("" if unnamed else nickname(room, request.name), keys)
    room.host = room.chairs[0] = host.id
    if request.solo:
        fill_with_bots(room, request.level)
        host.ready = True
    return room


def nickname(room: Room, typed: str, owner: Member | None = None) -> str:
    name = clean_name(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError("server.name_length", most=MAX_NAME)
    if any(other is not owner and name_key(other.name) == name_key(name) for other in room.people):
        raise InputError("server.name_taken", name=name)
    return name


def join(room: Room, name: str, keys: Keys, sit: bool, chair: Chair | None) -> None:
    if room.solo:
        raise Forbidden("server.solo")
    if len(room.people) >= MAX_PEOPLE:
        raise InputError("server.room_full")
    member = room.add(nickname(room, name), keys)
    if room.host is None:
        room.host = member.id
    if sit and room.stage == "waiting":
        take_chair(room, member, _open_chair(room) if chair is None else chair)


def _open_chair(room: Room) -> Chair | None:
    if None in room.chairs:
        return room.chairs.index(None)
    return next((chair for chair, member in enumerate(room.seated) if member.bot), None)


def recover(room: Room, keys: Keys) -> Member:
    """Give a new secret to whoever has this recovery code."""
    for member in room.people:
        if member.keys and member.keys.recovery == keys.recovery:
            member.keys = replace(member.keys, secret=keys.secret)
            return member
    raise Forbidden("server.wrong_recovery")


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
    room.chairs[chair], room.lot = None, None
    room.carried = tuple(mark for mark in room.carried if mark.seat != chair)
    member.ready, member.autopilot = False, None
    if member.bot:
        member.left = True


def set_bot(room: Room, chair: Chair, level: Level | None) -> None:
    occupant = room.occupant(chair)
    if occupant is None:
        if level:
            seat(room, room.add(bot=level), chair)
    elif not occupant.bot:
        raise InputError("server.chair_taken")
    elif level:
        occupant.bot = level
    else:
        _before_match(room)
        stand(room, occupant)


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
    member.keys, member.left, member.outside = None, True, False
    if room.paused_by == member.id:
        room.paused_by = None
    if room.host == member.id:
        room.host = next((heir.id for heir in (*room.players, *room.people)), None)


def send_away(room: Room, member: Member) -> None:
    if not member.keys:
        raise InputError("server.no_member")
    if member.id in room.chairs:
        _before_match(room)
    leave(room, member)


def tidy(room: Room) -> None:
    """Free the chairs of those who have left, and forget any of them whom no score mentions."""
    if room.stage != "playing":
        for member in room.seated:
            if member.left:
                stand(room, member)
        if room.stage != "waiting":
            fill_with_bots(room, "expert")
    if any(member.left for member in room.members):
        hands = [result.members for result in room.results] + ([room.lineup.members] if room.lineup else [])
        mentioned = set().union(*hands)
        room.members = [member for member in room.members if not member.left or member.id in mentioned]


def _before_match(room: Room) -> None:
    if room.stage != "waiting":
        raise InputError("server.match_begun")
