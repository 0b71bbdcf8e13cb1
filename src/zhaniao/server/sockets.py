"""The WebSocket: a greeting, and then each message to its room."""

import asyncio
from contextlib import suppress
from typing import Any, cast

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from zhaniao.app.limits import Limiter
from zhaniao.app.live.peer import Peer
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.protocol import client
from zhaniao.app.protocol.server import Granted, Pong
from zhaniao.app.refusals import Forbidden, NotFound, TooLarge, TooMany, log_fault, problem
from zhaniao.app.tokens import digest, new_recovery_code, new_secret, tidied
from zhaniao.errors import InputError
from zhaniao.server.web import address, check_origin, parse, services

Socket = WebSocket[Any, Any, Any]


@websocket("/ws")
async def table_socket(socket: Socket) -> None:
    parts, who = services(socket), address(socket)
    limits, open_sockets = parts.config.limits, parts.sockets
    try:
        check_origin(socket)
        parts.requests.charge(who)
        if (
            open_sockets.get(who, 0) >= limits.sockets_by_address
            or sum(open_sockets.values()) >= limits.sockets
        ):
            raise TooMany("server.full")
    except InputError:
        await socket.close(1008)
        return
    open_sockets[who] = open_sockets.get(who, 0) + 1
    try:
        await socket.accept()
        await _Visit(socket).run()
    finally:
        open_sockets[who] -= 1
        if not open_sockets[who]:
            del open_sockets[who]


class _Visit:
    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self._parts = services(socket)
        self._limits = self._parts.config.limits
        self._address = address(socket)
        self._rate = Limiter(*self._limits.messages)
        self._peer = Peer(self._limits.unsent_messages)
        self._room: LiveRoom | None = None

    async def run(self) -> None:
        ends = [asyncio.create_task(job) for job in (self._read(), self._write(), self._peer.cut_off.wait())]
        try:
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._peer.closed = True
            for task in ends:
                task.cancel()
            if self._room:
                self._room.exit(self._peer)

    async def _write(self) -> None:
        # The ASGI server raises an OSError for a socket that has gone, and a RuntimeError for one that it has closed.
        with suppress(OSError, RuntimeError, WebSocketDisconnect):
            async for text in self._peer.outgoing():
                await self._socket.send({"type": "websocket.send", "text": text, "bytes": None})
            await self._socket.close(1008)

    async def _read(self) -> None:
        loop = asyncio.get_running_loop()
        silence = loop.call_later(self._parts.config.timing.hello, self._dismiss_if_silent)
        try:
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                if not self._peer.closed:
                    await self._take(event.get("text") or event.get("bytes") or "")
        finally:
            silence.cancel()

    def _dismiss_if_silent(self) -> None:
        if self._room is None:
            self._peer.dismiss(InputError("server.hello_first"), final=False)

    async def _take(self, data: str | bytes) -> None:
        try:
            self._rate.charge()
        except TooMany as error:
            self._peer.send(problem(error))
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
            self._peer.send(problem(error))
        except Exception as error:
            log_fault(error)
            self._peer.send(problem(InputError("server.fault")))

    async def _dispatch(self, message: client.ClientMessage) -> None:
        room, peer = self._room, self._peer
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
            case client.Join():
                await room.join(peer, message, Granted(new_secret(), new_recovery_code()))
            case client.Recover(typed):
                await self._recover(room, tidied(typed))
            case client.Say(phrase):
                room.say(peer, phrase)
            case _:
                await room.obey(peer, message)

    async def _greet(self, hello: client.Hello) -> None:
        peer = self._peer
        peer.secret = None if hello.secret is None else digest(hello.secret)
        try:
            room = await self._parts.rooms.find(hello.code, self._address, hello.secret)
            if peer.closed:
                return
            room.enter(peer)
        except InputError as error:
            peer.dismiss(error, final=isinstance(error, NotFound))
            return
        self._room = room
        await room.refresh()

    async def _recover(self, room: LiveRoom, code: str) -> None:
        guesses = self._parts.rooms.guesses
        guesses.check(self._address)
        try:
            await room.recover(self._peer, Granted(new_secret(), f"{code[:4]}-{code[4:]}"))
        except Forbidden:
            guesses.charge(self._address)
            raise
