"""Brings every socket in a room up to date with what has been stored."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from zhaniao.app.live.commits import Ledger
from zhaniao.app.live.connections import Audience
from zhaniao.app.live.hand_broadcast import Showing
from zhaniao.app.live.peer import Peer
from zhaniao.app.live.timers import Turn
from zhaniao.app.protocol.room import MemberId, RoomState
from zhaniao.app.protocol.server import Notice, RoomChanged, ServerMessage, Welcome, You
from zhaniao.app.rooms.public import room_state
from zhaniao.app.workers import Workshop
from zhaniao.engine.actions import Action
from zhaniao.errors import InputError

_SECONDS_BETWEEN_FAILURE_NOTICES: Final = 15


class Herald:
    def __init__(
        self,
        ledger: Ledger,
        audience: Audience,
        shop: Workshop,
        wake: Callable[[], None],
        answer: Callable[[Turn, Action], None],
    ) -> None:
        self._ledger = ledger
        self._audience = audience
        self._new_showing = partial(Showing, audience=audience, shop=shop, wake=wake, answer=answer)
        self._showing: Showing | None = None
        self._state: RoomState | None = None
        self._quiet_until = 0.0

    def tell(self, news: Sequence[ServerMessage] = ()) -> None:
        room, audience = self._ledger.room, self._audience
        presence = audience.presence(room)
        audience.watch_absences(room, presence)
        state = room_state(room, presence)
        afresh = self._state is None or self._state.match != state.match
        newcomers = []
        for peer in audience.peers:
            member = room.holder(peer.secret)
            you = You(member.id, member.stake) if member else You(None, None)
            if afresh or peer.you is None or peer.you.member != you.member:
                # It hears nothing more as who it was.
                peer.you = None
                newcomers.append((peer, you))
            elif state != self._state or you != peer.you:
                peer.you = you
                peer.send(RoomChanged(state, you))
        self._state = state
        self._follow_hand()
        for peer, you in newcomers:
            self._welcome(peer, you, state)
        for message in news:
            audience.broadcast(message)
        self.advance()

    def advance(self, acted: Turn | None = None) -> None:
        if self._showing:
            self._showing.advance(self._ledger.room, acted)

    def turn(self, member: MemberId, prompt: str) -> Turn:
        """The member's open prompt, if it is the one named."""
        seat = self._showing.play.viewer(member) if self._showing else None
        turn = self._showing.conductor.turns.get(seat) if self._showing and seat is not None else None
        if turn is None or turn.id != prompt:
            raise InputError("server.stale")
        return turn

    def is_open(self, turn: Turn) -> bool:
        return self._showing is not None and self._showing.conductor.turns.get(turn.seat) is turn

    def answered_for(self, turn: Turn) -> None:
        if self._showing and turn.plan and turn.plan.kind == "clock":
            self._showing.tell_seat(
                turn.seat, Notice("timed_out", self._showing.play.info.members[turn.seat])
            )

    def report_failure(self) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_FAILURE_NOTICES
            self._audience.broadcast(Notice("not_saved", None))

    def stop(self) -> None:
        if self._showing:
            self._showing.stop()
        self._showing = None

    def _follow_hand(self) -> None:
        play = self._ledger.play
        if play is (self._showing.play if self._showing else None):
            return
        self.stop()
        if play:
            self._showing = self._new_showing(play)
            self._showing.begin()

    def _welcome(self, peer: Peer, you: You, state: RoomState) -> None:
        room, showing = self._ledger.room, self._showing
        viewer = showing.play.viewer(you.member) if showing else None
        peer.send(Welcome(state, you, showing.state(viewer) if showing else None))
        peer.you = you
        if showing:
            showing.hint_newcomer(peer, viewer)
        if room.voided is not None and room.last_hand - room.voided <= 1:
            peer.send(Notice("void_hand", None))
