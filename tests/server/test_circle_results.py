"""Standings, a person's page and the spreadsheet."""

import csv
import io
import secrets
from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from benchmarks.made_circles import circle_file, made_match
from tests.server.circles import NAMES, Phone, book, found, four, paid, played, won
from tests.server.clients import host
from tests.server.scenes import QUIET, WINNING_HANDS, script
from zhaniao.app.circles import index

BIG = {"all_pungs": 1}


def at(day, hour):
    """The hour is UTC."""
    return datetime(2026, 3, day, hour, tzinfo=UTC).timestamp()


def imported(server, file):
    return Phone(server).imports(file)


@pytest.mark.parametrize("seed", range(3))
def test_standings_equal_the_sum_of_their_matches_whatever_keepers_do(server, seed):
    """The sums are made here, from what each match's and book's own page says."""
    random, people = Random(seed), [f"n{number}" for number in range(9)]
    days = [at(day, 12) for day in (1, 2, 30)] + [at(1, 12) + 40 * 86400, at(1, 12) + 400 * 86400]
    seats = [[*random.sample(range(9), 3), random.choice([None, 9])] for _ in range(5)]
    matches = [made_match(random, one, random.choice(days), 3) for one in seats]
    keeper = imported(server, circle_file([*people, "n9"], matches))
    books, merged, out = {}, {}, set()

    def counted(person):
        return counted(merged[person]) if person in merged else person

    def entry(row):
        first, second = random.sample(range(4), 2)
        return random.choice(
            [paid(row, first, second, random.randint(1, 50)), won(row, first, second, BIG), won(row, first)]
        )

    def add_book():
        who = [*random.sample([one for one in range(10) if one not in merged], 3), None]
        day = datetime.fromtimestamp(random.choice(days), UTC).date().isoformat()
        rows = [entry(f"{secrets.token_hex(4)}") for _ in range(3)]
        book_id, response = keeper.add_book(book(*rows, people=["a", "b", "c", "guest"]), who, day)
        assert response.is_success, response.text
        books[book_id] = who, day, [row["id"] for row in rows]

    def correct():
        book_id = random.choice([*books])
        keeper.save(
            book_id, "edit", entry=entry(random.choice(books[book_id][2])) | {"struck": random.random() < 0.3}
        )

    def change_family():
        rules = {
            "type": "rules",
            "id": secrets.token_hex(4),
            "preset": random.choice(["changsha", "suanfan"]),
        }
        book_id = random.choice([*books])
        keeper.save(book_id, "add", entry=rules, before=random.choice(books[book_id][2]))

    def merge():
        left = [one for one in range(10) if one not in merged]
        person = random.choice(left[1:])
        into = random.choice([one for one in left if one != person])
        companies = [*seats, *(who for who, *_ in books.values())]
        if any({person, into} <= {*map(counted, company)} for company in companies):
            assert keeper.refused_change("merge_people", person=person, into=into) == "played_together"
        else:
            merged[person] = into
            keeper.change("merge_people", person=person, into=into)

    def remove():
        keeper.change(
            "remove_person", person=random.choice([one for one in range(1, 10) if one not in merged])
        )

    def exclude():
        game = random.choice([*(f"m{match.id}" for match in matches), *(f"b{one}" for one in books)])
        keeper.change("leave_out", game=game, out=game not in out)
        out.symmetric_difference_update({game})

    pages = {match.id: keeper.ask(f"/api/matches/{match.id}") for match in matches}

    def gains():
        for match, who in zip(matches, seats, strict=True):
            day = datetime.fromtimestamp(match.started, UTC).date().isoformat()
            for hand in pages[match.id]["results"] if f"m{match.id}" not in out else ():
                for member, points in zip(hand["members"], hand["points"], strict=True):
                    person = who[member - 1]
                    yield day, hand["family"], "bots" if person is None else f"p{counted(person)}", points
        for book_id, (who, day, _) in books.items():
            sheet = keeper.ask(f"/api/books/{book_id}")["sheet"]
            for row in sheet["rows"][1:] if f"b{book_id}" not in out else ():
                family = sheet["rulings"][row["table"]["ruling"]]["preset"]
                for person, points in zip(who, row["points"], strict=True):
                    yield day, family, "gguest" if person is None else f"p{counted(person)}", points

    add_book()
    for _ in range(20):
        steps = [add_book, correct, correct, change_family, exclude, exclude, remove]
        random.choice(steps + [merge] * (len(merged) < 6))()
        everything = list(gains())
        day = random.choice(everything)[0]
        for period in ("", day[: random.choice([4, 7, 10])]):
            expected, shown, listed = Counter(), Counter(), Counter()
            for evening, family, row, points in everything:
                expected[family, row] += points * evening.startswith(period)
            for table in keeper.ask("/standings", {"period": period})["families"]:
                assert sum(row["points"] for row in table["rows"]) == 0
                shown.update({(table["family"], row["who"]["key"]): row["points"] for row in table["rows"]})
            for game in keeper.ask("/games", {"period": period})["games"]:
                assert (game["left_out_by"] is not None) == (game["key"] in out)
                if game["key"] not in out:
                    listed.update(
                        {(game["family"], one["who"]["key"]): one["points"] for one in game["scores"]}
                    )
            assert shown == expected == listed
    before = keeper.ask("/standings", {})
    server.call(server.services.store.write(lambda data: data.delete(index.INDEX, keeper.circle)))
    keeper.change("change_link")
    assert keeper.ask("/standings", {}) == before


