"""What the load and crash benchmarks share: `zhaniao serve` in a process of its own, and people to play on it."""

import asyncio
import os
import re
import signal
import sys
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from subprocess import PIPE

import httpx
import msgspec
import psutil
from cluster import Postgres, Proxy, free_port
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from zhaniao import codec
from zhaniao.app.protocol import client
from zhaniao.app.protocol.http import OpenTable
from zhaniao.app.protocol.room import RulesChoice
from zhaniao.bots import make_bot
from zhaniao.engine.actions import Action
from zhaniao.engine.events import Sighting
from zhaniao.engine.observer import Observer
from zhaniao.rules import get_rules

PATIENCE = 300


def run(main):
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


class Server:
    """The real command, with its real limits and pauses. It sees each table as a household behind a proxy."""

    def __init__(self, data, database=None, port=0):
        self.data, self.database, self.port = data, database, port
        self.http = httpx.AsyncClient(timeout=PATIENCE, trust_env=False)

    @property
    def arguments(self):
        command = f"serve --lang en --port {self.port} --no-browser --trusted-proxy 127.0.0.1 --data"
        return [*command.split(), self.data, *(["--database", self.database] if self.database else [])]

    async def launch(self):
        self.process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "zhaniao", *self.arguments, stdout=PIPE
        )

    async def start(self, ready=True):
        """With `ready`, wait for the bots too."""
        await self.launch()
        found = re.search(r"http://(\S+)", (await self.process.stdout.readline()).decode())
        if found is None:
            raise SystemExit("The server did not start.")
        self.address = found[1]
        await self.until_healthy()
        while ready and await self.preparing():
            await asyncio.sleep(0.02)

    async def until_healthy(self):
        async with asyncio.timeout(PATIENCE):
            while not (await self.http.get(f"http://{self.address}/healthz")).is_success:
                await asyncio.sleep(0.05)

    def processes(self):
        """By their job."""
        return {"server": [psutil.Process(self.process.pid)]}

    async def preparing(self):
        return (await self.http.get(f"http://{self.address}/api/bots")).json()["preparing"]

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
        await self.http.aclose()


class ForkedServer(Server):
    """For many starts: each is forked from a process that has imported the code, which is most of a start's cost."""

    process = pid = None

    async def launch(self):
        self.process = self.process or await asyncio.create_subprocess_exec(
            sys.executable, Path(__file__).with_name("forking.py"), *self.arguments, stdin=PIPE, stdout=PIPE
        )
        self.process.stdin.write(b"\n")
        self.pid = int(await self.process.stdout.readline())

    async def kill(self):
        if self.pid:
            os.kill(self.pid, signal.SIGKILL)
            self.pid = None
            await self.process.stdout.readuntil(b"ended\n")

    async def __aexit__(self, *_):
        await super().__aexit__()
        self.process.stdin.close()
        await self.process.wait()


class Nodes:
    """Several servers on one PostgreSQL, behind the proxy. To players it is a `Server`."""

    def __init__(self, data, count, kind=Server):
        self._data, self._count, self._kind = data, count, kind

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            self.postgres = stack.enter_context(Postgres())
            self.servers = [
                self._kind(self._data, self.postgres.url, free_port()) for _ in range(self._count)
            ]
            # They start together, and so race to make the schema.
            await asyncio.gather(*map(stack.enter_async_context, self.servers))
            self.proxy = stack.enter_context(Proxy([server.port for server in self.servers]))
            self.address, self.http = f"127.0.0.1:{self.proxy.port}", self.servers[0].http
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    def processes(self):
        return {
            "server": [psutil.Process(server.process.pid) for server in self.servers],
            "database": self.postgres.processes(),
            "proxy": [psutil.Process(self.proxy.process.pid)],
        }


class Prompt(msgspec.Struct):
    id: str
    offers: tuple[Action, ...]
    forced: bool


class Facts(msgspec.Struct):
    tiles: int
    players: int


class Info(msgspec.Struct):
    id: int
    facts: Facts
    members: list[int]


class Hand(msgspec.Struct):
    info: Info
    events: list[msgspec.Raw]
    seat: int | None
    prompt: Prompt | None


class Room(msgspec.Struct):
    stage: str
    match_id: str | None


class You(msgspec.Struct):
    member: int | None


class Message(msgspec.Struct):
    """Any message, read no further than it has to be: the generator shares its cores with the server."""

    type: str
    room: Room | None = None
    you: You | None = None
    hand: Hand | None = None
    events: list[msgspec.Raw] = []
    prompt: Prompt | str | None = None
    acted: str | None = None
    secret: str | None = None
    key: str | None = None
    kind: str | None = None
    member: int | None = None
    id: str | None = None
    start: int = 0
    data: bytes = b""
    have: int = 0
    refusal: dict | None = None


