"""A room in memory. It does one thing at a time, and always in the order: decide, store, tell."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from zhaniao.app.limits import Limiter
from zhaniao.app.live.broadcast import RoomBroadcast
from zhaniao.app.live.commits import Commits, Edit
from zhaniao.app.live.connections import Connections
from zhaniao.app.live.deletion import delete_table
from zhaniao.app.live.false_waits import FalseWaits
from zhaniao.app.live.hand_broadcast import HandBroadcast
from zhaniao.app.live.peer import Peer
from zhaniao.app.live.prompts import OpenPrompt
from zhaniao.app.live.recovery import Recovered
from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.live.shuffling import Shuffler
from zhaniao.app.live.sounds import Sounds
from zhaniao.app.ports import Store
from zhaniao.app.protocol import client
from zhaniao.app.protocol.server import Chatted, Granted, Said
from zhaniao.app.refusals import Forbidden, NotFound, NotSaved
from zhaniao.app.rooms import commands, people
from zhaniao.app.rooms.access import Credentials
from zhaniao.app.rooms.consent import News
from zhaniao.app.rooms.state import CircleOfRoom, Keys, Member, Room
from zhaniao.app.runtime import Runtime
from zhaniao.app.tokens import new_recovery_code, new_secret
from zhaniao.engine.actions import PASS, Action, Stake
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name

MAX_CHAT: Final = 60


class LiveRoom:
    def __init__(
        self, start: Recovered, runtime: Runtime, store: Store, told: Callable[[Room], None]
    ) -> None:
        """It writes through `store`, and calls `told` whenever its sockets have been told of a change."""
        self.connections = Connections(runtime.config, self._refresh_soon)
        self._runtime = runtime
        self._store = store
        self._told = told
        self.shuffler = Shuffler(self.connections, runtime, self._refresh_soon)
        self._commits = Commits(start, runtime, store, self.connections.presence, self.shuffler)
        self.sounds = Sounds(runtime, lambda: self.room)
        self._false_waits = FalseWaits()
        self._broadcast = RoomBroadcast(self._commits, self.connections, self._broadcast_of)
        self._lock = asyncio.Lock()
        self._phrases = Limiter(runtime.config.limits.phrases)
        self._retry: asyncio.TimerHandle | None = None
        self._stopped = self._deleted = False
        self._broadcast.tell()

    @property
    def room(self) -> Room:
        return self._commits.room

    @property
    def empty(self) -> bool:
        return not self.connections.peers and not self._lock.locked()

    def stop(self) -> None:
        """End all timers. Everything is in the store already."""
        self._stopped = True
        self.connections.stop()
        self.sounds.clear()
        self._broadcast.stop()

    def abandon(self, reason: InputError | None) -> None:
        """Stop, and close every socket, so that its people dial again and find the room as the store has it."""
        self.stop()
        for peer in self.connections.peers:
            if reason:
                peer.dismiss(reason, final=False)
            else:
                peer.hang_up()

    async def delete(self) -> None:
        async with self._lock:
            await self._store.write(delete_table, self.room.code)
            self._deleted = True
            self.stop()
            for peer in self.connections.peers:
                peer.dismiss(NotFound("server.table_deleted"))

    def enter(self, peer: Peer) -> None:
        if self._deleted:
            raise NotFound("server.table_deleted")
        if self._stopped:
            raise NotSaved("server.table_moved")
        self.connections.admit(peer, self.room)

    def exit(self, peer: Peer) -> None:
        self.connections.remove(peer)
        self.sounds.forget(peer)
        if not self.connections.peers:
            self.sounds.clear()
        self._refresh_soon()

    async def refresh(self) -> None:
        """Catch up with who is here: welcome newcomers, and do whatever their coming or going brings about."""
        async with self._lock:
            if not self._stopped:
                await self._catch_up()

    async def renew_circle(self, copy: CircleOfRoom) -> None:
        """Catch up with its circle's people."""
        if not self.room.circle or self.room.circle.id != copy.id:
            return

        def renew(room: Room) -> None:
            room.circle = copy

        async with self._lock:
            known = self.room.circle
            differs = (known.name, known.people) != (copy.name, copy.people)
            if differs and copy.revision > known.revision and not self._stopped:
                await self._change(renew)

    async def obey(self, peer: Peer, command: commands.Command) -> None:
        if isinstance(command, client.SetBot | client.FillBots):
            self._runtime.roster.check(command.level)
        async with self._lock:
            member = self._member(peer.secret).id
            await self._change(
                lambda room: commands.obey(
                    room, room.member(member), command, self.connections.presence(room)
                )
            )

    async def join(self, peer: Peer, request: client.Join) -> None:
        if self.room.circle:
            # A phone's key serves in all of a circle's rooms, so there is no secret to grant.
            async with self._lock:
                await self._change(
                    lambda room: people.join(room, Keys(peer.secret or ""), peer.credentials, request)
                )
        else:
            await self._grant(peer, new_recovery_code(), partial(people.join, request=request))

    async def recover(self, peer: Peer, recovery: str) -> None:
        await self._grant(peer, recovery, people.recover)

    def seen(self, peer: Peer, prompt_id: str) -> None:
        peer.seen = prompt_id
        self._wake()

    def say(self, peer: Peer, said: client.Say | client.Chat) -> None:
        member = self._member(peer.secret)
        self._phrases.charge(member.id)
        if isinstance(said, client.Say):
            self.connections.tell_members(Said(member.id, said.phrase))
        elif 1 <= len(text := clean_name(said.text)) <= MAX_CHAT:
            self.connections.tell_members(Chatted(member.id, text))
        else:
            raise InputError("server.chat_length", most=MAX_CHAT)

    async def act(self, peer: Peer, request: client.Act) -> None:
        async with self._lock:
            member = self._member(peer.secret)
            prompt = self._broadcast.prompt_of(member.id, request.prompt)
            if self.room.paused_by is not None:
                raise InputError("server.paused")
            if request.action not in prompt.offers:
                raise InputError("server.not_offered")
            await self._move(prompt, request.action, by_player=True)
            if request.action == PASS:
                self._false_waits.learn(time.monotonic() - prompt.opened)
            if isinstance(request.action, Stake):
                standing = client.SetStake(request.action.points)
                self._runtime.spawn(self._obey_quietly(peer, standing))

    async def position(self, secret: str | None, prompt_id: str) -> tuple[Rules, View, tuple[Action, ...]]:
        """What a seat knows at its open prompt, for the coach. `secret` is a hash."""
        async with self._lock:
            member, hand = self._member(secret), self._commits.hand
            if not self.room.coach:
                raise Forbidden("server.no_coach")
            prompt = self._broadcast.prompt_of(member.id, prompt_id)
            assert hand is not None and hand.deal is not None
            return hand.deal.rules, hand.shown.view(prompt.seat), prompt.offers

    def _member(self, secret: str | None) -> Member:
        if member := self.room.holder(secret):
            return member
        raise Forbidden("server.not_member")

    async def _grant(
        self, peer: Peer, recovery: str, edit: Callable[[Room, Keys, Credentials], News | None]
    ) -> None:
        granted = Granted(new_secret(), recovery)
        keys = Keys.of(granted.secret, recovery)
        async with self._lock:
            before = peer.credentials
            # Who is online is judged by the new secret from the moment that it is a member's.
            peer.credentials = before._replace(secret=keys.secret)
            try:
                news = await self._commit(lambda room: edit(room, keys, before))
            except BaseException:
                peer.credentials = before
                raise
            peer.send(granted)
            await self._tell(news)

    async def _change(self, edit: Edit) -> None:
        await self._tell(await self._commit(edit))

    async def _commit(self, edit: Edit) -> News:
        # A request that waited for the lock must not store a deleted table again.
        if self._deleted:
            raise NotFound("server.table_deleted")
        return await self._commits.change(edit)

    async def _tell(self, news: News) -> None:
        # Telling would start the timers of a room that was abandoned during its commit.
        if not self._stopped:
            self._broadcast.tell(news)
            self._told(self.room)
            await self._count_ended_hand()

    async def _move(self, prompt: OpenPrompt, action: Action, by_player: bool) -> None:
        await self._commits.act(prompt.seat, action, automatic=not by_player and prompt.by_stand_in)
        self._broadcast.advance(prompt if by_player else None)
        await self._count_ended_hand()

    async def _count_ended_hand(self) -> None:
        if self._commits.hand_has_ended and not self._stopped:
            await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            news = await self._commits.change()
        except NotSaved:
            if not self._stopped:
                self._broadcast.tell()
                self._broadcast.report_failure()
                self._retry_later()
        else:
            await self._tell(news)

    async def _obey_quietly(self, peer: Peer, command: commands.Command) -> None:
        with suppress(InputError):
            await self.obey(peer, command)

    def _refresh_soon(self) -> None:
        if not self._stopped:
            self._runtime.spawn(self.refresh())

    def _retry_later(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = asyncio.get_running_loop().call_later(
            self._runtime.config.timing.retry, self._refresh_soon
        )

    def _broadcast_of(self, hand: ShownHand) -> HandBroadcast:
        return HandBroadcast(
            hand, self.connections, self._runtime, self._false_waits, self._wake, self._answer_soon
        )

    def _wake(self) -> None:
        if not self._lock.locked():
            self._broadcast.advance()
        if self._lock.locked() or self._commits.hand_has_ended:
            self._runtime.spawn(self._go_on())

    async def _go_on(self) -> None:
        async with self._lock:
            self._broadcast.advance()
            await self._count_ended_hand()

    def _answer_soon(self, prompt: OpenPrompt, action: Action) -> None:
        self._runtime.spawn(self._answer(prompt, action))

    async def _answer(self, prompt: OpenPrompt, action: Action) -> None:
        """Answer for a seat, for as long as it takes the store to accept, unless the prompt has closed."""
        while True:
            async with self._lock:
                if not self._broadcast.is_open(prompt):
                    return
                try:
                    await self._move(prompt, action, by_player=False)
                except NotSaved:
                    self._broadcast.report_failure()
                else:
                    self._broadcast.answered_for(prompt)
                    return
            await asyncio.sleep(self._runtime.config.timing.retry)
