"""A table's rules as numbers and tables, for the expert and for compiled play. The referee never reads any of it.

A family gives its targets, grades and gains, and of the rest only what it plays. What `Rules` says is not repeated.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Final, Literal

from msgspec import Struct

from zhaniao.engine.scoring import Score, Seat
from zhaniao.hand.forms import Form
from zhaniao.hand.groupings import Part
from zhaniao.tiles import SUITED_KINDS, TILES, Tile

RUNS: Final[tuple[Part, ...]] = tuple((low, "run") for low in TILES[:SUITED_KINDS] if low.rank <= 7)
TRIPLETS: Final[tuple[Part, ...]] = tuple((tile, "triplet") for tile in TILES)
PAIRS: Final[tuple[Part, ...]] = tuple((tile, "pair") for tile in TILES)


class Target(Struct, frozen=True):
    """Something that a hand can head for."""

    id: str
    forms: tuple[Form, ...]
    counts: bool = True
    """Whether this table plays it."""
    role: Literal["wins", "lenient", "guide"] = "wins"
    """A lenient target wins only in a lenient way. A guide wins nothing, and only marks a promising road."""
    value: int = 0
    soft: int = 0
    """Its value in a hand with more than `spare_wilds` wilds."""
    spare_wilds: int = 0
    per_quad: int = 0
    """What each four alike in the hand adds."""
    doubled_by: tuple[frozenset[Tile], ...] = ()
    """It is worth double to a hand that holds all of any one of these."""
    on_top: bool = False
    """Its value is added to the count, and does not compete with it."""
    never_concealed: bool = False
    """A hand that is this does not get `BotModel.concealed`."""
    named: bool = True
    """Whether players have a name for it, so that a coach may speak of it."""


class WayValue(Struct, frozen=True):
    """What the way in which the winning tile came does to a hand's value."""

    bonus: int = 0
    times: int = 1
    lenient: bool = False
    least: int = 0
    """The least value, with the bonus, that wins in this way."""
    wins: Literal["always", "without_wilds", "never"] = "always"
    scored: int | None = None
    """The referee's `Score.value` for any such win, in a family whose values here are not the referee's."""


class Opening(Struct, frozen=True):
    """An opening win. It counts once for every `per` of its kinds of which the hand holds a number in `copies`.

    One that asks for no copies is proved by the whole hand.
    """

    kinds: frozenset[Tile]
    copies: range
    per: int = 1


class WeightedFan(Struct, frozen=True):
    """Fan that a shape earns by the sum of a weight over its five groups."""

    weight: Callable[[Part], int]
    fan: Mapping[int, int]
    lost_by_aside: bool = False


class Counting(Struct, frozen=True, kw_only=True):
    """How a shape is counted, in a family that adds up small patterns."""

    one: Callable[[Part], int]
    two: Callable[[Part, Part], int]
    """For every two sets."""
    two_again: Callable[[Part, Part], int]
    """The same, when one of two different sets repeats an earlier one."""
    three: Callable[[Part, Part, Part], int]
    """For three runs, once in a hand, on top of what they earn two by two."""
    tallies: tuple[WeightedFan, ...]
    finish: Callable[[Part, Tile], int]
    """For the group that the winning tile completes."""
    no_wilds: int
    only_wait: int
    aside: int
    open_kong: int
    closed_kong: int
    self_draw: int
    concealed: int
    concealed_self_draw: int
    aside_opens: bool
    """A tile set aside loses `concealed_self_draw`."""
    chain: int


class Flow(Struct, frozen=True, kw_only=True):
    """What may happen in play, beyond draws, discards and melds."""

    flip_tiles: int = 0
    """How many tiles a kong that flips turns up; 0 if none may."""
    flip_doubles: bool = False
    """Each winning turned tile doubles the value, where it would otherwise add the way's bonus."""
    flip_claims: bool = False
    tail_blooms: bool = True
    """A win on a replacement drawn into the hand is `kong_bloom`, and one on the next discard `kong_discard`."""
    dice_kongs: bool = False
    """Dice may pick a kong's replacement."""
    locked_kongs: bool = False
    """A locked hand may kong a triplet if its waits stay the same."""
    kongs_after_claims: bool = True
    """A kong may follow a chow or pung, before the discard."""
    late_kong: Literal["paid", "unpaid", "forbidden"] = "paid"
    """Adding to a pung a tile that was not just drawn."""
    first_draw: Literal["self_draw", "heavenly"] = "self_draw"
    last_tile: Literal["drawn", "offered", "offered_to_ready"] = "drawn"
    passing_bars: Literal["nothing", "no_better", "all"] = "nothing"
    throwing_passes: bool = False
    """To discard a tile that would win the hand that remains is to pass that win."""
    openings: tuple[Opening, ...] = ()


class BotModel(Struct, frozen=True, kw_only=True):
    """Under any options, a family has the same targets, grades and switches, in the same order."""

    targets: tuple[Target, ...]
    """The first is the ordinary win."""
    grades: Mapping[int, float]
    """From one to six values of a win, the lowest first, and roughly the share of wins at each."""
    gains: Callable[[int, Seat, Seat | None], Sequence[float]]
    """What each seat gains, on average and before stakes, from a win's value, its winner and its source."""

    value_of: Callable[[Score], int] = attrgetter("value")
    """The value here of a win that the referee has scored."""
    ways: Mapping[str, WayValue] = {}
    """By the id of each way that changes a win."""
    stacks: bool = False
    """The values of targets add up. If not, the highest counts."""
    concealed: int = 0
    """Added to a win on one's own tile with no meld but closed kongs, before the way's bonus and any doubling."""
    no_wilds: int = 0
    """Added likewise to a win without a wild."""
    most: int | None = None
    counting: Counting | None = None

    flow: Flow = Flow()
    left_out: tuple[str, ...] | None = None
    """The options that compiled play does not follow as they are set here. None if it is exact under no options."""

    switches: Mapping[str, float] = {}
    """Whatever else in the options bears on play, each from 0 to about 1."""
    fit: str = ""
    """The name of the shipped weights for these options, if the family's general ones are not the best."""

    @property
    def counts_aloud(self) -> bool:
        """Tell whether players speak of a win by its value, and not by the points that it brings."""
        return self.counting is not None
