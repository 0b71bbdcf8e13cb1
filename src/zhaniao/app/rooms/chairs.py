"""Who sits in which chair: people, bots, and bots that keep a chair for a person."""

from itertools import count

from msgspec.structs import replace

from zhaniao.app.matches.model import Bot
from zhaniao.app.protocol.room import Level
from zhaniao.app.rooms.state import Member, Presence, Room
from zhaniao.engine.match import Chair
from zhaniao.errors import InputError


def open_chair(room: Room) -> Chair | None:
    """Find a free chair, or else a bot's."""
    if None in room.chairs:
        return room.chairs.index(None)
    return next((chair for chair, member in enumerate(room.seated) if member.bot), None)


def take_chair(room: Room, member: Member, chair: Chair | None) -> None:
    require_waiting(room)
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
    member.outside, member.undecided = False, not member.bot
    if bot := room.bot_keeping_chair(member):
        bot.keeps_for = None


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
            seat(room, _new_bot(room, level), chair)
    elif not occupant.bot:
        raise InputError("server.chair_taken")
    elif level:
        occupant.bot = replace(occupant.bot, level=level)
    else:
        require_waiting(room)
        stand(room, occupant)


def _new_bot(room: Room, level: Level) -> Member:
    taken = {member.bot.number for member in room.members if member.bot}
    return room.add(bot=Bot(level, next(number for number in count() if number not in taken)))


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


def give_back(room: Room, member: Member) -> None:
    """Seat `member` in the chair that a bot has kept for them, if one has."""
    if bot := room.bot_keeping_chair(member):
        seat(room, member, room.chairs.index(bot.id))


def tidy(room: Room, presence: Presence) -> None:
    """Between hands, let a bot keep the chair of whoever may not be dealt in, and give it back when they are here.

    That is one who has left, and one who is away on 托管 without ever having agreed to play in that chair.
    """
    for member in room.seated if room.stage != "playing" else ():
        chair = room.chairs.index(member.id)
        undecided = not member.ready and (member.undecided or room.stage == "waiting")
        if member.left and room.stage == "waiting":
            stand(room, member)
        elif member.left or (undecided and member.autopilot and member.id not in presence.online):
            bot = _new_bot(room, "expert")
            seat(room, bot, chair)
            bot.keeps_for = member.id
        elif member.keeps_for is not None and member.keeps_for in presence.online:
            give_back(room, room.member(member.keeps_for))
    if all(player.id != room.paused_by for player in room.players):
        room.paused_by = None


def require_waiting(room: Room) -> None:
    if room.stage != "waiting":
        raise InputError("server.match_begun")
