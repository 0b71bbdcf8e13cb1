import json
from pathlib import Path

import pytest

from tests.offline.device import BOOK, Tab, in_a_loop


async def saved(tab, **browser):
    return (await tab.reply("POST", "/api/phone/save?day=2027-01-31", browser))["text"].encode()


async def load(tab, backup):
    return await tab.ask("POST", "/api/phone/load", backup)


async def copy_of(tab):
    other = Tab()
    await load(other, await saved(tab))
    return other


async def copies(tab, merged):
    sheets = [(await tab.ask("GET", f"/api/books/{copy['id']}"))["sheet"] for copy in merged["copies"]]
    return [(sheet["cover"]["title"], sheet["totals"]) for sheet in sheets]


def books_on(tab):
    return len({group for collection, group, _ in tab.database.rows if collection == "books"})


@in_a_loop
async def test_a_new_phone_gets_everything_and_keeps_its_own():
    old, new = await Tab().new_book(), Tab()
    await old.win(1)
    seat, own = await old.sit(), await new.sit(preset="suanfan")
    await seat.move()
    await own.move()
    backup = await saved(old, nickname="阿珍")
    merged = await load(new, b"\xef\xbb\xbf" + backup)
    assert (merged["books"], merged["tables"], merged["browser"]) == (1, 1, {"nickname": "阿珍"})
    assert await new.totals() == [0, 1, 0, -1]
    assert [(await new.sit(each.key)).events for each in (seat, own)] == [seat.events, own.events]
    again = await load(new, backup)
    assert (again["books"], again["tables"]) == (0, 0)


@in_a_loop
async def test_a_later_copy_is_taken_and_an_earlier_one_undoes_nothing():
    first = await Tab().new_book()
    seat = await first.sit()
    await seat.move()
    early, second = await saved(first), await copy_of(first)
    await second.win(1)
    later = await (await second.sit(seat.key)).play_hand()
    for backup in (await saved(second), early):
        await load(first, backup)
        assert await first.totals() == [0, 1, 0, -1]
        assert (await first.sit(seat.key)).events == later.events


@in_a_loop
async def test_what_went_on_in_both_places_stays_as_the_phone_has_it():
    first = await Tab().new_book()
    seat = await first.sit()
    second = await copy_of(first)
    await first.win(1)
    await second.win(2)
    await seat.play_hand()
    elsewhere = await (await second.sit(seat.key)).play_hand()
    await elsewhere.play_hand()
    merged = await load(first, await saved(second))
    assert await first.totals() == [0, 1, 0, -1]
    assert await copies(first, merged) == [("周末 (2)", [0, 0, 1, -1])]
    assert merged["kept_tables"] == 1
    assert (await first.sit(seat.key)).events == seat.events


@in_a_loop
async def test_a_book_written_in_both_places_has_one_copy_which_later_backups_update_but_never_overwrite():
    first = await Tab().new_book()
    second = await copy_of(first)
    await first.win(1)
    await second.win(2)
    early = await saved(second)
    await load(first, early)
    await second.win(2, "again")
    for backup, added in ((await saved(second), 1), (early, 0)):
        merged = await load(first, backup)
        assert (await copies(first, merged), merged["books"]) == (
            [("周末 (2)", await second.totals())],
            added,
        )
    [copy] = merged["copies"]
    written = await first.win(1, "in-copy", f"/api/books/{copy['id']}", keeper_code=copy["code"])
    await second.win(2, "third")
    assert await copies(first, await load(first, await saved(second))) == [
        ("周末 (3)", await second.totals())
    ]
    assert await copies(first, merged) == [("周末 (2)", written["sheet"]["totals"])]
    assert (await first.totals(), books_on(first)) == ([0, 1, 0, -1], 3)


@in_a_loop
async def test_backups_that_go_back_and_forth_stop_making_copies():
    first = await Tab().new_book()
    second = await copy_of(first)
    await first.win(1)
    await second.win(2)
    for _ in range(3):
        await load(first, await saved(second))
        await load(second, await saved(first))
    assert (books_on(first), books_on(second)) == (2, 2)
    assert (await first.totals(), await second.totals()) == ([0, 1, 0, -1], [0, 0, 1, -1])


