"""Brings every socket in a room up to date with what has been stored."""

import time
from collections.abc import Callable, Sequence
from typing import Final

from zhaniao.app.live.commits import Commits
from zhaniao.app.live.connections import Connections
from zhaniao.app.live.hand_broadcast import HandBroadcast
from zhaniao.app.live.peer import Peer
from zhaniao.app.live.prompts import OpenPrompt
from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.protocol.room import MemberId, RoomState
from zhaniao.app.protocol.server import Notice, RoomChanged, ServerMessage, Welcome, You
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms.access import identify
from zhaniao.app.rooms.public import room_state, within
from zhaniao.app.rooms.state import VoidCause
from zhaniao.errors import InputError

_SECONDS_BETWEEN_FAILURE_NOTICES: Final = 15
_VOID_NOTICES: Final[dict[VoidCause, Notice]] = {
    "updated": Notice("void_hand", None),
    "damaged": Notice("void_damaged", None),
    "restored": Notice("void_restored", None),
}


class RoomBroadcast:
    def __init__(
        self, commits: Commits, connections: Connections, broadcast_of: Callable[[ShownHand], HandBroadcast]
    ) -> None:
        self._commits = commits
        self._connections = connections
        self._broadcast_of = broadcast_of
        self._hand_broadcast: HandBroadcast | None = None
        self._state: RoomState | None = None
        self._quiet_until = 0.0

    def tell(self, news: Sequence[ServerMessage] = ()) -> None:
        room, connections = self._commits.room, self._connections
        presence = connections.presence(room)
        connections.watch_absences(room, presence)
        state = room_state(room, presence)
        afresh = self._state is None or self._state.match != state.match
        newcomers = []
        for peer in connections.peers:
            try:
                who = identify(room, peer.credentials)
            except Forbidden as refusal:
                peer.dismiss(refusal)
                continue
            shown = within(who.reach, state)
            you = (
                You(who.member.id, who.member.stake)
                if who.member
                else You(None, None, who.former.name if who.former else None)
            )
            if afresh or peer.you is None or peer.you.member != you.member:
                # It hears nothing more as who it was.
                peer.you = None
                newcomers.append((peer, you, shown))
            elif state != self._state or you != peer.you:
                peer.you = you
                peer.send(RoomChanged(shown, you))
        self._state = state
        self._follow_hand()
        for newcomer in newcomers:
            self._welcome(*newcomer)
        for message in news:
            connections.broadcast(message)
        self.advance()

    def advance(self, acted: OpenPrompt | None = None) -> None:
        if self._hand_broadcast:
            self._hand_broadcast.advance(self._commits.room, acted)

    def prompt_of(self, member: MemberId, prompt_id: str) -> OpenPrompt:
        """The member's open prompt, if it is the one named."""
        if (shown := self._hand_broadcast) and (seat := shown.hand.viewer(member)) is not None:
            prompt = shown.prompts.open.get(seat)
            if prompt and prompt.id == prompt_id:
                return prompt
        raise InputError("server.stale")

    def is_open(self, prompt: OpenPrompt) -> bool:
        shown = self._hand_broadcast
        return shown is not None and shown.prompts.open.get(prompt.seat) is prompt

    def answered_for(self, prompt: OpenPrompt) -> None:
        shown = self._hand_broadcast
        if shown and prompt.auto_answer and prompt.auto_answer.kind == "clock":
            shown.audience.tell_seat(prompt.seat, Notice("timed_out", shown.hand.info.members[prompt.seat]))

    def report_failure(self) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_FAILURE_NOTICES
            self._connections.broadcast(Notice("not_saved", None))

    def stop(self) -> None:
        if self._hand_broadcast:
            self._hand_broadcast.stop()
        self._hand_broadcast = None

    def _follow_hand(self) -> None:
        hand = self._commits.hand
        if hand is (self._hand_broadcast.hand if self._hand_broadcast else None):
            return
        self.stop()
        if hand:
            self._hand_broadcast = self._broadcast_of(hand)
            self._hand_broadcast.begin()

    def _welcome(self, peer: Peer, you: You, state: RoomState) -> None:
        room, hand_broadcast = self._commits.room, self._hand_broadcast
        viewer = hand_broadcast.hand.viewer(you.member) if hand_broadcast else None
        peer.send(Welcome(state, you, hand_broadcast.state(viewer) if hand_broadcast else None))
        peer.you = you
        if hand_broadcast:
            hand_broadcast.aid_newcomer(peer, viewer)
        for member in room.people:
            if member.moving:
                peer.send(Notice("moving", member.id))
        if room.voided and room.last_hand - room.voided.hand <= 1:
            peer.send(_VOID_NOTICES[room.voided.cause])
