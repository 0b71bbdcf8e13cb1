"""Changes to circles, each stored before anyone is told, and a circle's tables."""

import time
from collections.abc import Callable
from typing import Final

from zhaniao.app.books.service import Books
from zhaniao.app.circles import index, membership, public, storage
from zhaniao.app.circles.filing import CircleBooks
from zhaniao.app.circles.model import Circle, Person
from zhaniao.app.circles.results_cache import ResultsCache
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.live.storage import has_room
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol import circle as wire
from zhaniao.app.protocol.room import Pace
from zhaniao.app.refusals import NotFound, TooMany
from zhaniao.app.rooms import in_circle
from zhaniao.app.rooms.state import Room, Terms
from zhaniao.app.runtime import Runtime
from zhaniao.app.stored import readable

MOST_TABLES: Final = 12
MOST_GAMES: Final = 20_000
MOST_BY_PHONE: Final = 50
GIVEN_UP_SECONDS: Final = 7 * 24 * 3600
_UNDER_WAY: Final = ("playing", "between")


def add_circle(data: Transaction, circle: Circle, phone: str, most: int) -> None:
    if data.count(storage.CIRCLES) >= most or len(data.values(storage.BY_PHONE, phone)) >= MOST_BY_PHONE:
        raise TooMany("circle.error.many_circles")
    storage.save(data, circle)
    index.write_whole(data, circle.id, {})


class Circles:
    def __init__(self, runtime: Runtime, rooms: Rooms, books: Books) -> None:
        self._store = runtime.store
        self._limits = runtime.config.limits
        self._rooms = rooms
        self.books = CircleBooks(runtime.store, books)
        self.queue = WorkQueue(runtime.workers, "circles", self._limits.circle_work)
        self.results = ResultsCache(runtime.store, self.queue)

    async def find(self, circle_id: str) -> Circle:
        return await self._store.read(storage.existing, circle_id)

    async def of_phone(self, phone: str | None) -> list[Circle]:
        return await self._store.read(
            lambda data: readable(data, storage.find, data.values(storage.BY_PHONE, phone or ""))
        )

    async def create(self, circle: Circle, phone: str) -> None:
        await self._store.write(add_circle, circle, phone, self._limits.stored_circles)

    async def edit(self, circle_id: str, edit: Callable[[Circle], None]) -> Circle:
        """Tables in memory follow at once, and any other before it next lets someone in."""

        def write(data: Transaction) -> tuple[Circle, list[str]]:
            circle = storage.existing(data, circle_id)
            edit(circle)
            storage.save(data, circle)
            return circle, list(data.values(storage.TABLES, circle_id))

        circle, codes = await self._store.write(write)
        for code in codes:
            if live := self._rooms.live.get(code):
                await live.follow(circle)
        return circle

    async def change(self, circle_id: str, phone: str | None, change: wire.CircleChange) -> None:
        left_out = change.game if isinstance(change, wire.LeaveOut) else None
        if left_out is not None and left_out not in await self._store.read(storage.game_keys, circle_id):
            raise NotFound("server.no_such_match")
        await self.edit(circle_id, lambda circle: membership.change(circle, phone, change, time.time()))

    async def move(self, code: str, phone: str) -> Circle:
        """Make `phone` the person whose code has this hash."""
        for circle_id in await self._store.read(lambda data: data.values(storage.BY_CODE, code)):
            return await self.edit(
                circle_id, lambda circle: membership.use_code(circle, code, phone, time.time())
            )
        raise NotFound("circle.error.wrong_code")

    async def state(self, circle: Circle, person: Person) -> wire.CircleState:
        stamp = await self._store.read(storage.stamp, circle.id)
        tables = [
            (room, self._rooms.presence(room)) for room in await self._store.read(storage.tables, circle.id)
        ]
        return public.circle_state(circle, person, stamp, tables, time.time())

    async def check_room(self, circle: Circle) -> None:
        """That it can take another game."""
        circle.check_whole()
        if await self._store.read(lambda data: len(index.read(data, circle.id) or ())) >= MOST_GAMES:
            raise TooMany("circle.error.many_games", most=MOST_GAMES)

    async def open_table(self, circle: Circle, person: Person, pace: Pace) -> str:
        """Its code. One who asks twice gets the table at which they are still waiting."""
        await self.check_room(circle)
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

        def listed(data: Transaction, room: Room) -> None:
            storage.existing(data, circle.id).check_whole()
            for code in data.values(storage.TABLES, circle.id):
                if not has_room(data, code):
                    data.delete(storage.TABLES, circle.id, code)
            data.put(storage.TABLES, circle.id, room.code, b"")

        room = in_circle.open_room(circle, person, terms, pace)
        await self._rooms.add(room, listed)
        return room.code

    def _is_idle(self, room: Room) -> bool:
        """A match that is under way may only have stopped for supper."""
        stopped = room.stage in _UNDER_WAY and time.time() - room.used < GIVEN_UP_SECONDS
        return not stopped and not self._rooms.presence(room).online

    async def delete(self, circle_id: str, phone: str | None) -> None:
        """Close its tables, and then delete it whole."""
        (await self.find(circle_id)).keeper(phone)
        for room in await self._store.read(storage.tables, circle_id):
            await self._rooms.delete(room.code)
        await self._store.write(delete_circle, circle_id)
