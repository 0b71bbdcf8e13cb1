"""A circle of 50 people, 5,000 matches and 50,000 hands: how fast is each page, and does a live table wait for it?

The matches have made-up results, and come in by an import, along with 100 books. The first person plays in all of
them. Each page is timed as the first request after a start, as the first after a correction to a book, and again.
Then a table of the circle plays, first alone and then while a book is corrected and a page read, over and over.
"""

import argparse
import asyncio
import json
import tempfile
import time
from itertools import count, cycle
from random import Random
from statistics import median

import psutil
from circle_players import CircleTable, Phone
from made_circles import circle_file, made_match
from players import Server, run

PEOPLE, HANDS, BOOKS = 50, 10, 100
TARGET_MS = 200
STARTS, CORRECTIONS = 3, 5
_POINTS = count(1000)
PAGES = {
    "tonight": ("", None),
    "evening": ("/standings", {"period": "latest"}),
    "month": ("/standings", {"period": "2025-06"}),
    "year": ("/standings", {"period": "2025"}),
    "all_time": ("/standings", {}),
    "person": ("/person", {"row": "p0"}),
    "matches": ("/games", {}),
    "matches_against": ("/games", {"row": "p0", "against": "p1", "having": "gave"}),
    "matches_with_wins": ("/games", {"row": "p0", "having": "wins"}),
}


async def filled(server, matches):
    random, start, years = Random(1), 1_609_500_000, 5 * 365 * 86400
    made = [
        made_match(
            random,
            [0, *random.sample(range(1, PEOPLE), 3)],
            start + years * number / matches,
            HANDS,
            suanfan=0,
        )
        for number in range(matches)
    ]
    books = {
        f"{number:016}": ([0, *random.sample(range(1, PEOPLE), 3)], [adjustment(number + 1)])
        for number in range(BOOKS)
    }
    file = circle_file([f"n{number}" for number in range(PEOPLE)], made, books=books)
    keeper, process = Phone(server, {}), psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    keeper.circle = (await keeper.ask("/api/circle-files", method="POST", content=file))["link"].split(".")[0]
    imported = sum(process.cpu_times()[:2])
    await keeper.ask("/file")
    exported = sum(process.cpu_times()[:2])
    return keeper, {
        "import_cpu_s": round(imported - before, 2),
        "export_cpu_s": round(exported - imported, 2),
    }


def adjustment(points):
    amounts = [{"person": 0, "points": points}, {"person": 1, "points": -points}]
    return {"type": "adjust", "id": "row", "amounts": amounts}


async def correct(keeper):
    points = next(_POINTS)
    save = {"id": str(points), "change": {"type": "edit", "entry": adjustment(points)}}
    await keeper.ask(f"/api/books/{0:016}/saves", save)


async def timed(keeper, page):
    """Milliseconds by the clock, and of the server's processor time."""
    process = psutil.Process(keeper.server.process.pid)
    cpu, start = sum(process.cpu_times()[:2]), time.perf_counter()
    await keeper.ask(*page)
    return 1000 * (time.perf_counter() - start), 1000 * (sum(process.cpu_times()[:2]) - cpu)


async def page_times(keeper, page, starts):
    """The slowest of each kind."""
    times = {"after_start": [], "after_correction": [], "again": []}
    for _ in range(starts):
        await keeper.server.kill()
        await keeper.server.start()
        times["after_start"].append(await timed(keeper, page))
    for _ in range(CORRECTIONS):
        await correct(keeper)
        times["after_correction"].append(await timed(keeper, page))
        times["again"].append(await timed(keeper, page))
    figures = {f"{kind}_ms": round(max(clock for clock, _ in taken)) for kind, taken in times.items()}
    return figures | {"cpu_ms": round(max(cpu for taken in times.values() for _, cpu in taken))}


async def delays(table, actions):
    before = len(table.acknowledged)
    while len(table.acknowledged) < before + actions:
        await (await table.next_choice()).act()
    taken = sorted(1000 * delay for *_, delay in table.acknowledged[before:])
    return {"p50_ms": round(median(taken), 1), "p99_ms": round(taken[len(taken) * 99 // 100], 1)}


async def keep_reading(keeper, read):
    for page in cycle(PAGES.values()):
        # The limits would soon stop one phone that asked so much.
        keeper.headers["X-Forwarded-For"] = f"10.2.0.{len(read) % 250}"
        await correct(keeper)
        read.append(await keeper.ask(*page) is not None)


async def measure(matches, actions, starts):
    with tempfile.TemporaryDirectory() as data:
        async with Server(data) as server:
            keeper, moving = await filled(server, matches)
            totals = (await keeper.ask("/standings", {}))["families"][0]
            pages = {name: await page_times(keeper, page, starts) for name, page in PAGES.items()}
            table = CircleTable(server, 0, "changsha")
            await table.seat([await keeper.phone_for(person) for person in range(1, 5)])
            tasks = [asyncio.create_task(person.listen()) for person in table.people]
            alone, read = await delays(table, actions), []
            tasks.append(asyncio.create_task(keep_reading(keeper, read)))
            beside = await delays(table, actions)
            for task in tasks:
                if task.done():
                    task.result()
                task.cancel()
    return {
        "people": len(totals["rows"]),
        "matches_and_books": totals["games"],
        "hands": totals["hands"],
        "slowest_page_ms": max(
            ms for times in pages.values() for kind, ms in times.items() if kind != "cpu_ms"
        ),
        **moving,
        **pages,
        "table_alone": alone,
        "table_beside_pages": beside | {"pages": len(read)},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    parser.add_argument(
        "--actions", type=int, default=200, help="at the live table, alone and then beside pages"
    )
    parser.add_argument("--starts", type=int, default=STARTS, help="for each page")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    figures = run(measure(arguments.matches, arguments.actions, arguments.starts))
    print(
        json.dumps(figures)
        if arguments.json
        else "\n".join(f"{key:20}{value}" for key, value in figures.items())
    )
    return int(figures["slowest_page_ms"] > TARGET_MS)


if __name__ == "__main__":
    raise SystemExit(main())
