"""A circle's file with made-up results, for the benchmark and for tests that need years of play."""

from msgspec import Raw
from msgspec.structs import replace

from zhaniao.app.circles import file
from zhaniao.app.circles.model import Circle, FiledBook, Person
from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.matches.model import Bot, Participant, PlayedHand, StoredMatch, Win, with_hand
from zhaniao.app.tokens import new_id
from zhaniao.codec import encode

RULES = [HouseRules.of(family, {}) for family in ("changsha", "suanfan")]


def made_match(random, people, started, hands, minutes=5, suanfan=0.2):
    """`people` has a person's id for each of four members, or None for a bot. Each hand is Suanfan by chance."""
    participants = [
        Participant(member, bot=Bot("veteran", 0))
        if person is None
        else Participant(member, f"n{person}", person=person)
        for member, person in enumerate(people, 1)
    ]
    match = StoredMatch(id=new_id(), number=1, solo=False, started=started, ended=started, finished=True)
    for number in range(1, hands + 1):
        members = tuple(random.sample(range(1, 5), 4))
        value, giver, each = random.randint(0, 2), random.choice([None, members[1]]), random.randint(1, 20)
        points = (3 * each, -each, -each, -each) if giver is None else (each, -each, 0, 0)
        how, patterns = "self_draw" if giver is None else "discard", ("all_pungs", "one_suit")[:value]
        win = Win(members[0], giver, how, value, patterns, points[0])
        hand = PlayedHand(number, number, started + 60 * minutes * number, 4, members, points, (win,), ())
        match = with_hand(match, hand, RULES[random.random() < suanfan], participants)
    return match


def circle_file(names, matches, zone="Asia/Shanghai", books=None):
    """`books` has, for each id, who its four names are and its rows."""
    people = [Person(place, name, keeper=place == 0) for place, name in enumerate(names)]
    circle = Circle(name="made", zone=zone, rules=RULES[0], hands=None, people=people)
    lines = [file.MatchLine(replace(match, circle=circle.id)) for match in matches]
    for book_id, (who, rows) in (books or {}).items():
        cover = {"people": [*"abcd"], "date": "2025-06-01"}
        entries = [{"type": "rules", "id": "rules", "preset": "changsha"}, *rows]
        book = {"format": "zhaniao-book", "version": 1, "cover": cover, "entries": entries}
        lines.append(file.BookLine(book_id, FiledBook(0, 0, tuple(who)), Raw(encode(book))))
    return b"".join(map(file.line, [file.head_of(circle, 0), *lines, file.End(len(lines))]))
