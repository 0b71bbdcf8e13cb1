"""A room's changes, each stored before it takes effect. One that cannot be stored leaves no trace."""

import time
from collections.abc import Callable
from random import SystemRandom
from typing import Final

from msgspec.structs import replace

from zhaniao.app.hooks import TableHooks
from zhaniao.app.live import storage
from zhaniao.app.live.recovery import Recovered
from zhaniao.app.live.shown_hand import ShownHand, wound_back
from zhaniao.app.live.shuffling import Shuffle, Shuffler
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Store, Transaction
from zhaniao.app.rooms import commands, in_circle, progress
from zhaniao.app.rooms.consent import News
from zhaniao.app.rooms.state import Presence, Room
from zhaniao.app.runtime import Runtime
from zhaniao.codec import decode, encode
from zhaniao.engine.actions import Action
from zhaniao.engine.scoring import Seat
from zhaniao.record import Record, replay
from zhaniao.record.shuffle import shuffled_wall

_random: Final = SystemRandom()

Edit = Callable[[Room], News | None]


class Commits:
    def __init__(
        self,
        start: Recovered,
        runtime: Runtime,
        store: Store,
        presence: Callable[[Room], Presence],
        shuffler: Shuffler,
    ) -> None:
        self.room, self.hand, self._unsaved = start
        self._runtime = runtime
        self._store = store
        self._presence = presence
        self._shuffler = shuffler

    @property
    def hand_has_ended(self) -> bool:
        """Whether the end of a hand has been shown, and has yet to be counted."""
        return self.room.stage == "playing" and self.hand is not None and self.hand.shown.ending is not None

    async def change(self, edit: Edit | None = None) -> News:
        """Make `edit` or, without one, count a hand that has ended; then whatever follows, up to a new deal."""
        draft, hand, now = decode(encode(self.room), Room), self.hand, time.time()
        ended = dealt = None
        news = (edit(draft) if edit else None) or []
        if edit is None and hand and hand.deal and self.hand_has_ended:
            progress.count_hand(draft, hand.deal, now)
            ended = hand.record()
        # First, since who is present is judged by their keys.
        news += in_circle.follow_circle(draft)
        presence = self._presence(draft)
        news += commands.follow_up(draft, presence, _random)
        if progress.hand_is_due(draft, presence) and (shuffle := self._shuffler.shuffle_for(draft)):
            hand = self._deal(draft, shuffle, now)
            dealt = hand.record()
        if self._unsaved or draft != self.room:
            draft.used = now
            await self._store.write(_save, self._runtime.hooks, self.room, draft, ended, dealt)
        self.room, self.hand, self._unsaved = draft, hand if draft.lineup else None, False
        return news

    def _deal(self, room: Room, shuffle: Shuffle, now: float) -> ShownHand:
        scripted = self._runtime.config.walls(room.rules)
        lineup, deal = progress.deal_hand(
            room, scripted or shuffled_wall(room.rules.forms.kinds, *shuffle), now
        )
        record = Record.of(deal, [room.member(member).name for member in lineup.members], shuffle.salt)
        if any(shuffle.shares) and not scripted:
            record = replace(record, shares=shuffle.shares)
        return ShownHand(lineup, record, replay(record, 0), deal)

    async def act(self, seat: Seat, action: Action, automatic: bool) -> None:
        hand = self.hand
        assert hand is not None and hand.deal is not None
        deal = hand.deal
        number = len(deal.moves)
        try:
            events = deal.act(seat, action)
            move = encode(storage.StoredMove(deal.moves[number], tuple(events), automatic))
            await self._store.write(storage.add_move, self.room.code, number, move)
        except BaseException:
            hand.deal = wound_back(deal, number)
            raise
        hand.unshown += events
        if automatic:
            hand.automatic.append(number)


def _save(
    data: Transaction, hooks: TableHooks, before: Room, room: Room, ended: Record | None, dealt: Record | None
) -> None:
    storage.save_room(data, room)
    old_secrets = {member.id: member.keys.secret for member in before.members if member.keys}
    # A circle's matches are found through the circle, so that one who is removed finds none.
    secrets = {member.id: member.keys.secret for member in room.members if member.keys and not room.circle}
    for member, secret in secrets.items():
        if old_secrets.get(member, secret) != secret:
            matches.pass_on(data, old_secrets[member], secret)
    match = room.match
    if match and match.hands and match != before.match:
        matches.save(data, match)
        hooks.match_changed(data, match)
        for person in match.people:
            if person.id in secrets:
                matches.add_player(data, match.id, secrets[person.id], person.id)
        if ended:
            matches.save_record(data, match.id, match.hands[-1].id, ended)
            storage.drop_hand(data, room.code)
    if dealt:
        storage.begin_hand(data, room.code, dealt)
