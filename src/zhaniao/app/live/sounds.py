"""Passes voices and talk among a room's members. It holds up no move, and nothing of it is stored."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import Final

from zhaniao.app.limits import Limiter
from zhaniao.app.live.peer import Peer
from zhaniao.app.live.recordings import PIECE_BYTES, Recording
from zhaniao.app.protocol.client import Listen, SendSound
from zhaniao.app.protocol.server import Sound, SoundTaken
from zhaniao.app.refusals import Forbidden, TooMany, problem
from zhaniao.app.rooms.state import Room
from zhaniao.app.runtime import Runtime
from zhaniao.errors import InputError

TALK_KEPT_SECONDS: Final = 30
"""From its first piece: time for the longest talk to reach a slow phone."""
_SHARE_FOR_VOICES: Final = 0.75
"""Voices stay all evening, so they leave some of the memory for talk."""
_LONG_TURN: Final = 0.004
"""Seconds. After a longer turn of the event loop, sound waits for some more like it, up to `_LONGEST_WAIT`."""
_TURNS_FOR_MOVES: Final = 4
_LONGEST_WAIT: Final = 0.1


class Sounds:
    """A socket gets one piece for each `Listen`, so sound never piles up in front of a move."""

    def __init__(self, runtime: Runtime, room: Callable[[], Room]) -> None:
        self._runtime = runtime
        self._room = room
        self._rate = Limiter(runtime.config.limits.recordings, "voice.refused.fast")
        self._recordings: dict[str, Recording] = {}
        self._addresses: dict[Recording, str] = {}
        self._audiences: dict[Recording, set[Peer]] = {}
        """For each talk, the sockets that were listening to its speaker when it began."""
        self._listeners: dict[Peer, Listen] = {}
        self._waiting: set[Peer] = set()
        """The listeners whose latest `Listen` has had no answer."""
        self._taken: dict[Peer, SoundTaken] = {}
        """Answers that have yet to be sent."""
        self._answering = False

    def hear(self, peer: Peer, message: SendSound | Listen) -> None:
        present = {person.id for person in self._room().people}
        for recording in [one for one in self._recordings.values() if one.member not in present]:
            self._drop(recording)
        if isinstance(message, Listen):
            self._listeners[peer] = message
            self._waiting.add(peer)
        else:
            # Only a client that does not wait for its answers has one here.
            if earlier := self._taken.pop(peer, None):
                peer.send(earlier)
            try:
                self._taken[peer] = SoundTaken(message.id, self._take(peer, message), None)
            except InputError as refusal:
                self._taken[peer] = SoundTaken(message.id, 0, problem(refusal))
        if not self._answering:
            self._answering = True
            self._runtime.spawn(self._answer())

    def forget(self, peer: Peer) -> None:
        self._listeners.pop(peer, None)
        self._waiting.discard(peer)

    def clear(self) -> None:
        for recording in list(self._recordings.values()):
            self._drop(recording)

    async def _answer(self) -> None:
        """Answer in a turn of the event loop that no other room's sound has.

        Clients ask again only once they are answered. So when moves make the turns long, sound slows and moves do not.
        """
        async with self._runtime.sounding:
            began = time.monotonic()
            await asyncio.sleep(0)
            if (turn := time.monotonic() - began) > _LONG_TURN:
                await asyncio.sleep(min(_TURNS_FOR_MOVES * turn, _LONGEST_WAIT))
        self._answering = False
        for listener in list(self._waiting):
            self._serve(listener)
        while self._taken:
            peer, taken = self._taken.popitem()
            peer.send(taken)

    def _take(self, peer: Peer, piece: SendSound) -> int:
        """Add a piece if it is the next one, and give how much of its recording is here."""
        member = self._room().holder(peer.secret)
        if member is None or peer.closed:
            raise Forbidden("server.not_member")
        if recording := self._recordings.get(f"{member.id}/{piece.id}"):
            if piece.start == len(recording.data):
                recording.add(piece.data)
        elif piece.start == 0:
            self._rate.charge(member.id)
            recording = Recording.begun(member.id, piece)
            recording.add(piece.data)
            self._keep(recording, peer.address)
        return len(recording.data) if recording else 0

    def _keep(self, new: Recording, address: str) -> None:
        limits, share, old = self._runtime.config.limits, 1.0, None
        if new.clips is not None:
            share = _SHARE_FOR_VOICES
            voices = (one for one in self._recordings.values() if one.clips is not None)
            old = next((one for one in voices if one.member == new.member), None)
        more = new.size - (old.size if old else 0)
        here = sum(recording.size for recording in self._recordings.values())
        held = (
            (here, limits.sound_bytes_by_room),
            (self._runtime.sound_bytes_by_address[address], limits.sound_bytes_by_address),
            (self._runtime.sound_bytes, limits.sound_bytes),
        )
        # A smaller voice always fits, and an empty one is how a voice is taken back.
        if more > 0 and new.clips != () and any(used + more > share * most for used, most in held):
            raise TooMany("voice.refused.full")
        if old:
            self._drop(old)
        self._recordings[new.key] = new
        self._runtime.sound_bytes += new.size
        self._runtime.sound_bytes_by_address[address] += new.size
        self._addresses[new] = address
        if new.clips is None:
            listeners = self._listeners.items()
            self._audiences[new] = {peer for peer, asked in listeners if new.member not in asked.muted}
            asyncio.get_running_loop().call_later(TALK_KEPT_SECONDS, self._drop, new)

    def _drop(self, recording: Recording) -> None:
        if self._recordings.get(recording.key) is recording:
            del self._recordings[recording.key]
            self._audiences.pop(recording, None)
            self._runtime.sound_bytes -= recording.size
            self._runtime.sound_bytes_by_address -= Counter({self._addresses.pop(recording): recording.size})

    def _serve(self, peer: Peer) -> None:
        """Answer a waiting listener, if there is anything that it lacks."""
        asked, member = self._listeners[peer], self._room().holder(peer.secret)
        if member is None:
            return
        lacking = [
            recording
            for key, recording in self._recordings.items()
            if recording.member != member.id
            and recording.member not in asked.muted
            and asked.have.get(key, 0) < len(recording.data)
            and (recording.clips is not None or peer in self._audiences[recording])
        ]
        if not lacking:
            return
        oldest = {(one.member, one.clips is None): one for one in reversed(lacking)}
        # Talk goes first. Voices take turns, so that everybody's calls come before anybody's tiles.
        chosen = min(oldest.values(), key=lambda one: (one.clips is not None, asked.have.get(one.key, 0)))
        start = asked.have.get(chosen.key, 0)
        data = bytes(chosen.data[start : start + PIECE_BYTES])
        self._waiting.remove(peer)
        peer.send(Sound(chosen.member, chosen.id, start, data, None if start else chosen.clips))
