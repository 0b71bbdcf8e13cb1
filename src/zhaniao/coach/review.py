"""A finished hand, played again to see what each of a seat's decisions cost by what it could then see."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.bots.base import true_offers
from zhaniao.coach.advice import Advice, advise
from zhaniao.coach.contrast import shares_of_lead
from zhaniao.coach.ranking import Ranking
from zhaniao.coach.values import Judge, expert_judge, margin
from zhaniao.engine.actions import Action, Count, Declare, Discard, Kong, SetAside, Stake, Win
from zhaniao.engine.events import CalledFalsely, Marked, Paid
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View
from zhaniao.errors import InputError
from zhaniao.locales import Language
from zhaniao.queries.validation import checked_seat
from zhaniao.record import Decision, Difference, Record, decisions, verify
from zhaniao.rules import get_rules
from zhaniao.rules.options import OptionValue

MOST_MISTAKES: Final = 3

MistakeKind = Literal["speed", "size", "safety", "claims", "kongs", "wins"]
"""The first three are of discards. `size` is about big hands, and `wins` are those let go or wrongly called."""


class Position(Struct, frozen=True):
    """All that is needed to pose a decision again without its record. It holds only what the seat could see."""

    family: str
    options: dict[str, OptionValue]
    view: View

    def rules(self) -> Rules:
        return get_rules(self.family, self.options)


class Mistake(Struct, frozen=True):
    """A decision that cost more than a close call."""

    move: int
    event: int
    turn: int
    """巡: one more than the discards that the seat had made."""
    offers: tuple[Action, ...]
    action: Action
    cost: float
    """The expected points that it gave away."""
    position: Position
    answers: tuple[Action, ...]
    """The best choice and then those close to it, so that another try can be marked without the expert."""
    kind: MistakeKind


class Review(Struct, frozen=True):
    """What one seat's decisions in one hand cost."""

    seat: Seat
    decisions: int
    sound: int
    """How many of them were the best choice, or close to it."""
    lost: float
    """What all the others cost together."""
    mistakes: tuple[Mistake, ...]
    """The costliest three, the worst first."""
    kinds: dict[MistakeKind, float]
    """`lost`, by the kind of mistake."""
    scale: float
    """How many times the game's usual points this table plays for, so that tables can be compared."""


class Unreviewable(InputError):
    """Raised if the rules do not lead to the record's events, so that they cannot say what was on offer."""

    def __init__(self, difference: Difference) -> None:
        super().__init__("coach.error.differs")
        self.difference = difference

    def message(self, language: Language = "en") -> str:
        return f"{super().message(language)} {self.difference.message(language)}"


def verified_decisions(record: Record) -> list[Decision]:
    if difference := verify(record):
        raise Unreviewable(difference)
    return list(decisions(record))


def review(record: Record, seat: Seat, judge: Judge = expert_judge) -> Review:
    return summed_up(record, seat, list(judged(record, seat, judge)))


def judged(record: Record, seat: Seat, judge: Judge) -> Iterator[Mistake | None]:
    """Yield for each of a seat's decisions the mistake that it was, or None if it was sound."""
    rules = record.rules()
    checked_seat(rules, seat)
    for made in verified_decisions(record):
        # How much to stake is a matter of taste: among equals it gains nothing and loses nothing.
        if made.seat != seat or made.move in record.automatic or isinstance(made.action, Stake):
            continue
        true = true_offers(rules, made.view, made.offers)
        if len(true) > 1 or made.action not in true:
            yield _mistake(record, made, Ranking(rules, made.view, true, judge(rules)), judge)


def summed_up(record: Record, seat: Seat, verdicts: Sequence[Mistake | None]) -> Review:
    mistakes = sorted(filter(None, verdicts), key=lambda mistake: -mistake.cost)
    kinds: dict[MistakeKind, float] = {}
    for mistake in mistakes:
        kinds[mistake.kind] = round(kinds.get(mistake.kind, 0) + mistake.cost, 2)
    lost, sound = round(sum(kinds.values()), 2), len(verdicts) - len(mistakes)
    scale = round(margin(record.rules()) / margin(get_rules(record.family)), 3)
    return Review(seat, len(verdicts), sound, lost, tuple(mistakes[:MOST_MISTAKES]), kinds, scale)


def costliest(reviews: Iterable[Review]) -> list[tuple[int, Mistake]]:
    """Pick the three worst mistakes of a match, each with the place of its hand among `reviews`."""
    found = [(place, mistake) for place, hand in enumerate(reviews) for mistake in hand.mistakes]
    return sorted(found, key=lambda pair: -pair[1].cost)[:MOST_MISTAKES]


def advise_at(
    record: Record, move: int, judge: Judge = expert_judge, also: Collection[Action] = ()
) -> Advice:
    """Advise as the coach would have before a move. The move that was made is among the choices."""
    for made in verified_decisions(record):
        if made.move == move:
            return advise(record.rules(), made.view, made.offers, judge, also=(made.action, *also))
    raise InputError("coach.error.no_decision", move=move)


def _turn(record: Record, made: Decision) -> int:
    earlier = record.moves[: made.move]
    return 1 + sum(move.seat == made.seat and isinstance(move.action, Discard) for move in earlier)


def _mistake(record: Record, made: Decision, ranking: Ranking, judge: Judge) -> Mistake | None:
    values = {action: forecast.points for action, forecast in ranking.forecasts.items()}
    got = (
        values[made.action] if made.action in values else _after_error(record, ranking.now.rules, made, judge)
    )
    # The coach's own order takes longer to find than the forecasts, and can only lower a cost.
    if max(values.values()) - got <= ranking.margin:
        return None
    cost = ranking.points(ranking.order[0].action) - got
    if cost <= ranking.margin:
        return None
    position, kind = Position(record.family, record.options, made.view), _kind(ranking, made.action)
    turn = _turn(record, made)
    return Mistake(
        made.move, made.event, turn, made.offers, made.action, round(cost, 2), position, ranking.sound, kind
    )


def _kind(ranking: Ranking, made: Action) -> MistakeKind:
    best, forecasts = ranking.order[0].action, ranking.forecasts
    if isinstance(best, Win | Declare | Count) or made not in forecasts:
        return "wins"
    if isinstance(made, Win):
        return "size"
    if isinstance(best, Kong | SetAside) or isinstance(made, Kong | SetAside):
        return "kongs"
    if not isinstance(made, Discard):
        return "claims"
    return next(
        iter(shares_of_lead(forecasts[best], forecasts[made], ranking.now.view.points[ranking.now.seat]))
    )


def _after_error(record: Record, rules: Rules, made: Decision, judge: Judge) -> float:
    """Estimate the expected points after a miscount or a false call, whose penalty depends on no hidden tile."""
    if isinstance(made.action, Count):
        return record.points[made.seat]
    view, later = made.view, record.events[made.event :]
    start = next(
        place
        for place, event in enumerate(later)
        if isinstance(event, CalledFalsely) and event.seat == made.seat
    )
    points, marks = list(view.points), dict(view.marks)
    for event in takewhile(lambda event: isinstance(event, Marked | Paid), later[start + 1 :]):
        if isinstance(event, Paid) and event.settlement.role == "fine":
            points[made.seat] += event.settlement.payments(len(points))[made.seat]
        elif isinstance(event, Marked) and (event.seat, event.mark) == (made.seat, NO_WINS):
            marks[NO_WINS] = 1
    others = [offer for offer in made.offers if offer != made.action]
    forecasts = judge(rules).forecasts(replace(view, points=tuple(points), marks=marks), others)
    return max(forecast.points for forecast in forecasts.values())
