"""What makes one choice win more than another: a richer wait, a kong to come, or a big hand."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import Final

from zhaniao.coach.action_reasons import bloom_chance, kong_payment, offered_win
from zhaniao.coach.candidates import Candidate
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import SIZE, Edge, because
from zhaniao.coach.speed_edges import plain_speed
from zhaniao.engine.actions import Kong, SetAside
from zhaniao.hand.groupings import part_tiles
from zhaniao.rules.bot_model import RUNS, Target
from zhaniao.tiles import Tile

_SIGHT: Final = 3
"""A big hand that is more exchanges away than this is named only if the what-if shows that it decides."""
_MELDS_SHORT: Final = 2
_FEW: Final = 4
"""A doubling that lacks more tiles than this explains nothing."""


def plain_size(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    ours, theirs = mine.outlook, other.outlook
    if mine.flips and not other.flips and not mine.in_vain:
        yield Edge(SIZE, bloom_chance(ours), "no_flip", True)
    # A further, cheaper wait lowers the mean, and is no loss.
    if theirs.winners and ours.mean_pay > theirs.mean_pay and not theirs.covers(ours):
        yield Edge(SIZE, because("richer", more=ours.mean_pay, less=theirs.mean_pay), "poorer", True)
    if ours.model.counting and ours.concealed and not theirs.concealed:
        yield Edge(SIZE, because("concealed"), "opens", True)
    if ours.model.concealed and ours.concealed and not theirs.concealed:
        yield Edge(SIZE, because("concealed_big"), "opens_big", True)
    if (paid := kong_payment(ours, mine.action)) and not isinstance(other.last, Kong):
        yield Edge(SIZE, paid, "no_kong_pay", True)


def fine_size(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    ours, theirs = mine.outlook, other.outlook
    if ours.aside > theirs.aside and ours.model.counting:
        yield Edge(SIZE, because("set_aside", fan=ours.model.counting.aside), "no_draw")
    made = [meld.tile for meld in theirs.melds if meld.kind in ("kong", "closed")]
    for tile in ours.kongs:
        if tile in made and ours.model.flow.flip_tiles and not other.flips:
            yield Edge(SIZE, because("saves_flip", [tile]), "spends_flip")
        elif tile not in (*made, *theirs.kongs):
            yield Edge(SIZE, because("keeps_kong", [tile]), "loses_kong")
    for target in ours.model.targets:
        wanted = min(form.melds for form in target.forms)
        if target.counts and wanted > len(ours.melds) > max(len(theirs.melds), wanted - _MELDS_SHORT - 1):
            merit = because("more_melds", patterns=[target.id], count=len(ours.melds))
            yield Edge(SIZE, merit, "fewer_melds")
    if ours.model.counting and not ours.winners and 0 < theirs.fan < ours.fan:
        yield Edge(SIZE, because("more_fan", more=ours.fan, less=theirs.fan), "less_fan")
    if (
        ours.winners
        and theirs.winners
        and (count := ours.unseen(ours.raising) - ours.unseen(theirs.raising)) > 0
    ):
        yield Edge(SIZE, because("more_raising", count=count), "less_raising")
    cleared = theirs.suits - ours.suits if ours.model.counting and ours.suits < theirs.suits else set()
    if mine.thrown is not None and mine.thrown.suit in cleared:
        yield Edge(SIZE, because("clears_suit", [mine.thrown]), "keeps_suit")
    if ours.steps:
        yield from _linked_runs(ours, theirs)


def _linked_runs(ours: Outlook, theirs: Outlook) -> Iterator[Edge]:
    """Two runs that score together, such as 逢 or 老少铺, and are nearer in one hand than in the other."""
    own, other = _run_pairs(ours), _run_pairs(theirs)
    nearer = [runs for runs in own if own[runs][0] > other.get(runs, (0, 0))[0]]
    if nearer and sum(worth for worth, _ in own.values()) > sum(worth for worth, _ in other.values()):
        runs = max(nearer, key=own.__getitem__)
        yield Edge(SIZE, because("keeps_runs", runs, fan=own[runs][1]), "loses_runs")


def _run_pairs(outlook: Outlook) -> dict[tuple[Tile, ...], tuple[float, int]]:
    """By their six tiles: their fan, halved for each tile that is lacking, and their fan."""
    if not (counting := outlook.model.counting):
        return {}
    held = Counter(
        (*outlook.hand, *(tile for meld in outlook.melds if meld.kind == "chow" for tile in meld.tiles))
    )
    begun = [run for run in RUNS if sum(tile in held for tile in part_tiles(run)) >= 2]
    found = {}
    for first, second in combinations_with_replacement(begun, 2):
        tiles = (*part_tiles(first), *part_tiles(second))
        lacking = Counter(tiles) - held
        if (
            (fan := counting.two(first, second))
            and lacking.total() <= 2
            and len(outlook.live(lacking)) == len(lacking)
        ):
            found[tiles] = (fan / 2 ** lacking.total(), fan)
    return found


def in_sight(outlook: Outlook, away: int) -> bool:
    return away <= min(outlook.steps + 1, _SIGHT)


def toward(ours: Outlook, theirs: Outlook, road: str) -> Iterator[Edge]:
    target, away, other = ours.target(road), ours.roads.get(road), theirs.roads.get(road)
    if away is None:
        return
    # To give up one big hand is no loss worth telling while another is as near.
    only = all(there > away for name, there in theirs.big_roads.items() if name != road)
    plain = bool(target.value) and in_sight(ours, away) and only
    if (
        target.soft < target.value
        and ours.wilds <= target.spare_wilds < theirs.wilds
        and away <= ours.steps + 1
    ):
        yield Edge(road, because("hard", patterns=[road]), "soft", plain)
    if other is None:
        yield Edge(road, because("keeps_road", patterns=[road], steps=away), "closes_road", plain)
    elif away < other:
        # Where both head for this hand anyway, to be further from it is simply to be slower.
        if other == theirs.steps or not away:
            yield from (edge._replace(plain=False) for edge in plain_speed(ours, theirs))
        else:
            yield Edge(road, because("nearer", patterns=[road], steps=away, more=other), "abandons", plain)
    if other is not None and away <= other + 1:
        yield from _doubling(ours, theirs, target)
    if (
        away == other
        and (count := ours.unseen(ours.helpful_to(road)) - theirs.unseen(theirs.helpful_to(road))) > 0
    ):
        yield Edge(road, because("wider_road", patterns=[road], count=count), "narrower_road")


def _doubling(ours: Outlook, theirs: Outlook, target: Target) -> Iterator[Edge]:
    """Some hands count double with any of certain sets of tiles in them."""
    lacks = [(kinds.difference(ours.hand), kinds.difference(theirs.hand)) for kinds in target.doubled_by]
    live = [(own, other) for own, other in lacks if len(ours.live(own)) == len(own)]
    nearer = [own for own, other in live if len(own) < len(other) and len(own) <= _FEW]
    # Each tile that a set lacks makes it several times less likely.
    lead = sum(4.0 ** -len(own) - 4.0 ** -len(other) for own, other in live)
    if nearer and lead > 0 and all(other for _, other in lacks):
        if least := min(nearer, key=len):
            yield Edge(target.id, because("doubles", sorted(least), [target.id]), "less_double")
        else:
            yield Edge(target.id, because("doubled", patterns=[target.id]), "undoubled", True)


def over_a_win(mine: Candidate) -> Iterator[Edge]:
    """What playing on can bring that the win on offer does not."""
    ours = mine.outlook
    win = offered_win(ours)
    now = ours.points(win)
    if isinstance(mine.last, Kong | SetAside):
        if mine.flips and not mine.in_vain:
            yield Edge(SIZE, bloom_chance(ours), "no_flip")
        elif not mine.flips and ours.model.flow.tail_blooms and not ours.steps:
            yield Edge(SIZE, because("draws"), "no_draw")
    if not ours.draws:
        return
    most = max((wait.self_draw.points for wait in ours.winners), default=0)
    if most > now:
        yield Edge(SIZE, because("holds_out", more=most, less=now, draws=ours.draws), "settles")
    if not ours.steps and ours.model.flow.flip_tiles:
        yield from (Edge(SIZE, because("keeps_kong", [tile]), "loses_kong") for tile in ours.kongs)
    made = {line.id for line in win.patterns}
    for road, away in ours.big_roads.items():
        if road not in made and 0 < away <= min(_SIGHT, ours.draws):
            yield Edge(road, because("aims", patterns=[road], steps=away), "ends_road")
