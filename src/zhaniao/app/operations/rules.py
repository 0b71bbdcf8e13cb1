"""What a rules form needs: the presets and their options, what a choice of them comes to, and its file."""

from typing import Final, get_args

from msgspec import Struct

from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.matches.public import rules_choice
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.room import RulesChoice
from zhaniao.bots.levels import has_expert
from zhaniao.engine.kong_points import KongKind
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Score, Settlement
from zhaniao.notation import parse_tiles
from zhaniao.queries import house_rules
from zhaniao.rules import FAMILIES, PRESETS, get_rules, idle_options, option_table, resolved
from zhaniao.rules.family import Family
from zhaniao.rules.options import Option, OptionValue
from zhaniao.tiles import Tile

operations: Final = Operations()

# An everyday win, one without 筒, and one for the tables whose minimum they miss. The last tile of each wins.
_HANDS: Final = [
    parse_tiles(hand) for hand in ("234567m 23488p 79s 8s", "23456788m 23479s 8s", "1123345678889m 2m")
]
# The first two point at the winner and the dealer, so that the example shows a bird on either side.
_BIRDS: Final = parse_tiles("6m 1s 3m 8s 2m 7s 5m 4s 9m 2s")


class Preset(Struct, frozen=True):
    id: str
    family: str
    players: int
    values: dict[str, OptionValue]


class ListedFamily(Struct, frozen=True):
    options: tuple[Option, ...]
    """In the order in which a form lists them."""
    common: tuple[str, ...]
    """The options that a form shows first."""
    expert: bool
    big_hands: bool
    """Whether one hand can be worth more than another, so that there is something to count."""


class Catalogue(Struct, frozen=True):
    families: dict[str, ListedFamily]
    presets: tuple[Preset, ...]
    games: dict[str, Tile]
    """The presets that the home page offers, each with its emblem."""


class CheckedRules(Struct, frozen=True):
    family: str
    players: int
    values: dict[str, OptionValue]
    idle: dict[str, tuple[str, ...]]
    """The options that mean nothing under the others, each with the options that make it so."""
    example: Settlement
    """A self-draw by the player after the dealer."""
    kong_points: dict[str, int] | None
    """What each payer owes for each kind of kong, where kongs are paid."""
    stakes: tuple[int, ...]


class RulesFile(Struct, frozen=True):
    text: str


def worked_payment(rules: Rules) -> Settlement:
    """Settle an ordinary self-draw as an example. Where stakes are free, only the winner has one."""
    hands = [tiles for tiles in _HANDS if set(tiles) <= set(rules.forms.kinds)]
    scores = (rules.score(Claim(tiles[:-1], (), tiles[-1:])) for tiles in hands)
    score = next(score for score in scores if isinstance(score, Score))
    stakes = [rules.stakes[0]] * rules.players
    stakes[score.winner] = rules.stakes[len(rules.stakes) // 2]
    return rules.settle([score], _BIRDS[: rules.birds.counted(score)], stakes)


def _listed(family: Family) -> ListedFamily:
    rules = get_rules(family.name)
    options = option_table(rules)
    common = family.common or tuple(options)
    return ListedFamily(tuple(options.values()), common, has_expert(family.name), rules.big is not None)


@operations.add("GET /api/rules")
async def catalogue(call: Call) -> Catalogue:
    """List the presets, each family's options, and the games that the home page offers."""
    presets = {name: get_rules(name) for name in PRESETS}
    return Catalogue(
        {name: _listed(family) for name, family in FAMILIES.items()},
        tuple(Preset(name, rules.family, rules.players, resolved(rules)) for name, rules in presets.items()),
        {game: emblem for family in FAMILIES.values() for game, emblem in family.games.items()},
    )


@operations.add("POST /api/rules/check")
async def check(call: Call, body: RulesChoice) -> CheckedRules:
    """Check a choice of rules, and give every option's value with a worked payment."""
    rules = HouseRules.of(body.preset, body.options).built()
    prices = rules.play.kong_points
    kongs = {kind: getattr(prices, kind) * prices.base for kind in get_args(KongKind)} if prices else None
    example = worked_payment(rules)
    return CheckedRules(
        rules.family, rules.players, resolved(rules), idle_options(rules), example, kongs, rules.stakes
    )


@operations.add("POST /api/rules/write")
async def write_file(call: Call, body: RulesChoice) -> RulesFile:
    """Write a choice of rules as a house-rules file."""
    return RulesFile(house_rules.dumps(*HouseRules.of(body.preset, body.options).from_preset()))


@operations.add("POST /api/rules/read")
async def read_file(call: Call, body: bytes) -> RulesChoice:
    """Read a house-rules file as a preset and its options."""
    preset, options = await call.app.questions.ask(call.asker, house_rules.loads, body)
    return rules_choice(HouseRules.of(preset, options))
