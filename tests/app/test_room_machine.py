"""The pure room under any order of comings, goings, votes, drop-outs, hands, rematches and restarts."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from tests.app.room_model import changed, count, obey, presence_at, terms_of
from zhaniao.app.protocol import client
from zhaniao.app.protocol import room as wire
from zhaniao.app.protocol.http import OpenTable
from zhaniao.app.protocol.server import Decided
from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms import people, progress, public
from zhaniao.app.rooms.access import Credentials, identify
from zhaniao.app.rooms.state import Keys, Presence
from zhaniao.errors import InputError
from zhaniao.locales import text

OPTIONS = {"birds": (0, 2, 6), "bird_mode": ("add", "double"), "outside_birds": (0, 1), "base": (1, 3)}
CHANGES = [(key, value) for key, values in (OPTIONS | {"hands": (1, 2, 3, None)}).items() for value in values]
anyone = st.integers(0, 59)


class Table(RuleBasedStateMachine):
    @initialize(friends=st.integers(0, 3), watchers=st.integers(0, 2), hands=st.sampled_from([1, 2, None]))
    def open(self, friends, watchers, hands):
        self.offline, self.joined = set(), 0
        self.asked = {}
        """What each proposal asks for, as its proposer meant it."""
        self.promised, self.finished = [], {}
        self.willing, self.staking = set(), set()
        """Who has agreed to play, and to turn outside birds, in this match and on these terms."""
        self.voted = {}
        """Who has consented to each proposal."""
        self.kept, self.removed = {}, set()
        """All the keys and tokens that each member has ever had; and those members who were sent away."""
        self.names, self.points = {1: "host"}, Counter()
        request = OpenTable(name="host", rules=wire.RulesChoice(options={"outside_birds": 1}), hands=hands)
        self.room = people.open_room(request, Keys("host", "host"))
        for place in range(friends + watchers):
            self.join(sit=place < friends, name=place)
        self.obey(self.room.people[0], client.FillBots("novice"))
        self.get_ready()
        if watchers == 2:
            self.turn_outside_birds(0)

    def presence(self, room):
        return presence_at(room, self.offline)

    def change(self, edit=lambda room: None, by=None, command=None):
        before = self.room
        try:
            self.room, news = changed(before, self.presence, edit)
        except InputError:
            return False
        self.promised += [told.proposal for told in news if isinstance(told, Decided) and told.agreed]
        self.follow_consent(before, by, command)
        self.check_promises(before, isinstance(command, client.Configure))
        for person in self.room.people:
            self.kept.setdefault(person.id, set()).add((person.keys, self.room.token))
        return True

    def obey(self, member, command):
        return self.change(lambda room: obey(room, member.id, command, self.presence), member.id, command)

    def online(self, pick, seated=None):
        found = [
            person
            for person in self.room.people
            if person.id not in self.offline and seated in (None, person.id in self.room.chairs)
        ]
        return found[pick % len(found)] if found else None

    def ask(self, pick, command, seated=None):
        member = self.online(pick, seated)
        return member and self.obey(member, command)

    def propose(self, pick, motion, seated, agreed, meaning=None):
        self.asked[self.room.last_ballot + 1] = meaning
        if self.ask(pick, client.Propose(motion), seated) and agreed:
            self.all_agree()

    def new_keys(self):
        self.joined += 1
        return Keys(f"secret {self.joined}", f"code {self.joined}")

    @rule(sit=st.booleans(), name=st.integers(0, 6))
    def join(self, sit, name):
        keys, request = self.new_keys(), client.Join(f"guest {name}", sit)
        if self.change(lambda room: people.join(room, keys, Credentials(room.token), request)):
            assert not self.room.locked
            self.names[self.room.holder(keys.secret).id] = request.name

    @rule(pick=anyone)
    def leave(self, pick):
        if member := self.online(pick):
            assert self.obey(member, client.Leave()) and self.room.member(member.id).keys == member.keys

    @rule(pick=anyone, by_code=st.booleans(), name=st.sampled_from(["", "new phone"]))
    def come_back(self, pick, by_code, name):
        """With the digits alone, and whether or not the room is locked."""
        if gone := [member for member in self.room.members if member.left and member.keys]:
            member, keys = gone[pick % len(gone)], self.new_keys()
            keeper = self.room.bot_keeping_chair(member)
            self.offline.discard(member.id)
            if by_code:
                keys = Keys(keys.secret, member.keys.recovery)
                assert self.change(lambda room: people.recover(room, keys, Credentials()))
            else:
                old = Credentials(secret=member.keys.secret)
                request = client.Join(name if self.room.scores(member) else "")
                assert self.change(lambda room: people.join(room, keys, old, request))
            assert identify(self.room, Credentials(secret=keys.secret)).member.id == member.id
            assert not keeper or self.room.stage == "playing" or member.id in self.room.chairs

    @rule(pick=anyone, other=anyone, way=st.integers(0, 2))
    def leave_and_return(self, pick, other, way):
        self.leave(pick)
        self.come_back(other, way == 0, "new phone")

    @rule(pick=anyone, locked=st.booleans())
    def lock(self, pick, locked):
        self.ask(pick, client.Lock(locked))

    @rule(pick=anyone, other=anyone)
    def send_away(self, pick, other):
        asker, before = self.online(pick), self.room
        target = before.members[other % len(before.members)] if before.members else None
        if asker and self.obey(asker, client.Remove(target.id)):
            assert asker.id == before.host or (before.host in self.offline and asker.id in before.chairs)
            assert target.id != before.host
            self.removed.add(target.id)

    @rule(pick=anyone, hands=st.sampled_from([1, 2, 3]))
    def set_the_length(self, pick, hands):
        """As the host or, while the host is away, as any player."""
        self.ask(pick, client.Configure(replace(public.settings(self.room), hands=hands)))

    @rule(pick=anyone, on_autopilot=st.booleans())
    def go_home(self, pick, on_autopilot):
        """With 托管 switched on beforehand, or by another player afterwards."""
        if member := self.online(pick, seated=True):
            if on_autopilot:
                self.obey(member, client.Autopilot(True))
            self.offline.add(member.id)
            self.change()
            self.ask(pick, client.Autopilot(True, member.id), seated=True)

    @rule(pick=anyone)
    def drop_out_or_reconnect(self, pick):
        if self.room.people:
            self.offline ^= {self.room.people[pick % len(self.room.people)].id}
            self.change()

    @rule(pick=anyone, command=st.sampled_from([client.Pause(True), client.Rematch(), client.Sit(None)]))
    def tap(self, pick, command):
        self.ask(pick, command, seated=True)

    @rule(
        pick=anyone, changes=st.lists(st.sampled_from(CHANGES), min_size=1, max_size=3), agreed=st.booleans()
    )
    def propose_terms(self, pick, changes, agreed):
        """Each as from a form that shows what is in force, and knows nothing of what is pending."""
        for key, value in changes:
            now = public.settings(self.room)
            if terms_of(self.room)[key] != value:
                options, hands = ({}, value) if key == "hands" else ({key: value}, now.hands)
                rules = wire.RulesChoice(now.rules.preset, now.rules.options | options)
                self.propose(pick, wire.ChangeRules(rules, hands), True, agreed, {key: value})

    @rule(pick=anyone, motion=st.sampled_from([wire.Redraw(), wire.EndMatch()]), agreed=st.booleans())
    def propose_as_a_player(self, pick, motion, agreed):
        self.propose(pick, motion, True, agreed)

    @rule(pick=anyone, other=anyone, kind=st.integers(0, 3), agreed=st.booleans())
    def propose_as_a_watcher(self, pick, other, kind, agreed):
        seated = self.room.seated
        if seated:
            target = seated[other % len(seated)].id
            motion = (wire.SwapIn(target), wire.SwapIn(target), wire.TakeBack(target), wire.TurnOutside())[
                kind
            ]
            self.propose(pick, motion, False, agreed)

    @precondition(lambda self: self.room.ballot)
    @rule()
    def all_agree(self):
        for player in self.room.players:
            if self.room.ballot and player.id not in self.offline:
                self.obey(player, client.Vote(self.room.ballot.id, True))

    @precondition(lambda self: self.room.ballot)
    @rule(pick=anyone, agree=st.booleans())
    def vote(self, pick, agree):
        self.ask(pick, client.Vote(self.room.ballot.id, agree))

    @precondition(lambda self: self.room.stage in ("waiting", "between"))
    @rule()
    def get_ready(self):
        for player in self.room.players:
            if player.id not in self.offline:
                self.obey(player, client.Ready())

    @precondition(lambda self: self.room.stage == "playing" and not self.room.paused_by)
    @rule(seed=st.integers(0, 2))
    def finish_the_hand(self, seed):
        assert self.change(lambda room: count(room, seed))
        hand = self.room.match.hands[-1]
        self.points.update(dict(zip(hand.members, hand.points, strict=True)))

    @rule(pick=anyone)
    def turn_outside_birds(self, pick):
        self.propose(pick, wire.TurnOutside(), False, True)

    @precondition(lambda self: self.room.stage == "playing" and not self.room.paused_by)
    @rule()
    def play_on(self):
        self.finish_the_hand(0)
        self.get_ready()

    @rule(pick=anyone)
    def play_again(self, pick):
        self.propose(pick, wire.EndMatch(), True, True)
        if self.room.stage == "playing" and not self.room.paused_by:
            self.finish_the_hand(0)
        self.ask(pick, client.Rematch(), seated=True)
        self.get_ready()

    @rule(void=st.booleans())
    def restart(self, void):
        """The room is read back, as it is at every change, and nobody is connected or absent yet."""
        self.presence = lambda room: Presence()
        self.change(
            lambda room: progress.void_hand(room, "updated") if void and room.stage == "playing" else None
        )
        del self.presence
        self.change()

    def follow_consent(self, before, by, command):
        """Note who has agreed to what, from what they asked alone. Nobody else may be dealt in."""
        room = self.room
        if len(room.earlier_matches) > len(before.earlier_matches):
            self.willing, self.staking, self.points = set(), set(), Counter()
        match command:
            case client.Ready() | client.Rematch():
                self.willing.add(by)
            case client.Leave():
                self.willing.discard(by)
            case client.Propose():
                self.voted[room.last_ballot] = {by}
            case client.Vote(ballot, True):
                self.voted[ballot].add(by)
            case client.Configure() if room.terms != before.terms:
                self.willing = set()
        pending = {ballot.id for ballot in room.agreed}
        for promise in (promise for promise in self.promised if promise.id not in pending):
            if isinstance(promise.motion, wire.TurnOutside):
                self.staking.add(promise.by)
            elif isinstance(promise.motion, wire.ChangeRules):
                self.willing &= self.voted[promise.id]
                if room.rules != before.rules and self.asked[promise.id].keys() != {"hands"}:
                    self.staking = set()
        self.willing &= set(room.chairs)
        if room.last_hand > before.last_hand:
            dealt, players = [room.member(one) for one in room.lineup.members], len(room.chairs)
            assert {one.id for one in dealt[:players] if not one.bot} <= self.willing
            assert {one.id for one in dealt[players:]} <= self.staking

    def check_promises(self, before, configured):
        """Each agreed motion is still on show as pending, or has been withdrawn in words, or has just happened."""
        room, shown = self.room, public.room_state(self.room, Presence())
        pending, withdrawn = (
            {one.id for one in shown.agreed},
            {one.proposal.id: one for one in shown.withdrawn},
        )
        assert room.stage == "playing" or not pending
        assert room.last_hand == before.last_hand or not pending
        terms, done = {}, [promise for promise in self.promised if promise.id not in pending]
        self.promised = [promise for promise in self.promised if promise.id in pending]
        for promise in done:
            if promise.id in withdrawn:
                assert not isinstance(promise.motion, wire.ChangeRules | wire.Redraw | wire.EndMatch)
                assert text("en", f"server.{withdrawn[promise.id].reason}").endswith(".")
            elif isinstance(promise.motion, wire.ChangeRules):
                terms |= self.asked[promise.id]
            else:
                assert self.has_happened(promise, before)
        assert configured or terms_of(room) == terms_of(before) | terms

    def has_happened(self, promise, before):
        room = self.room
        match promise.motion:
            case wire.SwapIn(member):
                return promise.by in room.chairs and member not in room.chairs
            case wire.TakeBack(member):
                return room.holder(before.member(promise.by).keys.secret).id == member
            case wire.TurnOutside():
                return (
                    room.member(promise.by).outside
                    or promise.by in room.chairs
                    or promise.by not in self.staking
                )
            case wire.Redraw():
                return room.lot is not None and room.lot is not before.lot
            case wire.EndMatch():
                return room.stage == "over"

    @invariant()
    def a_finished_match_never_changes(self):
        match = self.room.match
        assert (match is not None and match.finished) == (self.room.stage == "over")
        if match and (match.finished or match.id in self.finished):
            assert self.finished.setdefault(match.id, match) == match
            shown = {member.id: member.total for member in public.member_states(self.room, Presence())}
            assert all(shown[person.id] == person.total for person in match.people)

    @invariant()
    def scores_sum_to_zero_among_those_who_played(self):
        assert sum(member.total for member in public.member_states(self.room, Presence())) == 0
        if match := self.room.match:
            played = {member for hand in match.hands for member in hand.members}
            assert {person.id for person in match.people} == played

    @invariant()
    def nobody_who_was_removed_gets_back_by_anything_that_they_kept(self):
        for keys, token in (kept for member in self.removed for kept in self.kept[member]):
            assert people.recoverable(self.room, keys.recovery) is None
            for credentials in (Credentials(token, keys.secret), Credentials(token), Credentials()):
                with pytest.raises(Forbidden):
                    identify(self.room, credentials)

    @invariant()
    def a_name_and_a_score_follow_their_person(self):
        shown = {member.id: member for member in public.member_states(self.room, Presence())}
        assert all(shown[member].total == points for member, points in self.points.items())
        assert all(member.name == self.names[member.id] for member in shown.values() if not member.bot)
        names = [member.name for member in self.room.members if member.keys]
        assert len(set(names)) == len(names)

    @invariant()
    def nobody_is_there_twice(self):
        seated = [member for member in self.room.chairs if member is not None]
        bots = [member.bot.number for member in self.room.members if member.bot]
        assert len(set(seated)) == len(seated) and len(set(bots)) == len(bots)

    @invariant()
    def someone_can_bring_about_a_deal(self):
        """Those who are online can. If no player is, the table rightly waits, and any one who returns can."""
        room, offline = self.room, set(self.offline)

        def presence(room):
            return presence_at(room, offline)

        def obeyed(room, member, command):
            with suppress(InputError):
                return changed(room, presence, lambda draft: obey(draft, member, command, presence))[0]
            return room

        for _ in range(6 if room.people else 0):
            waited_for = room.players or room.people
            if all(person.id in offline for person in waited_for):
                offline.remove(waited_for[-1].id)
            if room.stage == "playing" and not room.paused_by:
                room, _ = changed(room, presence, count)
            for member in presence(room).online:
                for command in self.ways_on(room):
                    room = obeyed(room, member, command)
                    if room.last_hand > self.room.last_hand:
                        return
        assert not room.people, "the table is stuck"

    def ways_on(self, room):
        if room.ballot:
            yield client.Vote(room.ballot.id, False)
        if not room.players:
            yield from (client.Sit(0), *(client.Propose(wire.SwapIn(bot.id)) for bot in room.seated[:1]))
        if None in room.chairs:
            yield client.FillBots("novice")
        if room.paused_by:
            yield client.Pause(False)
        yield from (client.Autopilot(True, player.id) for player in room.players if player.id in self.offline)
        yield client.Rematch() if room.stage == "over" else client.Ready()


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=120,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
