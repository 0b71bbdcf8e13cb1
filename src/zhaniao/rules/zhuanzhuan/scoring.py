"""Which hands win, and on whose tiles."""

from collections.abc import Sequence
from typing import Final

from zhaniao.engine.birds import NO_WILDS
from zhaniao.engine.scoring import (
    DISCARD,
    NO_SHAPE,
    ROB_KONG,
    SELF_DRAW,
    Claim,
    Group,
    Pattern,
    Refusal,
    Score,
    Seat,
    meld_group,
)
from zhaniao.hand.forms import PLAIN, Form, Forms
from zhaniao.hand.groupings import part_tiles, wild_completions, wild_splits, wilds_needed
from zhaniao.hand.melds import Meld
from zhaniao.rules.zhuanzhuan import payment
from zhaniao.rules.zhuanzhuan.options import Options
from zhaniao.tiles import COPIES, RED, SUITED_KINDS, TILES, Tile, changed_by, count, spread

WILD: Final = RED
"""癞子."""
SEVEN_PAIRS: Final = "seven_pairs"
FOUR_WILDS: Final = "four_wilds"
SELF_DRAW_ONLY: Final = Refusal("self_draw_only", option="discard_wins")


def winning_forms(options: Options) -> Forms:
    forms = (Form(PLAIN), Form(SEVEN_PAIRS, "pairs")) if options.seven_pairs else (Form(PLAIN),)
    suits = TILES[:SUITED_KINDS]
    return Forms(forms, (*suits, WILD), WILD) if options.wilds else Forms(forms, suits)


def shape(counts: bytes, melds: Sequence[Meld]) -> str | None:
    """Name the shape that the concealed tiles make, winning tile included, if any table would accept it."""
    real, wilds = counts[:WILD] + b"\0", counts[WILD]
    if wilds_needed(real) <= wilds:
        return PLAIN
    return SEVEN_PAIRS if not melds and real.count(1) + real.count(3) <= wilds else None


def _pattern(options: Options, counts: bytes, melds: Sequence[Meld], drawn: bool) -> str | Refusal:
    found = shape(counts, melds)
    if found == PLAIN or (found and options.seven_pairs):
        return found
    if drawn and options.four_wilds and counts[WILD] == COPIES:
        return FOUR_WILDS
    return Refusal("no_seven_pairs", option="seven_pairs") if found else NO_SHAPE


def waits(options: Options, kinds: Sequence[Tile], claim: Claim) -> list[Tile]:
    """List the kinds that would win if drawn, but for those of which the player has all four."""
    hand, melds = count(claim.hand), claim.melds
    real, wilds = bytes(hand[:WILD]) + b"\0", hand[WILD]
    # Trying every kind is slow, and only a hand that is near seven pairs or four wilds needs it.
    if wilds < COPIES - 1 and (melds or real.count(1) + real.count(3) > wilds + 1):
        if not (completing := wild_completions(real, wilds)):
            return []
        kinds = [tile for tile in kinds if tile in completing or tile == WILD]
    held = count([*claim.hand, *(tile for meld in melds for tile in meld.tiles)])
    return [
        tile
        for tile in kinds
        if held[tile] < COPIES and isinstance(_pattern(options, changed_by(hand, tile, 1), melds, True), str)
    ]


def forbidden(options: Options, how: str, has_wild: bool) -> Refusal | None:
    """Say why a complete hand may not win in this way, if it may not."""
    if how == ROB_KONG and options.rob_kong == "off":
        return Refusal("no_robbing", option="rob_kong")
    if how == DISCARD and options.discard_wins == "never":
        return SELF_DRAW_ONLY
    if how in (DISCARD, ROB_KONG) and options.discard_wins == "without_wilds" and has_wild:
        return Refusal("wild_on_discard", option="discard_wins")
    return None


def priced(
    options: Options,
    winner: Seat,
    source: Seat | None,
    how: str,
    pattern: str,
    has_wild: bool,
    groups: tuple[Group, ...] = (),
    tiles: tuple[Tile, ...] = (),
) -> Score:
    """Make the score of a win. Its value is its price, which depends only on how the tile came."""
    how = SELF_DRAW if source is None else how
    lines = [Pattern(pattern, payment.price(options, how))]
    if not has_wild and payment.birds_of(options).extra:
        lines.append(Pattern(NO_WILDS, 0))
    return Score(winner, source, how, lines[0].value, tuple(lines), groups, tiles)


def score(options: Options, claim: Claim) -> Score | Refusal:
    (tile,) = claim.tiles
    counts = changed_by(count(claim.hand), tile, 1)
    pattern = _pattern(options, counts, claim.melds, claim.source is None)
    if isinstance(pattern, Refusal):
        return pattern
    if tile == WILD and claim.source is not None:
        return Refusal("thrown_wild")
    has_wild = counts[WILD] > 0
    if refusal := forbidden(options, claim.how, has_wild):
        return refusal
    groups = (*_concealed_groups(counts, pattern, tile), *map(meld_group, claim.melds))
    return priced(options, claim.winner, claim.source, claim.how, pattern, has_wild, groups, claim.tiles)


def _concealed_groups(counts: bytes, pattern: str, winning: Tile) -> list[Group]:
    """Group the concealed tiles, with each wild in the place of the tile that it stands for."""
    if pattern == FOUR_WILDS:
        tiles = spread(counts)
        return [Group("loose", tiles, winning=tiles.index(winning))]
    real = counts[:WILD] + b"\0"
    if pattern == SEVEN_PAIRS:
        pairs = [tile for tile in TILES[:SUITED_KINDS] for _ in range((real[tile] + 1) // 2)]
        parts = [Group("pair", (tile, tile)) for tile in (*pairs, *pairs[:1] * (7 - len(pairs)))]
    else:
        parts = [Group(part[1], part_tiles(part)) for part in next(wild_splits(real, counts[WILD]))]
    left, groups, marked = bytearray(real), [], False
    for part in parts:
        wilds, place_won = [], None
        for place, tile in enumerate(part.tiles):
            if left[tile]:
                left[tile] -= 1
            else:
                wilds.append(place)
            if not marked and winning == (WILD if place in wilds else tile):
                marked, place_won = True, place
        groups.append(Group(part.kind, part.tiles, wilds=tuple(wilds), winning=place_won))
    return groups
