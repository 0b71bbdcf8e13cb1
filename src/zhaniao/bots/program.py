"""A bot in any language: a child process that is asked in one line of JSON, and answers in another."""

import atexit
import os
import shlex
import signal
import subprocess
import sys
import time
from codecs import BOM_UTF8
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Final

from msgspec import DecodeError
from msgspec.structs import asdict

from zhaniao.bots.base import Bot
from zhaniao.codec import decode, encode
from zhaniao.engine.actions import Action
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.rules import resolved

PROTOCOL: Final = 1
SECONDS: Final = 10.0
"""For an answer, unless ZHANIAO_BOT_SECONDS says otherwise."""
_FIRST_WAIT: Final = 6
"""How many times as long the first answer may take, since a bot may have a model to load."""
_GRACE: Final = 2.0
"""Seconds in which a bot may save its work once its input has ended."""
_LONGEST_ANSWER: Final = 4096


class ProgramError(RuntimeError):
    pass


class _Process:
    def __init__(self, command: str) -> None:
        try:
            self._child = subprocess.Popen(
                command if sys.platform == "win32" else shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Ctrl-C is for us, and a wrapper script's own children can be ended with it.
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise ProgramError(f"it could not be started ({error})") from None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._patience = _FIRST_WAIT
        # A pipe cannot be given a time limit on every system, but a queue can.
        Thread(target=self._exchange, daemon=True).start()

    def ask(self, question: bytes) -> bytes:
        seconds = float(os.environ.get("ZHANIAO_BOT_SECONDS", SECONDS)) * self._patience
        self._patience = 1
        self._questions.put(question + b"\n")
        try:
            if answer := self._answers.get(timeout=seconds):
                return answer
            raise ProgramError(f"it exited with status {self._child.wait(seconds)} before it answered")
        except (Empty, subprocess.TimeoutExpired):
            raise ProgramError(
                f"it gave no answer in {seconds:g} seconds; does it flush each line?"
            ) from None

    def end_input(self) -> None:
        self._questions.put(b"")

    def end(self, grace: float = 0) -> None:
        """End its input, and kill it unless it exits within `grace` seconds."""
        self.end_input()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(grace)
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()

    def _exchange(self) -> None:
        source, sink = self._child.stdout, self._child.stdin
        assert source and sink
        with suppress(OSError), source, sink:
            while question := self._questions.get():
                sink.write(question)
                sink.flush()
                self._answers.put(source.readline(_LONGEST_ANSWER))
            sink.close()
            # Its last words must not meet a closed pipe.
            source.read(_LONGEST_ANSWER)
        self._answers.put(b"")


_running: set[_Process] = set()
_idle: dict[str, list[_Process]] = {}
"""By command. Each question is whole in itself, so another process starts only while all are being asked."""
_lock: Final = Lock()


@atexit.register
def end_programs() -> None:
    """End every bot's process, even one that hangs, and return once all are gone."""
    with _lock:
        deadline = time.monotonic() + _GRACE
        for process in _running:
            process.end_input()
        while _running:
            _running.pop().end(max(0.0, deadline - time.monotonic()))
        _idle.clear()


def _free_process(command: str) -> _Process:
    with _lock:
        if idle := _idle.get(command):
            return idle.pop()
        _running.add(process := _Process(command))
        return process


class ProgramBot(Bot):
    def __init__(self, command: str, rules: Rules, seed: int = 0) -> None:
        super().__init__(rules, seed)
        self._command = command
        self._rules = {"protocol": PROTOCOL, "rules": rules.family, "options": resolved(rules)}

    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        seen = asdict(view) | {"seen": list(view.seen)}
        question = self._rules | {"seed": self.random.getrandbits(32), "view": seen, "offers": offers}
        process = _free_process(self._command)
        try:
            action = _offered(process.ask(encode(question)), offers)
        except BaseException:
            # What it says next might be its late answer to this question.
            process.end()
            with _lock:
                _running.discard(process)
            raise
        with _lock:
            if process in _running:
                _idle.setdefault(self._command, []).append(process)
        return action


def _offered(answer: bytes, offers: Sequence[Action]) -> Action:
    with suppress(DecodeError, ValueError, RecursionError):
        return offers[offers.index(decode(answer.removeprefix(BOM_UTF8), Action))]  # type: ignore[arg-type]  # a union is no `type`
    said = answer.decode(errors="replace").strip()[:200]
    raise ProgramError(f"it answered {said!r}, which is none of the offers {encode(offers).decode()}")
