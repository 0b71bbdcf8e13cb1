"""A family's bot model, packed into one record for the kernels."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple

from zhaniao.bots.expert.kernels.counting import FAN_TABLES, tabulate
from zhaniao.bots.expert.kernels.layout import (
    GRADES,
    INT,
    MOST_TARGETS,
    NONE,
    REAL,
    SEATS,
    Bar,
    LastTile,
    Packed,
    Role,
    Way,
    Wins,
    blank,
    packed_type,
)
from zhaniao.engine.rules import Rules
from zhaniao.engine.ways import WAYS
from zhaniao.hand.forms import Forms
from zhaniao.kernels.distance_tables import tables_for
from zhaniao.rules import bot_model_of
from zhaniao.rules.bot_model import BotModel, WayValue
from zhaniao.tiles import COPIES

SWITCHES: Final = 28
_FLOW: Final = (
    *("flip_tiles", "flip_doubles", "flip_claims", "tail_blooms"),
    *("dice_kongs", "locked_kongs", "kongs_after_claims", "throwing_passes"),
)
_WAY: Final = packed_type(
    **dict.fromkeys(("bonus", "times", "lenient", "least", "wins", "scored", "played"), INT)
)

_TARGET: Final = packed_type(
    forms=INT,  # a bit for each, and none at a table that does not count the target
    **dict.fromkeys(("role", "value", "soft", "spare_wilds", "per_quad"), INT),
    on_top=INT,
    never_concealed=INT,
    doublings=INT,
    doubled_by=(INT, 12),
)

PACKED_RULES: Final = packed_type(
    **dict.fromkeys(("players", "kinds", "in_play", "tiles", "wild", "aside", "reserve", "plain_pairs"), INT),
    **dict.fromkeys((*_FLOW, "several_winners", "chows", "late_kongs", "all_wilds_win", "first_way"), INT),
    **dict.fromkeys(("last_tile", "passing_bars", "stacks", "minimum", "most", "counts_fan"), INT),
    **dict.fromkeys(("concealed", "no_wilds", "discards_win"), INT),
    given_way=INT,  # the way in which the reader asks whether a tile would win: a discard, unless none does
    target_count=INT,
    winning_forms=INT,  # in some way or other
    plain_forms=INT,  # those that are worth nothing in themselves
    targets=(_TARGET, MOST_TARGETS),
    ways=(_WAY, len(Way)),
    kong_points=packed_type(claimed=INT, added=INT, closed=INT, late=INT, void_in_draw=INT),
    fan=FAN_TABLES,
    grades=(INT, GRADES),
    shares=(REAL, GRADES),
    gains=(REAL, (GRADES, SEATS, SEATS, SEATS)),  # by grade, winner, source and seat
    switches=(REAL, SWITCHES),
)


class KernelRules(NamedTuple):
    """All that the kernels know of one table's rules."""

    bot_model: BotModel
    packed_rules: Packed
    distance_tables: Packed
    """Distance tables for the forms of every target."""


