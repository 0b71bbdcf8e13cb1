"""Finished hands with known mistakes in them."""

from tests.support.changsha import READY
from tests.support.script import Script
from zhaniao.engine.actions import WIN
from zhaniao.record import Record

PLAIN = {"birds": 0, "opening_wins": []}
DRAWS = "9s 777m1m 888m5s 999m5s"


def blundered(names=("Mei", "Bo", "Chen", "Di"), seed=0):
    """The dealer breaks a ready hand, mends it, passes a self-draw and then takes one.

    To `hasty` the first costs 1 point and the pass 5. `seed` shuffles the tiles that the dealer never sees.
    """
    script = Script([READY], DRAWS, options=PLAIN, seed=seed)
    script.discard(0, "1m").discard(0, "9s").discard(0, "5s").to_turn(0).act(0, WIN)
    return Record.of(script.deal, names)
