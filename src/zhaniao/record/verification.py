"""Playing a record's moves again through the rules. It reports the first difference, and never repairs."""

from itertools import zip_longest

from msgspec import Struct

from zhaniao import codec
from zhaniao.engine.deal import Deal, IllegalAction
from zhaniao.locales import Language, text
from zhaniao.record.commitment import commitment
from zhaniao.record.format import Record
from zhaniao.record.shuffle import shuffled_wall
from zhaniao.tiles import COPIES


class Difference(Struct, frozen=True):
    """Where a record parts from the rules. Moves and events are numbered from 1."""

    kind: str
    """One of wall, commitment, shuffle, players, move, event, points and unfinished."""
    number: int = 0
    recorded: str = ""
    expected: str = ""

    def message(self, language: Language = "en") -> str:
        key = f"record.difference.{self.kind}"
        return text(language, key, number=self.number, recorded=self.recorded, expected=self.expected)

    def __str__(self) -> str:
        return self.message()


def _shown(value: object) -> str:
    return codec.encode(value).decode()


def resume(record: Record) -> Deal | Difference:
    """Play a record's moves again. Returns the hand, finished or not, or else where its events first differ."""
    rules = record.rules()
    if sorted(record.wall.tiles) != sorted(rules.forms.kinds * COPIES):
        return Difference("wall")
    if record.commitment != (None if record.salt is None else commitment(record.wall, record.salt)):
        return Difference("commitment")
    if record.shares and (
        len(record.shares) != record.players
        or record.wall != shuffled_wall(rules.forms.kinds, record.salt or "", record.shares)
    ):
        return Difference("shuffle")
    if record.players != rules.players or any(
        mark.seat not in range(rules.players) for mark in record.carried
    ):
        return Difference("players")
    deal = Deal(rules, record.wall, record.outsiders, record.carried)
    for number, move in enumerate(record.moves, 1):
        try:
            deal.act(move.seat, move.action)
        except IllegalAction:
            # An event that already differs is the cause, and comes first.
            earlier = _first_difference(record, deal, len(deal.table.log))
            return earlier or Difference("move", number, _shown(move), _shown(deal.offers))
    if difference := _first_difference(record, deal, None):
        return difference
    if record.points != deal.points:
        return Difference("points", recorded=_shown(record.points), expected=_shown(deal.points))
    return deal


def _first_difference(record: Record, deal: Deal, within: int | None) -> Difference | None:
    for number, (recorded, expected) in enumerate(zip_longest(record.events[:within], deal.table.log), 1):
        if recorded != expected:
            return Difference("event", number, _shown(recorded), _shown(expected))
    return None


def verify(record: Record) -> Difference | None:
    """Return the first difference from the rules, or None if the record is a whole hand that keeps to them."""
    deal = resume(record)
    if isinstance(deal, Difference):
        return deal
    return None if deal.over else Difference("unfinished")
