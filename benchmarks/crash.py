"""Kill the server at random moments under play: is any acknowledged action lost, and does every table resume?

An action is lost if its prompt is ever put again, or if the record of its hand does not hold it. A table has
resumed if each seat gets back all that it had been told, and the very prompt that it had not yet answered.
Every third table is a circle's, whose keeper renames, moves a phone, and writes and corrects a book all the while.
After each start, each of those changes must be there, and the standings must be the sum of the hands and the book.
"""

import argparse
import asyncio
import json
import os
import random
import tempfile
from contextlib import suppress
from typing import NamedTuple

from circle_players import CircleTable, Keeping
from players import PATIENCE, ForkedServer, Prompt, Server, Table, run
from websockets.exceptions import ConnectionClosed

from zhaniao import codec
from zhaniao.bots import warm_up
from zhaniao.engine.actions import PASS
from zhaniao.engine.events import feed
from zhaniao.record import loads, verify
from zhaniao.rules import FAMILIES, PRESETS, get_rules

TABLES = 20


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
            await person.connect()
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


async def measure(kills):
    figures = {
        "kills": kills,
        "tables": 0,
        "tables_resumed": 0,
        "tables_in_a_claim": 0,
        "actions_in_flight": 0,
    }
    with tempfile.TemporaryDirectory() as data:
        async with (ForkedServer if hasattr(os, "fork") else Server)(data) as server:
            tables = [
                (Table if number % 3 else CircleTable)(server, number, [*PRESETS][number % len(PRESETS)])
                for number in range(TABLES)
            ]
            await asyncio.gather(*(table.open(4 if number % 4 else 1) for number, table in enumerate(tables)))
            audits = [Audit(table) for table in tables]
            circles = [Keeping(table) for table in tables if isinstance(table, CircleTable)]
            await asyncio.gather(*map(Keeping.begin, circles))
            for _ in range(kills):
                listening, playing = (
                    listeners(tables),
                    [asyncio.create_task(audit.play()) for audit in audits],
                )
                keeping = [asyncio.create_task(circle.keep()) for circle in circles]
                await until_play_is_under_way(tables, acknowledged(tables))
                await asyncio.sleep(random.uniform(0, 1))
                await server.kill()
                await asyncio.gather(*listening, *keeping)
                for task in playing:
                    task.cancel()
                memories = [audit.remember() for audit in audits]
                figures["tables"] += len(tables)
                figures["tables_in_a_claim"] += sum(map(in_a_claim, tables))
                figures["actions_in_flight"] += sum(
                    bool(person.sent) for table in tables for person in table.people
                )
                await server.start()
                await asyncio.gather(*map(Keeping.check, circles))
                figures["tables_resumed"] += sum(await asyncio.gather(*map(Audit.resumes, audits, memories)))

            # Records exist only of finished hands.
            listening = listeners(tables)
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*(audit.play(play_on=False) for audit in audits))
            lost = sum([await audit.lost() for audit in audits])
            for task in listening:
                task.cancel()
    changes = sum(circle.acknowledged for circle in circles)
    return figures | {
        "acknowledged": acknowledged(tables) + changes,
        "lost": lost + sum(circle.lost for circle in circles),
        "circle_changes": changes,
        "standings_checked": kills * len(circles),
        "standings_wrong": sum(circle.unbalanced for circle in circles),
    }


def in_a_claim(table):
    return any(person.prompt and PASS in person.prompt.offers for person in table.people)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    for family in FAMILIES:
        warm_up(get_rules(family), ["greedy"])
    figures = run(measure(arguments.kills))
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
