"""The beginner's hint: one move, the hand in its groups, and a sentence. It needs no expert."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.bots.base import true_offers
from zhaniao.coach import action_reasons
from zhaniao.coach.candidates import Candidate, natural
from zhaniao.coach.grouping import Cluster, in_groups, why_spare
from zhaniao.coach.hand_reasons import MOST_SHOWN, drawn_only
from zhaniao.coach.outlook import Outlook, runs_with
from zhaniao.coach.reasons import Reason, because
from zhaniao.engine.actions import (
    DISCARDS,
    TAKE,
    WIN,
    Action,
    Chow,
    Count,
    Declare,
    Discard,
    Kong,
    Pass,
    Pung,
    SetAside,
    Stake,
    Take,
    Win,
)
from zhaniao.engine.marks import NO_WINS, PASSES
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.hand.distance import distance
from zhaniao.hand.forms import PLAIN, Form
from zhaniao.hand.suit_forms import open_forms
from zhaniao.tiles import count, without


class SimpleHint(Struct, frozen=True):
    action: Action
    groups: tuple[Cluster, ...]
    """The concealed tiles as they are before the move."""
    reasons: tuple[Reason, ...]


def simple_hint(rules: Rules, view: View, offers: Sequence[Action]) -> SimpleHint:
    """Find the usual play by counting tiles alone, and tell it to a beginner."""
    now, offers = Outlook.of(rules, view), true_offers(rules, view, offers)
    return explained_simply(now, offers, _natural(now, offers))


def _natural(now: Outlook, offers: Sequence[Action]) -> Candidate:
    candidates = []
    for offer in sorted(offers, key=lambda offer: _company(now, offer)):
        sequel = None
        if isinstance(offer, Chow | Pung):
            claimed = now.after(offer)
            sequel = _natural(claimed, [DISCARDS[tile] for tile in dict.fromkeys(claimed.hand)]).action
        candidates.append(Candidate.of(now, offer, sequel))
    return natural(now, candidates)


def _company(now: Outlook, offer: Action) -> tuple[int, int]:
    """Rank equal discards: first the one with the fewest neighbours, and then the one in the fewest runs."""
    if not isinstance(offer, Discard):
        return 0, 0
    runs = runs_with(offer.tile)
    near = {offer.tile, *(tile for run in runs for tile in run.tiles)}
    return sum(tile in near for tile in now.hand), len(runs)


def explained_simply(
    now: Outlook, offers: Sequence[Action], move: Candidate, why: Reason | None = None, aim: str | None = None
) -> SimpleHint:
    """Tell one move to a beginner.

    `why` is its reason if it is not the usual play, and `aim` the hand to head for if not simply the nearest.
    """
    left = move.outlook
    roads = {PLAIN: left.roads[PLAIN]} | left.big_roads
    road = aim if aim in roads else min(roads, key=roads.__getitem__)
    form = _nearest_form(left, road)
    groups = _groups(now, move, form)
    if NO_WINS in now.view.marks and move.plays_on:
        return SimpleHint(move.action, groups, (because("cannot_win"),))
    reasons = list(action_reasons.letting_go(now, move.action, offers)) if move.plays_on else []
    if road != PLAIN and move.plays_on:
        reasons.append(because("heading", patterns=[road]))
    reasons += _plainly(now, offers, move, groups, form)
    if why and not (road == aim and "steps" in why.numbers):
        reasons.append(why)
    if move.plays_on and not move.flips:
        reasons += _waits(now, offers, move)
    for offer in offers:
        if isinstance(offer, SetAside) and move.action != offer and move.plays_on:
            reasons.append(
                because("wastes_aside" if move.thrown == offer.tile else "keeps_aside", [offer.tile])
            )
    return SimpleHint(move.action, groups, tuple(reasons))


def _waits(now: Outlook, offers: Sequence[Action], move: Candidate) -> Iterator[Reason]:
    """Name the tiles that would win after the move, unless 过手 may stand in their way or the wall is spent."""
    left = move.outlook
    passed = WIN in offers or any(wait.tile == move.thrown for wait in left.waits)
    barred = now.rules.passing and (passed or any(mark in now.view.marks for mark in PASSES))
    if barred or not left.draws or not 0 < len(left.winners) <= MOST_SHOWN:
        return
    if left.discard_wins:
        yield because("then_wins", left.discard_wins)
        yield from drawn_only(left)
    else:
        yield because("then_draws", left.helpful)


def _nearest_form(left: Outlook, road: str) -> Form:
    forms = open_forms(replace(left.rules.forms, forms=left.target(road).forms), left.melds)
    counts = count(left.hand)
    return min(forms, key=lambda form: distance(counts, left.melds, replace(left.rules.forms, forms=(form,))))


def _groups(now: Outlook, move: Candidate, form: Form) -> tuple[Cluster, ...]:
    wild = now.rules.forms.wild
    if not isinstance(move.action, Chow | Pung | Kong | SetAside):
        return in_groups(now.hand, form, len(now.melds), wild, move.thrown)
    rest = now.after(move.action)
    laid = Cluster(
        "part" if isinstance(move.action, Chow) else "kept", without(now.hand, rest.hand), marked=True
    )
    others = in_groups(rest.hand, form, len(rest.melds), wild)
    return tuple(sorted((laid, *others), key=lambda cluster: (cluster.kind == "wild", cluster.tiles)))


def _plainly(
    now: Outlook,
    offers: Sequence[Action],
    move: Candidate,
    groups: Sequence[Cluster],
    form: Form,
) -> Iterator[Reason]:
    match move.action:
        case Win() | Count():
            yield because("complete")
        case Declare():
            yield action_reasons.declaring(now, move.action)
        case Stake(points):
            yield action_reasons.staking(now, points)
        case Take():
            yield from action_reasons.taking(now)
        case Pass() if TAKE in offers:
            yield because("declines")
        case Pass() if not move.plays_on:
            yield next(action_reasons.letting_go(now, move.action, offers), because("nothing_to_show"))
        case Pass():
            claims = [now.after(offer) for offer in offers if isinstance(offer, Chow | Pung)]
            if len(offers) == 1:
                yield because("cannot_take")
            elif claims and WIN not in offers and all(claim.steps >= now.steps for claim in claims):
                yield because("no_help")
            else:
                yield because("keeps_hand")
        case Discard(tile):
            yield why_spare(tile, groups, form, len(now.melds))
        case Kong() if move.flips:
            yield action_reasons.bloom_chance(move.outlook)
            yield because("turned_risk" if now.view.players[now.seat].locked else "locks")
        case Kong(tile):
            yield because("four_alike", [tile])
        case SetAside():
            yield because("set_aside")
        case Chow() | Pung():
            yield because("finishes_set", now.after(move.action).melds[-1].tiles)
            yield because("then", action=move.sequel)
