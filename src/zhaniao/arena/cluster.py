"""The executor for a Dask cluster. The scheduler runs a lost worker's tasks again, with the same results."""

import logging
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any, Final

import distributed
from distributed.comm.core import CommClosedError

from zhaniao.arena.executors import Executor, Result, Task, in_order
from zhaniao.errors import InputError
from zhaniao.notation import quoted
from zhaniao.version import __version__

CONNECT_SECONDS: Final = 10
WORKER_SECONDS: Final = 60


class _Client(distributed.Client):
    def __del__(self) -> None:
        """Do nothing, since Dask's own finaliser hangs on a refused address. `connect` closes its client."""


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        with self._explained():
            threads = max(1, sum(self._client.nthreads().values()))
            yield from in_order(lambda task: self._client.submit(function, task, pure=False), tasks, threads)

    def prepare(self, function: Callable[[], object]) -> None:
        with self._explained():
            self._client.gather(
                [
                    self._client.submit(function, workers=[worker], allow_other_workers=True, pure=False)
                    for worker in self._client.nthreads()
                ]
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except distributed.KilledWorker:
            raise InputError("arena.worker_died") from None
        except Exception as error:
            if isinstance(error, CancelledError | CommClosedError) or self._client.status != "running":
                raise InputError("arena.cluster.lost") from None
            raise


@contextmanager
def connect(address: str) -> Iterator[Executor]:
    # Dask logs as tracebacks the same failures that are put into words here.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client: Any = _Client(  # type: ignore[no-untyped-call]
            address.strip(), timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError, TypeError, OverflowError) as error:
        raise InputError("arena.cluster.unreachable", address=quoted(address), cause=str(error)) from None
    try:
        _check_workers(client)
        yield Cluster(client)
    finally:
        client.close()


def _check_workers(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise InputError("arena.cluster.no_workers", seconds=WORKER_SECONDS) from None

    def version() -> str:
        """Return a worker's version. Being local, this is sent whole, and runs even where the package is missing."""
        try:
            return str(__import__("zhaniao").__version__)
        except ImportError:
            return ""

    for worker, found in client.run(version).items():
        if found != __version__:
            raise InputError("arena.cluster.version", worker=worker, version=__version__)
