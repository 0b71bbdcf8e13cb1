"""Score books in a circle: one book has one copy, and the circle says who writes in it."""

from datetime import date, timedelta

import pytest

from tests.server.circles import CODE, NAMES, Phone, book, dealt, found, four, paid, won

FIRST, SECOND = paid("AAAAAAAAAAA2", 0, 1, 5), paid("AAAAAAAAAAA3", 0, 1, 7)
OWN = "ownbook0123456789"


def refused(answer):
    return answer[1].json()["key"].rpartition(".")[2]


def access(phone, book_id):
    return phone.ask("/api/books/mine", {"keys": [{"id": book_id, "code": CODE}]})


def test_a_book_never_counts_twice_however_its_copies_differ(server):
    ann, bo, chen, _ = four(server)
    original = book(FIRST, people=["ann", "Bobby", "Ｃhen", "Uncle"])
    assert bo.ask("/books", original)["people"] == [0, None, 2, None]
    book_id, _ = bo.add_book(original, [0, 1, 2, None])
    later = book(FIRST, SECOND, people=["ann", "Bobby", "Ｃhen", "Uncle"])
    corrected = book(paid(FIRST["id"], 0, 1, 6), people=["ann", "Bob", "Ｃhen", "Uncle"])
    for copy in (original, later, corrected):
        told = chen.ask("/books", copy)
        assert (told["known_as"], told["people"], told["writer"]) == (book_id, [0, 1, 2, None], False)
        assert refused(chen.add_book(copy)) == "book_twice"
    assert refused(chen.add_book(later, book_id=book_id)) == "not_your_book"
    assert bo.add_book(later, [0, 1, 2, None], book_id=book_id)[1].is_success
    assert refused(bo.add_book(original, book_id=book_id)) == "book_older"
    assert ann.points() == {"changsha": {"Ann": 12, "Bo": -12}}
    assert bo.refusal(f"/api/books/{book_id}", None, "DELETE") == "book_counts"


def test_each_game_and_books_without_rules_have_standings_of_their_own(server):
    ann = four(server)[0]
    gave = {"type": "give", "id": "a", "payers": [1, 2, 3], "payees": [0], "points": 2}
    ann.add_book(book(gave, preset="no_rules"))
    ann.add_book(book(paid("b", 0, 1, 5), preset="zhuanzhuan"))
    ann.add_book(book(won("c", 0), preset="hongzhong"))
    assert ann.points() == {
        "no_rules": {"Ann": 6, "Bo": -2, "Chen": -2, "Di": -2},
        "zhuanzhuan": {"Ann": 5, "Bo": -5},
        "hongzhong": {"Ann": 12, "Bo": -4, "Chen": -4, "Di": -4},
    }
    own = {one["family"]: one["best"] for one in ann.ask("/person", {"row": "p0", "period": ""})["families"]}
    assert own["hongzhong"]["family"] == "zhuanzhuan"
    table = ann.send("/csv", {"period": ""}).text
    assert '"Other games","Ann",6' in table and '"Hongzhong","Ann",12' in table


def test_books_written_by_a_program_are_told_apart_by_what_is_in_them(server):
    ann = four(server)[0]
    statuses = [ann.add_book(book(paid("1", 0, 1, points)))[1].status_code for points in (5, 6, 5)]
    assert statuses == [204, 204, 409]


@pytest.mark.parametrize(
    ("kind", "change", "key"),
    [
        ("edit", {"entry": paid(FIRST["id"], 0, 1, 6)}, "book_older"),
        ("edit", {"entry": FIRST | {"struck": True}}, "book_older"),
        ("add", {"entry": SECOND}, "book_older"),
        ("cover", {"cover": {"people": NAMES, "date": "2026-03-01"}}, "cover_differs"),
        ("cover", {"cover": {"people": [*NAMES[:3], "Eve"], "date": "2026-03-14"}}, "cover_differs"),
    ],
)
def test_a_file_overwrites_later_work_only_once_that_has_been_shown(server, kind, change, key):
    ann, file = four(server)[0], book(FIRST)
    book_id, _ = ann.add_book(file)
    ann.save(book_id, kind, **change)
    kept = ann.ask(f"/api/books/{book_id}")
    assert refused(ann.add_book(file, book_id=book_id)) == key
    told = ann.ask("/books", file)
    assert told["date"] == kept["sheet"]["cover"]["date"]
    if key == "book_older":
        assert told["lost"]["missing"] + told["lost"]["changed"] == [change["entry"]["id"]]
    assert refused(ann.add_book(file, book_id=book_id, over=told["revision"] - 1)) == key
    assert ann.ask(f"/api/books/{book_id}") == kept
    assert ann.add_book(file, book_id=book_id, over=told["revision"])[1].is_success
    assert ann.points() == {"changsha": {"Ann": 5, "Bo": -5}}


