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
    copies = copies_held(rules, replace(claim, tiles=()))

    def worth(way: Claim) -> Worth:
        verdict = rules.score(way)
        if isinstance(verdict, Refusal):
            return Worth(0, refusal=verdict)
        return Worth(gain(rules, verdict, stakes), verdict)

    return [
        Wait(tile, COPIES - copies[tile], *map(worth, ways_to_win(rules, claim, tile)))
        for tile in rules.waits(claim)
    ]


def ways_to_win(rules: Rules, claim: Claim, tile: Tile) -> tuple[Claim, Claim]:
    """Give the claim's hand with the tile drawn, and with it discarded by a player who is not the dealer."""
    hand, melds, winner, last = claim.hand, claim.melds, claim.winner, rules.players - 1
    return (
        Claim(hand, melds, (tile,), SELF_DRAW, winner, None, claim.aside),
        Claim(hand, melds, (tile,), DISCARD, winner, last - (winner == last), claim.aside),
    )


def gain(rules: Rules, score: Score, stakes: Sequence[int] | None) -> int:
    """Give what the winner would gain if no bird hit."""
    return rules.settle([score], stakes=stakes).payments(rules.players)[score.winner]
