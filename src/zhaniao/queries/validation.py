"""From a request to the claim that a scorer takes, with every fault named."""

from collections.abc import Sequence
from itertools import chain
from typing import Final

from msgspec.structs import replace

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Seat
from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld
from zhaniao.notation import WrittenHand, parse_hand, parse_meld, parse_tiles, quoted
from zhaniao.queries.naming import way_called
from zhaniao.queries.request import Request, in_field
from zhaniao.tiles import COPIES, HAND_SIZE, HONOURS, SETS_IN_A_HAND, TILES, Tile, count

MOST_BIRDS: Final = 24
HIGHEST_STAKE: Final = 10_000


def held_tiles(rules: Rules, request: Request) -> WrittenHand:
    """Read the tiles of `hand` and the melds of both it and `melds`, however many they are."""
    with in_field("melds"):
        listed = checked_melds(rules, request.melds)
    with in_field("hand"):
        tiles, called, marked = parse_hand(request.hand, HAND_SIZE - 3 * len(listed))
        _check_meld_count(len(called + listed))
        _check_used(rules, tiles + marked)
        return WrittenHand(tiles, tuple(_checked_meld(rules, meld) for meld in called) + listed, marked)


def checked_melds(rules: Rules, typed: Sequence[str]) -> tuple[Meld, ...]:
    """Read one player's melds, and refuse any that the rules do not allow."""
    _check_meld_count(len(typed))
    return tuple(_checked_meld(rules, parse_meld(meld)) for meld in typed)


def winning_tiles(rules: Rules, request: Request, marked: tuple[Tile, ...]) -> tuple[Tile, ...]:
    with in_field("win"):
        tiles = used_tiles(rules, request.win)
        if tiles and marked and tiles != marked:
            raise InputError("queries.win_twice")
    return tiles or marked


def held_claim(rules: Rules, request: Request, size: int = HAND_SIZE) -> Claim:
    """Read the request's hand of `size` tiles, melds counted as three each, with no winning tile yet."""
    tiles, melds, marked = held_tiles(rules, request)
    return _claim(rules, request, tiles + marked, melds, size)


def _claim(
    rules: Rules, request: Request, tiles: Sequence[Tile], melds: tuple[Meld, ...], size: int
) -> Claim:
    hand = tuple(sorted(tiles))
    with in_field("fa"):
        if _within(request.fa, 0, COPIES) and rules.aside is None:
            raise InputError("queries.nothing_set_down")
    with in_field("winner"):
        winner = checked_seat(rules, request.winner)
    claim = Claim(hand, melds, (), winner=winner, aside=request.fa)
    with in_field("hand"):
        check_copies(rules, claim)
        need = size - 3 * len(melds)
        if len(hand) != need:
            key = "queries.hand_size_with_melds" if melds else "queries.hand_size"
            raise InputError(key, have=len(hand), need=need, melds=len(melds))
    return claim


def winning_claim(rules: Rules, request: Request) -> Claim:
    hand, melds, marked = held_tiles(rules, request)
    held = _claim(rules, request, hand, melds, HAND_SIZE)
    with in_field("how"):
        how = way_called(rules, request.how)
    with in_field("from"):
        _check_source(rules, request, how)
    tiles = winning_tiles(rules, request, marked)
    with in_field("chain"):
        links = rules.ways[how].chain and _within(request.chain, 1, rules.ways[how].chain)
    with in_field("win"):
        most = rules.ways[how].tiles
        if not tiles:
            raise InputError("queries.no_winning_tile")
        if len(tiles) > most:
            key = "queries.one_winning_tile" if most == 1 else "queries.turned_tiles"
            raise InputError(key, have=len(tiles), most=most)
        claim = replace(held, tiles=tiles, how=how, source=request.source, chain=links)
        check_copies(rules, claim)
    return claim


def dealt_claim(rules: Rules, request: Request) -> Claim:
    """Read the tiles that the winner was dealt, for the dealer usually with the fourteenth."""
    melded = request.melds or held_tiles(rules, request).melds
    with in_field("melds"):
        if melded:
            raise InputError("queries.dealt_melds")
    try:
        return held_claim(
            rules, request, rules.declarations.dealer_tiles if request.winner == 0 else HAND_SIZE
        )
    except InputError as error:
        if error.key != "queries.hand_size":
            raise
        with in_field("hand"):
            raise InputError("queries.dealt_size", seat=request.winner, **error.arguments) from None


def birds_of(rules: Rules, request: Request) -> tuple[Tile, ...]:
    with in_field("birds"):
        birds = used_tiles(rules, request.birds)
        if len(birds) > MOST_BIRDS:
            raise InputError("queries.too_many_birds", have=len(birds), most=MOST_BIRDS)
    return birds


def stakes_of(rules: Rules, request: Request) -> Sequence[int] | None:
    if request.piao is None:
        return None
    with in_field("piao"):
        if len(request.piao) != rules.players:
            raise InputError("queries.stakes", have=len(request.piao), need=rules.players)
        return [_within(stake, 0, HIGHEST_STAKE) for stake in request.piao]


def copies_held(rules: Rules, claim: Claim) -> bytearray:
    """Count each kind in the claim: in the hand, melded, set down, or among the winning tiles."""
    aside = rules.tiles_aside(claim.aside)
    return count(chain(claim.hand, claim.tiles, aside, *(meld.tiles for meld in claim.melds)))


def used_tiles(rules: Rules, typed: str) -> tuple[Tile, ...]:
    tiles = parse_tiles(typed)
    _check_used(rules, tiles)
    return tiles


def _check_used(rules: Rules, tiles: Sequence[Tile]) -> None:
    if len(tiles) > len(TILES) * COPIES:
        raise InputError("queries.more_than_a_set", have=len(tiles))
    for tile in tiles:
        if tile not in rules.forms.kinds:
            key = "queries.unused_tile" if tile in HONOURS else "queries.unused_suit"
            raise InputError(key, tile=repr(tile))


def _check_meld_count(melds: int) -> None:
    if melds > SETS_IN_A_HAND:
        raise InputError("queries.too_many_melds", have=melds)


def _checked_meld(rules: Rules, meld: Meld) -> Meld:
    _check_used(rules, meld.tiles)
    if meld.kind == "chow" and meld.kind not in rules.melds:
        raise InputError("queries.no_chow")
    if meld.tile == rules.forms.wild:
        raise InputError("queries.wild_meld", tile=repr(meld.tile))
    if meld.tile == rules.aside:
        raise InputError("queries.aside_meld", tile=repr(meld.tile))
    return meld


def check_copies(rules: Rules, claim: Claim) -> bytearray:
    copies = copies_held(rules, claim)
    if (most := max(copies)) > COPIES:
        raise InputError("queries.fifth_copy", tile=repr(TILES[copies.index(most)]), have=most)
    return copies


def _check_source(rules: Rules, request: Request, how: str) -> None:
    from_another = rules.ways[how].given
    if request.source is None:
        if from_another:
            raise InputError("queries.needs_source", how=how)
    elif from_another is False:
        raise InputError("queries.own_tile", how=how)
    elif checked_seat(rules, request.source) == request.winner:
        raise InputError("queries.source_is_winner", seat=request.winner)


def checked_seat(rules: Rules, seat: int) -> Seat:
    if not 0 <= seat < rules.players:
        raise InputError("queries.no_seat", seat=quoted(str(seat)), last=rules.players - 1)
    return seat


def _within(number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise InputError("queries.out_of_range", number=quoted(str(number)), low=low, high=high)
    return number
