"""The beginner's hint: one move, the hand in its groups, and a sentence. It needs no expert."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.bots.base import true_offers
from zhaniao.coach import action_reasons
from zhaniao.coach.candidates import Candidate, natural
from zhaniao.coach.grouping import Cluster, in_groups, why_spare
from zhaniao.coach.hand_reasons import MOST_SHOWN
from zhaniao.coach.outlook import PLAIN, Outlook, runs_with
from zhaniao.coach.reasons import Reason, because
from zhaniao.engine.actions import (
    DISCARDS,
    TAKE,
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
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.hand.distance import distance
from zhaniao.hand.forms import Form
from zhaniao.hand.suit_forms import open_forms
from zhaniao.tiles import count, without


class SimpleHint(Struct, frozen=True):
    action: Action
    groups: tuple[Cluster, ...]
    """The concealed tiles as they are before the move."""
    reasons: tuple[Reason, ...]


def simple_hint(rules: Rules, view: View, offers: Sequence[Action]) -> SimpleHint:
    """The natural move, by counting tiles alone."""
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
    """Of equal discards, the one with the fewest neighbours goes first, and then the one in the fewest runs."""
    if not isinstance(offer, Discard):
        return 0, 0
    runs = runs_with(offer.tile)
    near = {offer.tile, *(tile for run in runs for tile in run.tiles)}
    return sum(tile in near for tile in now.hand), len(runs)


def explained_simply(
    now: Outlook, offers: Sequence[Action], move: Candidate, unusual: Reason | None = None
) -> SimpleHint:
    """`unusual` is why the move was chosen, if it is not the natural one."""
    named = [line.id for line in unusual.patterns] if unusual else []
    road, form = _aim(move.outlook, named)
    groups = _groups(now, move, form)
    reasons = [because("heading", patterns=[road])] if road != PLAIN and move.plays_on else []
    reasons += _plainly(now, offers, move, groups, form, usual=unusual is None)
    if unusual and not (road in named and "steps" in unusual.numbers):
        reasons.append(unusual)
    elif not unusual and move.plays_on and not move.flips and 0 < len(move.outlook.winners) <= MOST_SHOWN:
        reasons.append(because("then_wins", move.outlook.helpful))
    return SimpleHint(move.action, groups, tuple(reasons))


def _aim(left: Outlook, named: Sequence[str]) -> tuple[str, Form]:
    """The hand to group the tiles for: one that is named and near, or else the nearest."""
    roads = {PLAIN: left.roads[PLAIN]} | left.big_roads
    near = [name for name in named if roads.get(name) in (left.steps, left.steps + 1)]
    road = near[0] if near else min(roads, key=roads.__getitem__)
    forms = open_forms(replace(left.rules.forms, forms=left.target(road).forms), left.melds)
    counts = count(left.hand)
    return road, min(
        forms, key=lambda form: distance(counts, left.melds, replace(left.rules.forms, forms=(form,)))
    )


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
    usual: bool,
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
            yield because("nothing_to_show")
        case Pass():
            yield from action_reasons.letting_go(now, move.action, offers)
            yield because("no_help" if usual else "keeps_hand")
        case Discard(tile):
            yield from action_reasons.letting_go(now, move.action, offers)
            yield why_spare(tile, groups, form, len(now.melds))
        case Kong() if move.flips:
            yield action_reasons.bloom_chance(move.outlook)
            yield because("turned_risk" if now.view.players[now.seat].locked else "locks")
        case Kong(tile):
            yield because("four_alike", [tile])
        case SetAside():
            yield next(action_reasons.replacing(now, move.action, offers))
        case Chow() | Pung():
            yield because("finishes_set", move.outlook.melds[len(now.melds)].tiles[:3])
            yield because("then", action=move.sequel)
