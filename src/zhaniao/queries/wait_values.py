"""What each of a ready hand's waits would be worth."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, SELF_DRAW, Claim, Refusal, Score
from zhaniao.queries.validation import copies_held
from zhaniao.tiles import COPIES, Tile


class Worth(Struct, frozen=True, omit_defaults=True):
    """One way of winning on a wait: a `score`, or the `refusal` that it would meet."""

    points: int
    """What the winner would gain if no bird hit; on a discard, from a player who is not the dealer."""
    score: Score | None = None
    refusal: Refusal | None = None


class Wait(Struct, frozen=True):
    tile: Tile
    left: int
    """The copies that the player neither holds nor has set down."""
    self_draw: Worth
    discard: Worth


def valued_waits(rules: Rules, claim: Claim, stakes: Sequence[int] | None = None) -> list[Wait]:
    """Value each wait of the claim's thirteen tiles. Its `tiles`, `how`, `source` and `chain` are ignored."""
    drawn = replace(claim, tiles=(), how=SELF_DRAW, source=None, chain=0)
    giver = max(seat for seat in range(rules.players) if seat != claim.winner)
    given = replace(drawn, how=DISCARD, source=giver)
    copies = copies_held(rules, drawn)

    def worth(way: Claim, tile: Tile) -> Worth:
        verdict = rules.score(replace(way, tiles=(tile,)))
        if isinstance(verdict, Refusal):
            return Worth(0, refusal=verdict)
        return Worth(rules.settle([verdict], stakes=stakes).payments(rules.players)[claim.winner], verdict)

    return [
        Wait(tile, COPIES - copies[tile], worth(drawn, tile), worth(given, tile))
        for tile in rules.waits(drawn)
    ]
