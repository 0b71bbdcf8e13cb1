"""Who pays whom for a win."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from zhaniao.engine.birds import USUAL_STEPS, Birds, main_seat
from zhaniao.engine.kong_points import KongPoints
from zhaniao.engine.scoring import (
    ROB_KONG,
    SELF_DRAW,
    Pointer,
    Score,
    Seat,
    Settlement,
    Term,
    others,
    transfer,
)
from zhaniao.rules.shared.stakes import stake_terms
from zhaniao.rules.zhuanzhuan.options import Options
from zhaniao.tiles import RED, Tile

_RED_RANK: Final = 10


@lru_cache(maxsize=256)
def birds_of(options: Options) -> Birds:
    honour = RED if options.wilds else None
    if options.bird_hits == "by_rank":
        return Birds(turned=min(1, options.birds), kind="ranks", steps=(0,), honour=honour)
    by_seat = options.bird_hits == "by_seat"
    return Birds(
        turned=options.birds,
        extra=options.no_wild_birds if options.wilds and options.birds else 0,
        kind="seats" if by_seat else "hits",
        steps=USUAL_STEPS[options.players] if by_seat else (0, None, None, None),
        honour=honour,
    )


def kong_points(options: Options) -> KongPoints | None:
    if not options.kong_points:
        return None
    return KongPoints(options.players - 1, 1, 2, options.base, void_in_draw=options.kongs_in_draw == "void")


def _pays_all(options: Options, how: str) -> bool:
    """包三家: whether the giver pays for everyone, as if the win had been self-drawn."""
    return how == ROB_KONG and options.rob_kong == "pays_all"


def price(options: Options, how: str) -> int:
    return options.self_draw_points if how == SELF_DRAW or _pays_all(options, how) else options.discard_points


def _payers(options: Options, score: Score) -> list[Seat]:
    return others(options.players, score.winner) if score.source is None else [score.source]


def _pointers(options: Options, score: Score, tiles: Sequence[Tile], origin: Seat) -> list[Pointer]:
    """Point the birds that one winner counts."""
    birds, winner = birds_of(options), score.winner
    if birds.kind == "seats":
        return birds.pointing(tiles, origin, options.players, [winner, *_payers(options, score)])
    turned = birds.pointing(tiles, winner, options.players, [winner])
    if options.no_hit_is_all and not any(bird.hit for bird in turned):
        return [replace(bird, seat=winner, hit=True) for bird in turned]
    return turned


def _share(options: Options, score: Score, payer: Seat, birds: Sequence[Pointer]) -> list[Term]:
    """List the terms of what one payer owes one winner, but for their stakes."""
    drawn = score.source is None or _pays_all(options, score.how)
    terms = [Term("self_draw" if drawn else "discard", "+", score.value)]
    hits = [bird for bird in birds if bird.seat in (score.winner, payer)]
    if hits and options.bird_hits == "by_rank":
        ranks = sum(_RED_RANK if bird.tile == RED else bird.rank for bird in hits)
        terms.append(Term("bird_rank", "+", ranks))
    elif hits:
        terms.append(Term("birds", "+", options.bird_points * len(hits), len(hits)))
    if options.dealer_bonus and 0 in (score.winner, payer):
        terms.append(Term("dealer", "+", options.dealer_bonus))
    if options.base > 1:
        terms.append(Term("base", "×", options.base))
    if _pays_all(options, score.how) and options.players > 2:
        terms.append(Term("pays_all", "×", options.players - 1, options.players - 1))
    return terms


def settle(
    options: Options, scores: Sequence[Score], tiles: Sequence[Tile], stakes: Sequence[int]
) -> Settlement:
    """Settle the wins. Whoever counts the most birds counts all of `tiles`, and the others the first few."""
    origin, counts = main_seat(scores), [birds_of(options).counted(score) for score in scores]
    shown: dict[int, Pointer] = {}
    transfers = []
    for score, counted in zip(scores, counts, strict=True):
        birds = _pointers(options, score, tiles if counted == max(counts) else tiles[:counted], origin)
        for payer in _payers(options, score):
            terms = _share(options, score, payer, birds) + stake_terms(stakes, score.winner, payer)
            transfers.append(transfer(payer, score.winner, terms))
        # Each bird is shown once, as it is for the first winner for whom it hits.
        shown |= {
            place: bird for place, bird in enumerate(birds) if place not in shown or not shown[place].hit
        }
    return Settlement("win", tuple(scores), tuple(transfers), tuple(shown.values()), origin)
