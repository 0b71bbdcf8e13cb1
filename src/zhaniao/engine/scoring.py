"""What a scorer is asked and what it answers: ids and numbers that the locales put into words."""

from collections.abc import Iterable
from functools import cache
from typing import Final, Literal

from msgspec import Struct

from zhaniao.hand.groupings import Part, Split, part_tiles
from zhaniao.hand.melds import Meld, MeldKind
from zhaniao.tiles import Tile

Seat = int
"""Counted from the dealer, who is 0. People outside the game who share in its payments follow the players."""
GroupKind = Literal["run", "triplet", "kong", "pair", "loose"]

SELF_DRAW: Final = "self_draw"
DISCARD: Final = "discard"
KONG_BLOOM: Final = "kong_bloom"
ROB_KONG: Final = "rob_kong"
OPENING: Final = "opening"
"""The kind of a declaration in the dealt tiles."""


class Claim(Struct, frozen=True, gc=False):
    """A hand, and the tile on which it would win."""

    hand: tuple[Tile, ...]
    """The concealed tiles, without the winning one."""
    melds: tuple[Meld, ...]
    tiles: tuple[Tile, ...]
    """The winning tile, or several that are each tried alone."""
    how: str = SELF_DRAW
    winner: Seat = 1
    source: Seat | None = None
    """Who gave the tile; None if it is the winner's own."""
    aside: int = 0
    """Tiles set down beside the hand."""
    chain: int = 0
    """Replacement tiles drawn since the winner's last discard."""


class Group(Struct, frozen=True, omit_defaults=True, gc=False):
    """Tiles that belong together in a reading, with each wild shown as what it stands for."""

    kind: GroupKind
    tiles: tuple[Tile, ...]
    meld: MeldKind | None = None
    wilds: tuple[int, ...] = ()
    """The places in `tiles` that wilds fill."""
    winning: int | None = None
    """The place in `tiles` of the winning tile, if it is in this group."""


class Pattern(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of a score."""

    id: str
    value: int
    groups: tuple[int, ...] = ()
    """The groups that earned it, as places in `Score.groups`; empty if the whole hand did."""


class Score(Struct, frozen=True, gc=False):
    """The worth of one player's win, before anybody pays."""

    winner: Seat
    source: Seat | None
    how: str
    value: int
    """In the family's own unit: big hands, or fan."""
    patterns: tuple[Pattern, ...]
    groups: tuple[Group, ...] = ()
    tiles: tuple[Tile, ...] = ()
    """The tiles that won."""


class Refusal(Struct, frozen=True, omit_defaults=True, gc=False):
    """Why a hand does not win."""

    reason: str
    have: int | None = None
    need: int | None = None
    option: str | None = None
    """An option that would let it win, if it were set otherwise."""


NO_SHAPE: Final = Refusal("no_shape")
"""The tiles do not even look like a win."""
PASSED_WIN: Final = Refusal("passed_win", option="passed_win")
"""过手 bars it. Calling such a win is no false call."""
NO_DECLARATION: Final = Refusal("no_declaration")


class Term(Struct, frozen=True, omit_defaults=True, gc=False):
    """One step in the arithmetic of a payment. Steps apply from left to right, starting at 0."""

    id: str
    operation: Literal["+", "×", "≤"]
    value: int
    count: int | None = None
    """How many of the thing named by `id` led to `value`."""


class Transfer(Struct, frozen=True, gc=False):
    payer: Seat
    payee: Seat
    amount: int
    terms: tuple[Term, ...]


class Pointer(Struct, frozen=True, omit_defaults=True, gc=False):
    """A tile or a die that points at a seat, or at none, and so changes a payment."""

    tile: Tile | None
    rank: int
    seat: Seat | None
    owner: Seat | None = None
    """The outsider who turned it; None if it is the table's."""
    hit: bool | None = None
    """中鸟: whether it counts in a payment."""


class Settlement(Struct, frozen=True, gc=False):
    """Everything that is paid on one occasion."""

    kind: str
    """Its name in the locales: "win", "fine", or the kind of a declaration or side payment."""
    scores: tuple[Score, ...]
    transfers: tuple[Transfer, ...]
    pointers: tuple[Pointer, ...] = ()
    origin: Seat = 0
    """The seat from which the pointers count."""
    role: Literal["win", "declaration", "fine", "side_payment"] = "win"
    """Only a win ends the hand."""

    def payments(self, seats: int) -> list[int]:
        """What each of the first `seats` seats gains."""
        points = [0] * seats
        for transfer in self.transfers:
            points[transfer.payer] -= transfer.amount
            points[transfer.payee] += transfer.amount
        return points


def others(players: int, seat: Seat) -> list[Seat]:
    return [other for other in range(players) if other != seat]


def total(lines: Iterable[Pattern]) -> int:
    value = 0
    for line in lines:
        value += line.value
    return value


@cache
def part_group(part: Part, winning: Tile | None = None) -> Group:
    """Show a concealed set or pair that has no wild. `winning` is its tile that won, if one did."""
    tiles = part_tiles(part)
    return Group(part[1], tiles, winning=None if winning is None else tiles.index(winning))


def split_groups(split: Split, winning: Tile, won: Part | None = None) -> list[Group]:
    """Show a split that has no wild. The winning tile is in `won`, or else in the first part that has its kind."""
    groups = list(map(part_group, split))
    for place, part in enumerate(split):
        if part == won or (won is None and winning in groups[place].tiles):
            groups[place] = part_group(part, winning)
            break
    return groups


def meld_group(meld: Meld) -> Group:
    kind: GroupKind = "run" if meld.kind == "chow" else "triplet" if meld.kind == "pung" else "kong"
    return Group(kind, meld.tiles, meld.kind)


def transfer(payer: Seat, payee: Seat, terms: Iterable[Term]) -> Transfer:
    """The payment that `terms` work out to, so that its amount and its arithmetic cannot disagree."""
    terms = tuple(terms)
    amount = 0
    for term in terms:
        if term.operation == "+":
            amount += term.value
        elif term.operation == "×":
            amount *= term.value
        else:
            amount = min(amount, term.value)
    return Transfer(payer, payee, amount, terms)
