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
        (b'bird_mode = "dobule"', 'nearest valid value is "double"'),
        (b"birds = 7", "nearest valid value is 6"),
        (b"birds = 1979-05-27", "“birds” cannot be"),
        (b"birds = 4\nbird_mode = double", "Line 2, “bird_mode = double”"),
        (b"birds = 4\nbirds = 2", "Line 2"),
        (b"big_hands = [", "Line 1"),
        (b"# nothing\n", "empty"),
        (b"rules = 3", "name of a preset"),
        (b"format = 2", "Upgrade"),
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
    assert house_rules.read_setting("changsha", typed) == (key, value)
