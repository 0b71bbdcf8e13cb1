"""A hand as far as it has been shown.

The referee runs ahead: when nobody can claim a discard, the next draw follows in the same step. Viewers see a
second table, into which events are folded a beat at a time once they are stored.
"""

from collections import deque
from collections.abc import Sequence

from msgspec.structs import asdict, replace

from zhaniao.app.protocol.play import HandInfo
from zhaniao.app.protocol.room import MemberId
from zhaniao.app.rooms.public import rule_facts
from zhaniao.app.rooms.state import Lineup
from zhaniao.app.timing import pauses_after
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Dealt, Event, Marked, Refused, Sighting, feed
from zhaniao.engine.scoring import Seat
from zhaniao.engine.table import Table
from zhaniao.record import Record

Viewer = Seat | None
"""None for everyone who has no seat in the hand."""


class ShownHand:
    def __init__(self, lineup: Lineup, record: Record, shown: Table, deal: Deal | None = None) -> None:
        """`record` may be of any moment in the hand. `deal` is None for a hand that has been counted."""
        assert record.commitment is not None
        info = self.info = HandInfo(
            **asdict(lineup), facts=rule_facts(record.rules()), commitment=record.commitment
        )
        self.automatic = list(record.automatic)
        self._names, self._salt, self._shares = record.names, record.salt, record.shares
        self.shown = shown
        self.deal = deal
        self.unshown = deque(deal.table.log[len(shown.log) :] if deal else ())
        self._seats = {member: seat for seat, member in enumerate(info.members[: info.facts.players])}
        self._told = {viewer: len(self.feed(viewer)) for viewer in (*self._seats.values(), None)}

    def record(self) -> Record:
        assert self.deal is not None
        record = Record.of(self.deal, self._names, self._salt)
        return replace(record, automatic=tuple(self.automatic), shares=self._shares)

    def viewer(self, member: MemberId | None) -> Viewer:
        return None if member is None else self._seats.get(member)

    def feed(self, viewer: Viewer) -> list[Sighting]:
        return feed(self.shown.log, viewer)

    def numbered(self, events: Sequence[Event]) -> dict[Viewer, tuple[int, tuple[Sighting, ...]]]:
        """What each viewer is told of events just shown, and from which place in their own feed."""
        told = {}
        for viewer, start in self._told.items():
            sightings = tuple(feed(events, viewer))
            told[viewer] = start, sightings
            self._told[viewer] += len(sightings)
        return told

    @property
    def caught_up(self) -> bool:
        """Whether all that is public has been shown."""
        return not any(event.seen_by(None) for event in self.unshown)

    def show_beat(self) -> list[Event]:
        """Show events up to the next after which somebody might have a choice."""
        beat = []
        while self.unshown:
            beat.append(self._show())
            if pauses_after(beat[-1]):
                break
        return beat + [self._show() for _ in range(self._belonging(beat[-1]))]

    def _belonging(self, last: Event) -> int:
        """How many of the next events go with `last`: the rest of a deal, a lock, or why a tile cannot win."""
        reach = 0
        for place, event in enumerate(self.unshown, 1):
            if isinstance(last, Dealt):
                reach, last = place, event
            elif isinstance(event, Refused) or (isinstance(event, Marked) and event.audience == "all"):
                reach = place
            elif event.seen_by(None):
                break
        return reach

    def _show(self) -> Event:
        event = self.unshown.popleft()
        self.shown.record(event)
        return event

    def offers(self, seat: Seat) -> tuple[Action, ...]:
        return self.deal.offers.get(seat, ()) if self.deal else ()

    def prompt_id(self, seat: Seat) -> str:
        """Name a seat's prompt by its own moves alone, since a gap would betray another's private choice."""
        moves = self.deal.moves if self.deal else ()
        return f"{self.info.id}.{sum(move.seat == seat for move in moves)}"


def wound_back(deal: Deal, moves: int) -> Deal:
    """The same hand after only its first so many moves."""
    rebuilt = Deal(deal.rules, deal.wall, deal.outsiders, deal.carried)
    for move in deal.moves[:moves]:
        rebuilt.act(move.seat, move.action)
    return rebuilt
