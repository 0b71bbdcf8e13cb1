"""Kill the server at random moments under play: is any acknowledged action lost, and does every table resume?

An action is lost if its prompt is ever put again, or if the record of its hand does not hold it. A table has
resumed if each seat gets back all that it had been told, and the very prompt that it had not yet answered.
Every third table is a circle's, whose keeper renames, moves a phone, and writes and corrects a book all the while.
After each start, each of those changes must be there, and the standings must be the sum of the hands and the book.
With --nodes, each kill is of one server or, every tenth time, of all the processes of the database.
"""

import argparse
import asyncio
import json
import os
import random
import tempfile
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from circle_players import CircleTable, Keeping
from players import PATIENCE, ForkedServer, Nodes, Prompt, Server, Table, run
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from zhaniao import codec
from zhaniao.bots import warm_up
from zhaniao.engine.actions import PASS
from zhaniao.engine.events import feed
from zhaniao.record import loads, verify
from zhaniao.rules import FAMILIES, PRESETS, get_rules

TABLES = 20
DATABASE_EVERY = 10
PROXY_NOTICES = 0.6
"""Seconds after which the proxy has seen that a server is well again."""


class Memory(NamedTuple):
    """What one person knew as the server died."""

    hand: int
    seat: int
    events: list[bytes]
    unanswered: Prompt | None


class Audit:
    def __init__(self, table):
        self.table = table
        self.seats = {}
        """By person and hand."""
        self.answered, self.noted = set(), 0
        self.asked_again = set()

    async def play(self, play_on=True):
        with suppress(ConnectionClosed):
            while person := await self.table.next_choice(play_on):
                self.seats[person, person.info.id] = person.info.members.index(person.member)
                self.note_prompt(person)
                # Claims stay open for a while, so that some kills fall in the middle of one.
                await asyncio.sleep(random.expovariate(1 / 0.05) if play_on else 0)
                if person.has_choice:
                    await person.act()

    def note_prompt(self, person):
        self.answered.update((who, prompt) for who, prompt, *_ in self.table.acknowledged[self.noted :])
        self.noted = len(self.table.acknowledged)
        if person.prompt and (person, person.prompt.id) in self.answered:
            self.asked_again.add((person, person.prompt.id))

    def remember(self):
        return [
            Memory(
                person.info.id,
                person.info.members.index(person.member),
                [bytes(event) for event in person.events],
                person.prompt if person.has_choice else None,
            )
            for person in self.table.people
        ]

    async def resumes(self, memories):
        problems, whole = len(self.table.problems), True
        for person, memory in zip(self.table.people, memories, strict=True):
            await person.reconnect()
            self.note_prompt(person)
            if person.info.id == memory.hand:
                events = [bytes(event) for event in person.events]
            else:
                record = await self.record(memory.hand)
                events = [codec.encode(event) for event in feed(record.events, memory.seat)] if record else []
            whole &= events[: len(memory.events)] == memory.events and memory.unanswered in (
                None,
                person.prompt,
            )
        return whole and len(self.table.problems) == problems

    async def record(self, hand):
        table = self.table
        url = f"http://{table.server.address}/api/matches/{table.match_id}/hands/{hand}"
        response = await table.server.http.get(url, headers=table.headers)
        return loads(response.content) if response.is_success else None

    async def lost(self):
        records, lost = {}, set(self.asked_again)
        for person, prompt, action, _ in self.table.acknowledged:
            hand, number = map(int, prompt.split("."))
            if hand not in records:
                record = await self.record(hand)
                records[hand] = record.moves if record and verify(record) is None else ()
            moves = [move.action for move in records[hand] if move.seat == self.seats[person, hand]]
            if moves[number : number + 1] != [action]:
                lost.add((person, prompt))
        return len(lost)


def listeners(tables):
    return [asyncio.create_task(person.listen()) for table in tables for person in table.people]


async def until_play_is_under_way(tables, before):
    async with asyncio.timeout(PATIENCE):
        while acknowledged(tables) == before or not all(
            person.info for table in tables for person in table.people
        ):
            await asyncio.sleep(0.01)


def acknowledged(tables):
    return sum(len(table.acknowledged) for table in tables)


class OneServer:
    """What a kill is, for a server on SQLite."""

    def __init__(self, server):
        self.kill, self.before_resuming = server.kill, server.start
        self.figures = {}

    async def after_resuming(self):
        pass


