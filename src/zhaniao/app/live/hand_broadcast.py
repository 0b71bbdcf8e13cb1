"""The one exit for a hand on its way to the sockets. All that it sends comes from a viewer's feed and prompt."""

from collections.abc import Callable

from zhaniao.app.live.aids import NO_AIDS, SeatAids
from zhaniao.app.live.audience import Audience
from zhaniao.app.live.bot_players import BotPlayers
from zhaniao.app.live.connections import Connections
from zhaniao.app.live.false_waits import FalseWaits
from zhaniao.app.live.pauses import Pauses
from zhaniao.app.live.peer import Peer, send_to
from zhaniao.app.live.prompts import Answer, OpenPrompt, Prompts
from zhaniao.app.live.shown_hand import ShownHand, Viewer
from zhaniao.app.protocol.server import HandBegan, HandState, Update
from zhaniao.app.rooms.state import Room
from zhaniao.app.runtime import Runtime


class HandBroadcast:
    """One hand, sent to each of a room's sockets as its viewer may see it."""

    def __init__(
        self,
        hand: ShownHand,
        connections: Connections,
        runtime: Runtime,
        false_waits: FalseWaits,
        wake: Callable[[], None],
        answer: Answer,
    ) -> None:
        self.hand = hand
        # No part refers back to this object, so a hand leaves memory as soon as the next is dealt.
        audience = self.audience = Audience(hand, connections)
        self.prompts = Prompts(hand, runtime.config.timing, BotPlayers(runtime, audience.report_bot), answer)
        self._pauses = Pauses(hand, runtime.config.timing, false_waits, wake)
        self._connections = connections
        self._aids: dict[Viewer, SeatAids] = {}
        if hand.deal and hand.deal.rules.assist:
            for seat in range(hand.deal.rules.players):
                self._aids[seat] = SeatAids(
                    hand.deal.rules, seat, hand.shown, self.prompts, runtime, audience
                )

    def state(self, viewer: Viewer) -> HandState:
        return HandState(self.hand.info, viewer, tuple(self.hand.feed(viewer)), self.prompts.told_to(viewer))

    def begin(self) -> None:
        for viewer, peers in self.audience.by_viewer().items():
            send_to(peers, HandBegan(self.state(viewer)))

    def aid_newcomer(self, peer: Peer, viewer: Viewer) -> None:
        if aids := self._aids.get(viewer):
            told = aids.latest
            aids.follow()
            if aids.latest is told and told != NO_AIDS:
                peer.send(told)

    def advance(self, room: Room, acted: OpenPrompt | None = None) -> None:
        """Show what is due, and update those for whom anything has changed. The rest hear nothing at all."""
        hand, viewers = self.hand, self.audience.by_viewer()
        told = hand.numbered(self._pauses.show(room) if viewers else ())
        # The table waits for its players. Once all have left for good, bots finish the hand for the watchers.
        attended = any(viewer is not None or not room.players for viewer in viewers)
        running = attended and room.paused_by is None
        prompted = self.prompts.update(room, running, self._pauses.left, self._connections.has_seen)
        for viewer, peers in viewers.items():
            start, events = told[viewer]
            if events or viewer in prompted:
                prompt = self.prompts.told_to(viewer)
                answered = acted.id if acted and acted.seat == viewer else None
                send_to(peers, Update(start, events, prompt, answered))
                if aids := self._aids.get(viewer):
                    aids.follow()

    def stop(self) -> None:
        self._pauses.stop()
        self.prompts.stop()
        for aids in self._aids.values():
            aids.stop()
