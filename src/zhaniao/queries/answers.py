"""The three questions. Each raises `InputError` for a request that is not valid."""

from typing import Final

from msgspec import Struct

from zhaniao.engine.scoring import OPENING, Group, Pattern, Refusal, Settlement
from zhaniao.errors import InputError
from zhaniao.hand.distance import distance, useful
from zhaniao.notation import parse_tiles
from zhaniao.queries.possible import check_possible
from zhaniao.queries.remedy import Remedy, remedy
from zhaniao.queries.request import Request, in_field
from zhaniao.queries.validation import (
    birds_of,
    copies_held,
    dealt_claim,
    held_claim,
    stakes_of,
    winning_claim,
)
from zhaniao.queries.wait_values import Wait, valued_waits
from zhaniao.rules import get_rules
from zhaniao.tiles import COPIES, Tile, count

_FACES: Final = 6


class ScoreAnswer(Struct, frozen=True, omit_defaults=True):
    """The answer of `score`. A win has a `value` in the family's `unit`; anything else has a `reason`."""

    win: bool
    value: int | None = None
    unit: str | None = None
    big: int | None = None
    fan: int | None = None
    """`value` again, for the units of these two names."""
    payments: list[int] | None = None
    patterns: tuple[Pattern, ...] | None = None
    groups: tuple[Group, ...] | None = None
    """The best reading, to which the patterns' `groups` refer."""
    settlement: Settlement | None = None
    reason: str | None = None
    refusal: Refusal | None = None
    remedy: Remedy | None = None


class Useful(Struct, frozen=True):
    tile: Tile
    left: int


class WaitsAnswer(Struct, frozen=True):
    waits: list[Tile]
    distance: int
    values: list[Wait]
    """One for each of `waits`."""
    useful: list[Useful]
    """For a hand that is not ready, the draws that bring it closer."""


class OpeningAnswer(Struct, frozen=True, omit_defaults=True):
    count: int
    payments: list[int]
    patterns: tuple[Pattern, ...]
    groups: tuple[Group, ...]
    settlement: Settlement | None = None


Answer = ScoreAnswer | WaitsAnswer | OpeningAnswer


def score(request: Request) -> ScoreAnswer:
    """Say whether the hand wins, what it is worth, and who pays what."""
    rules = get_rules(request.rules, request.options)
    claim = winning_claim(rules, request)
    birds, stakes = birds_of(rules, request), stakes_of(rules, request)
    verdict = rules.score(claim)
    if isinstance(verdict, Refusal):
        return ScoreAnswer(
            False, reason=verdict.reason, refusal=verdict, remedy=remedy(rules, claim, verdict)
        )
    check_possible(rules, claim)
    settlement = rules.settle([verdict], birds, stakes)
    return ScoreAnswer(
        True,
        verdict.value,
        rules.unit,
        big=verdict.value if rules.unit == "big" else None,
        fan=verdict.value if rules.unit == "fan" else None,
        payments=settlement.payments(rules.players),
        patterns=verdict.patterns,
        groups=verdict.groups,
        settlement=settlement,
    )


def waits(request: Request) -> WaitsAnswer:
    """Find the tiles that would complete the hand and what each is worth, or how far it is from ready."""
    rules = get_rules(request.rules, request.options)
    claim = held_claim(rules, request)
    counts, copies = count(claim.hand), copies_held(rules, claim)
    if values := valued_waits(rules, claim, stakes_of(rules, request)):
        away = distance(counts, claim.melds, rules.forms) if rules.all_wilds_win else 0
        return WaitsAnswer([wait.tile for wait in values], away, values, [])
    kinds = useful(counts, claim.melds, rules.forms, rules.tiles_aside(claim.aside))
    draws = [Useful(tile, COPIES - copies[tile]) for tile in kinds]
    return WaitsAnswer([], distance(counts, claim.melds, rules.forms), [], draws)


def opening(request: Request) -> OpeningAnswer:
    """Find the opening wins (起手胡) in the dealt tiles, and who pays what."""
    rules = get_rules(request.rules, request.options)
    claim, dice = dealt_claim(rules, request), rules.declarations.dice
    with in_field("birds"):
        faces = [tile.rank for tile in parse_tiles(request.birds)]
        if faces and dice and (len(faces) != dice or max(faces) > _FACES):
            raise InputError("queries.dice")
    verdict = rules.declarations.opening(claim.hand, claim.winner)
    if isinstance(verdict, Refusal):
        return OpeningAnswer(0, [0] * rules.players, (), ())
    settlement = rules.declarations.settle(OPENING, verdict, faces)
    payments = settlement.payments(rules.players)
    return OpeningAnswer(verdict.value, payments, verdict.patterns, verdict.groups, settlement)
