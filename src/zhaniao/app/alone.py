"""The `Servers` of a host that shares its store with none: a server on SQLite, or a phone."""

from collections.abc import Callable

from zhaniao.app.ports import Ownership, Store, Topic
from zhaniao.errors import InputError


class Alone:
    """It owns every table for good, and has nobody to tell or to hear from."""

    after_newer = False

    def __init__(self, store: Store) -> None:
        self.read, self.write = store.read, store.write

    async def take(self, code: str, lost: Callable[[InputError | None], None]) -> Ownership:
        return self

    def release(self) -> None:
        pass

    def check_listening(self) -> None:
        pass

    def send(self, topic: Topic, text: str) -> None:
        pass

    def listen(self, topic: Topic, hear: Callable[[str], None]) -> None:
        pass
