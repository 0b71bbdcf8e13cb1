"""Many tables, each acting once a second: how long from an action to its acknowledgement?"""

import argparse
import asyncio
import gc
import json
import random
import tempfile
import time
from collections import Counter
from contextlib import suppress

import psutil
from players import Nodes, Server, Table, run
from talkers import Talker, keep_talking
from websockets.exceptions import ConnectionClosed

from zhaniao.bots import warm_up
from zhaniao.bots.levels import LEVELS
from zhaniao.rules import PRESETS, get_rules
from zhaniao.server import process as own_process

BOT_TABLES = 50
SETTLING = 5
"""Seconds in which the tables start, one after another, before anything is measured."""
MOST_OWED = 8
"""A table makes up for so many seconds that it spent in the server's pauses, such as that after a deal."""
GRACE = 10


async def keep_playing(table):
    await asyncio.sleep(random.uniform(0, SETTLING))
    due = time.monotonic()
    try:
        while True:
            person = await table.next_choice()
            await asyncio.sleep(due - time.monotonic())
            if person.has_choice:
                await person.act()
                due = max(due + 1, time.monotonic() - MOST_OWED)
    except ConnectionClosed:
        pass  # The socket's listener counts it.


async def open_tables(server, count, preset):
    tables = [Table(server, number, preset) for number in range(count)]
    # The first table waits for the server's bots, which may still be compiling.
    first = Table(server, count, preset)
    await first.open(1)
    listening = asyncio.create_task(first.people[0].listen())
    while len(first.acknowledged) < 2:
        await (await first.next_choice()).act()
    await first.people[0].socket.close()
    await listening
    for start in range(0, count, 25):
        batch = enumerate(tables[start : start + 25], start)
        await asyncio.gather(*(table.open(1 if number < BOT_TABLES else 4) for number, table in batch))
    return tables


def used(server):
    """What has been used so far: processor time by each job, and the database's commits and log."""
    found = {
        f"{job}_cpu_ms": 1000 * sum(map(processor_time, processes))
        for job, processes in server.processes().items()
    }
    if isinstance(server, Nodes):
        with server.postgres.connect() as connection:
            asked = "SELECT txid_current(), pg_current_wal_lsn() - '0/0'"
            [(commits, logged)] = connection.execute(asked)
        found |= {"commits": commits, "log_kb": int(logged) / 1000}
    return found


def processor_time(process):
    """With that of its children that have ended."""
    with suppress(psutil.NoSuchProcess):
        return sum(process.cpu_times()[:4])
    return 0


async def measure(count, seconds, preset, nodes, talk):
    with tempfile.TemporaryDirectory() as data:
        async with Nodes(data, nodes) if nodes else Server(data) as server:
            tables = await open_tables(server, count, preset)
            people = [person for table in tables for person in table.people]
            listening = [asyncio.create_task(person.listen()) for person in people]
            playing = [asyncio.create_task(keep_playing(table)) for table in tables]
            # The last tables are those of four people.
            talkers = [[*map(Talker, table.people)] for table in tables[count - round(talk * count) :]]
            playing += [asyncio.create_task(keep_talking(group)) for group in talkers]
            talkers = [talker for group in talkers for talker in group]
            # The generator's own collections would be measured as the server's delay.
            gc.disable()
            await asyncio.sleep(SETTLING + 3)

            processes, peaks = server.processes()["server"], Counter()
            before = [len(table.acknowledged) for table in tables]
            for table in tables:
                table.aid_delays.clear()
            heard_before = sum(talker.seconds_heard for talker in talkers)
            used_before, start = used(server), time.monotonic()
            while time.monotonic() - start < seconds:
                await asyncio.sleep(0.25)
                minute = int(min(time.monotonic() - start, seconds - 1) / 60)
                memory = round(sum(process.memory_info().rss for process in processes) / 1e6)
                peaks[minute] = max(peaks[minute], memory)
            spent = {name: amount - used_before[name] for name, amount in used(server).items()}
            elapsed = time.monotonic() - start
            heard = sum(talker.seconds_heard for talker in talkers) - heard_before

            for task in playing:
                task.cancel()
            while any(person.sent for person in people) and time.monotonic() - start < elapsed + GRACE:
                await asyncio.sleep(0.1)
            errors = sum(len(table.problems) + table.dropped for table in tables)
            errors += sum(person.sent is not None for person in people)
            errors += sum(
                not task.cancelled() and task.exception() is not None for task in playing if task.done()
            )
            errors += sum(task.done() and task.exception() is not None for task in listening)
            for task in listening:
                task.cancel()

    delays = sorted(
        1000 * delay
        for table, skipped in zip(tables, before, strict=True)
        for *_, delay in table.acknowledged[skipped:]
    )
    aid_delays = sorted(1000 * delay for table in tables for delay in table.aid_delays) or [0]
    if not delays:
        raise SystemExit("No action was acknowledged.")
    return {
        "tables": count,
        "bot_tables": min(count, BOT_TABLES),
        "sockets": len(people),
        "talking_tables": round(talk * count),
        "talk_seconds_heard": round(heard),
        "actions": len(delays),
        "actions_per_second": round(len(delays) / elapsed, 1),
        "errors": errors,
        "p50_ms": round(delays[len(delays) // 2], 1),
        "p99_ms": round(delays[len(delays) * 99 // 100], 1),
        "max_ms": round(delays[-1], 1),
        "aids": len(aid_delays),
        "aids_p99_ms": round(aid_delays[len(aid_delays) * 99 // 100], 1),
        "server_rss_mb": max(peaks.values()),
        "server_rss_mb_by_minute": list(peaks.values()),
        "server_cpu_share": round(spent["server_cpu_ms"] / 1000 / elapsed, 2),
        **{f"{name}_per_action": round(amount / len(delays), 2) for name, amount in spent.items()},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--rules", choices=PRESETS, default="changsha")
    parser.add_argument(
        "--nodes", type=int, default=0, help="so many servers, on PostgreSQL and behind the proxy"
    )
    parser.add_argument(
        "--talk",
        type=float,
        default=0,
        help="the share of tables, such as 0.1, where someone is always talking",
    )
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    own_process.tune()
    own_process.settle()
    # This fills the kernels' cache, so that the server is measured as on any start but its first.
    warm_up(get_rules(arguments.rules), LEVELS.values())
    figures = run(
        measure(arguments.tables, arguments.seconds, arguments.rules, arguments.nodes, arguments.talk)
    )
    print(
        json.dumps(figures)
        if arguments.json
        else "\n".join(f"{key:28}{value}" for key, value in figures.items())
    )


if __name__ == "__main__":
    main()
