"""A room's changes, each stored before it takes effect. One that cannot be stored leaves no trace."""

import secrets
from collections.abc import Callable
from random import SystemRandom
from typing import Final

from sqlalchemy import Connection

from zhaniao.app.live.recovery import Recovered
from zhaniao.app.live.shown_hand import Play, wound_back
from zhaniao.app.protocol.room import HandResult
from zhaniao.app.rooms import commands, progress
from zhaniao.app.rooms.consent import News
from zhaniao.app.rooms.state import Presence, Room
from zhaniao.app.workers import Workshop
from zhaniao.codec import decode, encode
from zhaniao.engine.actions import Action
from zhaniao.engine.scoring import Seat
from zhaniao.record import Record
from zhaniao.server.store import games

_random: Final = SystemRandom()

Edit = Callable[[Room], News | None]


class Ledger:
    def __init__(self, start: Recovered, shop: Workshop, presence: Callable[[Room], Presence]) -> None:
        self.room, self._saved, self.play = start
        self._shop = shop
        self._presence = presence

    @property
    def hand_has_ended(self) -> bool:
        """Whether the end of a hand has been shown, and has yet to be counted."""
        return self.room.stage == "playing" and self.play is not None and self.play.shown.ending is not None

    async def change(self, edit: Edit | None = None) -> News:
        """Make `edit` and whatever follows from it, counting a hand that has ended and dealing one that is due."""
        draft, play = decode(encode(self.room), Room), self.play
        hands: list[tuple[int, Record, HandResult | None]] = []
        if play and play.deal and self.hand_has_ended:
            result = progress.count_hand(draft, play.deal)
            hands.append((result.id, Record.of(play.deal, play.names, play.salt), result))
        news = (edit(draft) if edit else None) or []
        presence = self._presence(draft)
        news += commands.follow_up(draft, presence, _random)
        if progress.hand_is_due(draft, presence):
            lineup, deal = progress.deal_hand(draft, self._shop.config.walls(draft.rules), _random)
            names = [draft.member(member).name for member in lineup.members]
            record = Record.of(deal, names, secrets.token_hex(16))
            hands.append((lineup.id, record, None))
            play = Play.begun(lineup, record, deal)
        state = encode(draft)

        def save(connection: Connection) -> None:
            games.save_room(connection, draft.code, state)
            for hand in hands:
                games.save_hand(connection, draft.code, *hand)

        if state != self._saved:
            await self._shop.store.write(save)
        self.room, self._saved, self.play = draft, state, play if draft.lineup else None
        return news

    async def act(self, seat: Seat, action: Action) -> None:
        play, code = self.play, self.room.code
        assert play is not None and play.deal is not None
        deal = play.deal
        number = len(deal.moves)
        try:
            events = deal.act(seat, action)
            step = encode(games.Step(deal.moves[number], tuple(events)))
            await self._shop.store.write(lambda connection: games.add_step(connection, code, number, step))
        except BaseException:
            play.deal = wound_back(deal, number)
            raise
        play.unshown += events
