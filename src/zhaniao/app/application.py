"""The application's parts, put together once. A host makes one `Application`, and passes it every call."""

import secrets

from zhaniao.app.alone import Alone
from zhaniao.app.books.service import Books
from zhaniao.app.circles import book_hooks, tables
from zhaniao.app.circles.service import Circles
from zhaniao.app.config import AppConfig
from zhaniao.app.expiry import Expiry
from zhaniao.app.limits import SharedLimiter
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.ports import Servers, Store, Workers
from zhaniao.app.readings import Readings
from zhaniao.app.refusals import Forbidden
from zhaniao.app.runtime import Runtime
from zhaniao.app.tokens import digest
from zhaniao.app.work_queue import WorkQueue


class Application:
    def __init__(
        self, config: AppConfig, store: Store, workers: Workers, servers: Servers | None = None
    ) -> None:
        limits, servers = config.limits, servers or Alone(store)
        self.config = config
        self.store = store
        self.runtime = Runtime(config, store, workers, servers, tables.HOOKS)
        self.guesses = SharedLimiter(limits.guesses, "server.too_many_guesses", servers, "guesses")
        self.openings = SharedLimiter(limits.openings, "server.too_many_tables", servers, "openings")
        self.uploads = SharedLimiter(limits.uploads, "server.too_much_stored", servers, "uploads")
        self.questions = WorkQueue(workers, "questions", limits.questions)
        self.coaching = WorkQueue(workers, "coach", limits.coaching)
        self.rooms = Rooms(self.runtime, self.guesses)
        self.books = Books(self.runtime, book_hooks.HOOKS)
        self.circles = Circles(self.runtime, self.rooms, self.books)
        self.expiry = Expiry(self.rooms)
        self._readings = Readings(store)

    def start(self) -> None:
        """Start the background jobs. Call it from within the event loop."""
        self.runtime.spawn(self.rooms.live.sweep())
        self.runtime.spawn(self.rooms.live.presences.repeat())
        if self.config.public:
            self.runtime.spawn(self.expiry.repeat())

    async def stop(self) -> None:
        self.rooms.live.stop()
        await self.runtime.cancel_tasks()

    async def note_reading(self, stored_id: str) -> None:
        """Keep a match, book or circle from expiring."""
        if self.config.public:
            await self._readings.note(stored_id)

    def check_password(self, asker: str, password: str) -> None:
        """Let only those through who may start something new here."""
        if not self.config.password:
            return
        if not password:
            raise Forbidden("server.needs_password")
        with self.guesses.charging_for(asker, Forbidden):
            if not secrets.compare_digest(digest(password), digest(self.config.password)):
                raise Forbidden("server.wrong_password")
