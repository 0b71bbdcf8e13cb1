"""A circle's table. Its members' phones stand in for seats' secrets, and its people have the circle's names."""

from zhaniao.app.protocol.client import Join
from zhaniao.app.protocol.room import Pace
from zhaniao.app.protocol.server import Notice
from zhaniao.app.rooms import people
from zhaniao.app.rooms.access import Credentials
from zhaniao.app.rooms.state import CircleOfRoom, Keys, Room, Terms


def open_room(circle: CircleOfRoom, phone: str, terms: Terms, pace: Pace) -> Room:
    """Make a room of the circle, with the member who has `phone` as its host in the first chair."""
    chairs = terms.rules.built().players
    room = Room(code="", solo=False, terms=terms, pace=pace, chairs=[None] * chairs, circle=circle)
    people.join(room, Keys(phone), Credentials(secret=phone), Join("", sit=True))
    return room


def follow_circle(room: Room) -> list[Notice]:
    """Bring the table's people into line with the circle. No phone is given tiles that were dealt to another."""
    circle, news = room.circle, []
    if circle is None:
        return []
    for member in room.members:
        if member.keys is None:
            continue
        person = next((one for one in circle.people if member.person in (one.id, *one.merged)), None)
        holder = room.owner(person.phone) if person else None
        if person is None or (
            holder and holder is not member and holder.person in (person.id, *person.merged)
        ):
            people.dissolve(room, member)
            continue
        member.person, member.name = person.id, person.name
        if holder is member:
            member.moving = False
        elif not room.in_hand(member) and holder is None:
            member.keys, member.autopilot = Keys(person.phone), None
            member.moving = member.ready = False
            news += [] if member.left else [Notice("moved", member.id)]
        elif not member.moving:
            # Unless the old phone is still playing, a bot has to finish the hand.
            member.moving = True
            member.autopilot = member.autopilot or ("absent" if member.id in room.chairs else None)
            news.append(Notice("moving", member.id))
    return news
