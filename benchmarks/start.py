"""A first start, with nothing compiled and no data: how soon does a bot move, and how soon does a stop take effect?"""

import argparse
import asyncio
import json
import os
import tempfile
import time
from contextlib import asynccontextmanager

from players import Person, Server, Table, run

from zhaniao import codec
from zhaniao.app.protocol.http import OpenTable
from zhaniao.bots.levels import PLAIN_LEVELS


@asynccontextmanager
async def first_start():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = f"{folder}/cache"
        server = Server(f"{folder}/data")
        try:
            await server.start(ready=False)
            yield server
        finally:
            await server.__aexit__()


async def first_move(server, started):
    """Play against greedy bots, at the usual pace, until one of them has discarded."""
    table = Table(server, 0, "changsha")
    url, body = f"http://{server.address}/api/tables", codec.encode(OpenTable(solo=True, level="veteran"))
    opened = (await server.http.post(url, content=body)).raise_for_status().json()
    table.code, person = opened["code"], Person(table, opened["secret"], PLAIN_LEVELS["veteran"])
    await person.connect()
    dealt = acted = time.monotonic()

    def a_bot_has_moved():
        seat = person.info and person.info.members.index(person.member)
        events = map(json.loads, map(bytes, person.events))
        return any(event["type"] == "discarded" and event["seat"] != seat for event in events)

    while not a_bot_has_moved():
        await person.until(lambda: person.has_choice or a_bot_has_moved())
        if person.has_choice:
            await person.act()
            acted = time.monotonic()
    moved = time.monotonic()
    await person.socket.close()
    return {"table_dealt": dealt - started, "greedy_move": moved - started, "greedy_reply": moved - acted}


async def measure():
    started, slowest = time.monotonic(), 0
    async with first_start() as server:
        figures = await first_move(server, started)
        while True:
            asked = time.monotonic()
            preparing = await server.preparing()
            slowest = max(slowest, time.monotonic() - asked)
            if not preparing:
                break
            await asyncio.sleep(0.05)
        figures["expert_ready"] = asked - started
    async with first_start() as server:
        await asyncio.sleep(3)
        asked = time.monotonic()
        server.process.terminate()
        await server.process.wait()
        figures |= {
            "slowest_answer_while_compiling": slowest,
            "stop_while_compiling": time.monotonic() - asked,
        }
    return {name: round(seconds, 2) for name, seconds in figures.items()}


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(json.dumps(run(measure())))
