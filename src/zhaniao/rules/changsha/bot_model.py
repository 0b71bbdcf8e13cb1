"""Changsha as data for the bots."""

from functools import partial
from math import comb
from typing import Final, Literal

from zhaniao.engine.scoring import DISCARD, Score, Seat
from zhaniao.engine.ways import EARTHLY, HEAVENLY, WAYS
from zhaniao.hand.forms import ALL_TILES, PLAIN, Form
from zhaniao.rules.bot_model import BotModel, Flow, Opening, Target, WayValue
from zhaniao.rules.changsha import payment
from zhaniao.rules.changsha.options import Options
from zhaniao.rules.changsha.patterns import (
    ALL_CONCEALED,
    LEADERS,
    all_melded_form,
    kinds_in_play,
    suits_in_play,
)
from zhaniao.tiles import BY_CODE, SUITS

_GRADES: Final = {0: 0.9, 1: 0.08, 2: 0.015, 3: 0.003, 4: 0.001, 8: 0.0001}
_BARS: Final[dict[str, Literal["nothing", "no_better", "all"]]] = {
    "any": "all",
    "same_or_lower": "no_better",
    "off": "nothing",
}
_PLANNED_WAYS: Final = [how for how in WAYS if how not in (HEAVENLY, EARTHLY)]


def model_of(options: Options) -> BotModel:
    targets, concealed = _targets(options), ALL_CONCEALED in options.big_hands
    return BotModel(
        targets=targets,
        grades=_GRADES,
        gains=partial(_gains, options),
        ways={how: _way(options, how) for how in _PLANNED_WAYS},
        stacks=options.stack_big_hands,
        concealed=int(concealed),
        most=None if options.stack_big_hands else 1,
        flow=_flow(options),
        left_out=_left_out(options),
        switches={
            "honours": options.honours,
            "any_pair": not options.pair_258,
            "false_pair": options.false_pair,
            "all_pay": options.all_pay,
            **{f"no_{target.id}": not target.counts for target in targets[2:]},
            **{f"no_{how}": how not in options.big_hands for how in _PLANNED_WAYS[2:]},
            "two_suits": options.two_suits,
            "all_concealed": concealed,
            "no_small_on_discard": not options.small_win_on_discard,
        },
        # 门清 changes the worth of nearly every claim.
        fit="usual" if options == Options() else "concealed" if concealed else "",
    )


def _way(options: Options, how: str) -> WayValue:
    big, needs_big = how in options.big_hands, WAYS[how].given and not options.small_win_on_discard
    return WayValue(int(big), lenient=big and options.false_pair, least=int(bool(needs_big)))


def _left_out(options: Options) -> tuple[str, ...]:
    found = {
        "big_hands": HEAVENLY in options.big_hands or EARTHLY in options.big_hands,
        "opening_wins": not _openings(options).keys() >= set(options.opening_wins),
        "mid_wins": options.mid_wins,
        "opening_birds": options.opening_birds and options.opening_wins,
        "follow_discard": options.follow_discard and options.passed_win != "off",
        "piao": options.piao == "free",
        "assist": not options.assist,
    }
    return tuple(option for option, is_left_out in found.items() if is_left_out)


def _openings(options: Options) -> dict[str, list[Opening]]:
    none, pairs = range(1), range(2, 5)
    return {
        "four_alike": [Opening(ALL_TILES, range(4, 5))],
        "no_258": [Opening(LEADERS, none, 9)],
        "missing_suit": [Opening(frozenset(suit), none, 9) for suit in suits_in_play(options)],
        "two_triplets": [Opening(ALL_TILES, range(3, 4 + options.quad_as_triplet), 2)],
        "three_suit_pairs": [Opening(frozenset(rank), pairs, 3) for rank in zip(*SUITS, strict=True)],
        "golden_couple": [Opening(frozenset((BY_CODE["2p"], BY_CODE["2s"])), pairs, 2)],
    }


def _targets(options: Options) -> tuple[Target, ...]:
    def big(*forms: Form, pairs: bool = False) -> Target:
        name = forms[0].id
        return Target(
            name, forms, name in options.big_hands, value=1, per_quad=int(pairs), never_concealed=pairs
        )

    one_suit = [Form("one_suit", tiles=frozenset(suit)) for suit in SUITS]
    if "seven_pairs" in options.big_hands:
        one_suit += [Form("one_suit", "pairs", frozenset(suit)) for suit in SUITS]
    return (
        Target(PLAIN, (Form(PLAIN, pairs=LEADERS) if options.pair_258 else Form(PLAIN),)),
        Target(
            "any_pair",
            (Form(PLAIN),),
            options.pair_258,
            "lenient" if options.false_pair else "guide",
            named=False,
        ),
        big(Form("all_pungs", runs=False)),
        big(Form("all_258", "loose", LEADERS)),
        big(Form("seven_pairs", "pairs"), pairs=True),
        big(*one_suit),
        big(all_melded_form(options)),
    )


def _flow(options: Options) -> Flow:
    flips = options.kong_style == "flip"
    return Flow(
        flip_tiles=options.kong_tiles if flips else 0,
        flip_doubles=flips and options.kong_tiles_mode == "double",
        flip_claims=flips and options.claim_kong_tiles,
        tail_blooms=not flips,
        dice_kongs=not flips,
        locked_kongs=options.locked_closed_kong,
        first_draw="heavenly",
        last_tile="offered_to_ready" if options.seabed_needs_ready else "offered",
        passing_bars=_BARS[options.passed_win],
        throwing_passes=True,
        openings=tuple(each for name in options.opening_wins for each in _openings(options).get(name, ())),
    )


def _gains(options: Options, big: int, winner: Seat, source: Seat | None) -> list[float]:
    """Average each seat's gain over the number of birds that count on a payment, which is binomial."""
    win, no_stakes = [Score(winner, source, DISCARD, big, ())], [0] * options.players
    kinds = kinds_in_play(options)
    pointed = [bird.seat for bird in payment.settle(options, win, kinds, no_stakes, ()).pointers]
    gains = [0.0] * options.players
    for hits in range(options.birds + 1):
        birds = [kinds[pointed.index(winner)]] * hits
        for transfer in payment.settle(options, win, birds, no_stakes, ()).transfers:
            counts_on_payer = options.payer_birds or transfer.payer == source
            share = (pointed.count(winner) + counts_on_payer * pointed.count(transfer.payer)) / len(kinds)
            chance = comb(options.birds, hits) * share**hits * (1 - share) ** (options.birds - hits)
            gains[winner] += chance * transfer.amount
            gains[transfer.payer] -= chance * transfer.amount
    return gains
