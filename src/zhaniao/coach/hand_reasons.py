"""How a hand stands: what it waits on and what that pays, or what it heads for and which tiles would help."""

from collections.abc import Iterator, Sequence
from typing import Final

from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Reason, because
from zhaniao.engine.scoring import Pattern, Score
from zhaniao.tiles import Tile

MOST_SHOWN: Final = 9
"""More kinds than this are counted, since nobody reads so long a row of tiles."""
_BIG_FAN: Final = 10


def standing(outlook: Outlook) -> Iterator[Reason]:
    return _building(outlook) if outlook.steps else _ready(outlook)


def listing(name: str, outlook: Outlook, tiles: Sequence[Tile], **numbers: int) -> Reason:
    """Make a clause about some kinds and their unseen copies, in its `_wide` form if they are too many to show."""
    numbers["left"] = outlook.unseen(tiles)
    if len(tiles) > MOST_SHOWN:
        return Reason(f"{name}_wide", numbers | {"kinds": len(tiles)})
    return Reason(name, numbers, tuple(tiles))


def big_patterns(outlook: Outlook, score: Score) -> list[Pattern]:
    """List the patterns by which players would name a win, without each small fan."""
    if outlook.rules.big is None:
        return []
    if not outlook.model.counts_aloud:
        return [line for line in score.patterns if line.value]
    return [line for line in score.patterns if line.value >= _BIG_FAN]


def drawn_only(outlook: Outlook) -> Iterator[Reason]:
    """Name the winning tiles that would not win as a discard, if there are any."""
    if tiles := [tile for tile in outlook.helpful if tile not in outlook.discard_wins]:
        yield because("drawn_only", tiles) if outlook.discard_wins else because("self_draw_only")


def _ready(outlook: Outlook) -> Iterator[Reason]:
    live = [wait for wait in outlook.waits if outlook.unseen([wait.tile])]
    short = [wait for wait in live if not wait.self_draw.score]
    need = outlook.rules.minimum
    if not live:
        yield because("ready_dead", [wait.tile for wait in outlook.waits])
    elif not outlook.winners:
        yield because("short", have=outlook.short, need=need)
        if outlook.enough:
            yield listing("lifted", outlook, outlook.enough, need=need)
    else:
        yield listing("ready", outlook, outlook.helpful)
        yield from _worth(outlook)
        yield from drawn_only(outlook)
        if 0 < len(short) <= MOST_SHOWN:
            yield because("partly_short", [wait.tile for wait in short], need=need)


def _worth(outlook: Outlook) -> Iterator[Reason]:
    scores = {wait.tile: wait.self_draw.score for wait in outlook.winners if wait.self_draw.score}
    least, most = (pick(scores.values(), key=lambda score: score.value) for pick in (min, max))
    names = {tile: {line.id for line in big_patterns(outlook, score)} for tile, score in scores.items()}
    if shared := [
        line for line in big_patterns(outlook, least) if all(line.id in own for own in names.values())
    ]:
        yield because("makes", patterns=shared)
    if not outlook.model.counts_aloud:
        yield because("pays", points=outlook.points(least))
    elif least.value == most.value:
        yield because("counts", value=least.value)
    else:
        yield because("counts_range", least=least.value, most=most.value)


def _building(outlook: Outlook) -> Iterator[Reason]:
    steps, roads = outlook.steps, outlook.big_roads
    nearest = [name for name, away in roads.items() if away == steps]
    if nearest and not outlook.ordinary:
        yield because("heading", patterns=nearest)
    if not outlook.helpful:
        yield because("stuck", steps=steps)
    else:
        yield listing("building", outlook, outlook.helpful, steps=steps)
    if outlook.enough is not None and outlook.enough != outlook.helpful:
        if outlook.enough:
            yield listing("enough", outlook, outlook.enough, need=outlook.rules.minimum)
        else:
            yield because("never_enough", need=outlook.rules.minimum)
