"""Wins that are shown and paid while the hand goes on: 起手胡, and 中途四喜 and 中途六六顺."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from zhaniao.engine.rules import Declarations
from zhaniao.engine.scoring import (
    NO_DECLARATION,
    OPENING,
    Group,
    GroupKind,
    Pattern,
    Refusal,
    Score,
    Seat,
    Settlement,
)
from zhaniao.engine.view import Player, View
from zhaniao.rules.changsha import payment
from zhaniao.rules.changsha.options import MidWin, OpeningWin, Options
from zhaniao.rules.changsha.patterns import LEADERS, suits_in_play
from zhaniao.tiles import BY_CODE, SUITS, TILES, Counts, Tile, count, spread, without

MID: Final = "mid"
_GROUPS: Final[dict[int, GroupKind]] = {2: "pair", 3: "triplet", 4: "kong"}

Proof = tuple[Group, ...]
"""The tiles that are shown for one time of a pattern."""


def _whole(counts: Counts) -> Proof:
    return (Group("loose", spread(counts)),)


def _alike(copies: int, tiles: Iterable[Tile]) -> Proof:
    return tuple(Group(_GROUPS[copies], (tile,) * copies) for tile in tiles)


def _triplet_kinds(options: Options, counts: Counts) -> list[Tile]:
    return [tile for tile in TILES if counts[tile] == 3 or (counts[tile] == 4 and options.quad_as_triplet)]


def _four_alike(options: Options, counts: Counts) -> list[Proof]:
    return [_alike(4, [tile]) for tile in TILES if counts[tile] == 4] if 4 in counts else []


def _no_258(options: Options, counts: Counts) -> list[Proof]:
    return [] if any(counts[tile] for tile in LEADERS) else [_whole(counts)]


def _missing_suit(options: Options, counts: Counts) -> list[Proof]:
    return [_whole(counts) for suit in suits_in_play(options) if not any(counts[suit[0] : suit[0] + 9])]


def _two_triplets(options: Options, counts: Counts) -> list[Proof]:
    kinds = _triplet_kinds(options, counts) if 3 in counts or 4 in counts else []
    return [_alike(3, two) for two in zip(kinds[::2], kinds[1::2], strict=False)]


def _three_suit_pairs(options: Options, counts: Counts) -> list[Proof]:
    return [_alike(2, rank) for rank in zip(*SUITS, strict=True) if all(counts[tile] >= 2 for tile in rank)]


def _stepped_pairs(options: Options, counts: Counts) -> list[Proof]:
    proofs = []
    for suit in SUITS:
        steps: list[Tile] = []
        for tile in suit:
            steps = [*steps, tile] if counts[tile] >= 2 else []
            if len(steps) == 3:
                proofs.append(_alike(2, steps))
                steps = []
    return proofs


def _golden_couple(options: Options, counts: Counts) -> list[Proof]:
    couple = (BY_CODE["2p"], BY_CODE["2s"])
    return [_alike(2, couple)] if all(counts[tile] >= 2 for tile in couple) else []


def _lone_five(options: Options, counts: Counts) -> list[Proof]:
    only_leader = [tile.rank for tile in LEADERS for _ in range(counts[tile])] == [5]
    lone_suits = [suit for suit in SUITS if counts[suit[4]] == sum(counts[tile] for tile in suit) == 1]
    return [_whole(counts)] if only_leader or len(lone_suits) == 1 else []


_PROOFS: Final[dict[OpeningWin, Callable[[Options, Counts], list[Proof]]]] = {
    "four_alike": _four_alike,
    "no_258": _no_258,
    "missing_suit": _missing_suit,
    "two_triplets": _two_triplets,
    "three_suit_pairs": _three_suit_pairs,
    "stepped_pairs": _stepped_pairs,
    "golden_couple": _golden_couple,
    "lone_five": _lone_five,
}


def _declared(kind: str, seat: Seat, found: Sequence[tuple[str, Proof]]) -> Score | Refusal:
    """One line for each time. A group that proves several of them is shown once."""
    if not found:
        return NO_DECLARATION
    groups = list(dict.fromkeys(group for _, proof in found for group in proof))
    lines = tuple(Pattern(name, 1, tuple(map(groups.index, proof))) for name, proof in found)
    return Score(seat, None, kind, len(lines), lines, tuple(groups))


def _mid_wins(options: Options, counts: Counts, drawn: Tile, seat: Seat, player: Player) -> Score | Refusal:
    """What the tile just drawn completes, among tiles that the player has not yet shown for that pattern."""

    def unshown(name: MidWin, tile: Tile) -> bool:
        lines = [(score, line) for score in player.declared for line in score.patterns if line.id == name]
        return all(tile not in score.groups[place].tiles for score, line in lines for place in line.groups)

    found: list[tuple[str, Proof]] = []
    if counts[drawn] == 4 and "four_alike" in options.mid_wins and unshown("four_alike", drawn):
        found.append(("four_alike", _alike(4, [drawn])))
    if counts[drawn] == 3 and "two_triplets" in options.mid_wins and not player.locked:
        fresh = [tile for tile in _triplet_kinds(options, counts) if unshown("two_triplets", tile)]
        if drawn in fresh and len(fresh) > 1:
            fresh.remove(drawn)
            found.append(("two_triplets", _alike(3, sorted((fresh[0], drawn)))))
    return _declared(MID, seat, found)


class ShownWins(Declarations):
    def __init__(self, options: Options) -> None:
        self.options = options
        self.dice = 2 if options.opening_birds else 0
        self.dealer_tiles = options.opening_dealer_tiles

    def opening(self, hand: Sequence[Tile], seat: Seat) -> Score | Refusal:
        options, counts = self.options, count(hand)
        found = [(name, proof) for name in options.opening_wins for proof in _PROOFS[name](options, counts)]
        return _declared(OPENING, seat, found)

    def judge(self, kind: str, view: View) -> Score | Refusal:
        seat = view.seat
        if seat is not None and kind == OPENING:
            unjudged = [view.drawn] if view.drawn is not None and len(view.hand) > self.dealer_tiles else []
            return self.opening(without(view.hand, unjudged), seat)
        if seat is None or view.drawn is None:
            return NO_DECLARATION
        return _mid_wins(self.options, count(view.hand), view.drawn, seat, view.players[seat])

    def settle(self, kind: str, score: Score, faces: Sequence[int] = ()) -> Settlement:
        return payment.settle_declared(self.options, kind, score, faces[: self.dice])
