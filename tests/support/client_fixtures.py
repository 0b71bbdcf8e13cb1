"""Hands, and the referee's table after each of their events, for the client's `position.test.ts`.

Run as ``python -m tests.support.client_fixtures``.
"""

import json

from tests.support.random_play import played
from zhaniao.app.timing import showing_time
from zhaniao.codec import plain
from zhaniao.engine.table import Table

SEEDS = range(16)


def state(table):
    return {
        "hands": table.hands,
        "players": table.players,
        "wall": len(table.wall),
        "centre": table.centre,
        "turn": table.turn,
        "points": table.points,
    }


def hand(family, seed):
    """As a seat is told of it, or a watcher, by turns."""
    deal = played(family, seed)
    players = deal.rules.players
    viewer = [*range(players), None][seed % (players + 1)]
    table = Table.laid(deal.wall, players, deal.outsiders)
    steps = []
    for event in deal.table.log:
        table.record(event)
        if sighting := event.seen_by(viewer):
            steps.append(plain({"event": sighting, "seconds": showing_time(sighting), "after": state(table)}))
    size = {"players": players, "tiles": len(deal.wall.tiles)}
    return {"name": f"{family} {seed}", "size": size, "viewer": viewer, "steps": steps}


if __name__ == "__main__":
    print(json.dumps([hand(family, seed) for family in ("changsha", "suanfan") for seed in SEEDS]))
