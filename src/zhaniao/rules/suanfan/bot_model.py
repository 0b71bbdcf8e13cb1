"""Suanfan as data for the bots. 四相逢 and 步步幺 are left at their counted fan, being too rare to plan for."""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import Final

from zhaniao.engine.scoring import KONG_BLOOM, Pattern, Seat
from zhaniao.hand.forms import ALL_TILES, PLAIN, Form
from zhaniao.hand.groupings import Part, part_tiles
from zhaniao.rules.bot_model import BotModel, Counting, Target, WayValue, WeightedFan
from zhaniao.rules.suanfan.fan import FAN, shape_lines, wait_fan
from zhaniao.rules.suanfan.limits import HALF_SUIT, HARD, SOFT, limit
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.readings import TERMINALS, Shape
from zhaniao.rules.suanfan.scoring import PLAYERS
from zhaniao.tiles import HONOURS, SUITS, TILES, WHITE, WINDS, Tile

_GRADES: Final = {0: 0.001, 10: 0.3, 20: 0.4, 40: 0.25, 80: 0.04, 160: 0.002}
_CHARACTERS, _DOTS, _BAMBOO = map(frozenset, SUITS)
_WINDS: Final = frozenset(WINDS)
_MATCHED_RANKS: Final = tuple(
    frozenset(suit[rank] for suit in SUITS for rank in (low, middle, high))
    for low, middle, high in combinations(range(9), 3)
    if middle - low >= 3 and high - middle >= 3
)


def _limit(*forms: Form, doubled_by: tuple[frozenset[Tile], ...] = ()) -> Target:
    name = forms[0].id
    spare_wilds = int(limit(name, 1).value == HARD)
    return Target(name, forms, value=HARD, soft=SOFT, spare_wilds=spare_wilds, doubled_by=doubled_by)


_TARGETS: Final = (
    Target(PLAIN, (Form(PLAIN),)),
    _limit(Form("seven_pairs", "pairs")),
    _limit(Form("all_pungs", runs=False)),
    _limit(Form("all_terminals", "loose", TERMINALS)),
    _limit(Form("scattered", "scattered"), doubled_by=(frozenset(HONOURS), *_MATCHED_RANKS)),
    _limit(*(Form("one_suit", tiles=tiles) for tiles in (_DOTS, _BAMBOO, _CHARACTERS | _WINDS))),
    _limit(Form("all_melded", melds=4)),
    Target(
        HALF_SUIT.id,
        tuple(Form(HALF_SUIT.id, tiles=_WINDS.union(suit, [WHITE])) for suit in SUITS),
        value=HALF_SUIT.value,
        soft=HALF_SUIT.value,
        on_top=True,
    ),
    Target("no_terminals", (Form("no_terminals", tiles=ALL_TILES - TERMINALS),), role="guide"),
    Target("no_characters", (Form("no_characters", tiles=ALL_TILES - _CHARACTERS - _WINDS),), role="guide"),
)


def model_of(options: Options) -> BotModel:
    return BotModel(
        targets=_TARGETS,
        stacks=options.stack_lazi,
        counting=_counting(options),
        ways={KONG_BLOOM: WayValue(times=2)},
        grades=_GRADES,
        gains=_gains,
        switches={
            "wind_pair_breaks_all_runs": options.wind_pair_breaks_all_runs,
            "fa_is_no_kong": not options.fa_is_kong,
            "single_links": not options.double_links,
        },
    )


def _gains(fan: int, winner: Seat, source: Seat | None) -> list[float]:
    return [fan * (PLAYERS - 1) if seat == winner else -fan for seat in range(PLAYERS)]


def _lines(*parts: Part) -> list[Pattern]:
    """Return what the scorer gives some groups of a shape. Where none is the pair, one that earns nothing stands in."""
    runs, triplets, pairs = (
        sorted(low for low, kind in parts if kind == each) for each in ("run", "triplet", "pair")
    )
    shape = Shape(tuple(runs), tuple(triplets), pairs[0] if pairs else TILES[2])
    return [line for line in shape_lines(Options(), shape, (), 0) if line.id != "one_terminal"]


@cache
def _one(part: Part) -> int:
    return sum(line.value for line in _lines(part) if len(line.groups) == 1)


@cache
def _two(first: Part, second: Part) -> int:
    return sum(line.value for line in _lines(first, second) if len(line.groups) == 2)


@cache
def _two_without_links(first: Part, second: Part) -> int:
    return sum(line.value for line in _lines(first, second) if line.id == "old_and_young")


@cache
def _three(*runs: Part) -> int:
    together = sum(line.value for line in _lines(*runs) if len(line.groups) in (2, 3))
    return together - sum(_two(*two) for two in combinations(runs, 2))


def _finish(part: Part, tile: Tile) -> int:
    name = wait_fan(part, tile)
    return FAN[name] if name else 0


def _within(tiles: frozenset[Tile]) -> Callable[[Part], int]:
    return lambda part: part[0] in tiles


def _counting(options: Options) -> Counting:
    def suits_all_runs(part: Part) -> int:
        spoils = part[0] in _WINDS and options.wind_pair_breaks_all_runs
        return part[1] == "run" or (part[1] == "pair" and not spoils)

    # 万 count in ones and winds in sixes, so that one sum tells which of the two are absent.
    one_absent = [*range(1, 6), *range(6, 31, 6)]
    tallies = (
        WeightedFan(suits_all_runs, {5: FAN["all_runs"]}, lost_by_aside=options.fa_is_kong),
        WeightedFan(
            lambda part: sum(tile in TERMINALS for tile in part_tiles(part)),
            {0: FAN["no_terminals"], 1: FAN["one_terminal"]},
        ),
        WeightedFan(_within(_DOTS), {0: FAN["void"]}),
        WeightedFan(_within(_BAMBOO), {0: FAN["void"]}),
        WeightedFan(
            lambda part: (part[0] in _CHARACTERS) + 6 * (part[0] in _WINDS),
            {0: FAN["no_characters"]} | dict.fromkeys(one_absent, FAN["void"]),
        ),
        WeightedFan(lambda part: part[1] == "triplet", dict.fromkeys((3, 4), FAN["three_pungs"])),
    )
    return Counting(
        one=_one,
        two=_two,
        two_again=_two if options.double_links else _two_without_links,
        three=_three,
        tallies=tallies,
        finish=_finish,
        no_wilds=FAN["no_wilds"],
        only_wait=FAN["only_wait"],
        aside=FAN["fa"],
        open_kong=FAN["open_kong"],
        closed_kong=FAN["closed_kong"],
        self_draw=FAN["self_draw"],
        concealed=FAN["concealed"],
        concealed_self_draw=FAN["concealed_self_draw"],
        aside_opens=options.fa_is_kong,
        chain=FAN["kong_bloom"],
    )
