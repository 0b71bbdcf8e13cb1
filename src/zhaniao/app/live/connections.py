"""The sockets in a room, and who is therefore present."""

import asyncio
import time
from collections.abc import Callable, Iterator

from zhaniao.app.config import AppConfig
from zhaniao.app.live.peer import Peer, send_to
from zhaniao.app.protocol.room import MemberId
from zhaniao.app.protocol.server import ServerMessage
from zhaniao.app.refusals import TooMany
from zhaniao.app.rooms.access import identify
from zhaniao.app.rooms.state import Presence, Room


class Connections:
    def __init__(self, config: AppConfig, changed: Callable[[], None]) -> None:
        """`changed` is called when somebody has been offline for long enough to count as absent."""
        self.peers: list[Peer] = []
        self.last_used = time.monotonic()
        self._config = config
        self._changed = changed
        self._absent: set[MemberId] = set()
        self._waiting_for: dict[MemberId, asyncio.TimerHandle] = {}

    def admit(self, peer: Peer, room: Room) -> None:
        limits = self._config.limits
        if identify(room, peer.credentials).member:
            same = [other for other in self.peers if other.secret == peer.secret and not other.closed]
            # A phone that wakes often leaves dead sockets behind, so the oldest gives way.
            if len(same) >= limits.sockets_by_member:
                same[0].dismiss(TooMany("server.too_many_windows"))
        elif sum(room.holder(other.secret) is None for other in self.peers) >= limits.visitors:
            raise TooMany("server.room_full")
        self.peers.append(peer)

    def remove(self, peer: Peer) -> None:
        self.peers.remove(peer)
        self.last_used = time.monotonic()

    def presence(self, room: Room) -> Presence:
        secrets = {peer.secret for peer in self.peers}
        people = {member.id: member.keys.secret in secrets for member in room.people if member.keys}
        online = {member for member, connected in people.items() if connected}
        return Presence(online, (self._absent & people.keys()) - online)

    def watch_absences(self, room: Room, presence: Presence) -> None:
        offline = {person.id for person in room.people} - presence.online
        self._absent &= offline
        for member in self._waiting_for.keys() - offline:
            self._waiting_for.pop(member).cancel()
        for member in offline - self._absent - self._waiting_for.keys():
            loop = asyncio.get_running_loop()
            self._waiting_for[member] = loop.call_later(self._config.timing.absence, self._miss, member)

    def welcomed(self) -> Iterator[tuple[Peer, MemberId | None]]:
        return ((peer, peer.you.member) for peer in self.peers if peer.you)

    def has_seen(self, member: MemberId, prompt: str) -> bool:
        """Whether a member's page has shown the prompt. A phone that has lost its line may still seem connected."""
        return any(
            who == member and (peer.seen == prompt or not peer.confirms) for peer, who in self.welcomed()
        )

    def broadcast(self, message: ServerMessage) -> None:
        send_to((peer for peer in self.peers if peer.you), message)

    def tell_members(self, message: ServerMessage) -> None:
        """Send to those who have joined. Visitors are not listed, so they must not overhear."""
        send_to((peer for peer, member in self.welcomed() if member is not None), message)

    def stop(self) -> None:
        for timer in self._waiting_for.values():
            timer.cancel()

    def _miss(self, member: MemberId) -> None:
        del self._waiting_for[member]
        self._absent.add(member)
        self._changed()
