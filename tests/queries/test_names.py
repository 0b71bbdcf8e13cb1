"""Every name that the product prints is read back, by every entrance."""

import json
import subprocess
import sys

import pytest

import zhaniao as library
from zhaniao import queries
from zhaniao.errors import InputError
from zhaniao.locales import LANGUAGES, area, text
from zhaniao.notation import parse_hand, parse_meld, parse_tiles, write_meld, write_tiles
from zhaniao.queries.house_rules import read_setting
from zhaniao.queries.naming import named_rules, way_called
from zhaniao.rules import FAMILIES, PRESETS, get_rules, option_table
from zhaniao.tiles import TILES

H = "123456m789p234s55s"


@pytest.mark.parametrize("language", LANGUAGES)
def test_printed_tiles_melds_presets_and_ways(language):
    terms = area(language, "terms")
    assert parse_tiles(" ".join(terms["tile"].values())) == TILES
    assert parse_tiles(" ".join(area(language, "cli")["face"].values())) == TILES[27:]
    melds = {"chow": "123m", "pung": "111m", "kong": "1111m", "closed": "1111m"}
    assert [parse_meld(f"{terms['meld'][kind]} {tiles}").kind for kind, tiles in melds.items()] == [*melds]
    assert {parse_meld(f"{name} 1111m").kind for name in terms["kong"].values()} == {"kong"}
    for preset in PRESETS:
        assert named_rules(terms["preset"][preset]).preset == preset
        rules = get_rules(preset)
        assert [way_called(rules, terms["how"][how]) for how in rules.ways] == list(rules.ways)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", FAMILIES)
def test_printed_options_and_values(language, family):
    for key, option in option_table(get_rules(family)).items():
        words = area(language, "options")[family][key]
        meant = {words["value"][json.dumps(choice).strip('"')]: choice for choice in option.choices}
        if option.several:
            meant = {name: [choice] for name, choice in meant.items()} | {words["none"]: []}
        if option.span:
            meant[words["amount"].format(n=option.span[1])] = option.span[1]
        for name, value in meant.items():
            assert read_setting(family, f"{words['name']}={name}") == {key: value}


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("bird_mode=鸟对鸟", "bird_mode", "double"),
        ("鳥對鸟", "bird_mode", "double"),
        ("扎鸟=4", "birds", 4),
        ("抓鸟：六个", "birds", 6),
        ("birds=扎四鸟", "birds", 4),
        ("birds=不", "birds", 0),
        ("封顶=十二倍", "cap", 12),
        ("base=2.0", "base", 2),
        ("漏胡=关", "passed_win", "off"),
        ("假将胡=要", "false_pair", True),
        ("opening_wins=四喜", "opening_wins", ["four_alike"]),
        ("起手胡=大四喜 板板胡", "opening_wins", ["four_alike", "no_258"]),
        ("big_hands=Seven pairs, 对对胡", "big_hands", ["seven_pairs", "all_pungs"]),
    ],
)
def test_other_names_of_options_and_values(typed, key, value):
    assert read_setting("changsha", typed) == {key: value}


@pytest.mark.parametrize(
    ("preset", "options", "told", "nearest"),
    [
        ("四川麻将", {}, "no preset", None),
        ("长沙麻酱", {}, "no preset", "changsha"),
        ("changsha", {"门清": "是"}, "one of the items of “big_hands”", None),
        ("changsha", {"base": "0.5"}, "a whole number from 1 to 100", None),
        ("changsha", {"base": 0.5}, "a whole number from 1 to 100", None),
        ("changsha", {"birds": "-4"}, "cannot be -4", None),
        ("changsha", {"birds": "0.4"}, "cannot be", None),
        ("changsha", {"birds": "4 or 6"}, "cannot be", None),
        ("changsha", {"bird_mode": "随便"}, '"add", "double", "flat"', None),
        ("changsha", {"opening_wins": "金童玉妞"}, "cannot be", "golden_couple"),
        ("changsha", {"天气": 1}, "no option", None),
        ("suanfan", {"birds": 2}, "no option", None),
    ],
)
def test_only_what_is_near_is_suggested(preset, options, told, nearest):
    with pytest.raises(InputError, match=told) as caught:
        library.get_rules(preset, options)
    assert caught.value.arguments.get("nearest") == nearest
    assert ("nearest" in str(caught.value)) == (nearest is not None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("123同；45万子 1w 2W。百当 癞子", "123p4512m77z"),
        ("三个五筒 2张东 一对九条 对八万", "555p11z99s88m"),
        ("三个一两个二万", "11122m"),
        ("5p×3 东x2 | 1s", "555p11z1s"),
        ("123 wan 45 Dots 6 tiao, West, red dragon", "123m45p6s37z"),
    ],
)
def test_more_ways_to_write_tiles(typed, meant):
    assert write_tiles(parse_tiles(typed)) == meant


