"""过手: who has let a win go, and what that keeps them from winning on."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from zhaniao.engine.events import Marked
from zhaniao.engine.marks import PASSED, THREW_WIN
from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, PASSED_WIN, ROB_KONG, Claim, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.engine.ways import SEABED
from zhaniao.rules.changsha import patterns
from zhaniao.rules.changsha.options import Options
from zhaniao.tiles import Tile

FOLLOW: Final = "follow"
"""跟打: one bit for each kind of tile that `THREW_WIN` spares in the next player's next discard."""


def _mark(options: Options, table: Table, seat: Seat, mark: str, value: int | None) -> None:
    if table.marks[seat].get(mark) != value:
        # Without assistance even the seat is not told: the mark would show that its hand is good.
        table.record(Marked(seat, mark, value, "seat" if options.assist else "nobody"))


def _raise(options: Options, table: Table, seat: Seat, mark: str, big: int) -> None:
    _mark(options, table, seat, mark, max(big, table.marks[seat].get(mark, 0)))


def lift(options: Options, table: Table, seat: Seat) -> None:
    """The seat has taken a tile from the wall."""
    if table.marks[seat]:
        for mark in (PASSED, THREW_WIN, FOLLOW):
            _mark(options, table, seat, mark, None)


def note_unwon(options: Options, table: Table, passed: Sequence[Score]) -> None:
    """Nobody won on the tiles in play."""
    for score in passed:
        if score.source is not None:
            _raise(options, table, score.winner, PASSED, score.value)
    live = table.live
    if options.follow_discard and live and live.how not in (KONG_BLOOM, SEABED, ROB_KONG):
        _mark(options, table, (live.seat - 1) % options.players, FOLLOW, None)


def note_thrown(options: Options, table: Table, seat: Seat, tile: Tile) -> None:
    """The seat gives up `tile`, which is a pass if it would win the hand that remains."""
    if options.passed_win == "off" or tile not in patterns.candidates(bytes(table.counts[seat])):
        return
    melds = table.players[seat].melds
    thrown = patterns.score(options, Claim(tuple(table.hands[seat]), melds, (tile,), DISCARD, seat, seat))
    if isinstance(thrown, Refusal):
        return
    if options.follow_discard:
        leaders = any(line.id == "all_258" for line in thrown.patterns)
        spared = sum(1 << kind for kind in (patterns.LEADERS if leaders else [tile]))
        marks = table.marks[seat]
        if THREW_WIN in marks:
            spared &= marks.get(FOLLOW, 0)
        _mark(options, table, seat, FOLLOW, spared or None)
    _raise(options, table, seat, THREW_WIN, thrown.value)


def judge(options: Options, table: Table, claim: Claim) -> Score | Refusal:
    """The claim's score, unless a passed win bars it."""
    score = patterns.score(options, claim)
    if isinstance(score, Refusal) or claim.source is None:
        return score
    marks = table.marks[claim.winner]

    def barred(mark: str, score: Score) -> bool:
        return mark in marks and (options.passed_win == "any" or score.value <= marks[mark])

    if barred(THREW_WIN, score):
        follows = claim.source == table.after(claim.winner) and claim.how != ROB_KONG
        spared = tuple(tile for tile in score.tiles if follows and marks.get(FOLLOW, 0) >> tile & 1)
        if not spared:
            return PASSED_WIN
        score = patterns.score(options, replace(claim, tiles=spared))
    return PASSED_WIN if isinstance(score, Score) and barred(PASSED, score) else score
