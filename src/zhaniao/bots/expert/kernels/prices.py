"""What the endings of a hand are worth to a seat."""

from zhaniao.bots.expert.kernels.layout import (
    DRAWN,
    FORECAST,
    GRADES,
    INT,
    POINTS,
    REAL,
    Fate,
    Packed,
    Verb,
    packed_type,
)
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import holds
from zhaniao.tiles import COPIES

PRICES = packed_type(
    ending=(REAL, FORECAST),  # each ending's mean worth, in units
    unit=REAL,  # the size in points of a usual payment at this table
    seat=INT,
)


@kernel
def grade_of(packed_rules: Packed, value: int) -> tuple[int, float]:
    """Return the grade at or below a value, and how far the value is towards the next."""
    grade = 0
    while grade < GRADES - 2 and packed_rules.grades[grade + 1] <= value:
        grade += 1
    return grade, (value - packed_rules.grades[grade]) / (
        packed_rules.grades[grade + 1] - packed_rules.grades[grade]
    )


@kernel
def fate_of(seat: int, winner: int, source: int) -> int:
    """Return a seat's part in a win. A self-drawn tile has the winner as its source."""
    if seat == winner:
        return Fate.DRAWS_IT.value if source == winner else Fate.CLAIMS_IT.value
    if seat == source:
        return Fate.GIVES_IT.value
    return Fate.OTHER_DRAWS.value if source == winner else Fate.OTHER_CLAIMS.value


@kernel
def gain(packed_rules: Packed, table: Packed, seat: int, value: int, winner: int, source: int) -> float:
    """Return the points that a win brings `seat`, stakes included, on average over what is turned after it."""
    grade, beyond = grade_of(packed_rules, value)
    points = (1 - beyond) * packed_rules.gains[grade, winner, source, seat]
    points += beyond * packed_rules.gains[grade + 1, winner, source, seat]
    for payer in range(packed_rules.players):
        if packed_rules.gains[GRADES - 1, winner, source, payer] < 0 and seat in (winner, payer):
            stakes = table.hands[winner].stake + table.hands[payer].stake
            points += stakes if seat == winner else -stakes
    return float(points)


@kernel
def kong_price(packed_rules: Packed, hand: Packed, move: Packed) -> tuple[int, bool]:
    """Return the 杠分 that a payer gives for a move, and whether all the others pay or only the tile's giver."""
    if move.verb != Verb.KONG and move.verb != Verb.FLIP:
        return 0, False
    if holds(hand.pungs, move.tile):
        late = move.tile != hand.drawn
        return packed_rules.kong_points.late if late else packed_rules.kong_points.added, True
    if hand.counts[move.tile] == COPIES:
        return packed_rules.kong_points.closed, True
    return packed_rules.kong_points.claimed, False


@kernel
def kong_gain(packed_rules: Packed, table: Packed, hand: Packed, move: Packed, drawn: float) -> float:
    """Return the 杠分 for a move, less what will be paid back if the hand is drawn, which has the chance `drawn`."""
    points, from_all = kong_price(packed_rules, hand, move)
    points *= packed_rules.players - 1 if from_all else 1
    return float(points - packed_rules.kong_points.void_in_draw * drawn * (points + table.points[hand.seat]))


@kernel
def set_prices(packed_rules: Packed, table: Packed, seat: int, prices: Packed) -> None:
    others = packed_rules.players - 1
    square = 0.0
    for ending in range(FORECAST):
        prices.ending[ending] = 0
    for grade in range(GRADES):
        for winner in range(packed_rules.players):
            for source in range(packed_rules.players):
                fate = fate_of(seat, winner, source)
                ways = (
                    1 if fate == Fate.DRAWS_IT else others * (others - 1 if fate == Fate.OTHER_CLAIMS else 1)
                )
                points = gain(packed_rules, table, seat, packed_rules.grades[grade], winner, source)
                prices.ending[fate * GRADES + grade] += points / ways
                square += packed_rules.shares[grade] * points**2 / packed_rules.players**2
    prices.unit = square**0.5
    prices.seat = seat
    for ending in range(DRAWN):
        prices.ending[ending] /= prices.unit


@kernel
def certain(
    packed_rules: Packed,
    table: Packed,
    prices: Packed,
    value: int,
    winner: int,
    source: int,
    forecast: Packed,
) -> None:
    """Write the forecast of a win that is sure."""
    for ending in range(FORECAST):
        forecast[ending] = 0
    grade, beyond = grade_of(packed_rules, value)
    ending = fate_of(prices.seat, winner, source) * GRADES + grade
    forecast[ending + 1] = min(beyond, 1.0)
    forecast[ending] = 1 - forecast[ending + 1]
    forecast[POINTS] = gain(packed_rules, table, prices.seat, value, winner, source) / prices.unit