@pytest.mark.parametrize("typed", ["两个一二三万", "三个", "三个万", "三个两个东", "x3", "1-3m", "5t"])
def test_what_could_mean_two_things_is_refused(typed):
    with pytest.raises(InputError, match="position"):
        parse_tiles(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("123456m789p34s55s + 2s", ("123456m789p3455s", [], "2s")),
        ("胡5条 123456m789p234s5s", ("123456m789p2345s", [], "5s")),
        ("123m+456m+789p+234s+55s", ("123456m789p23455s", [], "")),
        ("1m 2m 3m | [5s] 5s", ("123m5s", [], "5s")),
        ("直杠一万 点杠二万 碰杠三万 4455s 自摸 4s5s", ("4455s", [f"kong {n * 4}m" for n in "123"], "45s")),
        ("pung east east east 5m win 5m", ("5m", ["pung 111z"], "5m")),
    ],
)
def test_a_whole_hand_in_one_text(typed, meant):
    tiles, melds, win = parse_hand(typed, 13)
    assert (write_tiles(tiles), [*map(write_meld, melds)], write_tiles(win)) == meant


def test_the_library_and_a_request_read_alike():
    plain = {"hand": "111m444p3399s", "melds": ["pung 777s"], "win": "9s", "how": "discard", "winner": 0}
    expected = queries.score(queries.request_of(plain | {"from": 3, "options": {"base": 2}}))
    assert expected.payments == [14, 0, 0, -14]
    hand = "碰七条 一一一万 四四四筒 三三九九条 胡九条"
    told = {
        "rules": "長沙麻將",
        "options": {"底分": "两分"},
        "how": "点炮",
        "winner": "庄家",
        "from": "庄上家",
    }
    assert queries.score(queries.read_request(json.dumps(told | {"hand": hand}).encode())) == expected
    rules = library.get_rules("长沙麻将", {"底分": 2})
    assert library.score(hand.replace("胡", ""), rules=rules, how="放炮", winner=0, source=3) == expected
    assert library.Hand.parse(hand) == library.Hand.parse("111m444p33999s", "pung 777s")


def test_a_winning_tile_given_twice_is_refused():
    with pytest.raises(InputError, match=text("en", "queries.win_twice")):
        library.score("123456m789p34s55s + 2s", "5s")


def test_a_seed_and_its_negative_deal_differently():
    walls = [library.new_deal(seed=seed).wall for seed in (7, -7, -7)]
    assert walls[0] != walls[1] == walls[2]
    assert write_tiles(walls[0].tiles[:6]) == "3p64m5s1m1s"
    bots = [library.make_bot("random", get_rules(), seed) for seed in (7, -7)]
    assert bots[0].random.random() != bots[1].random.random()


def test_scoring_in_the_library_imports_nothing_heavy():
    code = f"import sys, zhaniao; assert zhaniao.score({H!r}).win; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout
    assert not {"multiprocessing", "numpy", "numba"} & set(loaded.split())


@pytest.mark.parametrize(
    ("typed", "preset"), [("转转", "zhuanzhuan"), ("轉轉麻將", "zhuanzhuan"), ("红中", "hongzhong")]
)
def test_other_names_of_the_quick_games(typed, preset):
    assert named_rules(typed).preset == preset
