"""A circle as its members are told of it. It is built field by field, so that no hash can slip out."""

from collections.abc import Iterable
from typing import Final

from zhaniao.app.circles.evenings import evening_of, zone_named
from zhaniao.app.circles.model import Circle, Person
from zhaniao.app.matches.public import rules_choice
from zhaniao.app.protocol import circle as wire
from zhaniao.app.rooms.public import member_states
from zhaniao.app.rooms.state import Presence, Room

_ANNOUNCED: Final = 7 * 24 * 3600
"""Seconds for which all are shown that someone has changed phones."""
_STILL_OPEN: Final = 6 * 3600
"""Seconds for which a table that waits, with nobody connected, is listed."""


def circle_state(
    circle: Circle, you: Person, stamp: str, tables: Iterable[tuple[Room, Presence]], now: float
) -> wire.CircleState:
    namesakes = [(one, circle.named(one.name)) for one in circle.applicants if you.keeper]
    return wire.CircleState(
        id=circle.id,
        link=circle.link,
        stamp=stamp,
        settings=wire.CircleSettings(circle.name, circle.zone, rules_choice(circle.rules), circle.hands),
        tonight=evening_of(now, zone_named(circle.zone)),
        you=you.id,
        people=tuple(_person(circle, one, now) for one in circle.people if one.merged_into is None),
        applicants=tuple(
            wire.CircleApplicant(one.id, one.name, namesake.id if namesake else None)
            for one, namesake in namesakes
        ),
        tables=tuple(
            _table(room, presence, you) for room, presence in tables if _is_open(room, presence, now)
        ),
    )


def _person(circle: Circle, person: Person, now: float) -> wire.CirclePerson:
    lately = person.phone and person.replaced and now - person.since < _ANNOUNCED
    return wire.CirclePerson(
        id=person.id,
        name=person.name,
        keeper=person.keeper,
        removed=person.removed,
        has_phone=person.phone is not None,
        moved=person.since if lately else None,
        let_in_by=None if person.let_in_by is None else circle.counted_as(person.let_in_by).id,
        codes=person.codes,
        has_code=bool(circle.codes_of(person)),
    )


def _is_open(room: Room, presence: Presence, now: float) -> bool:
    if room.stage == "waiting" and room.people and now - room.used < _STILL_OPEN:
        return True
    return room.stage in {"playing", "between"} or bool(presence.online)


def _table(room: Room, presence: Presence, you: Person) -> wire.CircleTable:
    members = [member for member in member_states(room, presence) if not member.left]
    free = None in room.chairs or any(member.bot for member in room.seated)
    return wire.CircleTable(
        code=room.code,
        stage=room.stage,
        rules=rules_choice(room.terms.rules),
        played=room.played,
        hands=room.terms.hands,
        seated=tuple(member for member in members if member.chair is not None),
        watching=tuple(member for member in members if member.chair is None),
        yours=any(member.person == you.id for member in (*room.people, *room.seated)),
        has_chair=room.stage == "waiting" and free and not room.locked,
    )