def kinds_mask(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


@lru_cache(maxsize=256)
def kernel_rules(rules: Rules) -> KernelRules:
    bot_model, packed_rules = bot_model_of(rules), blank(PACKED_RULES)
    _pack_play(rules, bot_model, packed_rules)
    _pack_ways(rules, bot_model, packed_rules)
    _pack_values(bot_model, packed_rules)
    _pack_grades(rules, bot_model, packed_rules)
    values = list(switches(rules, bot_model).values())
    packed_rules["switches"][: len(values)] = values
    forms = tuple(form for target in bot_model.targets for form in target.forms)
    return KernelRules(
        bot_model, packed_rules, _distance_tables(Forms(forms, rules.forms.kinds, rules.forms.wild))
    )


def without_targets(rules: KernelRules, ids: Collection[str]) -> Packed:
    """Return the packed rules, for a seat that cannot reach these targets."""
    if not ids:
        return rules.packed_rules
    places = {target.id: place for place, target in enumerate(rules.bot_model.targets) if place}
    if unknown := set(ids) - set(places):
        raise ValueError(f"{sorted(unknown)} are not among the targets that can be left out, {list(places)}")
    packed_rules = rules.packed_rules.copy()
    for name in ids:
        target = packed_rules["targets"][places[name]]
        packed_rules["winning_forms"] &= ~target["forms"]
        target["forms"] = 0
    return packed_rules


@cache
def _distance_tables(forms: Forms) -> Packed:
    """Return the tables of these forms, and keep them for good: they are large, and a family has only a few."""
    return tables_for(forms)[0]


def _pack_play(rules: Rules, bot_model: BotModel, packed_rules: Packed) -> None:
    flow = bot_model.flow
    packed_rules["players"], packed_rules["kinds"], packed_rules["reserve"] = (
        rules.players,
        max(rules.forms.kinds) + 1,
        rules.reserve,
    )
    packed_rules["in_play"] = kinds_mask(rules.forms.kinds)
    packed_rules["tiles"] = COPIES * len(rules.forms.kinds)
    packed_rules["wild"] = NONE if rules.forms.wild is None else rules.forms.wild
    packed_rules["aside"] = NONE if rules.aside is None else rules.aside
    packed_rules["minimum"], packed_rules["all_wilds_win"] = rules.minimum, rules.all_wilds_win
    packed_rules["chows"], packed_rules["several_winners"] = "chow" in rules.melds, rules.play.several_winners
    packed_rules["late_kongs"] = flow.late_kong != "forbidden"
    if kongs := rules.play.kong_points:
        late = kongs.added_kong * (flow.late_kong == "paid")
        prices = (kongs.claimed_kong, kongs.added_kong, kongs.closed_kong, late)
        packed_rules["kong_points"] = (*(kongs.base * points for points in prices), kongs.void_in_draw)
    for name in _FLOW:
        packed_rules[name] = getattr(flow, name)
    packed_rules["last_tile"] = LastTile[flow.last_tile.upper()]
    packed_rules["passing_bars"] = Bar[flow.passing_bars.upper()]


def _pack_ways(rules: Rules, bot_model: BotModel, packed_rules: Packed) -> None:
    for place, how in zip(Way, WAYS, strict=False):
        way = bot_model.ways.get(how, WayValue())
        wins, scored = Wins[way.wins.upper()], NONE if way.scored is None else way.scored
        packed_rules["ways"][place] = (
            way.bonus,
            way.times,
            way.lenient,
            way.least,
            wins,
            scored,
            how in rules.ways,
        )
    packed_rules["first_way"] = list(WAYS).index(bot_model.flow.first_draw)
    packed_rules["discards_win"] = packed_rules["ways"][Way.DISCARD]["wins"] != Wins.NEVER
    packed_rules["given_way"] = Way.DISCARD if packed_rules["discards_win"] else Way.ROB


def _pack_grades(rules: Rules, bot_model: BotModel, packed_rules: Packed) -> None:
    """Pack the grades and their gains. Those that the family does not use are higher, never come, and pay no more."""
    grades, seats = list(bot_model.grades), range(rules.players)
    packed_rules["grades"] = [*grades, *range(grades[-1] + 1, grades[-1] + 1 + GRADES - len(grades))]
    packed_rules["shares"][: len(grades)] = list(bot_model.grades.values())
    for (grade, value), winner, source in product(enumerate(grades), seats, seats):
        gains = bot_model.gains(value, winner, None if source == winner else source)
        packed_rules["gains"][grade:, winner, source, : rules.players] = gains


def _pack_values(bot_model: BotModel, packed_rules: Packed) -> None:
    packed_rules["target_count"] = len(bot_model.targets)
    forms = 0
    for target, packed in zip(bot_model.targets, packed_rules["targets"], strict=False):
        packed["forms"] = target.counts * ((1 << len(target.forms)) - 1) << forms
        forms += len(target.forms)
        if target.role != "guide":
            packed_rules["winning_forms"] |= packed["forms"]
        if not target.value:
            packed_rules["plain_forms"] |= packed["forms"]
        packed["role"] = Role[target.role.upper()]
        for name in ("value", "soft", "spare_wilds", "per_quad", "on_top", "never_concealed"):
            packed[name] = getattr(target, name)
        packed["doublings"] = doublings = len(target.doubled_by)
        packed["doubled_by"][:doublings] = [kinds_mask(tiles) for tiles in target.doubled_by]
    packed_rules["plain_pairs"] = kinds_mask(bot_model.targets[0].forms[0].pairs)
    for name in ("stacks", "concealed", "no_wilds"):
        packed_rules[name] = getattr(bot_model, name)
    packed_rules["most"] = NONE if bot_model.most is None else bot_model.most
    if bot_model.counting:
        packed_rules["counts_fan"] = True
        tabulate(bot_model.counting, packed_rules["fan"])


def switches(rules: Rules, bot_model: BotModel) -> dict[str, float]:
    """Return the rules as inputs of the network, by name."""
    flow = bot_model.flow
    return {
        "two_players": rules.players == 2,
        "three_players": rules.players == 3,
        "flips": flow.flip_tiles > 0,
        "flips_many": flow.flip_tiles > 2,
        "flip_doubles": flow.flip_doubles,
        "seabed_needs_ready": flow.last_tile == "offered_to_ready",
        "passing_bars": flow.passing_bars != "nothing",
        "several_winners": rules.play.several_winners,
        "stacks": bot_model.stacks,
        "minimum": rules.minimum / 10,
        **bot_model.switches,
    }
