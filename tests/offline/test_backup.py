import json
from pathlib import Path

import pytest

from tests.offline.device import BOOK, Tab, in_a_loop
from zhaniao.scorebook import file, fold


async def saved(tab, **browser):
    return (await tab.reply("POST", "/api/phone/save?day=2027-01-31", browser))["text"].encode()


async def load(tab, backup):
    return await tab.ask("POST", "/api/phone/load", backup)


async def copy_of(tab):
    other = Tab()
    await load(other, await saved(tab))
    return other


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
    assert [fold(file.loads(book.encode())).totals for book in merged["other_books"]] == [(0, 0, 1, -1)]
    assert merged["kept_tables"] == 1
    assert (await first.sit(seat.key)).events == seat.events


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
