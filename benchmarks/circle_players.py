"""A circle for the benchmarks: its phones, its tables, and a keeper who goes on changing it."""

import asyncio
import random
import secrets
from collections import Counter
from itertools import count

import httpx
from msgspec.structs import replace
from players import Person, Table

from zhaniao.app.protocol import client
from zhaniao.rules import PRESETS


class Phone:
    def __init__(self, server, headers, circle=None):
        self.server, self.key, self.circle = server, secrets.token_urlsafe(24), circle
        self.headers = {**headers, "Circle-Key": self.key, "Keeper-Code": "2345-6789-ABCD"}

    async def ask(self, path, body=None, method=None, **options):
        """A path that does not begin with "/api" lies under the circle's."""
        path = path if path.startswith("/api") else f"/api/circles/{self.circle}{path}"
        method = method or ("GET" if body is None else "POST")
        url = f"http://{self.server.address}{path}"
        response = await self.server.http.request(method, url, json=body, headers=self.headers, **options)
        response.raise_for_status()
        return (
            response.json()
            if response.headers.get("content-type", "").endswith("json") and response.content
            else None
        )

    async def change(self, kind, **fields):
        await self.ask("/changes", {"type": kind, **fields})

    async def found(self, preset="changsha"):
        settings = {"name": "circle", "zone": "Asia/Shanghai", "rules": {"preset": preset}, "hands": None}
        self.circle = (await self.ask("/api/circles", {"settings": settings, "name": "0"}))["link"].split(
            "."
        )[0]

    async def phone_for(self, person):
        """A new phone, which has become that person."""
        phone = Phone(self.server, self.headers, self.circle)
        await phone.ask("/api/circle-codes", {"code": (await self.ask(f"/people/{person}/code", {}))["code"]})
        return phone


class Member(Person):
    def __init__(self, table, phone):
        super().__init__(table)
        self.phone = phone

    async def send(self, message):
        greets = isinstance(message, client.Hello)
        await super().send(replace(message, circle_key=self.phone.key) if greets else message)


class CircleTable(Table):
    """The table of a circle of five. The last of them never sits, and changes phones."""

    async def open(self, people):
        self.keeper = keeper = Phone(self.server, self.headers)
        await keeper.found(self.preset)
        for person in range(1, 5):
            await keeper.change("add_person", name=str(person))
        await self.seat([keeper, *[await keeper.phone_for(person) for person in range(1, people)]])

    async def seat(self, phones):
        self.headers = phones[0].headers
        self.code = await phones[0].ask("/tables", {}, params={"pace": "fast"})
        self.people = [Member(self, phone) for phone in phones]
        for person in self.people:
            await person.connect()
            if person.member is None:
                await person.send(client.Join("", sit=True))
                await person.until(lambda person=person: person.member)
        await self.people[0].send(client.FillBots("expert"))


class Keeping:
    """Changes a circle, one request at a time, and knows what it must hold once a change is acknowledged.

    Each fact may have the value that was last acknowledged, or that of a request which got no answer.
    """

    def __init__(self, table):
        self.table, self.keeper = table, table.keeper
        self.allowed, self.numbers = {}, count(1)
        self.acknowledged = self.lost = self.unbalanced = 0
        self.book, self.rows, self.phones = secrets.token_hex(12), [], []

    async def begin(self):
        entries = [{"type": "rules", "id": "rules", "preset": self.table.preset}]
        book = {
            "format": "zhaniao-book",
            "version": 1,
            "cover": {"people": [*"0123", "guest"]},
            "entries": entries,
        }
        params = {"people": "[0,1,2,3,null]", "evening": "2026-01-01"}
        await self.keeper.ask(f"/books/{self.book}", book, "PUT", params=params)

    async def keep(self):
        """Go on until it is told to stop, or a request fails for want of a server or a database."""
        self.stopping = False
        try:
            while not self.stopping:
                await asyncio.sleep(random.expovariate(1 / 0.1))
                await random.choice([self.rename, self.leave_out, self.move, self.write, self.write])()
        except httpx.TransportError:
            pass
        except httpx.HTTPStatusError as error:
            if error.response.status_code not in (502, 503):
                raise

    async def _setting(self, fact, value, request):
        self.allowed.setdefault(fact, {None}).add(value)
        await request
        self.allowed[fact] = {value}
        self.acknowledged += 1

    async def rename(self):
        name = f"name {next(self.numbers)}"
        await self._setting("name", name, self.keeper.change("rename_person", person=4, name=name))

    async def leave_out(self):
        out = random.choice([True, None])
        await self._setting("out", out, self.keeper.change("leave_out", game=f"b{self.book}", out=bool(out)))

    async def move(self):
        phone = Phone(self.keeper.server, self.keeper.headers)
        code = (await self.keeper.ask("/people/4/code", {}))["code"]
        self.phones.append(phone)
        await self._setting("phone", phone, phone.ask("/api/circle-codes", {"code": code}))

    async def write(self):
        """Add a row to the book or, once it has twenty, correct one."""
        points, row = next(self.numbers), random.choice(self.rows) if len(self.rows) >= 20 else None
        payee, payer = random.sample(range(5), 2)
        amounts = [{"person": payee, "points": points}, {"person": payer, "points": -points}]
        entry = {"type": "adjust", "id": row or f"row{points}", "amounts": amounts}
        save = {"id": f"save{points}", "change": {"type": "edit" if row else "add", "entry": entry}}
        await self._setting(entry["id"], points, self.keeper.ask(f"/api/books/{self.book}/saves", save))
        self.rows += [] if row else [entry["id"]]

    async def check(self):
        keeper = self.keeper
        sheet = (await keeper.ask(f"/api/books/{self.book}"))["sheet"]
        games = (await keeper.ask("/games", {}))["games"]
        name = (await keeper.ask(""))["people"][4]["name"]
        self.phones = [phone for phone in self.phones if await phone.ask("/api/circles")]
        facts = {row["entry"]["id"]: max(row["points"]) for row in sheet["rows"]} | {
            "name": None if name == "4" else name,
            "out": any(game["left_out_by"] for game in games) or None,
            "phone": self.phones[0] if len(self.phones) == 1 else tuple(self.phones) or None,
        }
        self.lost += sum(facts.get(fact) not in values for fact, values in self.allowed.items())
        self.allowed = {fact: {facts.get(fact)} for fact in self.allowed}
        self.unbalanced += not await self._balances(None if facts["out"] else sheet)

    async def _hands(self):
        try:
            return (await self.keeper.ask(f"/api/matches/{self.table.match_id}"))["results"]
        except httpx.HTTPStatusError as error:
            # A match is stored from the end of its first hand.
            if error.response.status_code == 404:
                return []
            raise

    async def _balances(self, sheet):
        """Whether the standings are the sum of the table's hands and the book's rows."""
        keeper = self.keeper
        while True:
            hands = await self._hands()
            families = (await keeper.ask("/standings", {}))["families"]
            # Bots may have finished a hand in between.
            if len(await self._hands()) == len(hands):
                break
        rows = {person.member: f"p{place}" for place, person in enumerate(self.table.people)}
        expected = Counter(
            dict(zip(["p0", "p1", "p2", "p3", "gguest"], sheet["totals"], strict=True)) if sheet else {}
        )
        for hand in hands:
            for member, points in zip(hand["members"], hand["points"], strict=True):
                expected[rows.get(member, "bots")] += points
        found = Counter({row["who"]["key"]: row["points"] for family in families for row in family["rows"]})
        return found == expected and all(one["family"] == PRESETS[self.table.preset] for one in families)