_read = msgspec.json.Decoder(Message, dec_hook=codec.tile_hook).decode


class Person:
    """One socket. It keeps what a browser would, and plays as `greedy` does."""

    def __init__(self, table, secret=None, bot="greedy"):
        self.table, self.secret = table, secret
        self.bot = make_bot(bot, table.rules)
        self.info = self.prompt = self.stage = self.member = self.sent = None
        self.events, self.prompted_at = [], time.perf_counter()
        self.on_sound = None

    async def reconnect(self):
        """Dial until it is welcomed, as a browser does."""
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(ConnectionClosed, InvalidHandshake):
                    return await self.connect()
                await asyncio.sleep(0.1)

    async def connect(self):
        table = self.table
        self.socket = await connect(
            f"ws://{table.server.address}/ws?table={table.code.partition('.')[0]}",
            additional_headers=table.headers,
            compression=None,
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )
        self.sent = self.stage = None
        await self.send(client.Hello(table.code, self.secret))
        await self.until(lambda: self.stage)

    async def send(self, message):
        await self.socket.send(codec.encode(message), text=True)

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE):
            while not holds():
                self.take(_read(await self.socket.recv(decode=False)))

    async def listen(self):
        try:
            while True:
                self.take(_read(await self.socket.recv(decode=False)))
                if self.prompt or self.stage == "between":
                    self.table.stirred.set()
        except ConnectionClosed:
            self.table.dropped += 1

    def take(self, message):
        match message.type:
            case "update":
                self.events += message.events
                self.prompt, self.prompted_at = message.prompt, time.perf_counter()
                if message.acted:
                    action, sent_at = self.sent
                    self.table.acknowledged.append(
                        (self, message.acted, action, time.perf_counter() - sent_at)
                    )
                    self.sent = None
            case "hints" if self.prompt and message.prompt == self.prompt.id:
                self.table.aid_delays.append(time.perf_counter() - self.prompted_at)
            case "granted":
                self.secret = message.secret
            case "problem":
                self.table.problems.append(message.key)
                self.sent = self.sent if message.key == "server.maybe_saved" else None
            case "sound" | "sound_taken":
                self.on_sound(message)
            case "notice":
                self.table.problems.append(message.kind)
        if message.room:
            if message.type == "welcome" or message.room.stage != self.stage:
                self.ready = False
            self.stage, self.member = message.room.stage, message.you.member
            self.table.match_id = message.room.match_id or self.table.match_id
        if hand := message.hand:
            self.info, self.events, self.prompt = hand.info, hand.events, hand.prompt
            self.observer, self.observed = (
                Observer(hand.seat, hand.info.facts.tiles, hand.info.facts.players),
                0,
            )

    @property
    def has_choice(self):
        return self.prompt is not None and not self.prompt.forced and self.sent is None

    async def act(self):
        self.observer.hear(codec.decode(event, Sighting) for event in self.events[self.observed :])
        self.observed = len(self.events)
        action = self.bot.choose(self.observer.view(), self.prompt.offers)
        self.sent = action, time.perf_counter()
        await self.send(client.Act(self.prompt.id, action))

    async def get_ready(self):
        if self.stage in ("waiting", "between") and not self.ready:
            self.ready = True
            await self.send(client.Ready())


class Table:
    def __init__(self, server, number, preset):
        self.server, self.preset, self.rules = server, preset, get_rules(preset)
        self.headers = {"X-Forwarded-For": f"10.0.{number // 250}.{number % 250 + 1}"}
        self.people, self.acknowledged, self.aid_delays, self.problems = [], [], [], []
        self.dropped, self.match_id = 0, None
        self.stirred = asyncio.Event()

    async def open(self, people):
        """Seat so many people, and the server's strongest bot in the other chairs."""
        request = OpenTable(name="1", rules=RulesChoice(self.preset), hands=None, pace="fast")
        response = await self.server.http.post(
            f"http://{self.server.address}/api/tables", content=codec.encode(request), headers=self.headers
        )
        opened = response.raise_for_status().json()
        self.code = opened["code"]
        self.people = [Person(self, opened["secret"]), *(Person(self) for _ in range(people - 1))]
        for number, person in enumerate(self.people, 1):
            await person.connect()
            if number > 1:
                await person.send(client.Join(str(number), sit=True))
                await person.until(lambda person=person: person.member)
        await self.people[0].send(client.FillBots("expert"))

    async def next_choice(self, play_on=True):
        """The next person who has to act. Without `play_on`, None once the hand is over."""
        while True:
            self.stirred.clear()
            if not play_on and all(person.stage == "between" for person in self.people):
                return None
            for person in self.people:
                if person.has_choice:
                    return person
                if play_on:
                    await person.get_ready()
            await self.stirred.wait()
