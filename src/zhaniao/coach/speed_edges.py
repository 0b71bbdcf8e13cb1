"""What makes one choice likelier to win than another."""

from collections.abc import Iterator
from typing import Final

from zhaniao.coach.candidates import Candidate
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Edge, because
from zhaniao.coach.size_edges import toward_big_hands
from zhaniao.engine.actions import Chow, Kong, Pass, Pung, SetAside
from zhaniao.hand.forms import PLAIN
from zhaniao.tiles import COPIES, HONOUR_SUIT, SUITS, TILES, Tile

_SEVERAL: Final = 3
"""A fine point makes up for no more useful tiles than this."""


def speed_edges(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    ours, theirs = mine.outlook, other.outlook
    yield from _efficiency(ours, theirs)
    if isinstance(mine.action, Kong | SetAside) and not (mine.flips or theirs.owed):
        yield Edge(because("draws"), "no_draw", True)
    yield from _minimum(ours, theirs)
    declines = isinstance(mine.action, Pass) and isinstance(other.action, Chow | Pung)
    if declines and ours.after(other.action).steps >= ours.steps:
        yield Edge(because("no_need"), "no_gain")
    # A big hand is also a second way to win.
    yield from (edge._replace(plain=False) for edge in toward_big_hands(ours, theirs))
    if ours.level_with(theirs):
        yield from _building(mine, other) if ours.steps else _waiting(ours, theirs)
    narrow = theirs.left <= COPIES * (theirs.steps + 1) and ours.left > 2 * theirs.left
    if narrow and ours.steps == theirs.steps + 1 and not ours.owed:
        yield Edge(because("more_helping", more=ours.left, less=theirs.left), "fewer_helping")
    if declines and isinstance(other.action, Chow) and ours.draws and ours.left:
        yield Edge(because("own_draw", left=ours.left), "no_own_draw")


def _efficiency(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    """Compare two hands by tile efficiency (牌效), as every player counts it."""
    wild = ours.rules.forms.wild
    if wild is not None and ours.wilds > theirs.wilds:
        yield Edge(because("keeps_wild", [wild]), "loses_wild", True)
    if ours.steps < theirs.steps:
        if ours.winners:
            yield Edge(because("stays_ready", left=ours.left), "unready", True)
        elif ours.left or theirs.enough == []:
            yield Edge(because("faster", count=theirs.steps - ours.steps), "slower", bool(ours.left))
    if ours.level_with(theirs) and (count := ours.left - theirs.left) > 0:
        merit, lack = ("wider", "narrower") if ours.steps else ("more_waits", "fewer_waits")
        yield Edge(because(merit, count=count), lack, True)


def _minimum(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    """Compare two hands by their chance of reaching the minimum, where a win needs so many fan."""
    if ours.enough is not None and theirs.enough is not None:
        more, less = ours.unseen(ours.enough), theirs.unseen(theirs.enough)
        if more > less and (ours.enough != ours.helpful or theirs.enough != theirs.helpful):
            yield Edge(because("more_enough", count=more - less), "fewer_enough")
    if ours.left and ours.steps > theirs.steps and (theirs.short or theirs.enough == []):
        yield Edge(because("rebuilds", need=ours.rules.minimum), "too_cheap")


def _waiting(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    count = ours.unseen(ours.discard_wins) - theirs.unseen(theirs.discard_wins)
    if count > 0 and theirs.discard_wins != theirs.helpful:
        yield Edge(because("more_discard_wins", count=count), "fewer_discard_wins")


def _building(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    """Compare the fine points of two hands that are equally far from ready."""
    ours, theirs, thrown, kept = mine.outlook, other.outlook, mine.thrown, other.thrown
    fewer = theirs.left - ours.left
    if 3 * (count := ours.unseen(ours.pungable) - theirs.unseen(theirs.pungable)) > max(fewer, _SEVERAL):
        yield Edge(because("more_pungs", count=count), "fewer_pungs")
    if fewer > _SEVERAL or not ours.ordinary or thrown is None or kept is None or kept not in ours.hand:
        return
    leaders = ours.target(PLAIN).forms[0].pairs
    if kept in leaders and thrown not in leaders and ours.unseen([kept]) and leaders.isdisjoint(theirs.pairs):
        yield Edge(because("keeps_leader", [kept]), "loses_leader")
    if ours.hand.count(kept) == 2 and ours.unseen([kept]) and len(ours.pairs) > len(theirs.pairs):
        yield Edge(because("keeps_pair", [kept, kept]), "breaks_pair")
    if (more := _links(ours, kept)) >= (less := _links(theirs, thrown)) + 2:
        yield Edge(because("keeps_linked", [kept], more=more, less=less), "loses_linked")


def _links(outlook: Outlook, tile: Tile) -> int:
    """Count the unseen tiles that would make a pair, or two thirds of a run, with `tile` (靠张)."""
    suit = TILES[tile : tile + 1] if tile.suit == HONOUR_SUIT else SUITS[tile.suit]
    return outlook.unseen(other for other in suit if abs(other - tile) <= 2)
