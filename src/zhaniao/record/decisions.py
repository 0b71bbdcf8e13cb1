"""The choices that were made in a recorded hand, each with what its seat then knew."""

from collections.abc import Iterator
from typing import NamedTuple

from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View
from zhaniao.record.format import Record


class Decision(NamedTuple):
    """A prompt at which a seat had more than one offer."""

    move: int
    """Its answer's place in `Record.moves`."""
    event: int
    """How many of the record's events had happened."""
    seat: Seat
    view: View
    offers: tuple[Action, ...]
    action: Action


def decisions(record: Record) -> Iterator[Decision]:
    """Yield every seat's decisions in order. Raises `IllegalAction` at a move that the rules do not offer."""
    deal = Deal(record.rules(), record.wall, record.outsiders, record.carried)
    for number, move in enumerate(record.moves):
        seat, offers = move.seat, deal.offers.get(move.seat, ())
        if len(offers) > 1 and move.action in offers:
            yield Decision(number, len(deal.table.log), seat, deal.view(seat), offers, move.action)
        deal.act(seat, move.action)
