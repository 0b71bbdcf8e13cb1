"""Rooms as release 0.1 stored them, brought up to date the first time that each is asked for.

Such a room has no version. Its rules are a preset's name with changes, and the hands of all its matches lie in
two collections under its code. Each of those matches becomes a stored match.
"""

import gzip
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any, Final, TypeVar

import msgspec
from msgspec.structs import replace

from zhaniao.app.live import storage
from zhaniao.app.matches import storage as matches
from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.matches.model import Bot, Participant, PlayedHand, StoredMatch, Win, wins_in, with_hand
from zhaniao.app.ports import Store, Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.app.rooms.state import Room, Terms
from zhaniao.app.rooms.terms import merged
from zhaniao.app.tokens import new_id
from zhaniao.codec import decode, encode, plain
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.record import Record, dumps, loads

T = TypeVar("T")
Old = dict[str, Any]

_RECORDS: Final = "records"
_RESULTS: Final = "results"
_SAME: Final = ("code", "solo", "chairs", "host", "stage", "dealer", "carried", "lineup", "lot", "paused_by")
_COUNTERS: Final = ("last_member", "last_hand", "last_ballot")


async def read_rooms(store: Store, codes: list[str], work: Callable[[Transaction], T]) -> T:
    """Run `work`, which reads these rooms, upgrading them first if it finds that it has to."""
    with suppress(storage.Outdated):
        return await store.read(work)
    for code in codes:
        with suppress(Damaged):
            await store.write(current_room, code)
    try:
        return await store.read(work)
    except storage.Outdated:
        raise Damaged from None


def current_room(data: Transaction, code: str) -> Room | None:
    """The room, in a transaction that may write."""
    try:
        return storage.find_room(data, code)
    except storage.Outdated:
        try:
            return _upgrade(data, decode(data.get(storage.ROOMS, code) or b"", Old))
        except (LookupError, TypeError, ValueError):
            raise Damaged from None


def delete_old_hands(data: Transaction, code: str) -> None:
    data.delete(_RECORDS, code)
    data.delete(_RESULTS, code)


def _upgrade(data: Transaction, old: Old) -> Room:
    room = _room(old, data.saved_at(storage.ROOMS, old["code"]))
    played = {match.number: match for match in _matches(data, old, room)}
    room.earlier_matches = [played[n].id if n in played else new_id() for n in range(1, old["match"])]
    if room.stage != "waiting":
        room.match = played.get(old["match"]) or _new_match(room, old["match"], room.used)
        room.match = replace(room.match, finished=room.stage == "over")
    for match in played.values():
        matches.save(data, room.match if room.match and match.id == room.match.id else match)
        for member in room.members:
            if member.keys and match.person(member.id):
                matches.add_player(data, match.id, member.keys.secret, member.id)
    if room.lineup and room.stage == "playing" and (found := _record(data, room.code, room.lineup.id)):
        data.put(storage.IN_PLAY, room.code, "", dumps(found[0]))
    delete_old_hands(data, room.code)
    storage.save_room(data, room)
    return room


def _room(old: Old, used: float) -> Room:
    settings, terms = old["settings"], _terms(old["settings"])
    bots = [member["id"] for member in old["members"] if member.get("bot")]
    members = [
        member
        | {"has_link": True, "earlier_turtles": member.get("kept_turtles", 0)}
        | ({"bot": Bot(member["bot"], bots.index(member["id"]))} if member.get("bot") else {})
        for member in old["members"]
    ]
    ballots = list(_ballots(old, terms))
    new = {key: old[key] for key in _SAME + _COUNTERS} | {
        **{key: settings[key] for key in ("seating", "clock", "pace", "coach")},
        # A solo table's code was too long to guess, so its links stay as good as they were.
        "token": "" if old["solo"] else new_id(),
        "used": used,
        "terms": terms,
        "members": members,
        "agreed": ballots[: len(old["agreed"])],
        "ballot": ballots[-1] if old["ballot"] else None,
        "voided": old["voided"] and {"hand": old["voided"], "cause": "updated"},
    }
    return decode(encode(new), Room)


@cache
def _presets() -> Old:
    """Read the presets as they were in that release, whatever they have become."""
    return decode(files(__package__).joinpath("presets_0_1.json").read_bytes(), Old)


def _terms(old: Old) -> Terms:
    name, changes = old["rules"]["preset"], old["rules"]["options"]
    preset = _presets()[name]
    return Terms(
        replace(HouseRules.of(preset["family"], preset["options"] | changes), preset=name), old["hands"]
    )


