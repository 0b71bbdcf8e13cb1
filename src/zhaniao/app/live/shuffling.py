"""Gathers the players' shares of a shuffle, in an order that lets nobody choose the wall.

The server shows the fingerprint of its salt. Each phone pledges the fingerprint of a fresh share, and gives the
share only once it has been shown every pledge. So all are bound before any secret is out, and a server cannot
try out a share of its own making, or of a friend's, against the others.
"""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from zhaniao.app.live.connections import Connections
from zhaniao.app.live.peer import Peer, send_to
from zhaniao.app.protocol.client import Pledge, Share
from zhaniao.app.protocol.server import Pledged, Sealed
from zhaniao.app.rooms.progress import next_players
from zhaniao.app.rooms.public import rule_facts
from zhaniao.app.rooms.state import Room
from zhaniao.app.runtime import Runtime
from zhaniao.engine.scoring import Seat
from zhaniao.record.shuffle import fingerprint


class Shuffle(NamedTuple):
    salt: str
    shares: tuple[str | None, ...]
    """By seat."""


class Shuffler:
    """Keeps a room's shuffle for its next deal. Nothing is stored until that is dealt."""

    def __init__(self, connections: Connections, runtime: Runtime, gathered: Callable[[], None]) -> None:
        self._connections = connections
        self._runtime = runtime
        self._gathered = gathered
        self._deal: object = None
        self._gathering: _Gathering | None = None

    def shuffle_for(self, room: Room) -> Shuffle | None:
        """The shuffle of the hand that is due, or None until `gathered` is called. Asking again changes nothing."""
        members = [member.id for member in next_players(room)]
        deal = (len(room.earlier_matches), room.last_hand, members, room.terms.rules)
        if self._gathering is None or deal != self._deal:
            holders = {peer: room.holder(peer.secret) for peer in self._connections.peers if peer.shuffles}
            seats = {
                peer: members.index(one.id) for peer, one in holders.items() if one and one.id in members
            }
            self._deal, self._gathering = deal, _Gathering(seats, len(members))
            if seats:
                self._runtime.spawn(self._gather(self._gathering, room))
        return self._gathering.shuffle

    def hear(self, peer: Peer, message: Pledge | Share) -> None:
        if self._gathering:
            self._gathering.hear(peer, message)

    async def _gather(self, gathering: "_Gathering", room: Room) -> None:
        await gathering.run(room, self._runtime.config.timing.share)
        self._gathered()


class _Gathering:
    def __init__(self, seats: dict[Peer, Seat], players: int) -> None:
        self._seats = seats
        self._salt = secrets.token_hex(32)
        self._seal = fingerprint(self._salt)
        self._pledges: list[str | None] = [None] * players
        self._shares: list[str | None] = [None] * players
        self._pledging = True
        self._awaited = set(seats.values())
        self._answered = asyncio.Event()
        self.shuffle = None if seats else Shuffle(self._salt, tuple(self._shares))

    async def run(self, room: Room, patience: float) -> None:
        match, number, facts = len(room.earlier_matches) + 1, room.played + 1, rule_facts(room.rules)
        for peer, seat in self._seats.items():
            peer.send(Sealed(self._seal, match, number, seat, facts))
        await self._wait(patience)
        self._pledging = False
        self._awaited = {seat for seat, pledge in enumerate(self._pledges) if pledge}
        send_to(self._seats, Pledged(self._seal, tuple(self._pledges)))
        await self._wait(patience)
        self.shuffle = Shuffle(self._salt, tuple(self._shares))

    def hear(self, peer: Peer, message: Pledge | Share) -> None:
        """Take a seat's first pledge, and then the share that matches it. Anything else is late, and dropped."""
        seat = self._seats.get(peer)
        if seat is None or seat not in self._awaited or message.seal != self._seal:
            return
        if isinstance(message, Pledge) and self._pledging:
            self._pledges[seat] = message.pledge
        elif isinstance(message, Share) and fingerprint(message.share) == self._pledges[seat]:
            self._shares[seat] = message.share
        else:
            return
        self._awaited.remove(seat)
        self._answered.set()

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._awaited:
                    await self._answered.wait()
                    self._answered.clear()