def test_a_book_of_this_server_moves_in_and_its_corrections_count(server):
    ann, bo, chen, _ = four(server)
    bo.ask(f"/api/books/{OWN}", book(FIRST), "PUT")
    names = {"people": [0, 1, 2, 3], "date": "2026-03-14"}
    assert chen.refusal(f"/books/{OWN}/names", names, headers={"Keeper-Code": "x"}) == "wrong_code"
    bo.ask(f"/books/{OWN}/names", names)
    bo.save(OWN, "edit", entry=paid(FIRST["id"], 0, 1, 6))
    assert ann.points() == {"changsha": {"Ann": 6, "Bo": -6}}
    assert access(bo, OWN)[0]["circle"] == {"id": ann.circle, "name": "Saturdays"}
    assert access(Phone(server), OWN) == []
    assert bo.ask(f"/api/books/{OWN}/link")["url"].endswith(f"#/c/{ann.state['link']}/book/{OWN}")
    other = found(server)
    other.key = ann.key
    other.circle = other.ask("/api/circles", {"settings": ann.state["settings"], "name": "Ann"})["link"][:20]
    assert other.refusal(f"/books/{OWN}/names", names | {"people": [0, None, None, None]}) == "missing"


def test_a_keeper_writes_in_anothers_book_only_while_a_keeper(server):
    ann, bo, chen, _ = four(server)
    book_id, _ = chen.add_book(book(FIRST))
    ann.change("set_keeper", person=1, keeper=True)
    bo.save(book_id, "add", entry=SECOND)
    ann.change("set_keeper", person=1, keeper=False)
    save = {"id": "x", "change": {"type": "edit", "entry": SECOND | {"struck": True}}}
    assert bo.refusal(f"/api/books/{book_id}/saves", save) == "not_your_book"
    assert [access(one, book_id)[0]["writer"] for one in (ann, bo, chen)] == [True, False, True]
    ann.change("remove_person", person=2)
    assert access(chen, book_id) == []


def test_points_follow_a_name_that_is_changed_in_the_book(server):
    ann = four(server)[0]
    ann.change("add_person", name="Eve")
    book_id, _ = ann.add_book(book(paid("1", 0, 3, 5), people=[*NAMES[:3], "Uncle"]), [0, 1, 2, None])
    ann.ask(f"/books/{book_id}/names", {"people": [0, 1, 2, 3], "date": "2025-12-31"})
    assert ann.points("2025") == {"changsha": {"Ann": 5, "Di": -5}}
    ann.save(book_id, "cover", cover={"people": ["陈阿姨", "BO", "Chen", "Eve", "Di"]})
    assert ann.ask(f"/books/{book_id}")["people"] == [None, 1, 2, 4, 3]
    assert ann.points() == {"changsha": {"陈阿姨": 5, "Eve": -5}}


def test_an_update_says_that_a_book_is_still_left_out(server):
    ann = four(server)[0]
    ann.change("leave_out", game=f"b{ann.add_book(book(FIRST))[0]}", out=True)
    assert ann.ask("/books", book(FIRST, SECOND))["left_out"] is True


def test_two_who_played_each_other_are_never_one_person(server):
    ann, bo, *_ = four(server)
    assert refused(ann.add_book(book(FIRST), [0, 1, 1, 3])) == "two_names"
    book_id, _ = ann.add_book(book(FIRST | {"id": "1"}, paid("2", 2, 3, 1)), [None, None, 2, 3])
    assert (
        ann.refusal(f"/books/{book_id}/names", {"people": [0, 0, 2, 3], "date": "2026-03-14"}) == "two_names"
    )
    assert ann.refused_change("merge_people", person=2, into=3) == "played_together"
    dealt([ann, bo])
    assert ann.refused_change("merge_people", person=1, into=0) == "played_together"


def test_a_guest_of_two_books_who_joins_is_offered_to_be_made_one(server):
    ann = four(server)[0]
    for points, name in ((5, "Eve"), (7, "ＥＶＥ")):
        ann.add_book(book(paid("1", 3, 0, points), people=[*NAMES[:3], name]), [0, 1, 2, None])
    assert ann.refused_change("claim_guest", guest="Eve", person=1) == "played_together"
    eve = ann.admit("eve")
    [offer] = ann.ask("/guests")
    assert (offer["books"], offer["namesake"]) == (2, 4)
    assert eve.refused_change("claim_guest", guest="Eve", person=4) == "keepers_only"
    ann.change("claim_guest", guest=offer["name"], person=4)
    assert (ann.points(), ann.ask("/guests")) == ({"changsha": {"eve": 12, "Ann": -12}}, [])


def test_a_book_that_is_dated_ahead_does_not_hide_tonight(server):
    ann = four(server)[0]
    ann.add_book(book(FIRST), evening=ann.state["tonight"])
    ann.add_book(book(SECOND), evening=str(date.today() + timedelta(365)))
    assert ann.points("latest") == {"changsha": {"Ann": 5, "Bo": -5}}


@pytest.mark.parametrize(("ahead", "offered"), [(-1, -1), (0, 0), (1, 0), (2, 2)])
def test_a_book_dated_by_the_calendar_after_midnight_is_offered_for_tonight(server, ahead, offered):
    ann = four(server)[0]
    tonight, sent = date.fromisoformat(ann.ask("")["tonight"]), book(FIRST)
    sent["cover"]["date"] = str(tonight + timedelta(ahead))
    assert ann.ask("/books", sent)["date"] == str(tonight + timedelta(offered))
