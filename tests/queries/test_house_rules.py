import pytest

from zhaniao.errors import InputError
from zhaniao.queries import house_rules
from zhaniao.rules import PRESETS, get_rules, resolved

OURS = '# 我们家的规矩\nrules = "changsha-full"\nbirds = 4\ncap = "none"\nmid_wins = ["four_alike", "two_triplets"]\n'
MEANT = ("changsha-full", {"birds": 4, "cap": None, "mid_wins": ["four_alike", "two_triplets"]})


@pytest.mark.parametrize(
    "saved",
    [
        OURS.encode(),
        OURS.replace("\n", "\r\n").encode("utf-8-sig"),
        OURS.replace("\n", "\r").rstrip().encode(),
        OURS.encode("gbk"),
        f"```toml\n{OURS}```".encode(),
        OURS.replace(" = ", "：").encode(),
        OURS.replace('"', "").encode(),
        OURS.replace("[", "[\n ").replace(",", ", # 一\n").replace("]", ",\n]").encode(),
        "玩法：全玩法\n【选项】\n扎鸟：四个\n封頂 = 不封頂\n中途胡：中途四喜、六六顺".encode(),
        OURS.replace("4", '"4"').encode(),
        OURS.replace('"none"', "null  # 不封顶").encode(),
        OURS.replace("birds", "[options]\nbirds").encode(),
        OURS.replace('"changsha-full"', "“Changsha-Full”")
        .replace("= 4", "＝　４")
        .replace(",", "，")
        .encode(),
    ],
)
def test_a_file_as_people_save_it(saved):
    assert house_rules.loads(saved) == MEANT


@pytest.mark.parametrize("preset", PRESETS)
def test_written_rules_read_back(preset):
    rules = get_rules(preset)
    written = house_rules.dumps(rules.family, resolved(rules))
    assert get_rules(*house_rules.loads(written.encode())).options == rules.options


@pytest.mark.parametrize(
    ("saved", "told"),
    [
        (b"brids = 4", "no option “brids”. The nearest is “birds”"),
        (b'bird_mode = "dobule"', "nearest is “double”"),
        (b"birds = 7", "nearest is “6”"),
        (b"birds = 1979-05-27", "“birds” cannot be"),
        (b'birds = 4\nbird_mode = "double', 'Line 2, “bird_mode = "double”'),
        (b"birds = 4\n[options]\nbirds = 2", "“birds” is given twice"),
        ("birds = 4\n扎鸟 = 2".encode(), "“birds” is given twice"),
        ("rules = “changsha”".encode("gbk"), "may be GBK"),
        (b"a." * 32_000 + b"a=1", "Line 1 is too long"),
        (b"birds = 4\n[" + b"a." * 9 + b"a]", "Line 2 is too long"),
        (b'"#".' + b"a." * 32_000 + b"a=1", "not valid TOML"),
        (b"birds = " + b"[\n" * 30_000, "not valid TOML"),
        (b"birds = {a = 0x" + b"f" * 900 + b"}", "cannot be"),
        (b"birds = 4\nbirds = 2", "Line 2"),
        (b"big_hands = [", "Line 1"),
        (b"# nothing\n", "empty"),
        (b'rules = ["changsha"]', "name of a preset"),
        (b"format = 3", "Upgrade"),
        (OURS.encode("utf-16"), "Save it as UTF-8"),
        (b"#" * 70_000, "at most"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_names_the_cause(saved, told):
    with pytest.raises(InputError) as caught:
        house_rules.loads(saved)
    assert told in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("birds=4", "birds", 4),
        (" Birds ＝ ４", "birds", 4),
        ("cap=null", "cap", None),
        ("cap=None", "cap", None),
        ("piao=off", "piao", "off"),
        ("piao=2", "piao", 2),
        ("false-pair=True", "false_pair", True),
        ('bird_mode="flat"', "bird_mode", "flat"),
        ("mid_wins=four_alike", "mid_wins", ["four_alike"]),
        ("mid_wins=four_alike，two_triplets", "mid_wins", ["four_alike", "two_triplets"]),
        ('mid_wins=["four_alike"]', "mid_wins", ["four_alike"]),
        ("big_hands=[]", "big_hands", []),
        ("big_hands=", "big_hands", []),
        ("big_hands=none", "big_hands", []),
    ],
)
def test_a_setting_as_typed(typed, key, value):
    assert house_rules.read_setting("changsha", typed) == {key: value}