@pytest.mark.parametrize(
    ("zone", "started", "evening"),
    [
        ("Asia/Shanghai", at(14, 17), "2026-03-14"),  # 1 in the morning
        ("Asia/Shanghai", at(14, 22), "2026-03-15"),
        ("America/Vancouver", at(15, 12), "2026-03-14"),  # 5 in the morning, in summer time
        ("America/Vancouver", at(15, 13), "2026-03-15"),
        ("Asia/Shanghai", at(31, 19), "2026-03-31"),
    ],
)
def test_an_evening_runs_past_midnight_in_the_circles_zone(server, zone, started, evening):
    keeper = imported(server, circle_file(NAMES, [made_match(Random(1), range(4), started, 8)], zone))
    assert keeper.ask("/standings", {"period": "latest"})["period"]["period"] == evening
    assert keeper.points(evening[:7]) == keeper.points(evening) == keeper.points() != {}


def test_a_match_that_is_taken_up_days_later_counts_for_both_evenings(server):
    match = made_match(Random(1), range(4), at(3, 12), 2, minutes=3 * 24 * 60)
    keeper = imported(server, circle_file(NAMES, [match]))
    assert [(game["evening"], game["hands"]) for game in keeper.ask("/games", {})["games"]] == [
        ("2026-03-09", 1),
        ("2026-03-06", 1),
    ]
    period = keeper.ask("/standings", {"period": "2026-03-07"})["period"]
    assert (period["earlier"], period["later"]) == ("2026-03-06", "2026-03-09")


def test_a_damaged_index_is_made_anew_and_a_damaged_match_is_owned_up_to(own_server):
    server = own_server()
    ann = four(server)[0]
    book_id, _ = ann.add_book(book(paid("1", 0, 1, 5)))
    played([ann])

    def damage(collection):
        spoil = "UPDATE entries SET checksum = 0 WHERE collection = ? AND length(value) > 20"
        server.call(server.services.store.write(lambda data: data.execute(spoil, [collection]).rowcount))

    damage(index.INDEX)
    damage("matches")
    ann.save(book_id, "edit", entry=paid("1", 0, 1, 6))
    assert ann.points() == {"changsha": {"Ann": 6, "Bo": -6}}
    assert ann.ask("/standings", {})["unreadable"] == 1


