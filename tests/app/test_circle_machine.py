"""A circle under any order of admissions, codes, removals, merges, books, restores and moves to another server.

The machine keeps its own account of who each phone is, which codes hold and what each person has won, and asks
the application through its routes.
"""

import asyncio
import json
import time
from collections import Counter
from dataclasses import dataclass

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.server.circles import book, paid
from zhaniao.app import dispatch
from zhaniao.app.application import Application
from zhaniao.app.circles import owner
from zhaniao.app.config import AppConfig
from zhaniao.app.limits import Limits, Rate
from zhaniao.app.operations.definition import Call
from zhaniao.app.protocol.http import Invite
from zhaniao.offline.store import Draft

PHONES = [f"phone-{number}".ljust(20, "x") for number in range(6)]
STRANGER = "stranger".ljust(20, "x")
FREE = Rate(10**9, 10**9)
anyone = st.integers(0, 59)


class Host:
    """A store and workers that do everything at once, with the application on them."""

    def __init__(self, loop, groups=None):
        self.loop, self.groups = loop, groups or {}
        limits = Limits(messages=FREE, openings=FREE, guesses=FREE)
        self.app = Application(AppConfig(limits=limits), self, self)

    async def write(self, work, *given):
        draft = Draft(self.groups)
        result = work(draft, *given)
        self.groups = self.groups | draft.changed
        return result

    read = write
    processor_time = staticmethod(time.thread_time)

    async def run(self, _lane, work):
        return work()

    def send(self, phone, method, path, body=None, **query):
        async def sent():
            yield body if isinstance(body, bytes) else json.dumps(body).encode()

        async def invite(_route, code):
            return Invite(code, "", "", True)

        call = Call(self.app, "", "en", {"circle-key": phone}, invite)
        reply = self.loop.run_until_complete(dispatch.answer(call, method, f"/api/{path}", query, sent()))
        assert reply.status < 500, reply.body
        return reply

    def ask(self, *request, **query):
        """The answer, or None for a refusal."""
        reply = self.send(*request, **query)
        return json.loads(reply.body or b"true") if reply.status < 400 else None


@dataclass
class Code:
    text: str
    person: int
    by: int
    holds: bool = True


