"""What makes one choice likelier to win than another."""

from collections.abc import Iterator
from typing import Final

from zhaniao.coach.candidates import Candidate
from zhaniao.coach.outlook import PLAIN, Outlook
from zhaniao.coach.reasons import SPEED, Edge, Reason, because
from zhaniao.engine.actions import Chow, Kong, Pass, Pung, SetAside
from zhaniao.tiles import HONOUR_SUIT, SUITS, TILES, Tile

_SEVERAL: Final = 3
"""A fine point of fewer tiles than this explains nothing."""


def plain_speed(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    """Tile efficiency as every player counts it."""
    wild = ours.rules.forms.wild
    if wild is not None and ours.wilds > theirs.wilds:
        yield Edge(SPEED, because("keeps_wild", [wild]), "loses_wild", True)
    if ours.steps < theirs.steps and ours.left:
        if ours.steps:
            yield Edge(SPEED, because("faster", count=theirs.steps - ours.steps), "slower", True)
        else:
            yield Edge(SPEED, because("stays_ready", left=ours.left), "unready", True)
    if _level(ours, theirs) and (count := ours.left - theirs.left) > 0:
        merit, lack = ("wider", "narrower") if ours.steps else ("more_waits", "fewer_waits")
        yield Edge(SPEED, because(merit, count=count), lack, True)


def _level(ours: Outlook, theirs: Outlook) -> bool:
    """Whether their useful tiles can be compared. A hand that is owed a draw has yet to throw its worst tile."""
    return ours.steps == theirs.steps and (not ours.steps or ours.owed == theirs.owed)


def kong_speed(ours: Candidate, theirs: Candidate) -> Iterator[Edge]:
    if isinstance(ours.action, Kong | SetAside) and not isinstance(theirs.last, Kong | SetAside):
        yield Edge(SPEED, because("draws"), "no_draw", not ours.flips)
    locked = ours.outlook.view.players[ours.outlook.seat].locked
    if theirs.flips and not ours.flips and not locked:
        yield Edge(SPEED, because("stays_free"), "locks")


def fine_speed(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    ours, theirs = mine.outlook, other.outlook
    if ours.enough is not None and theirs.enough is not None:
        more, less = ours.unseen(ours.enough), theirs.unseen(theirs.enough)
        if more > less and (ours.enough != ours.helpful or theirs.enough != theirs.helpful):
            yield Edge(SPEED, because("more_enough", count=more - less), "fewer_enough")
    if ours.short and theirs.enough == [] and theirs.steps:
        yield Edge(SPEED, because("faster", count=theirs.steps), "slower")
    if 0 < theirs.short < ours.short:
        yield Edge(SPEED, because("less_short", more=ours.short, less=theirs.short), "more_short")
    if ours.left and ours.steps > theirs.steps:
        if theirs.enough == [] or theirs.short:
            yield Edge(SPEED, because("rebuilds", need=ours.rules.minimum), "too_cheap")
        elif not theirs.left:
            yield Edge(SPEED, because("alive"), "dead")
    if isinstance(mine.action, Pass) and isinstance(other.action, Chow | Pung) and ours.steps == theirs.steps:
        yield Edge(SPEED, because("no_need"), "no_gain")
    if _level(ours, theirs):
        yield from _building(mine, other) if ours.steps else _waiting(ours, theirs)
        more = ours.unseen(ours.widening) - theirs.unseen(theirs.widening)
        if more > max(1, 2 * (theirs.left - ours.left)):
            yield Edge(SPEED, because("more_widening", count=more), "less_widening")
    elif ours.steps == theirs.steps + 1 and theirs.left and ours.next_left >= theirs.left + 1:
        widths = {"more": round(ours.next_left), "less": theirs.left}
        yield Edge(SPEED, Reason("reshapes" if theirs.steps else "better_wait", widths), "too_narrow")
    if isinstance(mine.action, Pass) and isinstance(other.action, Chow) and ours.draws and ours.left:
        yield Edge(SPEED, because("own_draw", left=ours.left), "no_own_draw")


def _waiting(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    """Of two ready hands, the one that is likelier to be dealt into."""
    count = ours.unseen(ours.claimable) - theirs.unseen(theirs.claimable)
    if count > 0 and theirs.claimable != theirs.helpful:
        yield Edge(SPEED, because("more_discard_wins", count=count), "fewer_discard_wins")
    if (count := _outer(ours) - _outer(theirs)) > 0:
        yield Edge(SPEED, because("outer_waits", count=count), "inner_waits")
    if (count := _unwanted(ours) - _unwanted(theirs)) > 0 and _unwanted(theirs) < theirs.left:
        yield Edge(SPEED, because("unwanted_waits", count=count), "wanted_waits")


def _building(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    """Of two hands equally far from ready. A fine point must be large enough to make up for any fewer tiles."""
    ours, theirs = mine.outlook, other.outlook
    fewer = max(theirs.left - ours.left, 0)
    if 3 * (count := ours.unseen(ours.pungable) - theirs.unseen(theirs.pungable)) > max(fewer, _SEVERAL):
        yield Edge(SPEED, because("more_pungs", count=count), "fewer_pungs")
    thrown, kept = mine.thrown, other.thrown
    ordinary = fewer <= _SEVERAL and ours.roads[PLAIN] == ours.steps
    if ordinary and thrown is not None and kept is not None and kept != thrown and kept in ours.hand:
        yield from _kept_tile(ours, theirs, thrown, kept)
    if thrown is not None and thrown in ours.hand and kept in ours.hand and kept not in theirs.hand:
        for road, away in ours.big_roads.items():
            if away == ours.steps and ours.target(road).forms[0].grouping == "scattered":
                yield Edge(SPEED, because("no_twins", [thrown], [road]), "keeps_twin")
    more, less = round(ours.next_left), round(theirs.next_left)
    if more > less and ours.next_left * (ours.left + _SEVERAL) > (theirs.next_left + 1) * theirs.left:
        merit, lack = ("wider_next", "narrower_next") if ours.steps > 1 else ("wider_wait", "narrower_wait")
        yield Edge(SPEED, because(merit, more=more, less=less), lack)
    if (count := ours.unseen(ours.claimable) - theirs.unseen(theirs.claimable)) > max(fewer / 2, 1):
        yield Edge(SPEED, because("more_claims", count=count), "fewer_claims")


def _kept_tile(ours: Outlook, theirs: Outlook, thrown: Tile, kept: Tile) -> Iterator[Edge]:
    """`kept` is the tile that the other choice would throw."""
    leaders = ours.target(PLAIN).forms[0].pairs
    leads = kept in leaders and thrown not in leaders and ours.unseen([kept])
    if leads and not leaders.intersection(theirs.pairs):
        yield Edge(SPEED, because("keeps_leader", [kept]), "loses_leader")
    if ours.hand.count(kept) == 2 and ours.unseen([kept]) and len(ours.pairs) > len(theirs.pairs):
        yield Edge(SPEED, because("keeps_pair", [kept, kept]), "breaks_pair")
    if (more := _links(ours, kept)) >= (less := _links(theirs, thrown)) + 2:
        yield Edge(SPEED, because("keeps_linked", [kept], more=more, less=less), "loses_linked")
    if leads and leaders.intersection(theirs.pairs) and ours.hand.count(kept) == 1:
        yield Edge(SPEED, because("spare_leader", [kept]), "no_spare_leader")


def _outer(outlook: Outlook) -> int:
    """The winning tiles left that are 1s, 9s or honours, which others throw first."""
    return outlook.unseen(filter(is_outer, outlook.claimable))


def _unwanted(outlook: Outlook) -> int:
    """The winning tiles left that are no 2, 5 or 8, at a table where everyone keeps those for a pair."""
    leaders = outlook.model.targets[0].forms[0].pairs
    return outlook.unseen(tile for tile in outlook.claimable if tile not in leaders)


def is_outer(tile: Tile) -> bool:
    return tile.suit == HONOUR_SUIT or tile.rank in (1, 9)


def _links(outlook: Outlook, tile: Tile) -> int:
    """靠张: the unseen tiles that would make a pair, or two thirds of a run, with `tile`."""
    suit = TILES[tile : tile + 1] if tile.suit == HONOUR_SUIT else SUITS[tile.suit]
    return outlook.unseen(other for other in suit if abs(other - tile) <= 2)
