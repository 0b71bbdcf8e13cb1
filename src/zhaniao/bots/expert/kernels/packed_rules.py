"""A family's profile, packed into one record for the kernels."""

from collections.abc import Iterable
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
    Record,
    Role,
    Way,
    blank,
    record,
)
from zhaniao.engine.rules import Rules
from zhaniao.hand.forms import Forms
from zhaniao.kernels import tables_for
from zhaniao.rules.bot_model import Profile
from zhaniao.rules.bot_models import profile_of

SWITCHES: Final = 28

_TARGET: Final = record(
    forms=INT,  # a bit for each, and none at a table that does not count the target
    **dict.fromkeys(("role", "value", "soft", "spare_wilds", "per_quad"), INT),
    on_top=INT,
    doublings=INT,
    doubled_by=(INT, 12),
)

TERMS: Final = record(
    **dict.fromkeys(("players", "kinds", "wild", "aside", "reserve", "plain_pairs"), INT),
    **dict.fromkeys(("flip_tiles", "flip_doubles", "flip_claims", "tail_blooms", "several_winners"), INT),
    **dict.fromkeys(("last_tile", "passing_bars", "stacks", "minimum", "most", "counts_fan"), INT),
    target_count=INT,
    winning_forms=INT,  # in some way or other
    targets=(_TARGET, MOST_TARGETS),
    ways=(record(bonus=INT, times=INT, lenient=INT), len(Way)),
    fan=FAN_TABLES,
    grades=(INT, GRADES),
    shares=(REAL, GRADES),
    gains=(REAL, (GRADES, SEATS, SEATS, SEATS)),  # by grade, winner, source and seat
    switches=(REAL, SWITCHES),
)


class Rulebook(NamedTuple):
    """All that the kernels know of one table's rules."""

    profile: Profile
    terms: Record
    shapes: Record
    """Distance tables for the forms of every target."""


def kinds_mask(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


@lru_cache(maxsize=256)
def rulebook(rules: Rules) -> Rulebook:
    profile, terms = profile_of(rules), blank(TERMS)
    _pack_play(rules, profile, terms)
    _pack_values(profile, terms)
    seats = range(rules.players)
    for (grade, value), winner, source in product(enumerate(profile.grades), seats, seats):
        gains = profile.gains(value, winner, None if source == winner else source)
        terms["gains"][grade, winner, source, : rules.players] = gains
    switches = _switches(rules, profile)
    terms["switches"][: len(switches)] = switches
    forms = tuple(form for target in profile.targets for form in target.forms)
    return Rulebook(profile, terms, _shapes(Forms(forms, rules.forms.kinds, rules.forms.wild)))


@cache
def _shapes(forms: Forms) -> Record:
    """A family has only a few sets of targets, and their tables are large, so its rulebooks must share them."""
    return tables_for(forms)[0]


def _pack_play(rules: Rules, profile: Profile, terms: Record) -> None:
    flow = profile.flow
    terms["players"], terms["kinds"], terms["reserve"] = rules.players, rules.forms.kinds, rules.reserve
    terms["wild"] = NONE if rules.forms.wild is None else rules.forms.wild
    terms["aside"] = NONE if rules.aside is None else rules.aside
    for name in ("flip_tiles", "flip_doubles", "flip_claims", "tail_blooms", "several_winners"):
        terms[name] = getattr(flow, name)
    terms["last_tile"] = LastTile[flow.last_tile.upper()]
    terms["passing_bars"] = Bar[flow.passing_bars.upper()]


def _pack_values(profile: Profile, terms: Record) -> None:
    terms["target_count"] = len(profile.targets)
    forms = 0
    for target, packed in zip(profile.targets, terms["targets"], strict=False):
        packed["forms"] = target.counts * ((1 << len(target.forms)) - 1) << forms
        forms += len(target.forms)
        if target.role != "guide":
            terms["winning_forms"] |= packed["forms"]
        packed["role"] = Role[target.role.upper()]
        for name in ("value", "soft", "spare_wilds", "per_quad", "on_top"):
            packed[name] = getattr(target, name)
        packed["doublings"] = doublings = len(target.doubled_by)
        packed["doubled_by"][:doublings] = [kinds_mask(tiles) for tiles in target.doubled_by]
    terms["plain_pairs"] = kinds_mask(profile.targets[0].forms[0].pairs)
    terms["ways"] = [(way.bonus, way.times, way.lenient) for way in profile.ways]
    terms["stacks"], terms["minimum"] = profile.stacks, profile.minimum
    terms["most"] = NONE if profile.most is None else profile.most
    terms["grades"], terms["shares"] = list(profile.grades), list(profile.grades.values())
    if profile.counting:
        terms["counts_fan"] = True
        tabulate(profile.counting, terms["fan"])


def _switches(rules: Rules, profile: Profile) -> list[float]:
    """The rules as inputs of the network."""
    flow = profile.flow
    return [
        rules.players == 2,
        rules.players == 3,
        flow.flip_tiles > 0,
        flow.flip_tiles > 2,
        flow.flip_doubles,
        flow.last_tile == "offered_to_ready",
        flow.passing_bars != "nothing",
        flow.several_winners,
        profile.stacks,
        profile.minimum / 10,
        *profile.switches,
    ]