class CircleMachine(RuleBasedStateMachine):
    @initialize()
    def found(self):
        self.loop = asyncio.new_event_loop()
        self.host = Host(self.loop)
        body = {"settings": {"name": "Saturdays", "zone": "UTC"}, "name": "n0"}
        self.id, self.token = self.host.ask(PHONES[0], "POST", "circles", body)["link"].split(".")
        self.names, self.who, self.keepers, self.removed = {0: "n0"}, {PHONES[0]: 0}, {0}, set()
        self.codes, self.books, self.points, self.made = [], [], Counter(), 1
        for number in (1, 2, 3):
            self.admit(0, number, None)
        self.set_keeper(0, 1, True)
        self.back_up()

    def teardown(self):
        if hasattr(self, "loop"):
            self.loop.close()

    def member(self, number):
        return sorted(self.who)[number % len(self.who)]

    def keeper(self, number):
        """Mostly a keeper's phone, and now and then any."""
        phones = PHONES if number >= 50 else sorted(one for one in self.who if self.who[one] in self.keepers)
        return phones[number % len(phones)]

    def person(self, number):
        return sorted(self.names)[number % len(self.names)]

    def change(self, phone, kind, own=None, **fields):
        done = self.host.ask(phone, "POST", f"circles/{self.id}/changes", {"type": kind, **fields})
        assert not done or self.who[phone] in self.keepers | {own}
        return done

    def become(self, phone, person):
        self.who = {one: other for one, other in self.who.items() if other != person} | {phone: person}

    def end_codes(self, ends):
        for code in self.codes:
            code.holds &= not ends(code)

    @rule(by=anyone, phone=anyone, person=st.none() | anyone)
    def admit(self, by, phone, person):
        by, phone, name = self.keeper(by), PHONES[phone % len(PHONES)], f"n{self.made}"
        self.host.ask(phone, "POST", f"circle-doors/{self.id}", {"token": self.token, "name": name})
        waiting = self.host.ask(self.keeper(0), "GET", f"circles/{self.id}")["applicants"]
        person = None if person is None else self.person(person)
        if phone in self.who or not self.change(
            by, "admit_applicant", applicant=waiting[-1]["id"], person=person
        ):
            return
        if person is None:
            person, self.names[self.made], self.made = self.made, name, self.made + 1
        elif person in self.who.values():
            self.end_codes(lambda code: code.person == person)
        self.removed.discard(person)
        self.become(phone, person)

    @rule(by=anyone, person=anyone, own=st.booleans())
    def issue_code(self, by, person, own):
        phone = self.member(by) if own else self.keeper(by)
        person = self.who[phone] if own else self.person(person)
        if link := self.host.ask(phone, "POST", f"circles/{self.id}/people/{person}/code"):
            assert self.who[phone] in self.keepers | {person}
            self.end_codes(lambda code: code.person == person)
            self.codes.append(Code(link["code"], person, self.who[phone]))

    @precondition(lambda self: self.codes)
    @rule(phone=anyone, code=anyone)
    def use_code(self, phone, code):
        phone, code = PHONES[phone % len(PHONES)], self.codes[code % len(self.codes)]
        entered = self.host.ask(phone, "POST", "circle-codes", {"code": code.text})
        assert bool(entered) == (code.holds and self.who.get(phone, code.person) == code.person)
        if entered:
            self.become(phone, code.person)

    @rule(by=anyone, person=anyone, keeper=st.booleans())
    def set_keeper(self, by, person, keeper):
        person = self.person(person)
        if not self.change(self.keeper(by), "set_keeper", person=person, keeper=keeper):
            return
        if keeper and person not in self.removed:
            self.keepers.add(person)
        else:
            self.keepers.discard(person)
            self.end_codes(lambda code: code.by == person != code.person)

    @rule(by=anyone, person=anyone)
    def remove(self, by, person):
        person = self.person(person)
        if self.change(self.keeper(by), "remove_person", own=person, person=person):
            self.removed.add(person)
            self.keepers.discard(person)
            self.who = {phone: other for phone, other in self.who.items() if other != person}
            self.end_codes(lambda code: person in (code.person, code.by))

    @rule(by=anyone, person=anyone)
    def put_back(self, by, person):
        if self.change(self.keeper(by), "restore_person", person=self.person(person)):
            self.removed.discard(self.person(person))

    @rule(by=anyone, person=anyone, name=st.sampled_from(["Ann", "Bo", "Chen"]))
    def rename(self, by, person, name):
        person = self.person(person)
        if self.change(self.keeper(by), "rename_person", own=person, person=person, name=name):
            self.names[person] = name

    @rule(by=anyone, person=anyone, into=anyone)
    def merge(self, by, person, into):
        person, into = self.person(person), self.person(into)
        if not self.change(self.keeper(by), "merge_people", person=person, into=into):
            return
        assert not any({person, into} <= players for players in self.books)
        self.books = [{into if one == person else one for one in players} for players in self.books]
        # The phone that became one of them last is the one that stays.
        for phone in [one for one, other in self.who.items() if other in (person, into)]:
            self.who.pop(phone, None)
            self.become(phone, into)
        for code in self.codes:
            code.person, code.by = (into if one == person else one for one in (code.person, code.by))
        if person in self.keepers:
            self.keepers = self.keepers - {person} | {into}
        if person not in self.removed:
            self.removed.discard(into)
        if person in self.points:
            self.points[into] += self.points.pop(person)
        del self.names[person]

    @rule(by=anyone, winner=anyone, loser=anyone)
    def add_book(self, by, winner, loser):
        people, points = [self.person(winner), self.person(loser)], len(self.books) + 1
        query = {"people": json.dumps([*people, None, None]), "evening": "2026-03-14"}
        path = f"circles/{self.id}/books/{points:016}"
        added = self.host.ask(self.member(by), "PUT", path, book(paid("1", 0, 1, points)), **query)
        assert bool(added) == (people[0] != people[1])
        if added:
            self.books.append({*people})
            self.points.update({people[0]: points, people[1]: -points})

    @rule(by=anyone)
    def move_to_another_server(self, by):
        phone = self.keeper(by)
        exported = self.host.send(phone, "GET", f"circles/{self.id}/file")
        assert (exported.status == 200) == (self.who.get(phone) in self.keepers)
        if exported.status == 200:
            self.host = Host(self.loop)
            assert self.host.ask(phone, "POST", "circle-files", exported.body)
            self.who = {phone: self.who[phone]}

    @rule()
    def back_up(self):
        self.backup = self.host.groups

    @rule()
    def a_restore_lets_nobody_back_in(self):
        restored = Host(self.loop, self.backup)
        self.loop.run_until_complete(
            restored.write(owner.keep_out, owner.all_circles(Draft(self.host.groups)))
        )
        for phone in PHONES:
            state = restored.ask(phone, "GET", f"circles/{self.id}")
            assert not state or phone in self.who
            if state and next(one for one in state["people"] if one["id"] == state["you"])["keeper"]:
                assert self.who[phone] in self.keepers
        self.check_ended_codes(restored)

    def check_ended_codes(self, host):
        for code in self.codes:
            assert code.holds or not host.ask(STRANGER, "POST", "circle-codes", {"code": code.text})

    @invariant()
    def nobody_gets_back_by_what_they_kept(self):
        states = {phone: self.host.ask(phone, "GET", f"circles/{self.id}") for phone in PHONES}
        assert {phone: state["you"] for phone, state in states.items() if state} == self.who
        self.check_ended_codes(self.host)

    @invariant()
    def a_name_and_a_score_follow_their_person(self):
        families = self.host.ask(self.member(0), "POST", f"circles/{self.id}/standings", {})["families"]
        rows = {
            row["who"]["key"]: (row["who"]["name"], row["points"]) for one in families for row in one["rows"]
        }
        assert rows == {f"p{one}": (self.names[one], points) for one, points in self.points.items()}


TestCircle = CircleMachine.TestCase
TestCircle.settings = settings(
    max_examples=40,
    stateful_step_count=30,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
