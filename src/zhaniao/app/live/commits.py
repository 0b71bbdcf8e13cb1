"""A room's changes, each stored before it takes effect. One that cannot be stored leaves no trace."""

import secrets
from collections.abc import Callable
from random import SystemRandom
from typing import Final

from zhaniao.app.live import storage
from zhaniao.app.live.recovery import Recovered
from zhaniao.app.live.shown_hand import ShownHand, wound_back
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.room import HandResult
from zhaniao.app.rooms import commands, progress
from zhaniao.app.rooms.consent import News
from zhaniao.app.rooms.state import Presence, Room
from zhaniao.app.runtime import Runtime
from zhaniao.codec import decode, encode
from zhaniao.engine.actions import Action
from zhaniao.engine.scoring import Seat
from zhaniao.record import Record

_random: Final = SystemRandom()

Edit = Callable[[Room], News | None]


class Commits:
    def __init__(self, start: Recovered, runtime: Runtime, presence: Callable[[Room], Presence]) -> None:
        self.room, self._saved, self.hand = start
        self._runtime = runtime
        self._presence = presence

    @property
    def hand_has_ended(self) -> bool:
        """Whether the end of a hand has been shown, and has yet to be counted."""
        return self.room.stage == "playing" and self.hand is not None and self.hand.shown.ending is not None

    async def change(self, edit: Edit | None = None) -> News:
        """Make `edit` and whatever follows from it, counting a hand that has ended and dealing one that is due."""
        draft, hand = decode(encode(self.room), Room), self.hand
        hands: list[tuple[int, Record, HandResult | None]] = []
        if hand and hand.deal and self.hand_has_ended:
            result = progress.count_hand(draft, hand.deal)
            hands.append((result.id, Record.of(hand.deal, hand.names, hand.salt), result))
        news = (edit(draft) if edit else None) or []
        presence = self._presence(draft)
        news += commands.follow_up(draft, presence, _random)
        if progress.hand_is_due(draft, presence):
            lineup, deal = progress.deal_hand(draft, self._runtime.config.walls(draft.rules), _random)
            names = [draft.member(member).name for member in lineup.members]
            record = Record.of(deal, names, secrets.token_hex(16))
            hands.append((lineup.id, record, None))
            hand = ShownHand.begun(lineup, record, deal)
        state = encode(draft)

        def save(data: Transaction) -> None:
            storage.save_room(data, draft.code, state)
            for row in hands:
                storage.save_hand(data, draft.code, *row)

        if state != self._saved:
            await self._runtime.store.write(save)
        self.room, self._saved, self.hand = draft, state, hand if draft.lineup else None
        return news

    async def act(self, seat: Seat, action: Action) -> None:
        hand, code = self.hand, self.room.code
        assert hand is not None and hand.deal is not None
        deal = hand.deal
        number = len(deal.moves)
        try:
            events = deal.act(seat, action)
            step = encode(storage.StoredMove(deal.moves[number], tuple(events)))
            await self._runtime.store.write(lambda data: storage.add_step(data, code, number, step))
        except BaseException:
            hand.deal = wound_back(deal, number)
            raise
        hand.unshown += events
