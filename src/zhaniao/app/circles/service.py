"""Changes circles, storing each change before anyone is told, and opens their tables."""

import time
from collections.abc import Callable
from typing import Final

from zhaniao.app.books.service import Books
from zhaniao.app.circles import index, membership, merging, public, storage
from zhaniao.app.circles.books import CircleBooks
from zhaniao.app.circles.deletion import delete_circle
from zhaniao.app.circles.imports import Imports
from zhaniao.app.circles.model import Circle, Person
from zhaniao.app.circles.results import guest_row, person_row
from zhaniao.app.circles.results_cache import ResultsCache
from zhaniao.app.circles.tables import copy_of
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol import circle as wire
from zhaniao.app.protocol.room import Pace
from zhaniao.app.refusals import NotFound, TooMany
from zhaniao.app.rooms import in_circle
from zhaniao.app.rooms.state import Room, Terms
from zhaniao.app.runtime import Runtime
from zhaniao.app.stored import readable
from zhaniao.app.work_queue import WorkQueue

MOST_TABLES: Final = 12
GIVEN_UP_SECONDS: Final = 7 * 24 * 3600
_UNDER_WAY: Final = ("playing", "between")


class Circles:
    """Finds and changes circles, and opens their tables."""

    def __init__(self, runtime: Runtime, rooms: Rooms, books: Books) -> None:
        self._store = runtime.store
        self._limits = runtime.config.limits
        self._rooms = rooms
        self.books = CircleBooks(runtime, books)
        self.imports = Imports(runtime)
        self.queue = WorkQueue(runtime.workers, "circles", self._limits.circle_work)
        self.results = ResultsCache(runtime.store, self.queue)

    async def find(self, circle_id: str) -> Circle:
        return await self._store.read(storage.existing, circle_id)

    async def of_phone(self, phone: str | None) -> list[Circle]:
        return await self._store.read(
            lambda data: readable(data, storage.find, data.values(storage.BY_PHONE, phone or ""))
        )

    async def create(self, circle: Circle, phone: str) -> None:
        def add(data: Transaction) -> None:
            storage.add(data, circle, phone, self._limits.stored_circles)
            index.write_whole(data, circle.id, {})

        await self._store.write(add)

    async def edit(self, circle_id: str, edit: Callable[[Transaction, Circle], None]) -> Circle:
        """Read, edit and store a circle in one transaction, and then tell its tables."""

        def write(data: Transaction) -> tuple[Circle, list[str]]:
            circle = storage.existing(data, circle_id)
            edit(data, circle)
            storage.save(data, circle)
            return circle, list(data.values(storage.TABLES, circle_id))

        circle, codes = await self._store.write(write)
        await self._tell_tables(circle, codes)
        return circle

    async def _tell_tables(self, circle: Circle, codes: list[str]) -> None:
        """Bring the tables in memory into line. Any other catches up before it next lets someone in."""
        for code in codes:
            if live := self._rooms.live.get(code):
                await live.renew_circle(copy_of(circle))

    async def change(self, asker: str, circle_id: str, phone: str | None, change: wire.CircleChange) -> None:
        games = await self._games_concerned(asker, circle_id, change)

        def edit(data: Transaction, circle: Circle) -> None:
            membership.author(circle, phone, change)
            match change:
                case wire.LeaveOut(game) if game not in storage.game_keys(data, circle_id):
                    raise NotFound("server.no_such_match")
                case wire.MergePeople(one, into):
                    merging.check_never_met(data, circle, circle.person(one), circle.person(into), games)
                case wire.ClaimGuest(guest, person):
                    merging.claim_guest(data, circle, guest, circle.person(person), games)
            membership.change(circle, phone, change, time.time())

        await self.edit(circle_id, edit)

    async def _games_concerned(self, asker: str, circle_id: str, change: wire.CircleChange) -> set[str]:
        """Find the keys of the games that making two names one has to look into."""
        match change:
            case wire.MergePeople(one, into):
                asked = wire.Selection(row=person_row(one), against=person_row(into))
            case wire.ClaimGuest(guest):
                asked = wire.Selection(row=guest_row(guest))
            case _:
                return set()
        return {game.key for game in (await self.results.of_circle(asker, circle_id)).selected(asked)}

    async def move(self, code: str, phone: str) -> Circle:
        """Make `phone` the person whose code has this hash."""
        for circle_id in await self._store.read(lambda data: data.values(storage.BY_CODE, code)):
            return await self.edit(
                circle_id, lambda _, circle: membership.use_code(circle, code, phone, time.time())
            )
        raise NotFound("circle.error.wrong_code")

    async def state(self, circle: Circle, person: Person) -> wire.CircleState:
        stamp, rooms = await self._store.read(
            lambda data: (storage.stamp(data, circle.id), storage.tables(data, circle.id))
        )
        tables = [(room, self._rooms.presence(room)) for room in rooms]
        return public.circle_state(circle, person, stamp, tables, time.time())

    async def open_table(self, circle: Circle, person: Person, pace: Pace) -> str:
        """Open a table and give its code. One who asks twice gets the table at which they are still waiting."""
        await self._store.read(storage.check_room, circle.id)
        terms, tables = Terms(circle.rules, circle.hands), await self._store.read(storage.tables, circle.id)
        for room in tables:
            host = room.holder(person.phone)
            if host and host.id == room.host and room.stage == "waiting" and room.terms == terms:
                return room.code
        if len(tables) >= MOST_TABLES:
            idle = [room for room in tables if self._is_idle(room)]
            if not idle:
                raise TooMany("circle.error.many_tables", most=MOST_TABLES)
            oldest = min(idle, key=lambda room: (room.stage in _UNDER_WAY, room.used))
            await self._rooms.delete(oldest.code)
        room = in_circle.open_room(copy_of(circle), person.phone or "", terms, pace)
        await self._rooms.add(room, lambda data, added: storage.list_table(data, circle.id, added.code))
        return room.code

    def _is_idle(self, room: Room) -> bool:
        """Say whether a table may make way for another. A match under way may only have stopped for supper."""
        stopped = room.stage in _UNDER_WAY and time.time() - room.used < GIVEN_UP_SECONDS
        return not stopped and not self._rooms.presence(room).online

    async def delete(self, circle_id: str, phone: str | None) -> None:
        """Close its tables, and then delete it whole."""
        (await self.find(circle_id)).keeper(phone)
        for room in await self._store.read(storage.tables, circle_id):
            await self._rooms.delete(room.code)
        await self._store.write(delete_circle, circle_id)
