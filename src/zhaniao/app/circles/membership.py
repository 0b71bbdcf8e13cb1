"""Decides who is in a circle, and what each may change. After an `InputError` the circle must be thrown away."""

from secrets import compare_digest
from typing import Final

from zhaniao.app.circles.evenings import zone_named
from zhaniao.app.circles.model import Applicant, Circle, Person, PersonId
from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.protocol import circle as wire
from zhaniao.app.refusals import NotFound, TooMany
from zhaniao.app.rooms.people import MAX_NAME
from zhaniao.app.tokens import new_id
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name, name_key

MOST_MEMBERS: Final = 100
MOST_PEOPLE: Final = 500
"""With those who have been removed or merged."""
MOST_APPLICANTS: Final = 30
LONGEST_TITLE: Final = 24


def found(settings: wire.CircleSettings, name: str, phone: str, now: float) -> Circle:
    rules = HouseRules.of(settings.rules.preset, settings.rules.options)
    circle = Circle(name="", zone="", rules=rules, hands=None)
    _configure(circle, settings)
    founder = _add(circle, name)
    founder.keeper = True
    move(circle, founder, phone, founder.id, now)
    return circle


def _configure(circle: Circle, settings: wire.CircleSettings) -> None:
    zone_named(settings.zone)
    circle.name, circle.zone = _tidy(settings.name, LONGEST_TITLE), settings.zone
    circle.rules, circle.hands = HouseRules.of(settings.rules.preset, settings.rules.options), settings.hands


def _tidy(typed: str, longest: int = MAX_NAME) -> str:
    name = clean_name(typed)
    if not 1 <= len(name) <= longest:
        raise InputError("circle.error.name_length", most=longest)
    return name


def _free_name(circle: Circle, typed: str, owner: Person | None = None) -> str:
    name = _tidy(typed)
    other = circle.named(name)
    if other and other is not owner and name_key(other.name) == name_key(name):
        raise InputError("circle.error.name_taken", name=name)
    return name


def _add(circle: Circle, typed: str) -> Person:
    circle.people.append(Person(len(circle.people), _free_name(circle, typed)))
    return circle.people[-1]


def check_link(circle: Circle | None, token: str) -> Circle:
    if circle is None or not compare_digest(token.encode(), circle.token.encode()):
        raise NotFound("circle.error.no_circle")
    return circle


def door(circle: Circle, phone: str | None) -> wire.CircleDoor:
    """Return all that one who has only the link is told."""
    asked = next((one.name for one in circle.applicants if one.phone == phone), None)
    former = next((one for one in circle.people if phone and one.former_phone == phone), None)
    member = circle.holder(phone) is not None
    return wire.CircleDoor(
        circle.name, member, asked, ("removed" if former.removed else "moved") if former else None
    )


def apply(circle: Circle, typed: str, phone: str) -> None:
    """Ask to join. Asking again only changes the name."""
    if circle.holder(phone):
        return
    _forget_applicant(circle, phone)
    if len(circle.applicants) >= MOST_APPLICANTS:
        raise TooMany("circle.error.many_applicants")
    circle.last_applicant += 1
    circle.applicants.append(Applicant(circle.last_applicant, _tidy(typed), phone))


def _forget_applicant(circle: Circle, phone: str) -> None:
    circle.applicants = [one for one in circle.applicants if one.phone != phone]


def move(circle: Circle, person: Person, phone: str, by: PersonId | None, now: float) -> None:
    """Make `phone` this person, in place of any other."""
    holder = circle.holder(phone)
    if holder is person:
        return
    if holder:
        raise InputError("circle.error.someone_else", name=holder.name)
    _give_phone(person, phone, by, now)
    for other in circle.people:
        if other.former_phone == phone:
            other.former_phone = None
    _forget_applicant(circle, phone)


def _give_phone(person: Person, phone: str, by: PersonId | None, now: float) -> None:
    person.former_phone = person.phone or person.former_phone
    person.replaced = person.former_phone not in (None, phone)
    person.phone, person.since, person.let_in_by = phone, now, by


def use_code(circle: Circle, code: str, phone: str, now: float) -> None:
    """Make `phone` the person whose code has this hash."""
    for person in circle.people:
        if person.code == code:
            return move(circle, circle.counted_as(person.id), phone, person.code_by, now)
    raise NotFound("circle.error.wrong_code")


def issue_code(circle: Circle, phone: str | None, person_id: PersonId, code: str) -> None:
    """Give a person the code that has this hash: oneself, or as a keeper anyone."""
    person = circle.person(person_id)
    by = person if person is circle.member(phone) else circle.keeper(phone)
    if person.removed:
        raise InputError("circle.error.no_person")
    give_code(circle, person, by, code)


