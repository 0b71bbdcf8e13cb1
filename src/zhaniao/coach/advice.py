"""A seat's best choices, each with its expected points and the clauses of one sentence."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.coach import action_reasons
from zhaniao.coach.beginner import SimpleHint, explained_simply, simple_hint
from zhaniao.coach.candidates import Candidate
from zhaniao.coach.contrast import edges, plain_edges
from zhaniao.coach.hand_reasons import standing
from zhaniao.coach.ranking import Ranking
from zhaniao.coach.reasons import SPEED, Edge, Reason, because
from zhaniao.coach.values import Judge, expert_judge
from zhaniao.engine.actions import (
    TAKE,
    Action,
    Count,
    Declare,
    Discard,
    Kong,
    Pass,
    SetAside,
    Stake,
    Take,
    Win,
)
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.tiles import Tile

_HOPELESS: Final = 10
"""A third choice that is so many margins behind the best is not worth reading."""
_MOST_GIVEN_UP: Final = 2
_AIMS: Final = ("nearer", "keeps_road", "wider_road", "doubles", "aims")
"""The clauses that name a hand as the one to head for."""
_IMPLIED: Final = {
    "draws_freely": ("draws", "stays_free"),
    "set_aside": ("draws",),
    "wastes_aside": ("no_draw",),
}


class Choice(Struct, frozen=True):
    action: Action
    points: float
    """The seat's expected score for the whole hand."""
    win: float
    """Its chance of winning the hand."""
    cost: float
    """How far `points` falls short of the best choice."""
    close: bool
    """差不多: it is too near the best to call worse. The best is close if another is."""
    reasons: tuple[Reason, ...]
    natural: bool
    """It is what an ordinary player would do, such as the discard that stays ready. One choice always is."""


class Advice(Struct, frozen=True):
    """What the coach says at one prompt."""

    family: str
    """For looking up words."""
    choices: tuple[Choice, ...]
    """The best first."""
    simple: SimpleHint | None
    """The best, as told to a beginner."""
    offered: tuple[Tile, ...]
    """The face-up tiles that are there to be claimed or won on."""


def advise(
    rules: Rules,
    view: View,
    offers: Sequence[Action],
    judge: Judge = expert_judge,
    also: Collection[Action] = (),
) -> Advice:
    """Advise on a seat's offers: the best, the usual play and those in `also`, made up to two or three.

    A false call is never among them.
    """
    ranking = Ranking(rules, view, offers, judge(rules))
    if not ranking.order:
        return Advice(rules.family, (), None, _offered(view))
    best = ranking.order[0]
    # Whoever is offered one of these wants to know what the coach makes of it.
    wanted = {*also, *(offer for offer in offers if isinstance(offer, Win | Declare | Kong | SetAside))}
    shown = [
        each for each in ranking.order if each.action in wanted or each is ranking.natural or each is best
    ]
    for each in ranking.order[1:3]:
        worth_reading = len(shown) == 2 and ranking.cost(each.action) <= _HOPELESS * ranking.margin
        if each not in shown and (len(shown) < 2 or (worth_reading and _told(ranking, each))):
            shown.append(each)
    shown.sort(key=ranking.order.index)
    close = [each for each in shown if each.action in ranking.sound]
    teller = _Teller(ranking, shown)
    choices = tuple(
        Choice(
            each.action,
            round(ranking.points(each.action), 2),
            round(ranking.forecasts[each.action].win, 3),
            round(ranking.cost(each.action), 2),
            each in close and len(close) > 1,
            _once_each(_one_aim(list(teller.reasons(each)))),
            each is ranking.natural,
        )
        for each in shown
    )
    return Advice(rules.family, choices, teller.simply(), _offered(view))


def advise_simply(rules: Rules, view: View, offers: Sequence[Action]) -> Advice:
    """Return the beginner's hint alone, for a host that has no expert."""
    return Advice(rules.family, (), simple_hint(rules, view, offers), _offered(view))


def _offered(view: View) -> tuple[Tile, ...]:
    return view.live.tiles if view.live else ()


def _told(ranking: Ranking, other: Candidate) -> bool:
    """Say whether the coach can tell why `other` is not the best."""
    best = ranking.order[0]
    return not ranking.comparable(best, other) or other.action in ranking.sound or bool(_why(ranking, other))


def _why(ranking: Ranking, other: Candidate) -> Edge | None:
    """Find the fact that tells why the best choice goes before `other`, if there is one to count."""
    best = ranking.order[0]
    if other.is_detour_to(best) and other.thrown is not None:
        return Edge(because("no_detour", [other.thrown]), "same_tile")
    left = best.outlook

    def on_its_way(edge: Edge) -> bool:
        """Say whether a fact fits the move. The usual play for one big hand is not put down to another."""
        return (
            not edge.road
            or best is not ranking.natural
            or left.ordinary
            or left.roads[edge.road] == left.steps
        )

    borne_out = (edge for _, edge in ranking.merits(best, other))
    if best is ranking.natural and other.action in ranking.sound:
        # The forecasts cannot tell them apart, so the plainest fact is given.
        fine = (edge for edge in edges(best, other, SPEED) if not edge.road)
        return next(filter(on_its_way, chain(plain_edges(best, other), borne_out, fine)), None)
    return next(filter(on_its_way, chain(borne_out, plain_edges(best, other))), None)


