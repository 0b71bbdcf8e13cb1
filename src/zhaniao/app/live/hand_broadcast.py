"""The one exit for a hand on its way to the sockets. All that it sends comes from a viewer's feed and view."""

from collections.abc import Callable

from zhaniao.app.live.connections import Audience
from zhaniao.app.live.hints import NO_HINTS, Hinter
from zhaniao.app.live.peer import Peer
from zhaniao.app.live.shown_hand import Play, Viewer
from zhaniao.app.live.timers import Conductor, Turn
from zhaniao.app.protocol.server import HandBegan, HandState, ServerMessage, Update
from zhaniao.app.rooms.state import Room
from zhaniao.app.workers import Workshop
from zhaniao.codec import encode
from zhaniao.engine.actions import Action
from zhaniao.engine.scoring import Seat


class Showing:
    """One hand before a room's audience."""

    def __init__(
        self,
        play: Play,
        audience: Audience,
        shop: Workshop,
        wake: Callable[[], None],
        answer: Callable[[Turn, Action], None],
    ) -> None:
        self.play = play
        self.conductor = Conductor(play, shop, wake, answer)
        self._audience = audience
        self._hinters: dict[Viewer, Hinter] = {}
        if play.deal and play.deal.rules.assist:
            seats = range(play.deal.rules.players)
            self._hinters = {seat: Hinter(play.deal.rules, seat, shop, self.tell_seat) for seat in seats}

    def state(self, viewer: Viewer) -> HandState:
        play = self.play
        events, view = tuple(play.feed(viewer)), play.shown.view(viewer)
        return HandState(play.info, events, view, self.conductor.prompt(viewer))

    def begin(self) -> None:
        for viewer, peers in self._viewers().items():
            _send(peers, HandBegan(self.state(viewer)))

    def hint_newcomer(self, peer: Peer, viewer: Viewer) -> None:
        if hinter := self._hinters.get(viewer):
            told = hinter.latest
            hinter.follow(self.play.shown.view(viewer), self.conductor.prompt(viewer))
            if hinter.latest is told and told != NO_HINTS:
                peer.send(told)

    def advance(self, room: Room, acted: Turn | None = None) -> None:
        """Show what is due, and update those for whom anything has changed. The rest hear nothing at all."""
        play, viewers = self.play, self._viewers()
        told = play.numbered(self.conductor.show(room) if viewers else ())
        running = room.paused_by is None and any(viewer is not None for viewer in viewers)
        prompted = self.conductor.open_prompts(room, running)
        for viewer, peers in viewers.items():
            start, events = told[viewer]
            if events or viewer in prompted:
                view, prompt = play.shown.view(viewer), self.conductor.prompt(viewer)
                answered = acted.id if acted and acted.seat == viewer else None
                _send(peers, Update(start, events, view, prompt, answered))
                if hinter := self._hinters.get(viewer):
                    hinter.follow(view, prompt)

    def tell_seat(self, seat: Seat, message: ServerMessage) -> None:
        _send(self._viewers().get(seat, []), message)

    def stop(self) -> None:
        self.conductor.stop()
        for hinter in self._hinters.values():
            hinter.stop()

    def _viewers(self) -> dict[Viewer, list[Peer]]:
        viewers: dict[Viewer, list[Peer]] = {}
        for peer, member in self._audience.welcomed():
            viewers.setdefault(self.play.viewer(member), []).append(peer)
        return viewers


def _send(peers: list[Peer], message: ServerMessage) -> None:
    text = encode(message).decode()
    for peer in peers:
        peer.send_text(text)
