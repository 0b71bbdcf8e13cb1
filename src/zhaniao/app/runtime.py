"""What every part of the application runs on: the settings, the host's ports, and tasks in the background."""

import asyncio
from collections import Counter
from collections.abc import Coroutine
from typing import Any

from zhaniao.app.config import AppConfig
from zhaniao.app.hooks import TableHooks
from zhaniao.app.ports import Servers, Store, Workers
from zhaniao.app.refusals import log_fault
from zhaniao.app.roster import Roster


class Runtime:
    def __init__(
        self, config: AppConfig, store: Store, workers: Workers, servers: Servers, hooks: TableHooks
    ) -> None:
        self.config = config
        self.store = store
        self.workers = workers
        self.servers = servers
        self.hooks = hooks
        self.roster = Roster(config.bots, workers)
        self.valuing = asyncio.Lock()
        """Held by the one seat whose waits are being valued."""
        self.sounding = asyncio.Lock()
        """Held by the one room whose sound is being passed on."""
        self.sound_bytes_by_address: Counter[str] = Counter()
        self.sound_bytes = 0
        """The size of the recordings that all rooms hold."""
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    async def cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault(error)
