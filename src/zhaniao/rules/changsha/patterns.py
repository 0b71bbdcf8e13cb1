"""Which hands win, and how many big hands (大胡) they hold."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Final, NamedTuple

from zhaniao.engine.scoring import (
    DISCARD,
    KONG_BLOOM,
    NO_SHAPE,
    SELF_DRAW,
    Claim,
    Group,
    Pattern,
    Refusal,
    Score,
    Seat,
    meld_group,
    split_groups,
    total,
)
from zhaniao.engine.ways import EARTHLY, HEAVENLY, KONG_DISCARD
from zhaniao.hand.forms import ALL_TILES, Form, Forms
from zhaniao.hand.groupings import Split, completions, splits
from zhaniao.hand.melds import Meld
from zhaniao.rules.changsha.options import Options
from zhaniao.tiles import COPIES, HONOURS, KINDS, SUITED_KINDS, SUITS, TILES, Tile, changed_by, count, spread

LEADERS: Final = frozenset(TILES[1:SUITED_KINDS:3])
"""将: the 2s, 5s and 8s."""

_LEADING_PAIRS: Final = frozenset((tile, "pair") for tile in LEADERS)
SMALL_WIN: Final = Pattern("small_win", 0)
ALL_CONCEALED: Final = "all_concealed"
SMALL_ON_DISCARD: Final = Refusal("small_on_discard", option="small_win_on_discard")


class Reading(NamedTuple):
    """What fourteen tiles hold, however the last of them came."""

    big: tuple[Pattern, ...]
    split: Split | None
    """The best split of the concealed tiles, if they make a shape."""
    wins: bool
    """Whether they win as an ordinary draw."""


def suits_in_play(options: Options) -> Sequence[Sequence[Tile]]:
    """缺一门 takes out the 筒."""
    return SUITS[::2] if options.two_suits else SUITS


def kinds_in_play(options: Options) -> tuple[Tile, ...]:
    return tuple(chain(*suits_in_play(options), HONOURS if options.honours else ()))


def all_melded_form(options: Options) -> Form:
    return Form("all_melded", pairs=LEADERS if options.all_melded_needs_258 else ALL_TILES, melds=4)


def winning_forms(options: Options) -> Forms:
    forms = [
        Form("plain", pairs=LEADERS) if options.pair_258 else Form("plain"),
        Form("all_pungs", runs=False),
        Form("all_258", "loose", LEADERS),
        Form("seven_pairs", "pairs"),
        *(Form("one_suit", tiles=frozenset(suit)) for suit in suits_in_play(options)),
        all_melded_form(options),
    ]
    return Forms(
        tuple(form for form in forms if form.id in ("plain", *options.big_hands)), kinds_in_play(options)
    )


def _all_pairs(counts: bytes, melds: Sequence[Meld]) -> bool:
    return not melds and 1 not in counts and 3 not in counts


def _all_leaders(counts: bytes, melds: Sequence[Meld]) -> bool:
    return sum(counts[1:SUITED_KINDS:3]) == 14 - 3 * len(melds) and all(
        meld.kind != "chow" and meld.tile in LEADERS for meld in melds
    )


def _one_suit(counts: bytes, melds: Sequence[Meld]) -> bool:
    low = KINDS - len(counts.lstrip(b"\0"))
    high = len(counts.rstrip(b"\0")) - 1
    suit = low // 9
    return high < SUITED_KINDS and high // 9 == suit and all(meld.tile // 9 == suit for meld in melds)


def looks_complete(counts: bytes, melds: Sequence[Meld]) -> bool:
    """Whether the tiles would win at some Changsha table."""
    return bool(splits(counts)) or _all_pairs(counts, melds) or _all_leaders(counts, melds)


def read(options: Options, counts: bytes, melds: Sequence[Meld]) -> Reading:
    counted = options.big_hands
    shapes = splits(counts)
    split = shapes[0] if shapes else None
    small = False
    for shape in shapes:
        if not options.pair_258 or not _LEADING_PAIRS.isdisjoint(shape):
            split, small = shape, True
    # Most hands have a single tile, one that is no 2, 5 or 8, and two suits, which rules out every big hand.
    if 1 in counts and not _all_leaders(counts, melds) and not _one_suit(counts, melds):
        return Reading((), split, small)
    big = []
    if "all_pungs" in counted and all(meld.kind != "chow" for meld in melds):
        for shape in shapes:
            if all(kind != "run" for _, kind in shape):
                split = shape
                big.append(Pattern("all_pungs", 1))
    if "all_258" in counted and _all_leaders(counts, melds):
        big.append(Pattern("all_258", 1))
    pairs = "seven_pairs" in counted and _all_pairs(counts, melds)
    if pairs:
        big.append(Pattern("seven_pairs", 1 + counts.count(4)))
    if "one_suit" in counted and (shapes or pairs) and _one_suit(counts, melds):
        big.append(Pattern("one_suit", 1))
    if (
        len(melds) == 4
        and "all_melded" in counted
        and shapes
        and counts.index(2) in all_melded_form(options).pairs
    ):
        big.append(Pattern("all_melded", 1))
    return Reading(tuple(big), split, small or bool(big))


@lru_cache(maxsize=256)
def candidates(counts: bytes) -> frozenset[Tile]:
    """The only kinds that could complete these concealed tiles. Every discard asks again, hence the cache."""
    found, size = completions(counts), sum(counts)
    if size == 13 and counts.count(1) + counts.count(3) == 1:
        found += [tile for tile in TILES if counts[tile] % 2]
    return LEADERS.union(found) if sum(counts[1:SUITED_KINDS:3]) == size else frozenset(found)


def waits(
    options: Options, hand: Sequence[Tile], melds: Sequence[Meld], any_shape: bool = False
) -> list[Tile]:
    """The tiles that would win as an ordinary draw, or with `any_shape` make a shape, without being a fifth copy."""
    counts = count(hand)
    if not (possible := candidates(bytes(counts))):
        return []
    held = count([*hand, *(tile for meld in melds for tile in meld.tiles)])
    found = []
    # A hand of 2s, 5s and 8s waits for those of every suit, but only for suits that are in play.
    for tile in sorted(possible):
        if options.two_suits and tile in SUITS[1]:
            continue
        reading = read(options, changed_by(counts, tile, 1), melds)
        if held[tile] < COPIES and (reading.wins or (any_shape and reading.split)):
            found.append(tile)
    return found


def turns_tiles(options: Options, how: str) -> bool:
    """Whether this way of winning is on the tiles that an 开杠 turned."""
    return options.kong_style == "flip" and how in (KONG_BLOOM, KONG_DISCARD)


def concealed(options: Options, big: tuple[Pattern, ...]) -> tuple[Pattern, ...]:
    """The big hands of a winner who has claimed no tile, not even the last: with 门清, unless they are 七对."""
    if ALL_CONCEALED not in options.big_hands or any(
        line.id in ("seven_pairs", ALL_CONCEALED) for line in big
    ):
        return big
    return (*big, Pattern(ALL_CONCEALED, 1))


def big_enough(options: Options, big: Sequence[Pattern], how: str, source: Seat | None) -> bool:
    """小胡不接炮: another's tile may need a big hand, by the tiles or by how it came."""
    return options.small_win_on_discard or source is None or bool(big) or how in options.big_hands


