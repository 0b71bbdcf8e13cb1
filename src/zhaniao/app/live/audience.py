"""Sorts a room's sockets by what each may see of one hand."""

from zhaniao.app.live.connections import Connections
from zhaniao.app.live.peer import Peer, send_to
from zhaniao.app.live.shown_hand import ShownHand, Viewer
from zhaniao.app.protocol.server import Notice, ServerMessage
from zhaniao.engine.scoring import Seat


class Audience:
    def __init__(self, hand: ShownHand, connections: Connections) -> None:
        self._hand = hand
        self._connections = connections

    def by_viewer(self) -> dict[Viewer, list[Peer]]:
        viewers: dict[Viewer, list[Peer]] = {}
        for peer, member in self._connections.welcomed():
            viewers.setdefault(self._hand.viewer(member), []).append(peer)
        return viewers

    def tell_seat(self, seat: Seat, message: ServerMessage) -> None:
        send_to(self.by_viewer().get(seat, []), message)

    def report_bot(self, seat: Seat) -> None:
        self._connections.broadcast(Notice("bot_failed", self._hand.info.members[seat]))
