import tomllib

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.server.circles import Phone
from tests.server.clients import get, host, post
from zhaniao.app.operations.rules import worked_payment
from zhaniao.locales import LANGUAGES, area
from zhaniao.rules import FAMILIES, PRESETS, get_rules, option_table


def check(server, preset="changsha", **options):
    return post(server, "/api/rules/check", {"preset": preset, "options": options})


def paid(checked):
    return {transfer["payer"]: transfer["amount"] for transfer in checked.json()["example"]["transfers"]}


def test_the_catalogue_has_every_preset_and_the_values_of_every_option(server):
    catalogue = get(server, "/api/rules").json()
    presets = {preset["id"]: preset for preset in catalogue["presets"]}
    assert {name: preset["family"] for name, preset in presets.items()} == PRESETS
    assert presets["changsha-basic"]["values"]["cap"] is None
    for preset in presets.values():
        assert [option["key"] for option in catalogue["families"][preset["family"]]["options"]] == list(
            preset["values"]
        )
    options = {option["key"]: option for option in catalogue["families"]["changsha"]["options"]}
    assert options["piao"] == {"key": "piao", "choices": ["off", "free"], "span": [1, 100], "several": False}


def test_options_that_mean_nothing_are_named_with_their_cause(server):
    assert "kong_tiles" not in check(server).json()["idle"]
    assert check(server, kong_style="draw").json()["idle"]["kong_tiles"] == ["kong_style"]


@pytest.mark.parametrize(
    ("preset", "options", "payments"),
    [
        # One bird falls on the winner and one on the dealer: (1 + 1) × 3 from the dealer, 1 × 2 from the others.
        ("changsha", {}, {0: 6, 2: 2, 3: 2}),
        ("changsha", {"bird_mode": "double"}, {0: 8, 2: 2, 3: 2}),
        ("changsha", {"birds": 0, "base": 2, "piao": 5}, {0: 14, 2: 12, 3: 12}),
        ("changsha", {"players": 3}, {0: 6, 2: 2}),
        ("changsha-full", {}, {0: 8, 2: 4, 3: 4}),
        # 平平 2, 硬硬 2, 独幺 1, 缺 1, 将头 1, 恰恰 2, 独听 1, 门清不求自摸 3, 逢 1, 连 1.
        ("suanfan", {}, {0: 15, 2: 15, 3: 15}),
        ("suanfan", {"minimum_fan": 20}, {0: 40, 2: 40, 3: 40}),
    ],
)
def test_the_worked_payment_follows_the_rules(server, preset, options, payments):
    assert paid(check(server, preset, **options)) == payments


def values(option):
    if option.several:
        return st.lists(st.sampled_from(option.choices), unique=True)
    return st.one_of(*map(st.just, option.choices), *([st.integers(*option.span)] if option.span else []))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(list(FAMILIES)), st.data())
def test_any_rules_have_a_worked_payment_from_every_other_player(family, data):
    table = option_table(get_rules(family))
    options = data.draw(st.fixed_dictionaries({key: values(table[key]) for key in table}))
    assume(not (options.get("two_suits") and options["players"] == 4))
    rules = get_rules(family, options)
    example = worked_payment(rules)
    assert len(example.pointers) == rules.birds.counted(example.scores[0])
    gains = example.payments(rules.players)
    assert [gain > 0 for gain in gains] == [seat == 1 for seat in range(rules.players)]
    assert all(gains)


@pytest.mark.parametrize(
    ("choice", "named"),
    [
        ({"preset": "changsah"}, "“changsha”"),
        ({"options": {"bird": 2}}, "“birds”"),
        ({"options": {"birds": 3}}, "“birds” cannot be 3"),
        ({"options": []}, "options"),
    ],
)
@pytest.mark.parametrize("route", ["check", "write"])
def test_bad_rules_are_refused_with_their_cause(server, route, choice, named):
    refusal = post(server, f"/api/rules/{route}", choice)
    assert refusal.status_code == 400
    assert named in refusal.json()["error"]


def test_rules_go_by_the_names_that_are_printed_at_every_entrance(server):
    ids = {"preset": "changsha", "options": {"players": 3, "birds": 4, "bird_mode": "double"}}
    named = {"preset": "长沙麻将", "options": {"人数": "三人", "扎鸟": 4, "bird_mode": "鸟对鸟"}}
    for route in ("rules/check", "rules/write", "drills/facts"):
        assert post(server, f"/api/{route}", named).json() == post(server, f"/api/{route}", ids).json()
    owner = host(server, named["preset"], named["options"], solo=True)
    assert owner.room["settings"]["rules"] == ids
    assert (
        owner.refusal("propose", motion={"type": "change_rules", "rules": named, "hands": 8}) == "no_change"
    )
    keeper, settings = Phone(server), {"name": "周六", "zone": "UTC", "rules": named}
    keeper.ask("/api/circles", {"settings": settings, "name": "Ann"})
    assert keeper.ask("/api/circles")[0]["settings"]["rules"] == ids


def test_a_file_holds_only_the_differences_and_reads_back_as_saved_on_windows(server):
    differences = {"cap": None, "mid_wins": ["four_alike"]}
    text = post(server, "/api/rules/write", {"options": {"birds": 2, **differences}}).json()["text"]
    assert "birds" not in tomllib.loads(text)
    saved = ("# 外婆家\n" + text).replace("\n", "\r\n").encode("utf-8-sig")
    assert post(server, "/api/rules/read", content=saved).json() == {
        "preset": "changsha",
        "options": differences,
    }


def test_a_file_that_is_not_house_rules_is_refused_with_its_line(server):
    refusal = post(server, "/api/rules/read", content=b'rules = "changsha"\nbirds 4\n')
    assert refusal.status_code == 400
    assert refusal.json()["arguments"]["line"] == 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", FAMILIES)
def test_the_form_has_words_to_open_each_family(language, family):
    words = area(language, "house")
    assert "section" in area(language, "options")[family][next(iter(option_table(get_rules(family))))]
    assert family in words["about"]
