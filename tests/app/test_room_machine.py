"""The pure room under any order of comings, goings, votes, drop-outs, hands, rematches and restarts."""

from contextlib import suppress
from functools import cache
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support.random_play import lumpy_wall, step
from zhaniao.app.protocol import client
from zhaniao.app.protocol import room as wire
from zhaniao.app.protocol.http import OpenTable
from zhaniao.app.protocol.server import Decided
from zhaniao.app.rooms import commands, people, progress, public
from zhaniao.app.rooms.access import Credentials
from zhaniao.app.rooms.state import Keys, Presence, Room
from zhaniao.codec import decode, encode
from zhaniao.engine.deal import Deal
from zhaniao.errors import InputError
from zhaniao.locales import text
from zhaniao.rules import get_rules, resolved

OPTIONS = {"birds": (0, 2, 6), "bird_mode": ("add", "double"), "outside_birds": (0, 1), "base": (1, 3)}
CHANGES = [(key, value) for key, values in (OPTIONS | {"hands": (1, 2, 3, None)}).items() for value in values]
anyone = st.integers(0, 59)


@cache
def finished_deal(outsiders, seed):
    """A room takes only a hand's points and its next dealer, so one under other options does as well."""
    rules, random = get_rules(options={"outside_birds": 1}), Random(seed)
    deal = Deal(rules, lumpy_wall(rules, random), outsiders)
    while not deal.over:
        step(deal, random)
    return deal


WALL = finished_deal(0, 0).wall


def changed(room, presence, edit):
    """A copy of the room after one change, made as `Commits` makes it, and the news of it."""
    draft, random = decode(encode(room), Room), Random(0)
    news = [*(edit(draft) or []), *commands.follow_up(draft, presence(draft), random)]
    if progress.hand_is_due(draft, presence(draft)):
        progress.deal_hand(draft, WALL, 0.0)
    return draft, news


def presence_at(room, offline):
    here = {person.id for person in room.people}
    return Presence(here - offline, here & offline)


def obey(room, member, command, presence):
    return commands.obey(room, room.member(member), command, presence(room))


def terms_of(room):
    return {"hands": room.terms.hands} | resolved(room.rules)


def count(room, seed=0):
    progress.count_hand(room, finished_deal(len(room.lineup.members) - len(room.chairs), seed), 0.0)


class Table(RuleBasedStateMachine):
    @initialize(friends=st.integers(0, 3), watchers=st.integers(0, 2), hands=st.sampled_from([1, 2, None]))
    def open(self, friends, watchers, hands):
        self.offline, self.joined = set(), 0
        self.asked = {}
        """What each proposal asks for, as its proposer meant it."""
        self.promised, self.finished = [], {}
        request = OpenTable(name="host", rules=wire.RulesChoice(options={"outside_birds": 1}), hands=hands)
        self.room = people.open_room(request, Keys("host", "host"))
        for place in range(friends + watchers):
            self.join(sit=place < friends)
        self.obey(self.room.people[0], client.FillBots("novice"))
        self.get_ready()

    def presence(self, room):
        return presence_at(room, self.offline)

    def change(self, edit=lambda room: None):
        before = self.room
        try:
            self.room, news = changed(before, self.presence, edit)
        except InputError:
            return False
        self.promised += [told.proposal for told in news if isinstance(told, Decided) and told.agreed]
        self.check_promises(before)
        return True

    def obey(self, member, command):
        return self.change(lambda room: obey(room, member.id, command, self.presence))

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

    @rule(sit=st.booleans())
    def join(self, sit):
        self.joined += 1
        name = f"guest {self.joined}"
        self.change(lambda room: people.join(room, Keys(name, name), Credentials(), client.Join(name, sit)))

    @rule(pick=anyone)
    def leave(self, pick):
        self.ask(pick, client.Leave())

    @rule(pick=anyone)
    def come_back(self, pick):
        if gone := [member for member in self.room.members if member.left and member.keys]:
            keys = gone[pick % len(gone)].keys
            self.change(lambda room: people.recover(room, keys, Credentials()))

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
            self.obey(player, client.Ready())

    @precondition(lambda self: self.room.stage == "playing" and not self.room.paused_by)
    @rule(seed=st.integers(0, 2))
    def finish_the_hand(self, seed):
        assert self.change(lambda room: count(room, seed))

    @rule(void=st.booleans())
    def restart(self, void):
        """The room is read back, as it is at every change, and nobody is connected or absent yet."""
        self.presence = lambda room: Presence()
        self.change(
            lambda room: progress.void_hand(room, "updated") if void and room.stage == "playing" else None
        )
        del self.presence
        self.change()

    def check_promises(self, before):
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
        assert terms_of(room) == terms_of(before) | terms

    def has_happened(self, promise, before):
        room = self.room
        match promise.motion:
            case wire.SwapIn(member):
                return promise.by in room.chairs and member not in room.chairs
            case wire.TakeBack(member):
                return room.holder(before.member(promise.by).keys.secret).id == member
            case wire.TurnOutside():
                return room.member(promise.by).outside or promise.by in room.chairs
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
    max_examples=100,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
