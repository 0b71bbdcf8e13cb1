"""From a seat's view to a forecast for each of its offers."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from statistics import fmean
from typing import Final

import numpy as np
from msgspec.structs import replace

from zhaniao.bots.base import Bot, true_offers
from zhaniao.bots.expert.kernels.appraisal import WORKSPACE, appraise
from zhaniao.bots.expert.kernels.layout import DRAWN, GRADES, NONE, POINTS, Fate, Packed, blank
from zhaniao.bots.expert.kernels.packed_rules import kernel_rules, without_targets
from zhaniao.bots.expert.kernels.reader import WHOLE
from zhaniao.bots.expert.position import move_of, sequel_of, table_of
from zhaniao.bots.expert.weights import network_for
from zhaniao.bots.forecast import Forecast, Reading
from zhaniao.engine.actions import (
    DISCARDS,
    PASS,
    TAKE,
    WIN,
    Action,
    Chow,
    Count,
    Declare,
    Kong,
    Pung,
    Stake,
    Win,
)
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Score, Seat
from zhaniao.engine.view import Player, View
from zhaniao.kernels.compiling import INTERPRETED
from zhaniao.tiles import COPIES, KINDS

_SAMPLE_DEALS: Final = 4 if INTERPRETED else 96
"""For the worth of a stake. Interpreted, so many would hold up the deal for half a minute."""
_OWN_WINS: Final = 2 * GRADES


class Expert(Bot):
    """Takes the offer with the most expected points."""

    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        offers = true_offers(self.rules, view, offers)
        if len(offers) == 1:
            return offers[0]
        for offer in offers:
            if type(offer) is Declare:
                return offer
        if type(offers[0]) is Stake:
            values = self.values(view, offers)
            return max(values, key=values.__getitem__)
        workspace = _appraised(self.rules, view, offers)
        return offers[int(workspace["forecasts"][: len(offers), POINTS].argmax())]

    def values(self, view: View, offers: Sequence[Action]) -> dict[Action, float]:
        """Return the expected points of this hand after each offer. Any false calls on offer are left out."""
        return {offer: forecast.points for offer, forecast in self.forecasts(view, offers).items()}

    def forecasts(
        self, view: View, offers: Sequence[Action], *, without: Collection[str] = ()
    ) -> dict[Action, Forecast]:
        """Return what `values` does, with the chances behind the points.

        `without` names targets of the family's bot model, such as `"one_suit"`, that the hand is to be unable to reach.
        """
        rules, offers = self.rules, true_offers(self.rules, view, offers)
        if not offers:
            return {}
        if isinstance(offers[0], Count):
            return {offers[0]: _forecasts(rules, view, [WIN])[WIN]}
        if isinstance(offers[0], Stake):
            seat = _seat(view)
            return {
                offer: _before_deal(rules, seat, offer.points) for offer in offers if isinstance(offer, Stake)
            }
        plays = [offer for offer in offers if not isinstance(offer, Declare)]
        if plays == [PASS] and len(view.hand) % 3 == 2:  # the dealer, asked before its first turn
            found: dict[Action, Forecast] = {PASS: _best_turn(rules, view)}
        else:
            found = _forecasts(rules, view, plays, without)
        for offer in offers:
            if isinstance(offer, Declare):
                found = _with_declaration(rules, view, offer, found)
        return {offer: found[offer] for offer in offers}

    def reading(self, view: View) -> Reading:
        """Return what the expert believes of the wall and of the other hands."""
        workspace, players = _appraised(self.rules, view, ()), self.rules.players
        others, share = workspace["others"], view.wall / (WHOLE * workspace["unseen_total"])
        discards_win = bool(kernel_rules(self.rules).packed_rules["discards_win"])
        return Reading(
            tuple(np.minimum(share * others["to_draw"], workspace["unseen"]).tolist()),
            tuple((others["to_pung"] / WHOLE).tolist()),
            tuple((discards_win * (1 - np.prod(1 - others["wins"], axis=0))).tolist()),
            tuple(np.roll([0, *others["ready"][: players - 1]], _seat(view)).tolist()),
        )


def _seat(view: View) -> Seat:
    if view.seat is None:
        raise ValueError("a watcher has no hand to play")
    return view.seat


def _win_value(rules: Rules, view: View) -> int:
    claim = view.claim()
    score = rules.score(claim) if claim else None
    return kernel_rules(rules).bot_model.value_of(score) if isinstance(score, Score) else NONE


def _appraised(rules: Rules, view: View, offers: Sequence[Action], without: Collection[str] = ()) -> Packed:
    known, seat, workspace = kernel_rules(rules), _seat(view), blank(WORKSPACE)
    win, face_down = _win_value(rules, view) if WIN in offers else NONE, TAKE in offers
    if offers:
        workspace["moves"][: len(offers)] = [move_of(offer, win, face_down) for offer in offers]
    workspace["move_count"] = len(offers)
    appraise(
        without_targets(known, without),
        known.distance_tables,
        network_for(rules)[0],
        table_of(view, seat),
        seat,
        workspace,
    )
    if NO_WINS in view.marks:
        # It never practised without the right to win, so the other endings share out that chance.
        forecasts = workspace["forecasts"][: len(offers)]
        forecasts[:, :_OWN_WINS] = forecasts[:, POINTS] = 0
        forecasts /= forecasts.sum(axis=1, keepdims=True) + 1e-9
        forecasts[:, POINTS] = forecasts @ workspace["prices"]["ending"]
    return workspace


def _forecasts(
    rules: Rules, view: View, offers: Sequence[Action], without: Collection[str] = ()
) -> dict[Action, Forecast]:
    workspace, grades = _appraised(rules, view, offers, without), kernel_rules(rules).packed_rules["grades"]
    prices = workspace["prices"]["unit"] * workspace["prices"]["ending"][:DRAWN].reshape(len(Fate), GRADES)
    found = {}
    for offer, row, sequel in zip(offers, workspace["forecasts"], workspace["sequels"], strict=False):
        by_fate = row[:DRAWN].reshape(len(Fate), GRADES)
        wins = by_fate[Fate.DRAWS_IT] + by_fate[Fate.CLAIMS_IT]
        points = (by_fate * prices).sum(axis=1).tolist()
        then = sequel_of(sequel) if isinstance(offer, Chow | Pung) else None
        found[offer] = Forecast(
            view.points[_seat(view)] + float(row[POINTS] * workspace["prices"]["unit"]),
            float(wins.sum()),
            float(np.average(grades, weights=wins)) if wins.any() else 0.0,
            float(by_fate[Fate.GIVES_IT].sum()),
            then,
            points[Fate.DRAWS_IT] + points[Fate.CLAIMS_IT],
            -points[Fate.GIVES_IT],
        )
    return found


def _points(forecast: Forecast) -> float:
    return forecast.points


def _best_turn(rules: Rules, view: View) -> Forecast:
    offers: list[Action] = [DISCARDS[tile] for tile in dict.fromkeys(view.hand)]
    if _win_value(rules, view) != NONE:
        offers.append(WIN)
    return max(_forecasts(rules, view, offers).values(), key=_points)


def _with_declaration(
    rules: Rules, view: View, declare: Declare, found: dict[Action, Forecast]
) -> dict[Action, Forecast]:
    """Add a declaration's payment to the forecasts. A referee that assists also pays it before a win or a kong."""
    score = rules.declarations.judge(declare.kind, view)
    assert isinstance(score, Score)
    paid = fmean(
        rules.declarations.settle(declare.kind, score, faces).payments(rules.players)[score.winner]
        for faces in product(range(1, 7), repeat=rules.declarations.dice)
    )
    found = found | {declare: max(found.values(), key=_points)}
    return {
        offer: replace(forecast, points=forecast.points + paid)
        if offer == declare or (rules.assist and isinstance(offer, Win | Kong))
        else forecast
        for offer, forecast in found.items()
    }


@lru_cache(maxsize=1024)
def _before_deal(rules: Rules, seat: Seat, stake: int) -> Forecast:
    """Return the mean over some first turns, the same ones for every stake, with the others staking the least."""
    chance, tiles = Random(seat), rules.forms.kinds * COPIES
    players = tuple(
        Player(13, stake=stake if place == seat else rules.stakes[0]) for place in range(rules.players)
    )
    wall = len(tiles) - 13 * rules.players - 1 - seat
    turns = []
    for _ in range(_SAMPLE_DEALS):
        hand = tuple(sorted(chance.sample(tiles, 14)))
        view = View(
            seat, hand, None, {}, players, seat, None, (), 0, bytes(KINDS), wall, 0, (0,) * rules.players
        )
        turns.append(_best_turn(rules, view))
    return Forecast(
        fmean(turn.points for turn in turns),
        fmean(turn.win for turn in turns),
        fmean([turn.win_value for turn in turns], [turn.win for turn in turns]),
        fmean(turn.deal_in for turn in turns),
        gain=fmean(turn.gain for turn in turns),
        deal_in_loss=fmean(turn.deal_in_loss for turn in turns),
    )
