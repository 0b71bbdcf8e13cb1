"""A win that no play could bring about is an error, in a request and in a new row of a book."""

import msgspec
import pytest

from tests.scorebook.evening import A, B, C, Evening
from zhaniao import queries
from zhaniao.errors import InputError
from zhaniao.locales import LANGUAGES
from zhaniao.scorebook import file

PLAIN = {"hand": "12355m456p23789s", "win": "4s"}
MELDED = {"hand": "12355m23789s", "melds": ["closed 9999p"], "win": "4s"}
FAN = {"rules": "suanfan", "hand": "1144m3399p66s11z9s", "win": "9s"}
ROBBED = {"how": "rob_kong", "from": 2}


def scored(fields):
    return queries.score(queries.request_of(fields))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (PLAIN | {"how": "kong_bloom"}, "no_kong"),
        (MELDED | {"how": "kong_bloom", "melds": ["pung 999p"]}, "no_kong"),
        (FAN | {"how": "kong_bloom"}, "no_kong_or_aside"),
        (FAN | {"how": "kong_bloom", "fa": 1, "chain": 2}, "chain"),
        (ROBBED | {"hand": "12355m456p23456s", "win": "4s"}, "robbed_held"),
        (ROBBED | {"hand": "12355m456p23s", "melds": ["chow 456s"], "win": "4s"}, "robbed_held"),
        (FAN | ROBBED, "robbed_held"),
        (PLAIN | {"how": "heavenly", "winner": 1}, "heavenly"),
        (PLAIN | {"how": "earthly", "winner": 0}, "earthly"),
        (PLAIN | {"how": "earthly", "from": 2}, "earthly"),
        (MELDED | {"how": "heavenly", "winner": 0}, "melded"),
        (MELDED | {"how": "earthly", "from": 0}, "melded"),
    ],
)
def test_a_request_is_refused_with_the_cause(fields, cause):
    with pytest.raises(InputError) as raised:
        scored(fields)
    assert raised.value.key == f"queries.impossible.{cause}"
    assert all("{" not in raised.value.message(language) for language in LANGUAGES)


def test_the_usual_cause_is_named():
    with pytest.raises(InputError, match="without its melds"):
        scored(PLAIN | {"how": "kong_bloom"})


@pytest.mark.parametrize(
    "fields",
    [
        MELDED | {"how": "kong_bloom"},
        PLAIN | ROBBED,
        PLAIN | {"how": "heavenly", "winner": 0},
        PLAIN | {"how": "earthly", "from": 0},
        FAN | {"how": "kong_bloom", "fa": 2, "chain": 2},
        FAN | ROBBED | {"hand": "1144m3399p6699s6z", "win": "6z"},
    ],
)
def test_its_possible_neighbours_win(fields):
    assert scored(fields).win


@pytest.mark.parametrize(
    ("preset", "giver", "how", "chips"),
    [
        ("changsha", None, "self_draw", ["all_concealed", "all_melded"]),
        ("changsha", B, "rob_kong", ["seven_pairs"]),
        ("changsha", B, "rob_kong", ["all_pungs"]),
        ("suanfan", B, "discard", ["concealed", "all_melded"]),
        ("suanfan", None, "self_draw", ["no_terminals", "dragon"]),
    ],
)
def test_a_book_refuses_patterns_that_do_not_go_together(preset, giver, how, chips):
    options = {"birds": 0, "big_hands": [*chips, "rob_kong"]} if preset == "changsha" else {}
    with pytest.raises(InputError, match="does not go with"):
        Evening(preset, **options).win(A, giver, *chips, how=how)


def test_a_book_refuses_such_tiles_and_such_opening_wins():
    evening = Evening("changsha-full", birds=0)
    with pytest.raises(InputError, match="needs a kong"):
        evening.win(A, how="kong_bloom", told={"tiles": PLAIN})
    with pytest.raises(InputError, match="does not go with"):
        evening.add("declared", kind="opening", person=A, chips={"no_258": 1, "lone_five": 1})


def test_a_stored_book_keeps_such_rows_and_its_totals():
    options = {"birds": 0, "big_hands": ["all_concealed", "all_melded", "kong_bloom"]}
    evening = Evening(**options)
    stored = msgspec.to_builtins(evening.book)
    stored["entries"] += (
        {
            "type": "win",
            "id": "ticked",
            "how": "self_draw",
            "winners": [{"person": A, "chips": {"all_concealed": 1, "all_melded": 1}}],
        },
        {"type": "win", "id": "typed", "how": "kong_bloom", "winners": [{"person": B, "tiles": PLAIN}]},
    )
    evening.book = file.loads(msgspec.json.encode(stored))
    assert evening.sheet.totals == (28, 24, -26, -26)
    row = evening.edit(evening.row("ticked"), struck=True)
    evening.edit(row, struck=False, note="as we paid it")
    evening.win(C, A)
    assert evening.sheet.totals == (27, 24, -25, -26)
