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
