"""The fullest table that there can be, which no real wall would bring about on demand."""

import json
from itertools import cycle
from types import SimpleNamespace

from zhaniao.tiles import CODES

EVERY_BUTTON = [
    {"type": "pass"},
    {"type": "chow", "tile": "5m", "low": "3m"},
    {"type": "chow", "tile": "5m", "low": "4m"},
    {"type": "chow", "tile": "5m", "low": "5m"},
    {"type": "pung", "tile": "5m"},
    {"type": "kong", "tile": "5m", "style": "tail"},
    {"type": "kong", "tile": "5m", "style": "flip"},
    {"type": "win"},
]
NAMES = ["长沙的王老师", "Grandmother Liu", "李四", "满哥堂客一家人"]


def crowded_feed(facts, melds):
    """Seat 0's feed of a hand in which everyone has `melds` melds and a stake, and the wall is used up."""
    seats, tiles = range(facts["players"]), cycle(CODES[: facts["tiles"] // 4])
    own = sorted(
        ["1m", "1m", "1m", "7p", "7p", "7p", "4s", "4s", "4s", "9s", "9s", "9s", "5m"], key=CODES.index
    )
    events = [{"type": "broke", "place": 20}, {"type": "dealt", "seat": 0, "tiles": own}]
    events += [{"type": "dealt_unseen", "seat": seat, "count": 13} for seat in seats[1:]]
    left = facts["tiles"] - 13 * len(seats) - facts["reserve"]

    def draw(seat, tile):
        nonlocal left
        left -= 1
        drew = {"type": "drew", "tile": tile} if seat == 0 else {"type": "drew_unseen"}
        events.append(drew | {"seat": seat, "how": "self_draw", "replacement": None})

    for seat in seats:
        events.append({"type": "staked", "seat": seat, "points": 5})
        events.append({"type": "marked", "seat": seat, "mark": "locked", "value": 1, "audience": "all"})
        for tile in ["1m", "7p", "4s", "9s"][:melds]:
            draw(seat, tile)
            kind = "closed" if tile == "7p" else "kong"
            events.append({"type": "melded", "seat": seat, "meld": {"kind": kind, "tile": tile}})
        if facts["wild"]:
            draw(seat, "6z")
            events.append({"type": "exposed", "seat": seat, "tile": "6z", "how": "rob_kong"})
            events.append({"type": "set_down", "seat": seat, "tile": "6z"})
    for seat in cycle(seats):
        if not left:
            break
        draw(seat, tile := next(tiles))
        events.append({"type": "discarded", "seat": seat, "tile": tile, "how": "discard"})
    return events


def crowd(page, melds):
    """Have the page's next connection be welcomed to a crowded hand, in which every button is offered.

    Returns what the page was told: its `socket`, for sending it more, its `room` and `you`.
    """
    told = SimpleNamespace()

    def welcomed(text):
        message = json.loads(text)
        if message["type"] != "welcome":
            return None
        hand = message["hand"]
        hand["events"] = crowded_feed(hand["info"]["facts"], melds)
        hand["prompt"] = {"id": "crowded", "offers": EVERY_BUTTON, "forced": False, "seconds": 300}
        hand["info"]["totals"] = [-128] * len(hand["info"]["totals"])
        message["room"]["solo"] = False
        for member, name in zip(message["room"]["members"], NAMES, strict=False):
            member.update(name=name, bot=None, online=False)
        told.room, told.you = message["room"], message["you"]
        return json.dumps(message)

    def connected(socket):
        told.socket = socket

        def relay(text):
            if json.loads(text)["type"] == "pong":
                socket.send(text)
            elif message := welcomed(text):
                socket.send(message)

        socket.connect_to_server().on_message(relay)

    page.route_web_socket("**/ws*", connected)
    page.reload()
    return told
