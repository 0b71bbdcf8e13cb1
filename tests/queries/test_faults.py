import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhaniao import queries
from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.locales import LANGUAGES

GOOD = {"hand": "1112223334446m", "win": "6m"}
SUANFAN = {"rules": "suanfan"}


def fault(question, fields):
    with pytest.raises(InputError) as caught:
        question(queries.read_request(fields if isinstance(fields, bytes) else json.dumps(fields).encode()))
    assert len({caught.value.message(language) for language in LANGUAGES}) > 1
    return str(caught.value)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"hand": "1111223334446m", "win": "1m"}, "win: That makes 5 of 1m"),
        ({"hand": "1122334446m", "melds": ["pung 111m"]}, "hand: That makes 5 of 1m"),
        ({"how": "kong_bloom", "win": "4m4m"}, "5 of 4m"),
        (SUANFAN | {"hand": "11122233344m66z", "fa": 3}, "5 of 6z"),
        ({"hand": "111222333444m东"}, "hand: These rules do not use 1z"),
        ({"win": "红中"}, "win: These rules do not use 7z"),
        ({"birds": "白"}, "birds: These rules do not use 5z"),
        ({"hand": "2223334446m", "melds": ["pung 111z"]}, "melds: These rules do not use 1z"),
        ({"hand": "111222333444m"}, "12 tiles, but it takes 13"),
        ({"melds": ["chow 123p"]}, "13 tiles, but beside the melds (1) it takes 10"),
        ({"hand": "1" * 300 + "m"}, "more than a whole set"),
        ({"hand": "111x"}, "hand: “x” at position 4"),
        ({"hand": None}, "hand: This field is missing"),
        ({"win": None}, "win: The winning tile is missing"),
        ({"win": "6m7m"}, "2 tiles, but this way of winning takes 1"),
        ({"how": "kong_bloom", "win": "678m"}, "3 tiles, but a kong turns 2"),
        ({"melds": ["chow 135p"]}, "melds: “chow 135p” is not a chow"),
        ({"melds": ["chow 123p"] * 5}, "5 melds"),
        (SUANFAN | {"melds": ["pung 777z"]}, "7z (Red Dragon) is wild"),
        (SUANFAN | {"melds": ["kong 6666z"]}, "never melded"),
        ({"winner": 4}, "winner: There is no seat 4"),
        ({"winner": -1}, "no seat -1"),
        ({"winner": 2, "options": {"players": 2}}, "no seat 2"),
        ({"how": "discard"}, "from: A win by “discard” needs"),
        ({"how": "discard", "from": 1}, "Seat 1 cannot have given the tile to itself"),
        ({"how": "discard", "from": 7}, "from: There is no seat 7"),
        ({"from": 0}, "from: Nobody gives the tile"),
        ({"hand": "123p", "options": {"players": 3, "two_suits": True}}, "played with two suits"),
        ({"how": "selfdrew"}, "nearest is “self_draw”"),
        (SUANFAN | {"how": "seabed"}, "no way of winning called “seabed”"),
        ({"brids": "1m"}, "no field “brids”. The nearest is “birds”"),
        ({"winner": "1"}, "winner: This takes a seat"),
        ({"winner": True}, "winner: This takes a seat"),
        ({"melds": "chow 123p"}, "melds: This takes a list"),
        ({"options": [1]}, "options: This takes an object"),
        ({"options": {"bird": 2}}, "nearest is “birds”"),
        ({"rules": "changsa"}, "nearest is “changsha”"),
        ({"rules": "house.toml"}, "no preset"),
        ({"piao": [1, 2]}, "2 stakes, but it takes 4"),
        ({"piao": [0, 0, -1, 0]}, "piao: It must be from 0"),
        ({"fa": 1}, "no Green Dragons"),
        (SUANFAN | {"fa": 5}, "fa: It must be from 0 to 4, not 5"),
        (SUANFAN | {"how": "kong_bloom", "chain": 0}, "chain: It must be from 1"),
        ({"birds": "1" * 25 + "m"}, "25 birds"),
        ({"hand": "1m" * 10_000}, "16384 bytes"),
    ],
)
def test_a_fault_says_which(change, told):
    assert told in fault(queries.score, GOOD | change)


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"{", "not valid JSON"),
        (b"[" * 10_000, "not valid JSON"),
        (b'{"hand": "\\ud800"}', "not valid JSON"),
        (b"[]", "one JSON object"),
        ('{"hand": "一万"}'.encode("gbk"), "UTF-8"),
    ],
)
def test_what_is_no_request(data, told):
    assert told in fault(queries.score, data)


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"winner": 0}, "13 tiles, but seat 0 opens on 14"),
        ({"hand": "11122233344466m"}, "14 tiles, but seat 1 opens on 13"),
        ({"melds": ["pung 999p"]}, "before any meld"),
        ({"options": {"opening_birds": True}, "birds": "1m9m"}, "two dice"),
        ({"options": {"opening_birds": True}, "birds": "1m"}, "two dice"),
    ],
)
def test_faults_in_an_opening(fields, told):
    assert told in fault(queries.opening, GOOD | fields)


def test_birds_do_not_count_toward_four_copies():
    assert queries.score(queries.request_of(GOOD | {"birds": "1m1m"})).win


values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.sampled_from(
        [10**30, 1.5, "", "6m", "7z", "discard", "heavenly", "kong_bloom", "suanfan", "pung 999p"]
    ),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["cap", "players", ""]), inner)
    ),
    max_leaves=4,
)
names = ["rules", "options", "hand", "melds", "win", "how", "winner", "from", "birds", "piao", "fa", "chain"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(names), values, max_size=3))
def test_any_request_is_answered_or_explained(change):
    for question in (queries.score, queries.waits, queries.opening):
        try:
            assert encode(question(queries.read_request(json.dumps(GOOD | change).encode())))
        except InputError as error:
            assert all(error.message(language) for language in LANGUAGES)