def _ballots(old: Old, in_force: Terms) -> Iterator[Old]:
    """Those agreed, and then the open one."""
    coming = in_force
    for ballot in [*old["agreed"], *filter(None, [old["ballot"]])]:
        motion = ballot["motion"]
        match motion["type"]:
            case "change_rules":
                coming = merged(coming, in_force, _terms(motion))
                change = {"type": "new_terms", "terms": plain(coming)}
            case "swap_in":
                # An empty chair names nobody to swap with, and the table will say so.
                change = {"type": "swap", "member": old["chairs"][motion["chair"]] or ballot["by"]}
            case "take_back":
                change = {"type": "seat_return", "member": motion["member"]}
            case kind:
                renamed = {"redraw": "new_seating", "turn_outside": "outside_birds", "end_match": "early_end"}
                change = {"type": renamed[kind]}
        yield ballot | {"change": change}


def _new_match(room: Room, number: int, started: float) -> StoredMatch:
    return StoredMatch(id=new_id(), number=number, solo=room.solo, started=started, ended=started)


def _matches(data: Transaction, old: Old, room: Room) -> Iterator[StoredMatch]:
    """Yield an old room's matches, each as if finished. Their records are stored on the way."""
    people = {member.id: member.participant() for member in room.members}
    turtles: dict[int, int] = {}
    for number, results in groupby(_results(data, old), lambda result: result.get("match", 1)):
        match = None
        for result in results:
            record, ended = _record(data, room.code, result["id"]) or (None, 0.0)
            match = match or _new_match(room, number, ended or room.used)
            if record:
                matches.save_record(data, match.id, result["id"], record)
            for seat, member in enumerate(result["members"]):
                people.setdefault(member, _forgotten(member, record.names[seat] if record else "?", people))
                if number < old["match"]:
                    people[member] = replace(people[member], earlier_turtles=turtles.get(member, 0))
                else:
                    people[member] = room.member(member).participant()
            hand = _hand(result, record, ended or room.used, len(room.chairs))
            match = with_hand(match, hand, _rules(result, record, room), people.values())
        assert match is not None
        turtles |= {person.id: person.turtles for person in match.people}
        yield replace(match, finished=True)


def _results(data: Transaction, old: Old) -> Iterator[Old]:
    """The room has its own copy of those of its latest match."""
    latest = {result["id"]: result for result in old["results"]}
    for hand in range(1, old["last_hand"] + 1):
        with suppress(Damaged, msgspec.DecodeError):
            yield latest.get(hand) or decode(data.get(_RESULTS, old["code"], f"{hand:09d}") or b"", Old)


def _record(data: Transaction, code: str, hand: int) -> tuple[Record, float] | None:
    """Read an old record and when it was written, which only its gzip header says. None if it is damaged."""
    with suppress(InputError, OSError, EOFError, zlib.error):
        stored = data.get(_RECORDS, code, f"{hand:09d}") or b""
        return loads(gzip.decompress(stored)), float(int.from_bytes(stored[4:8], "little"))
    return None


def _forgotten(member: int, name: str, people: dict[int, Participant]) -> Participant:
    """One who left before the latest match, and of whom only the records have a name. A bot has none."""
    number = sum(person.bot is not None for person in people.values())
    return Participant(member, name, None if name else Bot("expert", number))


def _rules(result: Old, record: Record | None, room: Room) -> HouseRules:
    rules, family = room.terms.rules, result["family"]
    if record is None:
        return rules if rules.family == family else HouseRules.of(family, {})
    preset = rules.preset if rules.family == family else family
    return replace(HouseRules.of(family, record.options), preset=preset)


def _hand(result: Old, record: Record | None, ended: float, chairs: int) -> PlayedHand:
    members, points, giver = tuple(result["members"]), tuple(result["points"]), result["giver"]
    if record:
        wins, declared = (wins_in(record.events, members, role) for role in ("win", "declaration"))
    else:
        how, declared = SELF_DRAW if giver is None else DISCARD, ()
        wins = tuple(
            Win(winner, giver, how, 0, tuple(patterns), points[members.index(winner)])
            for winner, patterns in zip(result["winners"], result["patterns"], strict=True)
        )
    players = record.players if record else min(chairs, len(members))
    return PlayedHand(result["id"], result["number"], ended, players, members, points, wins, declared)
