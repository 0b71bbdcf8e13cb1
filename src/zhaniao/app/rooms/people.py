"""Coming into a room, coming back to it, and going."""

from typing import Final

from zhaniao.app.protocol.client import Join
from zhaniao.app.protocol.http import OpenTable
from zhaniao.app.protocol.server import Decided, Notice
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms import chairs
from zhaniao.app.rooms.access import Credentials, Identity, Reach, identify
from zhaniao.app.rooms.state import Keys, Member, Room
from zhaniao.app.rooms.terms import chosen_terms
from zhaniao.app.tokens import new_id
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name, name_key

MAX_PEOPLE: Final = 12
MAX_NAME: Final = 16
_REMOVALS_KEPT: Final = 100
_REPLACED_KEPT: Final = 24
_LEAVERS_KEPT: Final = 24
"""Of those who have no score in the present match."""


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
    host = room.add(keys=keys)
    if clean_name(request.name) or not request.solo:
        rename(room, host, request.name)
    room.host = room.chairs[0] = host.id
    host.has_link = True
    if request.solo:
        chairs.fill_with_bots(room, request.level)
        host.ready = True
    return room


def rename(room: Room, member: Member, typed: str) -> None:
    """Give `member` a name that nobody else has. One who left it behind with no score loses it, and their place."""
    name = clean_name(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError("server.name_length", most=MAX_NAME)
    for other in room.members:
        if other is member or name_key(other.name) != name_key(name):
            continue
        if not other.left:
            raise InputError("server.name_taken", name=name)
        if room.scores(other):
            raise InputError("server.name_in_scores", name=name)
        other.keys = None
    member.name = name


def join(room: Room, keys: Keys, credentials: Credentials, request: Join) -> None:
    """Make a visitor a member, with these keys. One who was here before is the same member again."""
    who = identify(room, credentials)
    if who.member:
        raise InputError("server.already_member")
    if room.solo and not who.former:
        raise Forbidden("server.solo")
    member = _place_of(room, who)
    if who.person:
        member.person, member.name = who.person.id, who.person.name
    elif not who.former or (request.name and not room.scores(member)):
        rename(room, member, request.name)
    member.keys = keys
    member.has_link |= who.reach == Reach.HISTORY
    _admit(room, member)
    if request.sit and room.stage == "waiting":
        chairs.take_chair(room, member, chairs.open_chair(room) if request.chair is None else request.chair)


def _place_of(room: Room, who: Identity) -> Member:
    if not who.person:
        return who.former or room.add()
    # One who was removed from the circle and let in again has no keys here, and may have a score.
    member = who.former or next((one for one in room.members if one.person == who.person.id), None)
    if member and room.in_hand(member) and room.owner(who.person.phone) is not member:
        raise InputError("circle.error.next_hand")
    return member or room.add()


def recoverable(room: Room, recovery_hash: str) -> Member | None:
    return next((one for one in room.members if one.keys and one.keys.recovery == recovery_hash), None)


def recover(room: Room, keys: Keys, credentials: Credentials) -> list[Decided | Notice]:
    """Give a new secret to whoever has this recovery code. A watcher who lends their browser to it leaves."""
    member, lender = recoverable(room, keys.recovery), room.holder(credentials.secret)
    if member is None:
        raise Forbidden("server.wrong_recovery")
    if lender and lender is not member:
        if lender.id in room.chairs:
            raise InputError("server.already_member")
        leave(room, lender)
    _replace_keys(room, member, keys)
    _admit(room, member)
    return [Notice("recovered", member.id)]


def hand_over(room: Room, claimant: Member, owner: Member) -> None:
    """Make the claimant's browser `owner`."""
    _replace_keys(room, owner, claimant.keys)
    owner.autopilot, owner.ready = None, False
    dissolve(room, claimant)
    _admit(room, owner)


def _replace_keys(room: Room, member: Member, keys: Keys | None) -> None:
    """Give `member` another browser's keys, and note the old secret so that its browser can be told why."""
    if member.keys:
        room.replaced = [*room.replaced, member.keys.secret][-_REPLACED_KEPT:]
    member.keys = keys


def _admit(room: Room, member: Member) -> None:
    """Let a member in, as the last step of every way in. `chairs.tidy` then gives back a chair that a bot has kept."""
    member.left = False
    if len(room.people) > MAX_PEOPLE:
        raise InputError("server.room_full")
    if room.host is None:
        room.host = member.id


def leave(room: Room, member: Member) -> None:
    """Let `member` go, with the keys to come back by. A bot plays their chair to the end of the hand."""
    member.left, member.outside, member.ready, member.undecided = True, False, False, True
    if room.host == member.id:
        room.host = next((heir.id for heir in (*room.players, *room.people)), None)


def dissolve(room: Room, member: Member) -> None:
    """Let `member` go for good."""
    leave(room, member)
    member.keys = None


def send_away(room: Room, member: Member) -> None:
    """Keep `member` out for good. So that they cannot come back as another, the link changes too."""
    if not member.keys:
        raise InputError("server.no_member")
    if member.id == room.host:
        raise Forbidden("server.host_stays")
    if member.id in room.chairs:
        chairs.require_waiting(room)
    room.removed = [*room.removed, member.keys.secret][-_REMOVALS_KEPT:]
    if member.person is not None:
        room.removed_people.append(member.person)
    dissolve(room, member)
    room.token = new_id()
    for other in room.members:
        if not other.left:
            other.has_link = True
        elif not room.scores(other):
            # Nobody can see who has left without a score, and it may be the same person in another browser.
            other.keys = None


def tidy(room: Room) -> None:
    """Forget those who have left and whom nothing mentions, but for the latest who may yet come back."""
    if not room.people:
        room.locked = False
    listed = {member.id for member in room.listed}
    leavers = [member.id for member in room.members if member.keys and member.id not in listed]
    kept = listed.union(leavers[-_LEAVERS_KEPT:])
    room.members = [member for member in room.members if member.id in kept]