class OneOfMany:
    """What a kill is among several servers. A server's tables must resume before it is started again."""

    def __init__(self, nodes):
        self._nodes, self._kills = nodes, 0
        self._victim = self._latest = None
        self.figures = {"database_kills": 0}

    async def kill(self):
        self._kills += 1
        if self._kills % DATABASE_EVERY == 0:
            self._victim = self._latest = None
            self.figures["database_kills"] += 1
            await asyncio.to_thread(self._nodes.postgres.kill)
        else:
            # The one that has just been started has no table yet.
            others = [server for server in self._nodes.servers if server is not self._latest]
            self._victim = self._latest = random.choice(others or self._nodes.servers)
            await self._victim.kill()

    async def before_resuming(self):
        if self._victim is None:
            await asyncio.to_thread(self._nodes.postgres.start)
            await asyncio.gather(*(server.until_healthy() for server in self._nodes.servers))
            await asyncio.sleep(PROXY_NOTICES)
        elif len(self._nodes.servers) == 1:
            await self.after_resuming()

    async def after_resuming(self):
        if victim := self._victim:
            self._victim = None
            await victim.start()


async def hang_up(tables, listening):
    """Close the sockets that are left, having read what was on its way. How many tables had lost theirs."""
    await asyncio.wait(listening, timeout=0.1)
    dropped = sum(any(person.socket.state is not State.OPEN for person in table.people) for table in tables)
    await asyncio.gather(*(person.socket.close() for table in tables for person in table.people), *listening)
    return dropped


async def finish_hand(audit):
    """Play on to the end of the hand, since records exist only of finished hands."""
    while True:
        listening, playing = listeners([audit.table]), asyncio.create_task(audit.play(play_on=False))
        await asyncio.wait([playing, *listening], return_when=asyncio.FIRST_COMPLETED)
        playing.cancel()
        await hang_up([audit.table], listening)
        if all(person.stage == "between" for person in audit.table.people):
            return
        for person in audit.table.people:
            await person.reconnect()


async def measure(kills, nodes):
    figures = Counter(kills=kills)
    kind = ForkedServer if hasattr(os, "fork") else Server
    with tempfile.TemporaryDirectory() as data:
        async with Nodes(data, nodes, kind) if nodes else kind(data) as server:
            killer = (OneOfMany if nodes else OneServer)(server)
            tables = [
                (Table if number % 3 else CircleTable)(server, number, [*PRESETS][number % len(PRESETS)])
                for number in range(TABLES)
            ]
            await asyncio.gather(*(table.open(4 if number % 4 else 1) for number, table in enumerate(tables)))
            audits = [Audit(table) for table in tables]
            circles = [Keeping(table) for table in tables if isinstance(table, CircleTable)]
            await asyncio.gather(*map(Keeping.begin, circles))
            for _ in range(kills):
                listening = listeners(tables)
                playing = [asyncio.create_task(audit.play()) for audit in audits]
                keeping = [asyncio.create_task(circle.keep()) for circle in circles]
                await until_play_is_under_way(tables, acknowledged(tables))
                await asyncio.sleep(random.uniform(0, 1))
                await killer.kill()
                for circle in circles:
                    circle.stopping = True
                for task in playing:
                    task.cancel()
                figures["tables_cut_off"] += await hang_up(tables, listening)
                await asyncio.gather(*keeping)
                memories = [audit.remember() for audit in audits]
                figures["tables"] += len(tables)
                figures["tables_in_a_claim"] += sum(map(in_a_claim, tables))
                figures["actions_in_flight"] += sum(
                    bool(person.sent) for table in tables for person in table.people
                )
                await killer.before_resuming()
                await asyncio.gather(*map(Keeping.check, circles))
                figures["tables_resumed"] += sum(await asyncio.gather(*map(Audit.resumes, audits, memories)))
                await killer.after_resuming()

            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*map(finish_hand, audits))
            lost = sum([await audit.lost() for audit in audits])
    changes = sum(circle.acknowledged for circle in circles)
    return (
        dict(figures)
        | killer.figures
        | {
            "acknowledged": acknowledged(tables) + changes,
            "lost": lost + sum(circle.lost for circle in circles),
            "circle_changes": changes,
            "standings_checked": kills * len(circles),
            "standings_wrong": sum(circle.unbalanced for circle in circles),
        }
    )


def in_a_claim(table):
    return any(person.prompt and PASS in person.prompt.offers for person in table.people)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument(
        "--nodes", type=int, default=0, help="so many servers, on PostgreSQL and behind the proxy"
    )
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    for family in FAMILIES:
        warm_up(get_rules(family), ["greedy"])
    figures = run(measure(arguments.kills, arguments.nodes))
    print(
        json.dumps(figures)
        if arguments.json
        else "\n".join(f"{key:20}{value}" for key, value in figures.items())
    )
    return int(
        figures["lost"] + figures["standings_wrong"] > 0 or figures["tables_resumed"] < figures["tables"]
    )


if __name__ == "__main__":
    raise SystemExit(main())
