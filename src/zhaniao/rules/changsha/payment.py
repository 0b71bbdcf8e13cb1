"""Who pays whom: points, birds (扎鸟), the cap, 飘, outside birds and fines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from zhaniao.engine.birds import USUAL_STEPS, Birds, main_seat
from zhaniao.engine.kong_points import KongPoints
from zhaniao.engine.scoring import Pointer, Score, Seat, Settlement, Term, Transfer, others, transfer
from zhaniao.rules.changsha.options import Options
from zhaniao.rules.shared.stakes import stake_terms
from zhaniao.tiles import TILES, Tile


def kong_points(options: Options) -> KongPoints | None:
    return KongPoints(3, 1, 2, options.base) if options.kong_points else None


@lru_cache(maxsize=256)
def birds_of(options: Options) -> Birds:
    steps = tuple(range(options.players)) if options.birds_never_miss else USUAL_STEPS[options.players]
    return Birds(turned=options.birds, outside=options.outside_birds, steps=steps, repeated=True)


def _origin(options: Options, scores: Sequence[Score]) -> Seat:
    return 0 if options.birds_from == "dealer" else main_seat(scores)


def _payers(options: Options, score: Score) -> Sequence[Seat]:
    return _sides(options, score.winner, score.source)[0]


@lru_cache(maxsize=1024)
def _sides(options: Options, winner: Seat, source: Seat | None) -> tuple[tuple[Seat, ...], frozenset[Seat]]:
    """List who pays for a win, and the seats on which a bird raises what they take or pay."""
    payers = others(options.players, winner) if source is None or options.all_pay else [source]
    counted = [payer for payer in payers if options.payer_birds or payer == source]
    return tuple(payers), frozenset((winner, *counted))


def _price(options: Options, big: int, drawn: bool, with_dealer: bool, hits: int) -> list[Term]:
    """One payment for `big` big hands and `hits` birds, self-drawn or not, up to but without the stakes."""
    bonus = options.dealer_bonus if with_dealer else 0
    dealer = [Term("dealer", "+", bonus)] if bonus else []
    if big == 0:
        each = (drawn and options.small_self_draw_points) or options.small_points
        terms, points = [Term("small_win", "+", each), *dealer], each + bonus
    else:
        each = (drawn and options.big_self_draw_points) or options.big_points
        share = Term("big_share", "+", each)
        stacked = [Term("big_hands", "×", big, big)] if big > 1 else []
        if options.dealer_bonus_once:
            terms, points = [share, *stacked, *dealer], big * each + bonus
        else:
            terms, points = [share, *dealer, *stacked], big * (each + bonus)
    if hits and options.bird_mode == "flat":
        terms.append(Term("birds", "+", hits, hits))
        points += hits
    elif hits:
        factor = 1 + hits if options.bird_mode == "add" else 2**hits
        terms.append(Term("birds", "×", factor, hits))
        points *= factor
    limit = points if options.cap is None else options.cap * (options.big_points + bonus)
    if options.cap_points is not None and options.cap_points < min(points, limit):
        terms.append(Term("cap_points", "≤", options.cap_points))
    elif limit < points:
        terms.append(Term("cap", "≤", limit, options.cap))
    if options.base > 1:
        terms.append(Term("base", "×", options.base))
    return terms


def counted_seats(options: Options, score: Score) -> frozenset[Seat]:
    """Give the seats on which a bird raises what they take or pay for this win."""
    return _sides(options, score.winner, score.source)[1]


def _hits(pointed: Sequence[Seat | None], counted: frozenset[Seat], winner: Seat, payer: Seat) -> int:
    return sum(seat in counted and seat in (winner, payer) for seat in pointed)


@lru_cache(maxsize=4096)
def _paid(
    options: Options,
    winner: Seat,
    source: Seat | None,
    big: int,
    pointed: tuple[Seat | None, ...],
    stakes: tuple[int, ...],
) -> tuple[Transfer, ...]:
    """Work out the payments for one win, from the seats that the birds point at. A table sees few different ones."""
    payers, counted = _sides(options, winner, source)
    transfers = []
    for payer in payers:
        terms = _price(
            options, big, source is None, 0 in (winner, payer), _hits(pointed, counted, winner, payer)
        )
        transfers.append(transfer(payer, winner, terms + stake_terms(stakes, winner, payer)))
    return tuple(transfers)


def settle(
    options: Options,
    scores: Sequence[Score],
    birds: Sequence[Tile],
    stakes: Sequence[int],
    outside: Sequence[Sequence[Tile]],
) -> Settlement:
    origin = _origin(options, scores)
    pointing, stakes = birds_of(options).pointing, tuple(stakes)
    counted: frozenset[Seat] = frozenset()
    for score in scores:
        counted |= _sides(options, score.winner, score.source)[1]
    turned = pointing(birds, origin, options.players, counted)
    pointed = tuple([bird.seat for bird in turned])
    transfers: list[Transfer] = []
    for score in scores:
        transfers += _paid(options, score.winner, score.source, score.value, pointed, stakes)
    for outsider, tiles in enumerate(outside, options.players):
        losers = [
            payer for score in scores for payer in _payers(options, score) if options.outside_birds_lose
        ]
        own = pointing(
            tiles, origin, options.players, [*losers, *(score.winner for score in scores)], outsider
        )
        turned += own
        transfers += [paid for score in scores for paid in _outside_shares(options, score, outsider, own)]
    return Settlement("win", tuple(scores), tuple(transfers), tuple(turned), origin)


def _outside_shares(
    options: Options, score: Score, outsider: Seat, birds: Sequence[Pointer]
) -> Iterator[Transfer]:
    """外围马: a plain share for each bird, with no stacking, birds, cap or stakes."""
    plain = replace(options, cap=None, cap_points=None)
    for payer in _payers(options, score):
        share = _price(plain, min(1, score.value), False, 0 in (score.winner, payer), 0)
        if hits := sum(bird.seat == score.winner for bird in birds):
            yield transfer(payer, outsider, [*share, Term("outside_birds", "×", hits, hits)])
        if options.outside_birds_lose and (hits := sum(bird.seat == payer for bird in birds)):
            yield transfer(outsider, score.winner, [*share, Term("outside_birds", "×", hits, hits)])


def settle_declared(options: Options, kind: str, score: Score, faces: Sequence[int]) -> Settlement:
    """Pay a declared win: each time as a small self-draw without stakes, with any dice as birds."""
    origin = _origin(options, [score])
    counted = counted_seats(options, score)
    ranks = birds_of(options).pointing([TILES[face - 1] for face in faces], origin, options.players, counted)
    dice = tuple(replace(bird, tile=None) for bird in ranks)
    times = [Term("times", "×", score.value, score.value)] if score.value > 1 else []
    transfers, pointed = [], [die.seat for die in dice]
    for payer in others(options.players, score.winner):
        terms = _price(
            options, 0, True, 0 in (score.winner, payer), _hits(pointed, counted, score.winner, payer)
        )
        transfers.append(transfer(payer, score.winner, terms + times))
    return Settlement(kind, (score,), tuple(transfers), dice, origin, "declaration")


def fine(options: Options, offender: Seat, stakes: Sequence[int] | None = None) -> Settlement:
    """The offender pays each player what a small self-draw with every bird would have won from them."""
    transfers = []
    for other in others(options.players, offender):
        terms = _price(options, 0, True, 0 in (offender, other), options.birds)
        transfers.append(
            transfer(offender, other, terms + (stake_terms(stakes, other, offender) if stakes else []))
        )
    return Settlement("fine", (), tuple(transfers), role="fine")


def false_call_penalty(options: Options, calls: int) -> tuple[bool, bool]:
    """Whether a player's `calls`-th false call of a hand is fined, and whether it ends their wins."""
    return options.false_win != "forgive", options.false_win == "pay_and_bar" or calls > 1


def dealer_candidates(options: Options, scores: Sequence[Score]) -> list[Seat]:
    """Who deals after these wins. Dice choose, if there are several."""
    source = scores[0].source
    if len(scores) > 1 and source is not None and options.dealer_after_multiple == "discarder":
        return [source]
    return [score.winner for score in scores]
