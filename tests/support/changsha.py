"""Changsha situations that several tests start from."""

from tests.support.script import Script
from zhaniao.engine.actions import Kong
from zhaniao.tiles import BY_CODE as T

READY = "123m456m789p22s34s"
"""A small hand that waits for 2s and 5s."""
ALSO_READY = "234m789m123p88s67s"
"""Another, for 5s and 8s."""
KONG_READY = "999m123p456p22s34s"
"""Ready for 2s and 5s once the fourth 9m has made a kong."""
FAR = "1378m1479p13679s"


def game(hands, draws="", preset="changsha", **settings):
    """A script without birds or opening wins unless it asks for them, so that payments are easy to follow."""
    wall = {key: settings.pop(key) for key in ("tail", "turned", "dice", "outsiders") if key in settings}
    return Script(hands, draws, preset=preset, options={"birds": 0, "opening_wins": []} | settings, **wall)


def flipped(turned, others=(), hand=KONG_READY, draws="", **settings):
    """The dealer has made a closed 开杠 of 9m."""
    return game([hand, *others], "9m" + draws, turned=turned, **settings).act(0, Kong(T["9m"], "flip"))


def to_last_tiles(script, left):
    """Idle until the wall has `left` tiles and the seat that drew has yet to discard."""
    return script.until(lambda: len(script.table.wall) == left and script.table.drawn is not None)
