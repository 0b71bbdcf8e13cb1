"""One client's conversation with a room: a greeting, and then each message to that room."""

import asyncio
from typing import cast

from zhaniao.app.config import AppConfig
from zhaniao.app.limits import Limiter
from zhaniao.app.live.peer import Peer
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.protocol import client
from zhaniao.app.protocol.server import Pong
from zhaniao.app.refusals import Damaged, Forbidden, NotFound, TooLarge, TooMany, log_fault, parse, problem
from zhaniao.app.tokens import digest, in_fours, phone_of, tidied
from zhaniao.errors import InputError


class Session:
    """A host awaits `receive` for each message in turn, sends what `peer.outgoing()` yields, and calls `close`."""

    def __init__(self, rooms: Rooms, config: AppConfig, asker: str) -> None:
        self.peer = Peer(config.limits.unsent_messages, asker)
        self._rooms = rooms
        self._limits = config.limits
        self._asker = asker
        self._rate = Limiter(config.limits.messages)
        self._room: LiveRoom | None = None
        self._silence = asyncio.get_running_loop().call_later(config.timing.hello, self._dismiss_if_silent)

    def close(self) -> None:
        self._silence.cancel()
        self.peer.closed = True
        if self._room:
            self._room.exit(self.peer)

    def _dismiss_if_silent(self) -> None:
        if self._room is None:
            self.peer.dismiss(InputError("server.hello_first"), final=False)

    async def receive(self, data: str | bytes) -> None:
        if self.peer.closed:
            return
        try:
            self._rate.charge()
        except TooMany as error:
            self.peer.send(problem(error))
            # Not reading is what makes a flood cost the sender, and not the other tables.
            await asyncio.sleep(1 / self._limits.messages.per_second)
            return
        try:
            if len(data.encode() if isinstance(data, str) else data) > self._limits.message_bytes:
                raise TooLarge("server.too_large")
            message = parse(data, cast(type[client.ClientMessage], client.ClientMessage))
            # Once begun, a change is seen through: it may be on the disk already.
            await asyncio.shield(self._dispatch(message))
        except InputError as error:
            self.peer.send(problem(error))
        except Exception as error:
            log_fault(error)
            self.peer.send(problem(InputError("server.fault")))

    async def _dispatch(self, message: client.ClientMessage) -> None:
        room, peer = self._room, self.peer
        match message:
            case client.Ping():
                peer.send(Pong())
            case client.Hello() if room is None:
                await self._greet(message)
            case client.Hello():
                raise InputError("server.hello_twice")
            case _ if room is None:
                raise InputError("server.hello_first")
            case client.Act():
                await room.act(peer, message)
            case client.Seen(prompt):
                room.seen(peer, prompt)
            case client.Pledge() | client.Share():
                room.shuffler.hear(peer, message)
            case client.DeleteTable():
                if (member := room.room.holder(peer.secret)) is None or member.id != room.room.host:
                    raise Forbidden("server.host_only")
                await self._rooms.delete(room.room.code)
            case client.Join():
                await room.join(peer, message)
            case client.Recover(typed):
                await self._recover(room, typed)
            case client.SendSound() | client.Listen():
                room.sounds.hear(peer, message)
            case client.Say() | client.Chat():
                room.say(peer, message)
            case _:
                await room.obey(peer, message)

    async def _greet(self, hello: client.Hello) -> None:
        peer = self.peer
        peer.confirms, peer.shuffles = hello.confirms, hello.shuffles
        recovery = None if hello.recovery is None else digest(tidied(hello.recovery))
        try:
            self._rooms.live.hands.check(self._asker)
            found, peer.credentials = await self._rooms.find(
                hello.code, self._asker, hello.secret, recovery, phone_of(hello.circle_key)
            )
            room = await self._rooms.take(found.code)
            if hello.recovery is not None:
                await self._recover(room, hello.recovery)
            if peer.closed:
                return
            room.enter(peer)
        except InputError as error:
            peer.dismiss(error, final=isinstance(error, NotFound | Forbidden | Damaged))
            return
        self._room = room
        await room.refresh()

    async def _recover(self, room: LiveRoom, typed: str) -> None:
        with self._rooms.guesses.charging_for(self._asker, Forbidden):
            await room.recover(self.peer, in_fours(tidied(typed)))
