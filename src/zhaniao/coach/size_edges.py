"""What makes one choice win more than another: a richer wait, a kong to come, or a big hand."""

from collections.abc import Iterator
from typing import Final

from zhaniao.coach.action_reasons import bloom_chance, kong_payment, offered_win
from zhaniao.coach.candidates import Candidate
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Edge, because
from zhaniao.engine.actions import Kong
from zhaniao.hand.forms import PLAIN
from zhaniao.rules.bot_model import Target

_SIGHT: Final = 3
"""To give up a big hand that is more exchanges away than this is no loss worth telling."""
_FARTHEST: Final = 5
"""A big hand that is further than this is never named."""
_FEW: Final = 4
"""A doubling that lacks more tiles than this explains nothing."""


def size_edges(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    ours, theirs = mine.outlook, other.outlook
    if mine.flips and not other.flips and not mine.in_vain:
        yield Edge(bloom_chance(ours), "no_flip", True)
    if ours.best_pay > theirs.best_pay > 0:
        yield Edge(because("richer", more=ours.best_pay, less=theirs.best_pay), "poorer", True)
    if (paid := kong_payment(ours, mine.action)) and not isinstance(other.last, Kong):
        yield Edge(paid, "no_kong_pay", True)
    counts_concealed = ours.model.counting or ours.model.concealed
    if counts_concealed and ours.concealed and not theirs.concealed and ours.ordinary:
        yield Edge(because("concealed"), "opens", True)
    yield from toward_big_hands(ours, theirs)
    made = [meld.tile for meld in theirs.melds if meld.kind in ("kong", "closed")]
    for tile in ours.kongs:
        if tile in made and ours.model.flow.flip_tiles and not other.flips:
            yield Edge(because("saves_flip", [tile]), "spends_flip")
        elif tile not in (*made, *theirs.kongs):
            yield Edge(because("keeps_kong", [tile]), "loses_kong")
    for target in ours.model.targets if ours.ordinary else ():
        wanted = min(form.melds for form in target.forms)
        if target.counts and wanted > len(ours.melds) > max(len(theirs.melds), wanted - 3):
            yield Edge(because("more_melds", patterns=[target.id], count=len(ours.melds)), "fewer_melds")
    cleared = theirs.suits - ours.suits if ours.model.counting and ours.suits < theirs.suits else set()
    if mine.thrown is not None and mine.thrown.suit in cleared and ours.ordinary:
        yield Edge(because("clears_suit", [mine.thrown]), "keeps_suit")


def toward_big_hands(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    """Yield what brings `ours` nearer than `theirs` to a named hand that it has time for, the nearest first."""
    # Even with luck, only every second draw helps.
    reach = min(max(ours.steps + 1, ours.draws // 2), ours.draws, _FARTHEST)
    for road in sorted(ours.roads, key=lambda road: (road not in ours.big_roads, ours.roads[road])):
        fits = road in ours.big_roads or (road != PLAIN and ours.ordinary)
        if fits and ours.roads[road] <= reach:
            yield from (edge._replace(road=road) for edge in _toward(ours, theirs, road))


def _toward(ours: Outlook, theirs: Outlook, road: str) -> Iterator[Edge]:
    target, away, other = ours.target(road), ours.roads[road], theirs.roads.get(road)
    # To give up one big hand is no loss worth telling while another is as near.
    only = all(there > away for name, there in theirs.big_roads.items() if name != road)
    plain = bool(target.value) and away <= min(ours.steps + 1, _SIGHT) and only
    if other is None:
        yield Edge(because("keeps_road", patterns=[road], steps=away), "closes_road", plain)
        return
    # Where both head for this hand anyway, to be further from it is simply to be slower.
    if 0 < away < other != theirs.steps:
        yield Edge(because("nearer", patterns=[road], steps=away, more=other), "abandons", plain)
    if away <= other + 1:
        yield from _doubling(ours, theirs, target)
    if away == other and (count := ours.left_to(road) - theirs.left_to(road)) > 0:
        yield Edge(because("wider_road", patterns=[road], count=count), "narrower_road")


def _doubling(ours: Outlook, theirs: Outlook, target: Target) -> Iterator[Edge]:
    """Yield an edge if `ours` is nearer to one of the sets of tiles that make the target count double."""
    lacks = [(kinds.difference(ours.hand), kinds.difference(theirs.hand)) for kinds in target.doubled_by]
    live = [(own, other) for own, other in lacks if len(ours.live(own)) == len(own)]
    nearer = [own for own, other in live if 0 < len(own) < len(other) and len(own) <= _FEW]
    # Each tile that a set lacks makes it several times less likely.
    lead = sum(4.0 ** -len(own) - 4.0 ** -len(other) for own, other in live)
    if nearer and lead > 0 and all(own and other for own, other in lacks):
        least = min(nearer, key=len)
        yield Edge(because("doubles", sorted(least), [target.id]), "less_double")


def over_a_win(mine: Candidate) -> Iterator[Edge]:
    """Yield what playing on can bring that the win on offer does not."""
    ours = mine.outlook
    win = offered_win(ours)
    now = ours.points(win)
    if mine.flips and not mine.in_vain:
        yield Edge(bloom_chance(ours), "no_flip")
    elif ours.owed and not mine.flips and ours.model.flow.tail_blooms and not ours.steps:
        yield Edge(because("draws"), "no_draw")
    if ours.draws and ours.best_pay > now:
        yield Edge(because("holds_out", more=ours.best_pay, less=now), "settles")
    made = {line.id for line in win.patterns}
    for road, away in ours.big_roads.items():
        if ours.target(road).value and road not in made and 0 < away <= min(_SIGHT, ours.draws):
            yield Edge(because("aims", patterns=[road], steps=away), "ends_road", road=road)
