"""A phone without its browser: the host, on a database that does what IndexedDB does for it."""

import asyncio
import json
from dataclasses import replace
from functools import wraps
from random import Random

from zhaniao.app.timing import Timing
from zhaniao.engine.wall import Wall
from zhaniao.offline.host import CONFIG, Host

PATIENCE = 120
BOOK = {
    "format": "zhaniao-book",
    "version": 1,
    "cover": {"title": "周末", "people": ["阿珍", "Bo", "陈姨", "Dan"]},
    "entries": [{"type": "rules", "id": "rules", "preset": "changsha", "options": {"birds": 0}}],
}
BOOK_PATH = "/api/books/" + "B" * 20


def in_a_loop(test):
    return wraps(test)(lambda *given, **named: asyncio.run(test(*given, **named)))


class Database:
    def __init__(self):
        self.rows, self.commits = {}, 0
        self.refusal = None
        self.disk_free = asyncio.Event()
        self.disk_free.set()

    async def revision(self):
        return self.commits

    async def load(self):
        return "" if self.refusal == "refused" else json.dumps([self.commits, list(self.rows.values())])

    async def commit(self, revision, puts, deletes):
        await self.disk_free.wait()
        await asyncio.sleep(0)
        if self.refusal or revision != self.commits:
            return self.refusal or "outdated"
        for address in json.loads(deletes):
            del self.rows[tuple(address)]
        self.rows |= {tuple(row[:3]): row for row in json.loads(puts)}
        self.commits += 1
        return "saved"


class Tab:
    def __init__(self, database=None):
        self.database, random = database or Database(), Random(1)
        walls = lambda rules: Wall.shuffled(rules.forms.kinds, random)  # noqa: E731
        self.host = Host(self.database, replace(CONFIG, timing=Timing(scale=0), walls=walls))

    async def reply(self, method, path, body=b"", **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"keeper-code": "ABCD-EFGH-2345"} | {
            name.replace("_", "-"): v for name, v in headers.items()
        }
        return json.loads(await self.host.ask(method, path, json.dumps(headers), data))

    async def ask(self, *request, **headers):
        return json.loads((await self.reply(*request, **headers))["text"] or "null")

    async def new_book(self):
        assert (await self.reply("PUT", BOOK_PATH, BOOK))["status"] == 201
        return self

    async def win(self, person, name="", book=BOOK_PATH, **headers):
        """A discard from the last person, who is never the dealer."""
        entry = {
            "type": "win",
            "id": f"w{person}{name}",
            "winners": [{"person": person}],
            "how": "discard",
            "giver": 3,
        }
        return await self.ask(
            "POST",
            f"{book}/saves",
            {"id": f"s{person}{name}", "change": {"type": "add", "entry": entry}},
            **headers,
        )

    async def totals(self):
        return (await self.ask("GET", BOOK_PATH))["sheet"]["totals"]

    async def sit(self, key=None, preset="changsha", **table):
        request = {"solo": True, "rules": {"preset": preset}, "hands": 3, **table}
        return await Seat(self.host, key or await self.ask("POST", "/api/tables", request)).greeted()


class Seat:
    def __init__(self, host, key):
        self.key, self._heard = key, asyncio.Queue()
        self.line = host.connect(self._heard.put_nowait)
        self.room = self.prompt = self.answered = None
        self.events, self.problems, self.ended = [], [], False

    async def greeted(self):
        self.send("hello", code=self.key["code"], secret=self.key["secret"])
        return await self.until(lambda: self.room)

    def send(self, kind, **fields):
        self.line.send(json.dumps({"type": kind, **fields}))

    async def until(self, condition):
        while not condition():
            text = await asyncio.wait_for(self._heard.get(), PATIENCE)
            self.ended = not text
            message = json.loads(text or "{}")
            self.room = message.get("room", self.room)
            if message.get("hand"):
                self.events, self.prompt = message["hand"]["events"], message["hand"].get("prompt")
            elif message.get("type") == "update":
                self.events, self.prompt = self.events + message["events"], message.get("prompt")
            elif message.get("type") == "problem":
                self.problems.append(message["key"])
        return self

    async def asked(self):
        """Wait for a prompt that the table will not answer by itself; False if the hand ends first."""

        def has_a_choice():
            return self.prompt and self.prompt["id"] != self.answered and len(self.prompt["offers"]) > 1

        await self.until(lambda: self.room["stage"] != "playing" or has_a_choice())
        return self.room["stage"] == "playing"

    def answer(self, offer=-1):
        self.answered = self.prompt["id"]
        self.send("act", prompt=self.answered, action=self.prompt["offers"][offer])

    async def move(self):
        await self.asked()
        self.answer()
        await self.asked()

    async def play_hand(self):
        if self.room["stage"] == "between":
            self.send("ready")
            await self.until(lambda: self.room["stage"] == "playing")
        while await self.asked():
            self.answer()
        return self
