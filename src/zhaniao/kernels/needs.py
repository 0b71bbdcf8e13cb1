"""The tiles that a hand still needs, and the kinds that would bring it nearer.

A need is one more than a distance: 0 for a hand that wins, and 1 for one that is ready. The need of 3n + 2
tiles that do not win is also their need after the best discard.
"""

from zhaniao.hand.efficiency import IMPOSSIBLE
from zhaniao.kernels.bits import how_many, lowest
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import DistanceTables
from zhaniao.kernels.hands import PackedHand
from zhaniao.kernels.lookups import Rows, classes_of, listed_rows, raising, rows_of
from zhaniao.kernels.rows import SETS, deciding, facing, joined, most_kept
from zhaniao.tiles import COPIES, KINDS, SUITED_KINDS, Counts

Unseen = tuple[int, int, int]
"""The count of each kind's unseen tiles, in binary: the kinds whose count has a 1, a 2 and a 4."""


@inlined
def places(hand: PackedHand) -> int:
    """Return the places in a winning hand that neither a meld nor a wild fills."""
    return 14 - 3 * hand.melds - hand.wilds


@inlined
def _need(grouping: int, rows: Rows, hand: PackedHand) -> int:
    halves = joined(grouping, rows[0], rows[1]), joined(grouping, rows[2], rows[3])
    return places(hand) - most_kept(grouping, halves[0], halves[1], hand.melds)


@kernel
def nearest_forms(tables: DistanceTables, hand: PackedHand, among: int) -> tuple[int, int]:
    """Return the least need over the forms that have a bit in `among`, and a bit for each that has it."""
    least, forms, left = IMPOSSIBLE, 0, among & hand.forms
    classes, laid = classes_of(tables, hand), hand.laid_suited | hand.laid_honours
    while left:
        form, left = lowest(left), left & left - 1
        if hand.melds < tables.least_melds[form]:
            continue
        grouping = tables.grouping[form]
        # This is quick and never too high, so it rules most forms out.
        lacking = _need(grouping, listed_rows(tables, classes, form), hand)
        if laid and lacking <= least:
            lacking = _need(grouping, rows_of(tables, hand, form), hand)
        forms = forms * (lacking >= least) | (lacking <= least) << form
        least = min(least, lacking)
    return least, forms


@inlined
def need(tables: DistanceTables, hand: PackedHand) -> int:
    """Return the least need over all forms."""
    return nearest_forms(tables, hand, tables.widest)[0]


@inlined
def _turned(grouping: int, row: int, melds: int) -> int:
    return facing(row, melds) if grouping == SETS else row


@kernel
def rests(tables: DistanceTables, grouping: int, rows: Rows, melds: int) -> Rows:
    """Return for each suit in play the row of all the others, as `deciding` takes it."""
    last_two = joined(grouping, rows[2], rows[3])
    first_two, honours = joined(grouping, rows[0], rows[1]), tables.in_play >> SUITED_KINDS
    return (
        _turned(grouping, joined(grouping, rows[1], last_two), melds),
        _turned(grouping, joined(grouping, rows[0], last_two), melds),
        _turned(grouping, joined(grouping, first_two, rows[3]), melds),
        _turned(grouping, joined(grouping, first_two, rows[2]), melds) if honours else 0,
    )


@kernel
def form_useful(tables: DistanceTables, hand: PackedHand, form: int, kept: int) -> int:
    """Return the kinds that let a form keep more than the `kept` tiles that it does, the wild left out."""
    grouping, rows, kinds = tables.grouping[form], rows_of(tables, hand, form), 0
    others = rests(tables, grouping, rows, hand.melds)
    for suit in range(4):
        lanes = deciding(grouping, rows[suit], others[suit], hand.melds, kept)
        kinds |= raising(tables, hand, form, suit, 0, lanes)
    return kinds


@inlined
def wild_kinds(tables: DistanceTables) -> int:
    return 1 << tables.wild if tables.wild >= 0 else 0


@kernel
def useful_kinds(tables: DistanceTables, hand: PackedHand, lacking: int, forms: int) -> int:
    """Return the kinds that bring 3n + 1 tiles nearer, given what `nearest_forms` says of them."""
    kinds = wild_kinds(tables)
    while forms:
        kinds |= form_useful(tables, hand, lowest(forms), places(hand) - lacking)
        forms &= forms - 1
    return kinds & ~hand.full


@kernel
def useful(tables: DistanceTables, hand: PackedHand) -> tuple[int, int]:
    """Return the need of 3n + 1 tiles, and a bit for each kind that would lower it."""
    lacking, forms = nearest_forms(tables, hand, tables.widest)
    return lacking, useful_kinds(tables, hand, lacking, forms)


@inlined
def tiles_among(kinds: int, unseen: Unseen) -> int:
    """Count the unseen tiles of these kinds."""
    return how_many(kinds & unseen[0]) + 2 * how_many(kinds & unseen[1]) + 4 * how_many(kinds & unseen[2])


@inlined
def unseen_of(seen: Counts, held: Counts) -> Unseen:
    """Return the tiles that are neither face up nor in the hand."""
    ones = twos = fours = 0
    for tile in range(KINDS):
        left = COPIES - seen[tile] - held[tile]
        ones |= (left & 1) << tile
        twos |= (left >> 1 & 1) << tile
        fours |= left >> 2 << tile
    return ones, twos, fours
