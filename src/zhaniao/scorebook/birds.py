"""Birds told by their ranks or their hits. The referee is shown a tile that stands in for each."""

from collections.abc import Sequence

from msgspec.structs import replace

from zhaniao.engine.birds import main_seat
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Score, Seat, Settlement
from zhaniao.errors import InputError
from zhaniao.scorebook.entries import Bird
from zhaniao.tiles import BY_CODE, HONOURS, SUITS, Tile


def as_tiles(birds: Sequence[Bird], kinds: Sequence[Tile]) -> list[Tile]:
    stand_ins = (next((tile for tile in HONOURS if tile in kinds), HONOURS[0]), *SUITS[0])
    tiles = [stand_ins[bird] if isinstance(bird, int) else BY_CODE[bird] for bird in birds]
    if any(tile not in kinds for tile in tiles):
        raise InputError("scorebook.misfit.honour_bird")
    return tiles


def ranks_for(
    rules: Rules, scores: Sequence[Score], count: int, others: Sequence[Seat], short: bool
) -> list[int]:
    """Choose ranks that hit as `Hits` says. The other birds miss or, if the wall was `short`, are not turned."""
    turned, *uneven = {rules.birds.counted(score) for score in scores}
    if rules.birds.kind == "ranks" or uneven:
        raise InputError("scorebook.misfit.needs_ranks")
    missed = turned - count - len(others)
    if missed < 0:
        raise InputError("scorebook.misfit.birds", have=turned - missed, need=turned)
    main = main_seat(scores)
    hitting: dict[Seat | None, int] = {}
    honours = [tile for tile in HONOURS if tile in rules.forms.kinds]
    for rank, tile in (*enumerate(SUITS[0], 1), *enumerate(honours[:1])):
        if rules.birds.kind == "hits":
            hitting.setdefault(rules.birds.seat(tile, main, rules.players), rank)
        else:
            bird = rules.settle(scores, [tile] * turned).pointers[0]
            hitting.setdefault(bird.seat if bird.hit else None, rank)
    if missed and not short and None not in hitting:
        raise InputError("scorebook.misfit.never_miss")
    # A bird on someone for whom it changes nothing is a miss.
    seats = [*[main] * count, *others, *[None] * (0 if short else missed)]
    return [hitting[seat if seat in hitting else None] for seat in seats]


def without_table_birds(settlement: Settlement) -> Settlement:
    """Leave out the ranks that `ranks_for` chose, since nobody turned them."""
    return replace(settlement, pointers=tuple(bird for bird in settlement.pointers if bird.owner is not None))


def as_told(settlement: Settlement, birds: Sequence[Bird], outside: Sequence[Sequence[Bird]]) -> Settlement:
    """Take the stand-ins out of `settlement`, so that nobody is shown a tile that was never turned."""
    of_table = sum(pointer.owner is None for pointer in settlement.pointers)
    told = [birds[min(place, len(birds) - 1)] for place in range(of_table)]
    told += [bird for own in outside for bird in own]
    pointers = tuple(
        replace(pointer, tile=None, rank=bird) if isinstance(bird, int) else pointer
        for pointer, bird in zip(settlement.pointers, told, strict=True)
    )
    return replace(settlement, pointers=pointers)
