"""Why one choice differs from another: what can be counted in favour of each, the weightiest first."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from zhaniao.coach.outlook import PLAIN, Outlook
from zhaniao.coach.reasons import Reason, because
from zhaniao.engine.actions import Action, Discard
from zhaniao.tiles import HONOUR_SUIT, SUITS, TILES, Tile

_FAR: Final = 3
"""No big hand that is more exchanges away than this explains a choice."""
_FEW: Final = 2
"""Nor does a doubling that lacks more tiles than this."""
_MUCH_WIDER: Final = 1.25
_MORE_LINKS: Final = 4


class Candidate(NamedTuple):
    action: Action
    outlook: Outlook


class Edge(NamedTuple):
    """One fact, as told of the choice that it favours. `lack` is its id as told of the other."""

    merit: Reason
    lack: str


def for_best(best: Candidate, others: Sequence[Candidate], close: bool) -> Iterator[Reason]:
    """What the best choice has over the first of `others` that it can be told from, and what it pays for that."""
    for other in others:
        if edge := next(_edges(best, other), None):
            yield replace(edge.merit, action=other.action)
            yield from _trade("costs", other.outlook, best.outlook)
            return
    other = others[0]
    told = list(_alike(best, other))
    if not told and (edge := next(_edges(other, best), None)):
        told = [replace(edge.merit, id=edge.lack, action=other.action)]
    yield from told
    if told and not close:
        yield because("worth_it")


def for_other(option: Candidate, best: Candidate, close: bool) -> Iterator[Reason]:
    """What a choice lacks beside the best, and what it has in return."""
    if edge := next(_edges(best, option), None):
        yield replace(edge.merit, id=edge.lack, action=best.action)
        yield from _trade("gains", option.outlook, best.outlook)
        return
    edge = next(_edges(option, best), None)
    told = [replace(edge.merit, action=best.action)] if edge else list(_alike(option, best))
    yield from told
    if told and not close:
        yield because("outweighed")


def _alike(option: Candidate, other: Candidate) -> Iterator[Reason]:
    if (option.outlook.steps, option.outlook.left) == (other.outlook.steps, other.outlook.left):
        yield because("alike", action=other.action)


def _trade(side: str, worse: Outlook, better: Outlook) -> Iterator[Reason]:
    """What plain tile efficiency has to say for the worse choice."""
    if worse.steps < better.steps and worse.left:
        yield because(f"{side}_speed")
    elif worse.steps == better.steps and worse.left > better.left:
        yield because(f"{side}_width", count=worse.left - better.left)


def _edges(option: Candidate, other_option: Candidate) -> Iterator[Edge]:
    ours, theirs = option.outlook, other_option.outlook
    wild = ours.rules.forms.wild
    if wild is not None and ours.wilds > theirs.wilds:
        yield Edge(because("keeps_wild", [wild]), "loses_wild")
    if ours.steps < theirs.steps and ours.left:
        yield Edge(because("faster", count=theirs.steps - ours.steps), "slower")
    yield from _richer(ours, theirs)
    if ours.left >= _MUCH_WIDER * theirs.left:
        yield from _wider(ours, theirs)
    yield from _nearer(ours, theirs, ours.big_roads, slack=1)
    yield from _doubling(ours, theirs)
    yield from _wider(ours, theirs)
    yield from _nearer(ours, theirs, ours.big_roads, slack=2)
    yield from _wider_road(ours, theirs)
    if ours.profile.counting and _concealed(ours) and not _concealed(theirs):
        yield Edge(because("concealed"), "opens")
    if len(ours.melds) < len(theirs.melds) and ours.steps == theirs.steps > 0:
        yield Edge(because("no_need"), "no_gain")
    if not ours.steps or not ours.roads[PLAIN] == ours.steps <= theirs.steps:
        # The rest are fine points of building sets and a pair. They explain no other hand, and no slower one.
        return
    guides = {name: away for name, away in ours.roads.items() if name not in (PLAIN, *ours.big_roads)}
    yield from _nearer(ours, theirs, guides, slack=1)
    if isinstance(option.action, Discard) and isinstance(other_option.action, Discard):
        yield from _better_discard(ours, theirs, option.action.tile, other_option.action.tile)


def _richer(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    if ours.winners and theirs.winners:
        more, less = _mean_pay(ours), _mean_pay(theirs)
        # Where the other choice is narrower by more than it is poorer, that is the point.
        if more > less and more * theirs.left >= less * ours.left:
            yield Edge(because("richer", more=more, less=less), "poorer")
    if ours.enough is not None and theirs.enough is not None:
        more, less = ours.unseen(ours.enough), theirs.unseen(theirs.enough)
        if more > less and (ours.enough != ours.helpful or theirs.enough != theirs.helpful):
            yield Edge(because("more_enough", count=more - less), "fewer_enough")


def _mean_pay(outlook: Outlook) -> int:
    return round(
        sum(wait.self_draw.points * outlook.unseen([wait.tile]) for wait in outlook.winners) / outlook.left
    )


def _wider(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    if ours.steps == theirs.steps and (count := ours.left - theirs.left) > 0:
        if ours.steps:
            yield Edge(because("wider", count=count), "narrower")
        else:
            yield Edge(because("more_waits", count=count), "fewer_waits")


def _nearer(ours: Outlook, theirs: Outlook, roads: dict[str, int], slack: int) -> Iterator[Edge]:
    for name, away in roads.items():
        if away > min(ours.steps + slack, _FAR):
            continue
        if name not in theirs.roads:
            yield Edge(because("keeps_road", patterns=[name]), "closes_road")
        elif away < theirs.roads[name]:
            yield Edge(because("nearer", patterns=[name], steps=away, more=theirs.roads[name]), "farther")


def _doubling(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    """Some hands count double with a certain set of tiles in them."""
    for target in ours.profile.targets:
        if target.doubled_by and ours.roads.get(target.id) == theirs.roads.get(target.id) == ours.steps:
            lacks, more = (
                min((kinds.difference(side.hand) for kinds in target.doubled_by), key=len)
                for side in (ours, theirs)
            )
            if 0 < len(lacks) < len(more) and len(lacks) <= _FEW and len(ours.live(lacks)) == len(lacks):
                yield Edge(because("doubles", sorted(lacks), [target.id]), "less_double")


def _wider_road(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    for name, away in ours.big_roads.items():
        if away == theirs.roads.get(name) and away <= min(ours.steps + 1, _FAR):
            count = ours.unseen(ours.helpful_to(name)) - theirs.unseen(theirs.helpful_to(name))
            if count > 0:
                yield Edge(because("wider_road", patterns=[name], count=count), "narrower_road")


def _concealed(outlook: Outlook) -> bool:
    return all(meld.kind == "closed" for meld in outlook.melds)


def _better_discard(ours: Outlook, theirs: Outlook, thrown: Tile, kept: Tile) -> Iterator[Edge]:
    """`kept` is the tile that the other choice would throw."""
    for seat, player in enumerate(ours.view.players):
        suits = {meld.tile.suit for meld in player.melds}
        shows_suit = seat != ours.seat and len(player.melds) >= 3 and suits == {kept.suit} != {HONOUR_SUIT}
        if shows_suit and thrown.suit != kept.suit:
            yield Edge(because("holds_back", [kept], melds=len(player.melds)), "feeds")
    leaders = ours.profile.targets[0].forms[0].pairs
    if kept in leaders and thrown not in leaders and not leaders.intersection(_pairs(theirs)):
        yield Edge(because("keeps_leader", [kept]), "loses_leader")
    if ours.hand.count(kept) == 2 and ours.unseen([kept]) and len(_pairs(ours)) > len(_pairs(theirs)):
        yield Edge(because("keeps_pair", [kept, kept]), "breaks_pair")
    if (more := _links(ours, kept)) >= (less := _links(theirs, thrown)) + _MORE_LINKS:
        yield Edge(because("keeps_linked", [kept], more=more, less=less), "loses_linked")


def _pairs(outlook: Outlook) -> list[Tile]:
    return [tile for tile in dict.fromkeys(outlook.hand) if outlook.hand.count(tile) >= 2]


def _links(outlook: Outlook, tile: Tile) -> int:
    """靠张: the unseen tiles that would make a pair, or two thirds of a run, with `tile`."""
    suit = TILES[tile : tile + 1] if tile.suit == HONOUR_SUIT else SUITS[tile.suit]
    return outlook.unseen(other for other in suit if abs(other - tile) <= 2)