@in_a_loop
async def test_a_trial_and_a_load_that_finds_no_room_store_nothing():
    first = await Tab().new_book()
    second = await copy_of(first)
    await first.win(1)
    await second.win(2)
    backup, rows = await saved(second), dict(first.database.rows)
    tried = await first.ask("POST", "/api/phone/load?trial=true", backup)
    first.database.refusal = "full"
    assert (await load(first, backup))["key"] == "phone.store.full" and first.database.rows == rows
    first.database.refusal = None
    commits = first.database.commits
    assert await load(first, backup) == tried and first.database.commits == commits + 1


async def matches(tab, seat):
    """The latest first: how many hands each has, all of which must open, and whether it is finished."""
    found = await tab.ask("POST", "/api/matches/mine", {"keys": [key_of(seat)]})
    for match in found:
        for hand in (await tab.ask("GET", f"/api/matches/{match['id']}"))["results"]:
            assert (await tab.reply("GET", f"/api/matches/{match['id']}/hands/{hand['id']}"))["status"] == 200
    return [(match["played"], match["finished"]) for match in found]


def key_of(seat):
    return {"code": seat.key["code"], "secret": seat.key["secret"]}


async def delete_table(seat):
    seat.send("delete_table")
    await seat.until(lambda: seat.ended)


@in_a_loop
async def test_a_table_comes_with_all_its_matches():
    first = Tab()
    seat = await first.sit(hands=1)
    second = await copy_of(first)
    await seat.play_hand()
    seat.send("rematch")
    await (await seat.until(lambda: seat.room["stage"] == "playing")).play_hand()
    assert (await load(second, await saved(first)))["tables"] == 1
    assert await matches(second, seat) == [(1, True), (1, True)]
    assert (await second.sit(seat.key)).room == seat.room


@in_a_loop
async def test_a_match_without_its_table_is_taken_whole_but_deletes_no_table_and_brings_none_back():
    first = Tab()
    seat = await (await first.sit()).play_hand()
    early, playing, deleted = await saved(first), await copy_of(first), await copy_of(first)
    await delete_table(await deleted.sit(seat.key))
    await load(deleted, early)
    assert await deleted.ask("POST", "/api/tables/mine", {"keys": [key_of(seat)]}) == []
    await delete_table(await seat.play_hand())
    await load(deleted, await saved(first))
    assert await matches(deleted, seat) == [(2, True)]
    rows = dict(playing.database.rows)
    assert (await load(playing, await saved(first)))["kept_tables"] == 1 and playing.database.rows == rows


@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        (lambda backup: backup[:-9], "unreadable"),
        (lambda backup: backup.replace(b'"keeper"', b'"keepar"'), "unreadable"),
        (lambda backup: b"\xff\xfe", "unreadable"),
        (lambda backup: json.dumps(BOOK).encode(), "unreadable"),
        (lambda backup: b'{"format": "zhaniao-phone", "version": 2}', "newer"),
    ],
)
@in_a_loop
async def test_a_bad_file_is_named_and_changes_nothing(spoil, key):
    tab = Tab()
    assert (await load(tab, spoil(await saved(await Tab().new_book()))))["key"] == f"phone.file.{key}"
    assert tab.database.rows == {}


@in_a_loop
async def test_a_file_of_version_1_opens():
    tab = Tab()
    merged = await load(tab, (Path(__file__).parent / "backup_1.json").read_bytes())
    assert await tab.totals() == [0, 1, 0, -1]
    seat = await tab.sit(merged["browser"]["seats"][0])
    assert (await seat.play_hand()).room["stage"] == "between"


@in_a_loop
async def test_a_file_that_the_released_client_saved_opens_whole():
    tab, backup = Tab(), (Path(__file__).parent / "backup_1_release_0_2.json").read_bytes()
    merged = await load(tab, backup)
    assert {tuple(row[:4]) for row in tab.database.rows.values()} == {
        tuple(row[:4]) for row in json.loads(backup)["rows"]
    }
    [book], [key] = merged["browser"]["books"], merged["browser"]["seats"]
    assert (await tab.ask("GET", f"/api/books/{book['id']}"))["sheet"]["totals"] == [-4, 9, -3, -2]
    seat = await (await tab.sit(key)).play_hand()
    assert await matches(tab, seat) == [(2, True)]