def tally(options: Options, big: Sequence[Pattern], how: str, winning_tiles: int = 1) -> tuple[Pattern, ...]:
    """The lines of a win with these big hands by its tiles. Their values add up to its count of big hands."""
    if not big and how not in options.big_hands:
        return (SMALL_WIN,)
    lines = list(big)
    by_tiles = hands = total(big)
    if how in options.big_hands:
        lines.append(Pattern(how, 1))
        hands += 1
        if turns_tiles(options, how):
            if options.kong_tiles_mode == "add":
                hands = by_tiles + winning_tiles
            else:
                hands = by_tiles << winning_tiles if by_tiles else 1 << (winning_tiles - 1)
            if hands > by_tiles + 1:
                lines.append(Pattern("kong_tiles", hands - by_tiles - 1))
    if hands > 1 and not options.stack_big_hands:
        lines.append(Pattern("no_stacking", 1 - hands))
    return tuple(lines)


def score(options: Options, claim: Claim) -> Score | Refusal:
    counts, how = count(claim.hand), claim.how
    any_shape = how in options.big_hands and (options.false_pair or how in (HEAVENLY, EARTHLY))
    unaided = claim.source is None and not [meld for meld in claim.melds if meld.kind != "closed"]
    winning: list[Tile] = []
    best, too_small = None, False
    for tile in claim.tiles:
        whole = changed_by(counts, tile, 1)
        big, split, wins = read(options, whole, claim.melds)
        if not (wins or (any_shape and split)):
            continue
        if unaided:
            big = concealed(options, big)
        if not big_enough(options, big, how, claim.source):
            too_small = True
            continue
        winning.append(tile)
        if best is None or total(big) > total(best[0]):
            best = big, split, whole, tile
    if best is None:
        return SMALL_ON_DISCARD if too_small else _refusal(options, claim, counts)
    lines = tally(options, best[0], how, len(winning))
    return Score(
        claim.winner,
        claim.source,
        how if how in options.big_hands else SELF_DRAW if claim.source is None else DISCARD,
        total(lines),
        lines,
        (*_concealed_groups(*best), *map(meld_group, claim.melds)),
        tuple(winning),
    )


def _refusal(options: Options, claim: Claim, counts: bytearray) -> Refusal:
    hands = [changed_by(counts, tile, 1) for tile in claim.tiles]
    if any(splits(hand) for hand in hands):
        return Refusal("no_258_pair", option="false_pair" if claim.how in options.big_hands else "pair_258")
    if any(looks_complete(hand, claim.melds) for hand in hands):
        return Refusal("not_counted", option="big_hands")
    return NO_SHAPE


def _concealed_groups(
    big: Sequence[Pattern], split: Split | None, counts: bytes, winning: Tile
) -> list[Group]:
    if big and any(line.id == "seven_pairs" for line in big):
        split = tuple((tile, "pair") for tile in spread(counts)[::2])
    if split:
        return split_groups(split, winning)
    tiles = spread(counts)
    return [Group("loose", tiles, winning=tiles.index(winning))]