def give_code(circle: Circle, person: Person, by: Person, code: str | None) -> None:
    """End every code that opens this person, and give them this one instead."""
    for other in circle.people:
        if other.merged_into == person.id:
            other.code = None
    person.code, person.code_by, person.codes = code, by.id, person.codes + 1


def author(circle: Circle, phone: str | None, asked: wire.CircleChange) -> Person:
    """Find who asks for a change, if they may. A member may rename themselves and leave; all else is for keepers."""
    own = isinstance(asked, wire.RenamePerson | wire.RemovePerson) and asked.person == circle.member(phone).id
    return circle.member(phone) if own else circle.keeper(phone)


def change(circle: Circle, phone: str | None, asked: wire.CircleChange, now: float) -> None:
    _change(circle, author(circle, phone, asked), asked, now)
    if len(circle.members) > MOST_MEMBERS or len(circle.people) > MOST_PEOPLE:
        raise InputError("circle.error.full", most=MOST_MEMBERS)
    if not any(person.keeper and person.phone for person in circle.members):
        raise InputError("circle.error.last_keeper")


def _change(circle: Circle, by: Person, asked: wire.CircleChange, now: float) -> None:
    match asked:
        case wire.ConfigureCircle(settings):
            _configure(circle, settings)
        case wire.ChangeLink():
            circle.token, circle.applicants = new_id(), []
        case wire.AddPerson(name):
            _add(circle, name)
        case wire.AdmitApplicant(applicant_id, person_id):
            applicant = _applicant(circle, applicant_id)
            person = _add(circle, applicant.name) if person_id is None else circle.person(person_id)
            person.removed = False
            if person.phone:
                # The phone that is replaced may be lost, and it has kept its code.
                give_code(circle, person, by, None)
            move(circle, person, applicant.phone, by.id, now)
        case wire.DeclineApplicant(applicant_id):
            _forget_applicant(circle, _applicant(circle, applicant_id).phone)
        case wire.RenamePerson(person_id, name):
            person = circle.person(person_id)
            person.name = _free_name(circle, name, person)
        case wire.MergePeople(person_id, into):
            _merge(circle, circle.person(person_id), circle.person(into), by, now)
        case wire.RemovePerson(person_id):
            _remove(circle.person(person_id))
        case wire.RestorePerson(person_id):
            circle.person(person_id).removed = False
        case wire.SetKeeper(person_id, keeper):
            person = circle.person(person_id)
            person.keeper = keeper and not person.removed
        case wire.LeaveOut(game, out):
            if out:
                circle.left_out.setdefault(game, by.id)
            else:
                circle.left_out.pop(game, None)


def _applicant(circle: Circle, applicant_id: int) -> Applicant:
    for applicant in circle.applicants:
        if applicant.id == applicant_id:
            return applicant
    raise InputError("circle.error.no_applicant")


def _remove(person: Person) -> None:
    person.former_phone = person.phone or person.former_phone
    person.removed, person.keeper, person.phone = True, False, None


def _merge(circle: Circle, person: Person, into: Person, by: Person, now: float) -> None:
    """Make two people one. Both their codes hold, and of two phones the newer stays."""
    if person is into:
        raise InputError("circle.error.no_person")
    if person.phone and (not into.phone or person.since > into.since):
        _give_phone(into, person.phone, by.id, now)
    elif person.phone:
        person.former_phone = person.phone
        into.replaced, into.since, into.let_in_by = True, now, by.id
    into.keeper, into.removed = into.keeper or person.keeper, into.removed and person.removed
    person.keeper, person.phone = False, None
    for other in circle.people:
        if other is person or other.merged_into == person.id:
            other.merged_into = into.id


def catch_up(restored: Circle, today: Circle) -> None:
    """Give a circle from a backup today's answer to who is who, for everyone whom the backup knows."""
    restored.token, restored.applicants, restored.revision = today.token, [], today.revision
    pairs = [(one, today.counted_as(one.id)) for one in restored.people[: len(today.people)]]
    for person, now in pairs:
        if person.code not in today.codes_of(now):
            person.code, person.codes = None, now.codes + 1
        if person.phone != now.phone:
            person.former_phone, person.phone = person.phone or person.former_phone, None
        if now.removed and person.active:
            _remove(person)
    for person, now in pairs:
        if person.active:
            if now.id == person.id and not restored.holder(now.phone):
                person.phone = now.phone
            person.keeper = now.keeper
