import subprocess
import sys
from xml.etree import ElementTree

import pytest

import zhaniao


def test_every_public_name_is_there_and_no_other():
    assert all(hasattr(zhaniao, name) for name in zhaniao.__all__)
    assert callable(zhaniao.env.env)
    assert "score" in dir(zhaniao)
    with pytest.raises(AttributeError):
        zhaniao.scores  # noqa: B018


def test_scoring_loads_neither_numba_nor_the_server():
    program = "import sys, zhaniao; zhaniao.waits('123456m789p2234s'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert "zhaniao.queries" in loaded.stdout.split()
    assert {"numba", "litestar"}.isdisjoint(loaded.stdout.split())


def test_a_hand_draws_each_tile_and_hides_three_of_a_closed_kong():
    picture = ElementTree.fromstring(zhaniao.Hand.parse("123m7z", "chow 345p", "closed 1111s")._repr_svg_())
    assert [len(tile) > 2 for tile in picture] == [True] * 7 + [False, True, False, False]
    assert picture.get("aria-label") == "123m7z 345p 1111s"


def test_a_hand_reads_back_from_what_it_prints():
    hand = zhaniao.Hand.parse("二三四万 东东", "kong 9999p")
    assert eval(repr(hand), {"Hand": zhaniao.Hand}) == hand


def test_tiles_and_rules_may_be_given_as_they_are():
    hand, rules = zhaniao.Hand.parse("123456m2234s", "pung 777p"), zhaniao.get_rules("changsha", {"base": 3})
    win, bird = zhaniao.parse_tiles("5s2p")
    assert zhaniao.score(hand, win, rules=rules, birds=[bird], source=3).payments == [0, 6, 0, -6]
    assert zhaniao.distance(list(zhaniao.Hand.parse("123456m789p2234s").counts), rules) == 0


def test_house_rules_come_from_a_file(tmp_path):
    (tmp_path / "house.toml").write_text('rules = "suanfan"\r\nminimum_fan = 6\r\n', encoding="utf-8-sig")
    assert zhaniao.read_rules(tmp_path / "house.toml").minimum == 6


def test_a_seed_repeats_a_deal_and_a_view_gives_its_hand():
    first, second, other = (zhaniao.new_deal("suanfan", seed) for seed in (1, 1, None))
    assert first.wall == second.wall != other.wall
    assert len(zhaniao.Hand.of(first.view(0)).tiles) == 14
