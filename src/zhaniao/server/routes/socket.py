"""The WebSocket, which carries the messages of one session."""

import asyncio
from contextlib import ExitStack, suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from zhaniao.app.live.session import Session
from zhaniao.errors import InputError
from zhaniao.server.web import address, admit, services

Socket = WebSocket[Any, Any, Any]


@websocket("/ws")
async def table_socket(socket: Socket) -> None:
    parts, who = services(socket), address(socket)
    with ExitStack() as held:
        try:
            await admit(socket)
            held.enter_context(parts.sockets.holding(who))
        except InputError:
            await socket.close(1008)
            return
        await socket.accept()
        await _carry(socket, Session(parts.app.rooms, parts.config, who))


async def _carry(socket: Socket, session: Session) -> None:
    jobs = _read(socket, session), _write(socket, session), session.peer.cut_off.wait()
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        session.close()


async def _read(socket: Socket, session: Session) -> None:
    while (event := await socket.receive())["type"] == "websocket.receive":
        await session.receive(event.get("text") or event.get("bytes") or "")


async def _write(socket: Socket, session: Session) -> None:
    # The ASGI server raises an OSError for a socket that has gone, and a RuntimeError for one that it has closed.
    with suppress(OSError, RuntimeError, WebSocketDisconnect):
        async for text in session.peer.outgoing():
            await socket.send({"type": "websocket.send", "text": text, "bytes": None})
        await socket.close(1008)
