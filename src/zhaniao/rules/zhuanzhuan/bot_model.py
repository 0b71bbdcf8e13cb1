"""转转 and 红中 as data for the bots. A win's value here is 1 for having no wild, and 2 more for robbing a kong."""

from functools import partial
from math import comb
from typing import Final, Literal

from zhaniao.engine.birds import NO_WILDS
from zhaniao.engine.scoring import DISCARD, ROB_KONG, Score, Seat
from zhaniao.hand.forms import PLAIN, Form
from zhaniao.rules.bot_model import BotModel, Flow, Target, WayValue
from zhaniao.rules.zhuanzhuan import payment, scoring
from zhaniao.rules.zhuanzhuan.options import Options
from zhaniao.rules.zhuanzhuan.scoring import SEVEN_PAIRS

_NO_WILD: Final = 1
_ROBBED: Final = 2
_GRADES: Final = {0: 0.85, _NO_WILD: 0.14, _ROBBED: 0.008, _ROBBED + _NO_WILD: 0.002}


def model_of(options: Options) -> BotModel:
    wild_bars = options.wilds and options.discard_wins == "without_wilds"
    left_out = {"piao": options.piao == "free", "assist": not options.assist}
    return BotModel(
        targets=(
            Target(PLAIN, (Form(PLAIN),)),
            Target(SEVEN_PAIRS, (Form(SEVEN_PAIRS, "pairs"),), options.seven_pairs),
        ),
        grades=_GRADES,
        gains=partial(_gains, options),
        value_of=_value_of,
        ways={DISCARD: _given(options, DISCARD, 0), ROB_KONG: _given(options, ROB_KONG, _ROBBED)},
        no_wilds=_NO_WILD if payment.birds_of(options).extra else 0,
        flow=Flow(
            kongs_after_claims=False,
            late_kong=options.late_kong,
            passing_bars="all" if options.passed_win else "nothing",
        ),
        left_out=tuple(option for option, is_left_out in left_out.items() if is_left_out),
        switches={
            "wilds": options.wilds,
            "no_four_wilds": options.wilds and not options.four_wilds,
            "no_seven_pairs": not options.seven_pairs,
            "self_draw_only": options.discard_wins == "never",
            "wild_bars_discards": wild_bars,
            "no_robbing": options.rob_kong == "off",
            "robbed_pays_all": options.rob_kong == "pays_all",
            "no_wild_birds": payment.birds_of(options).extra / 2,
            "late_kong_unpaid": options.late_kong == "unpaid",
            "no_late_kong": options.late_kong == "forbidden",
        },
    )


def _given(options: Options, how: str, bonus: int) -> WayValue:
    wins: Literal["always", "without_wilds", "never"] = "always"
    if scoring.forbidden(options, how, has_wild=True):
        wins = "never" if scoring.forbidden(options, how, has_wild=False) else "without_wilds"
    return WayValue(bonus, wins=wins, scored=payment.price(options, how))


def _value_of(score: Score) -> int:
    return _ROBBED * (score.how == ROB_KONG) + _NO_WILD * any(line.id == NO_WILDS for line in score.patterns)


def _gains(options: Options, value: int, winner: Seat, source: Seat | None) -> list[float]:
    """Average the referee's payments over the birds.

    Each bird adds the same whatever the others are, so rows of like birds give the mean, but for 金鸟.
    """
    how, birds = ROB_KONG if value & _ROBBED else DISCARD, payment.birds_of(options)
    score = scoring.priced(options, winner, source, how, PLAIN, has_wild=not value & _NO_WILD)
    kinds, count = scoring.winning_forms(options).kinds, birds.counted(score)
    rows = [([kind] * count, 1 / len(kinds)) for kind in kinds]
    if birds.kind == "hits":
        hits = [kind for kind in kinds if birds.seat(kind, winner, options.players) == winner]
        hit, miss, share = kinds[0], kinds[1], len(hits) / len(kinds)
        rows = [
            ([hit] * n + [miss] * (count - n), comb(count, n) * share**n * (1 - share) ** (count - n))
            for n in range(count + 1)
        ]
    gains = [0.0] * options.players
    for tiles, chance in rows:
        paid = payment.settle(options, [score], tiles, [0] * options.players).payments(options.players)
        gains = [had + chance * points for had, points in zip(gains, paid, strict=True)]
    return gains
