"""Changsha as data for the bots."""

from functools import partial
from math import comb
from typing import Final

from zhaniao.engine.scoring import DISCARD, Score, Seat
from zhaniao.hand.forms import Form
from zhaniao.rules.bot_model import BotModel, Flow, PassingBars, Target, WayValue, WayValues
from zhaniao.rules.changsha import payment
from zhaniao.rules.changsha.options import Options
from zhaniao.rules.changsha.patterns import ALL_CONCEALED, LEADERS, all_melded_form, kinds_in_play
from zhaniao.tiles import SUITS

_GRADES: Final = {0: 0.9, 1: 0.08, 2: 0.015, 3: 0.003, 4: 0.001, 8: 0.0001}
_BARS: Final[dict[str, PassingBars]] = {"any": "all", "same_or_lower": "no_better", "off": "nothing"}


def model_of(options: Options) -> BotModel:
    targets = _targets(options)
    ways = WayValues(
        *(
            WayValue(1, lenient=options.false_pair) if how in options.big_hands else WayValue()
            for how in WayValues._fields
        )
    )
    return BotModel(
        targets=targets,
        stacks=options.stack_big_hands,
        minimum_given=int(not options.small_win_on_discard),
        concealed=int(ALL_CONCEALED in options.big_hands),
        most=None if options.stack_big_hands else 1,
        ways=ways,
        flow=_flow(options),
        grades=_GRADES,
        gains=partial(_gains, options),
        switches={
            "honours": options.honours,
            "any_pair": not options.pair_258,
            "false_pair": options.false_pair,
            "all_pay": options.all_pay,
            **{f"no_{target.id}": not target.counts for target in targets[2:]},
            **{f"no_{how}": how not in options.big_hands for how in ways._fields[2:]},
            "two_suits": options.two_suits,
            "all_concealed": ALL_CONCEALED in options.big_hands,
            "no_small_on_discard": not options.small_win_on_discard,
        },
    )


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
        Target("plain", (Form("plain", pairs=LEADERS) if options.pair_258 else Form("plain"),)),
        Target(
            "any_pair",
            (Form("plain"),),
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
        last_tile="offered_to_ready" if options.seabed_needs_ready else "offered",
        passing_bars=_BARS[options.passed_win],
        several_winners=options.multiple_winners,
        kong_points=payment.kong_points(options),
    )


def _gains(options: Options, big: int, winner: Seat, source: Seat | None) -> list[float]:
    """Only the number of birds that count on a payment matters to it, and that number is binomial."""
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