def test_a_persons_page_adds_up_tables_and_books_and_each_number_opens_its_games(server):
    phones = four(server)
    ann, seat = phones[0], played(phones[:2])[0]
    online = seat.room["results"][0]["points"]
    rows = (
        won("1", 0, 1, BIG),
        won("2", 1, 0, BIG),
        {"type": "drawn", "id": "3", "next_dealer": 0},
        won("4", 2),
    )
    book_id, _ = ann.add_book(book(*rows, people=["Ann", "Bo", "Chen", "Uncle"]), [0, 1, 2, None])
    totals = ann.ask(f"/api/books/{book_id}")["sheet"]["totals"]
    assert ann.points()["changsha"] == {
        "Ann": online[0] + totals[0],
        "Bo": online[1] + totals[1],
        "Chen": totals[2],
        "Uncle": totals[3],
        "bots": sum(online[2:]),
    }
    [page] = ann.ask("/person", {"row": "p0"})["families"]
    counts = {"hands": 5, "wins": 2, "self_draws": 1, "dealt_in": 1, "big_hands": 1}
    assert {key: page["totals"][key] for key in counts} == counts
    assert page["totals"]["curve"] == [totals[0], totals[0] + online[0]]
    for having, number in counts.items():
        assert (
            sum(game["count"] for game in ann.ask("/games", {"row": "p0", "having": having})["games"])
            == number
        )
    bo = page["rivals"][0]
    assert (bo["who"]["name"], bo["games"], bo["gave"], bo["took"]) == ("Bo", 2, 1, 1)
    for having in ("ahead", "behind", "gave", "took"):
        games = ann.ask("/games", {"row": "p0", "against": "p1", "having": having})["games"]
        assert sum(game["count"] for game in games) == bo[having]
    assert (page["best"]["id"], page["best"]["hand"], page["best"]["patterns"]) == (book_id, 1, ["all_pungs"])
    ann.change("leave_out", game=f"b{book_id}", out=True)
    best = ann.ask("/person", {"row": "p0"})["families"][0]["best"]
    assert (best["id"], best["points"], best["member"]) == (seat.room["match_id"], online[0], seat.id)
    assert ann.ask(f"/api/matches/{best['id']}/hands/{best['hand']}")["names"][0] == "Ann"


def test_one_who_plays_only_against_bots_has_the_same_page(server):
    keys, won_points = [], 0
    for _ in range(2):
        script(server, WINNING_HANDS, "5s")
        me = host(server, "changsha", QUIET, solo=True, name="")
        me.until(lambda me: me.info).act("win").until(lambda me: me.room["results"])
        keys, won_points = [*keys, me.key], won_points + me.me["total"]
    asked = {"keys": keys, "selection": {"row": "p0"}}
    [page] = Phone(server).ask("/api/own/person", asked)["families"]
    assert (page["totals"]["points"], page["totals"]["self_draws"]) == (won_points, 2)
    assert [(one["who"]["kind"], one["ahead"]) for one in page["rivals"]] == [("bots", 2)]
    assert Phone(server).ask("/api/own/games", asked)["total"] == 2


def test_the_csv_keeps_names_as_text_and_shows_what_is_left_out(server):
    ann = found(server, "=1+1")
    ann.add_book(book(paid("1", 0, 1, 5)), [0, None, None, None])
    other, _ = ann.add_book(book(paid("2", 0, 1, 9)), [0, None, None, None], "2026-03-15")
    ann.change("leave_out", game=f"b{other}", out=True)
    rows = list(csv.reader(io.StringIO(ann.send("/csv", {"period": "2026-03"}).content.decode("utf-8-sig"))))
    assert [row[1:3] for row in rows[1:3]] == [["'=1+1", "5"], ["Bo (guest)", "-5"]]
    assert [(row[2], row[10], row[-1]) for row in rows[5:]] == [
        ("5", "14", ""),
        ("-5", "14", ""),
        ("9", "15", "'=1+1"),
        ("-9", "15", "'=1+1"),
    ]
