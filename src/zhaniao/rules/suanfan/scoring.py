"""The best reading of a hand: over every grouping, every meaning of each wild and every place for the last tile."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from zhaniao.engine.scoring import (
    KONG_BLOOM,
    NO_SHAPE,
    Claim,
    Group,
    Pattern,
    Refusal,
    Score,
    Settlement,
    Term,
    Transfer,
    meld_group,
    others,
    split_groups,
    total,
    transfer,
)
from zhaniao.hand.groupings import Part, Split, part_tiles, splits, wild_splits
from zhaniao.hand.melds import Meld
from zhaniao.rules.suanfan import fan, readings
from zhaniao.rules.suanfan.limits import Lines, limit, shape_limits, ungrouped_limits, worth
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.readings import WILD, Shape
from zhaniao.tiles import TILES, Tile, count, spread

PLAYERS: Final = 4
_KIND_ORDER: Final = {"run": 0, "triplet": 1, "pair": 2}
"""As a `Shape` numbers its groups."""


class Concealed(NamedTuple):
    """The concealed tiles, the winning one among them."""

    real: bytes
    """Counts without the wilds. A 红中 that another player gave is only itself, so it is here."""
    wilds: int
    winning: Tile | None
    """None if it is a wild."""


class Reading(NamedTuple):
    lines: Lines
    parts: Split
    """The concealed groups; none if the reading is ungrouped."""
    winning: tuple[Part, Tile] | None = None
    """The group that the winning tile completed and what it was there, if that earned anything."""
    shape: Shape | None = None


def score(options: Options, claim: Claim, grouped: bool = True) -> Score | Refusal:
    tile = claim.tiles[0]
    counts = count((*claim.hand, tile))
    given = tile == WILD and claim.source is not None
    real = bytes(counts[:WILD]) + bytes([given])
    hand = Concealed(real, counts[WILD] - given, tile if real[tile] else None)
    found = _readings(options, claim, hand)
    if not found:
        return (
            Refusal("discarded_wild") if given and readings.complete(bytes(counts), claim.melds) else NO_SHAPE
        )
    best = found[0] if len(found) == 1 else max(found, key=lambda reading: total(reading.lines))
    groups, lines = _laid_out(best, hand, claim.melds) if grouped else ((), best.lines)
    priced = price(options, lines, claim.how)
    if isinstance(priced, Refusal):
        return priced
    return Score(claim.winner, claim.source, claim.how, total(priced), priced, groups, claim.tiles)


def price(options: Options, lines: Lines, how: str) -> Lines | Refusal:
    """The minimum comes first, and then 杠上花 doubles the value."""
    value = total(lines)
    if value < options.minimum_fan:
        return Refusal("below_minimum", value, options.minimum_fan, "minimum_fan")
    return (*lines, Pattern("kong_bloom_double", value)) if how == KONG_BLOOM else lines


def as_counted(options: Options, score: Score, counted: int) -> Score:
    """A winner who counts their own fan gets the lower of that and the truth, but never less than the minimum."""
    value = max(counted, options.minimum_fan)
    if value >= score.value:
        return score
    return replace(score, value=value, patterns=(*score.patterns, Pattern("overlooked", value - score.value)))


def settle(scores: Sequence[Score]) -> Settlement:
    """All three others pay the hand's value, however it was won."""
    transfers = [paid for score in scores for paid in _transfers(score.winner, score.value)]
    return Settlement("win", tuple(scores), tuple(transfers))


@lru_cache(maxsize=1024)
def _transfers(winner: int, value: int) -> tuple[Transfer, ...]:
    return tuple(transfer(payer, winner, [Term("fan", "+", value)]) for payer in others(PLAYERS, winner))


