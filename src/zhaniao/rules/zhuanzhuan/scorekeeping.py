"""转转 and 红中 at a table with real tiles: all that a winner need say is whether they held a 红中."""

from collections.abc import Mapping, Sequence

from zhaniao.engine.birds import NO_WILDS, main_seat
from zhaniao.engine.scoring import KONG_BLOOM, Refusal, Score, Seat
from zhaniao.hand.forms import PLAIN
from zhaniao.rules.scorekeeping import BookForm, BookRules, Call, Chip, Penalty
from zhaniao.rules.zhuanzhuan import scoring
from zhaniao.rules.zhuanzhuan.rules import Zhuanzhuan


class ZhuanzhuanBook(BookRules):
    def __init__(self, rules: Zhuanzhuan) -> None:
        self.rules = rules
        self.options = options = rules.options
        self.form = BookForm(
            family=rules.family,
            players=options.players,
            ways=tuple(
                way
                for how, way in rules.ways.items()
                if how != KONG_BLOOM and not scoring.forbidden(options, how, has_wild=False)
            ),
            chips=(Chip(NO_WILDS, "hand"),) if rules.birds.extra else (),
            mistakes=("false_win",),
            winners=options.players - 1 if options.multiple_winners else 1,
            birds=rules.birds.turned,
            extra_birds=rules.birds.extra,
            birds_repeat=rules.birds.repeated,
            bird_kind=rules.birds.kind,
            birds_miss=None in rules.birds.steps,
            kinds=rules.forms.kinds,
            stakes=rules.stakes,
            kongs=options.kong_points,
            asks_after_draw=options.dealer_after_draw == "last_drawer",
        )

    def by_chips(self, call: Call, chips: Mapping[str, int], winning_tiles: int) -> Score | Refusal:
        has_wild = bool(self.form.chips) and NO_WILDS not in chips
        refusal = scoring.forbidden(self.options, call.how, has_wild)
        return refusal or scoring.priced(self.options, *call, PLAIN, has_wild)

    def next_dealers(self, calls: Sequence[Call]) -> Sequence[Seat]:
        if calls:
            return [main_seat([Score(*call, 0, ()) for call in calls])]
        return range(self.options.players) if self.form.asks_after_draw else [0]

    def penalty(self, mistake: str, offender: Seat, earlier: int, stakes: Sequence[int]) -> Penalty:
        return Penalty(barred=1)