def _one_aim(reasons: Sequence[Reason]) -> Iterator[Reason]:
    """Leave out any clause that would have the choice head for a second hand."""
    aim = next((reason.patterns[0] for reason in reasons if reason.id in _AIMS), None)
    return (each for each in reasons if not aim or each.id not in (*_AIMS, "heading") or aim in each.patterns)


def _once_each(reasons: Iterator[Reason]) -> tuple[Reason, ...]:
    """Drop a clause that repeats an earlier one. What a move does at once may also be what sets it apart."""
    kept: list[Reason] = []
    for reason in reasons:
        same = [said for said in kept if reason.id in (said.id, *_IMPLIED.get(said.id, ()))]
        if all(said.patterns != reason.patterns for said in same):
            kept.append(replace(reason, but=reason.but and not any(said.but for said in kept)))
    return tuple(kept)


class _Teller:
    """Puts together the sentence of each choice that is shown."""

    def __init__(self, ranking: Ranking, shown: Sequence[Candidate]) -> None:
        self._ranking = ranking
        self._now = ranking.now
        self._offers = list(ranking.forecasts)
        self._best, *others = shown
        self._rival = ranking.natural if ranking.natural is not self._best else next(iter(others), None)

    def reasons(self, mine: Candidate) -> Iterator[Reason]:
        now, offers = self._now, self._offers
        match mine.action:
            case Win() | Count():
                yield from action_reasons.winning(now)
                yield from self._contrast(mine)
            case Declare():
                yield action_reasons.declaring(now, mine.action)
            case Stake(points):
                yield action_reasons.staking(now, points)
            case Take():
                yield from action_reasons.taking(now)
            case Pass() if TAKE in offers:
                yield from action_reasons.declining(now)
            case _ if NO_WINS in now.view.marks:
                yield because("cannot_win")
            case Kong() | SetAside():
                yield from action_reasons.letting_go(now, mine.action, offers)
                yield from action_reasons.replacing(now, mine.action, offers)
                yield from self._contrast(mine)
            case _:
                yield from self._playing_on(mine)

    def simply(self) -> SimpleHint:
        ranking, best = self._ranking, self._best
        rival = self._rival if NO_WINS not in self._now.view.marks else None
        edge = _why(ranking, rival) if rival and ranking.comparable(best, rival) else None
        if not edge or not rival:
            return explained_simply(self._now, self._offers, best)
        if best is ranking.natural:
            return explained_simply(
                self._now, self._offers, best, aim=None if best.outlook.ordinary else edge.road
            )
        return explained_simply(self._now, self._offers, best, _as_told(edge, True, rival), edge.road)

    def _playing_on(self, mine: Candidate) -> Iterator[Reason]:
        now, offers, action = self._now, self._offers, mine.action
        yield from action_reasons.letting_go(now, action, offers)
        if isinstance(action, Pass) and any(isinstance(offer, Declare) for offer in offers):
            return
        if not mine.plays_on:
            # The dealer, asked about an opening win that it does not hold.
            yield because("nothing_to_show")
            return
        if mine.sequel:
            yield because("then", action=mine.sequel)
        elif isinstance(action, Discard) and SetAside(action.tile) in offers:
            yield because("wastes_aside", [action.tile])
        yield from standing(mine.outlook)
        yield from action_reasons.barring(now, action, offers)
        yield from self._contrast(mine)

    def _contrast(self, mine: Candidate) -> Iterator[Reason]:
        """Tell why the best goes before the other of the two, and then the other side of the matter."""
        ranking, best = self._ranking, self._best
        other = self._rival if mine is best else mine
        if other is None or not ranking.comparable(best, other):
            return
        theirs = other if mine is best else best
        given_up = list(islice(plain_edges(other, best), _MOST_GIVEN_UP))
        if edge := _why(ranking, other):
            yield _as_told(edge, mine is best, theirs)
        elif (
            other.plays_on
            and best.outlook.level_with(other.outlook)
            and best.outlook.left == other.outlook.left
        ):
            yield because("alike", action=theirs.action)
        for lost in given_up:
            yield replace(_as_told(lost, mine is not best, theirs), but=True)


def _as_told(edge: Edge, has_it: bool, other: Candidate) -> Reason:
    return replace(edge.merit, id=edge.merit.id if has_it else edge.lack, action=other.action)