def _readings(options: Options, claim: Claim, hand: Concealed) -> list[Reading]:
    found = []
    melds, reds = claim.melds, hand.wilds + hand.real[WILD]
    if shapes := list(wild_splits(hand.real, hand.wilds)) if hand.wilds else splits(hand.real):
        manner = fan.manner_lines(options, claim, reds, _has_one_wait(claim.hand, melds, claim.aside))
        for split in shapes:
            shape, counted, limits = _counted(options, split, melds, claim.aside, reds)
            winning = None
            if wait := _best_wait(split, hand):
                name, part, tile = wait
                winning = part, tile
                counted += (Pattern(name, fan.FAN[name], (_number(shape, part),)),)
            found.append(Reading(worth(options, limits, counted + manner), split, winning, shape))
    ungrouped = ungrouped_limits(hand.real[:WILD] + bytes([reds]), melds, reds)
    if not melds and readings.odd_kinds(hand.real) <= hand.wilds:
        kinds = [tile for tile in TILES for _ in range((hand.real[tile] + 1) // 2)]
        pairs: Split = tuple((tile, "pair") for tile in kinds + [WILD] * (7 - len(kinds)))
        also = [lines for lines in ungrouped if lines[0].id == "all_terminals"]
        found.append(Reading(worth(options, [(limit("seven_pairs", reds),), *also]), pairs))
    if ungrouped:
        found.append(Reading(worth(options, ungrouped), ()))
    return found


@lru_cache(maxsize=16)
def _has_one_wait(hand: tuple[Tile, ...], melds: tuple[Meld, ...], aside: int) -> bool:
    waits = readings.waits(Claim(hand, melds, (), aside=aside))
    return len(waits) - (WILD in waits) == 1


@lru_cache(maxsize=256)
def _counted(
    options: Options, split: Split, melds: tuple[Meld, ...], aside: int, reds: int
) -> tuple[Shape, Lines, list[Lines]]:
    """Give a split's shape, fan and 辣子. Valuing a hand's waits meets the same splits again and again."""
    shape = _shape((*split, *map(_part, melds)))
    return (
        shape,
        fan.shape_lines(options, shape, melds, aside),
        shape_limits(options, shape, len(melds), reds),
    )


def _part(meld: Meld) -> Part:
    return meld.tile, "run" if meld.kind == "chow" else "triplet"


def _shape(parts: Split) -> Shape:
    runs, triplets, pair = [], [], WILD
    for tile, kind in sorted(parts):
        if kind == "run":
            runs.append(tile)
        elif kind == "triplet":
            triplets.append(tile)
        else:
            pair = tile
    return Shape(tuple(runs), tuple(triplets), pair)


def _number(shape: Shape, part: Part) -> int:
    tile, kind = part
    if kind == "pair":
        return fan.PAIR
    return shape.runs.index(tile) if kind == "run" else len(shape.runs) + shape.triplets.index(tile)


def _meanings(parts: Split, hand: Concealed) -> list[Tile]:
    """What the wilds stand for."""
    left = bytearray(hand.real)
    meanings = []
    for part in parts:
        for tile in part_tiles(part):
            if left[tile]:
                left[tile] -= 1
            else:
                meanings.append(tile)
    return meanings


def _best_wait(split: Split, hand: Concealed) -> tuple[str, Part, Tile] | None:
    """The place for the winning tile that earns most, and its fan."""
    tiles = _meanings(split, hand) if hand.winning is None else [hand.winning]
    best = None
    for tile in tiles:
        for part in split:
            if (name := fan.wait_fan(part, tile)) and (best is None or fan.FAN[name] > fan.FAN[best[0]]):
                best = name, part, tile
    return best


def _laid_out(reading: Reading, hand: Concealed, melds: Sequence[Meld]) -> tuple[tuple[Group, ...], Lines]:
    """The reading's groups, concealed ones first, and its lines with their groups numbered in that order."""
    if reading.parts:
        groups = _concealed_groups(reading, hand)
    else:
        tiles = (*spread(hand.real), *[WILD] * hand.wilds)
        last = len(tiles) - 1 if hand.winning is None else tiles.index(hand.winning)
        groups = [Group("loose", tiles, None, tuple(range(len(tiles) - hand.wilds, len(tiles))), last)]
    groups += map(meld_group, melds)
    if reading.shape is None:
        return tuple(groups), reading.lines
    parts = [*reading.parts, *map(_part, melds)]
    # Of two identical groups the first is named for a kong or a wait, so that one has to sort first.
    ranked = [
        (_KIND_ORDER[kind], tile, group.kind != "kong", group.winning is None, place)
        for place, ((tile, kind), group) in enumerate(zip(parts, groups, strict=True))
    ]
    place_of = [rank[-1] for rank in sorted(ranked)].__getitem__
    lines = [
        Pattern(line.id, line.value, tuple(map(place_of, line.groups))) if line.groups else line
        for line in reading.lines
    ]
    return tuple(groups), tuple(lines)


def _concealed_groups(reading: Reading, hand: Concealed) -> list[Group]:
    parts = reading.parts
    if hand.winning is not None and not hand.wilds:
        return split_groups(parts, hand.winning, reading.winning[0] if reading.winning else None)
    meanings = _meanings(parts, hand)
    if reading.winning:
        won, winning = reading.winning
    else:
        winning = meanings[0] if hand.winning is None else hand.winning
        won = next(part for part in parts if winning in part_tiles(part))
    last = parts.index(won), part_tiles(won).index(winning)
    wilds = set()
    if hand.winning is None:
        meanings.remove(winning)
        wilds.add(last)
    for number in reversed(range(len(parts))):
        for place, tile in reversed(list(enumerate(part_tiles(parts[number])))):
            if tile in meanings and (number, place) != last:
                meanings.remove(tile)
                wilds.add((number, place))
    return [
        Group(
            part[1],
            part_tiles(part),
            wilds=tuple(place for place in range(3) if (number, place) in wilds),
            winning=last[1] if number == last[0] else None,
        )
        for number, part in enumerate(parts)
    ]
