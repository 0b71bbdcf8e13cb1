"""A table's rules as numbers and tables, for bots that estimate. The referee never reads any of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from zhaniao.engine.kong_points import KongPoints
from zhaniao.engine.scoring import Seat
from zhaniao.hand.forms import Form
from zhaniao.hand.groupings import Part
from zhaniao.tiles import SUITED_KINDS, TILES, Tile

RUNS: Final[tuple[Part, ...]] = tuple((low, "run") for low in TILES[:SUITED_KINDS] if low.rank <= 7)
TRIPLETS: Final[tuple[Part, ...]] = tuple((tile, "triplet") for tile in TILES)
PAIRS: Final[tuple[Part, ...]] = tuple((tile, "pair") for tile in TILES)

PassingBars = Literal["nothing", "no_better", "all"]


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


class WayValues(NamedTuple):
    """By the id of each way that a bot plans for."""

    self_draw: WayValue = WayValue()
    discard: WayValue = WayValue()
    kong_bloom: WayValue = WayValue()
    kong_discard: WayValue = WayValue()
    rob_kong: WayValue = WayValue()
    seabed: WayValue = WayValue()
    seabed_discard: WayValue = WayValue()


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
    last_tile: Literal["drawn", "offered", "offered_to_ready"] = "drawn"
    passing_bars: PassingBars = "nothing"
    several_winners: bool = False
    kong_points: KongPoints | None = None


class BotModel(Struct, frozen=True, kw_only=True):
    """Under any options, a family has the same targets and grades, in the same order."""

    targets: tuple[Target, ...]
    """The first is the ordinary win."""
    stacks: bool
    """The values of targets add up. If not, the highest counts."""
    minimum: int = 0
    minimum_given: int = 0
    """The least value, with the way's bonus, that wins on another's tile."""
    concealed: int = 0
    """Added to a win on one's own tile with no meld but closed kongs, before the way's bonus and any doubling."""
    most: int | None = None
    counting: Counting | None = None
    counts_aloud: bool = False
    """Players speak of a win by its value, and not by the points that it brings."""
    ways: WayValues
    flow: Flow
    grades: Mapping[int, float]
    """Six values from the lowest to about the highest, and roughly the share of wins at each."""
    gains: Callable[[int, Seat, Seat | None], Sequence[float]]
    """What each seat gains, on average and before stakes, from a win's value, its winner and its source."""
    switches: Mapping[str, float]
    """Whatever else in the options bears on play, each from 0 to about 1."""
