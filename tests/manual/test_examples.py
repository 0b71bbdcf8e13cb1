"""The manual against the referee: every example scores as its text says, and nothing lacks an entry."""

import pytest

from tests.support.changsha import game
from tests.support.random_play import played
from zhaniao.engine.actions import Kong
from zhaniao.engine.scoring import Claim, Settlement
from zhaniao.locales import LANGUAGES, area
from zhaniao.manual.content import samples, written
from zhaniao.manual.entries import manual, worked
from zhaniao.notation import parse_tiles, write_tiles
from zhaniao.rules import FAMILIES, PRESETS, get_rules, option_table
from zhaniao.rules.changsha.options import BIG_HANDS, OPENING_WINS
from zhaniao.rules.suanfan.fan import FAN
from zhaniao.rules.suanfan.limits import DOUBLERS, HALF_SUIT, LIMITS

MANUAL = manual()
ENTRIES = [
    (chapter, entry) for chapter in MANUAL for entries in chapter.sections.values() for entry in entries
]
SAMPLES = [
    pytest.param(sample, id=f"{chapter}-{entry.kind}-{entry.id}-{place}")
    for chapter, content in written().items()
    for entries in content.sections.values()
    for entry in entries
    for place, sample in enumerate(samples(content.family, entry))
]
# These come of what players say aloud, and not of the tiles.
SPOKEN = {"counted", "overlooked"}


def ids(family, *kinds):
    return {
        entry.id
        for chapter, entry in ENTRIES
        if chapter.family == family and chapter.id != "start" and entry.kind in kinds
    }


def of_kind(kind):
    return [
        pytest.param(entry, id=f"{chapter.family}-{entry.id}")
        for chapter, entry in ENTRIES
        if entry.kind == kind
    ]


def gains(example):
    return example.settlement.payments(4)[example.request.winner] if example.settlement else 0


@pytest.mark.parametrize("sample", SAMPLES)
def test_an_example_comes_out_as_written(sample):
    example = worked(sample)
    if sample.question == "waits":
        assert example.waits == parse_tiles(sample.expected)
    else:
        assert gains(example) == sample.expected
        assert (example.refusal is None) == (sample.expected > 0)


@pytest.mark.parametrize("entry", of_kind("pattern"))
def test_a_pattern_is_earned_by_its_first_example(entry):
    (score,) = entry.examples[0].settlement.scores
    assert entry.id in {pattern.id for pattern in score.patterns} | SPOKEN


@pytest.mark.parametrize("entry", of_kind("term"))
def test_a_term_is_in_the_arithmetic_of_its_example(entry):
    example = entry.examples[0]
    if "outsider" in entry.scene:
        rules = get_rules("changsha", {"outside_birds": 1})
        score = rules.score(Claim(example.hand.tiles, (), entry.scene["draw"]))
        settlement = rules.settle([score], outside=[entry.scene["outsider"]])
    elif "thrown" in entry.scene:
        script = game(
            ["", write_tiles(example.hand.tiles)], write_tiles(entry.scene["thrown"]), kong_points=True
        )
        settlement = script.discard(0, "9p").act(1, Kong(entry.scene["thrown"][0])).settlement
    else:
        settlement = example.settlement
    assert entry.id in {term.id for transfer in settlement.transfers for term in transfer.terms}


@pytest.mark.parametrize("entry", of_kind("option"))
def test_an_option_is_pictured_and_its_values_give_different_results(entry):
    if entry.examples[0].question == "waits":
        assert entry.scene
    else:
        assert len({gains(example) for example in entry.examples}) == len(entry.examples)


def test_every_pattern_of_the_referee_has_an_entry():
    assert ids("changsha", "pattern") >= {*BIG_HANDS, *OPENING_WINS}
    assert ids("suanfan", "pattern") >= {*FAN, *LIMITS, *DOUBLERS, HALF_SUIT.id}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_named_pattern_and_every_option_has_an_entry(family):
    assert set(area("en", "terms")["pattern"][family]) - ids(family, "pattern") <= ids(family, "rule")
    assert ids(family, "option") == set(option_table(get_rules(family)))


def test_every_named_term_has_an_entry():
    assert set(area("en", "terms")["term"]) == {name for family in FAMILIES for name in ids(family, "term")}


@pytest.mark.parametrize("family", FAMILIES)
def test_whatever_stands_on_a_settlement_sheet_has_an_entry(family):
    settlements = [
        event.settlement
        for seed in range(220)
        for event in played(family, seed).table.log
        if isinstance(getattr(event, "settlement", None), Settlement)
    ]
    patterns = {pattern.id for paid in settlements for score in paid.scores for pattern in score.patterns}
    terms = {term.id for paid in settlements for transfer in paid.transfers for term in transfer.terms}
    assert len(patterns) > min(10, len(ids(family, "pattern")) - 1)
    assert patterns <= ids(family, "pattern")
    assert terms <= ids(family, "term")


def test_each_fan_is_said_to_be_worth_what_the_referee_gives():
    for language, unit in zip(LANGUAGES, ("fan", "番", "番"), strict=True):
        texts = area(language, "manual_suanfan")["pattern"]
        assert [name for name, fan in FAN.items() if f"{fan} {unit}" not in texts[name]["text"]] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("chapter", MANUAL, ids=list(written()))
def test_a_chapter_and_its_words_match(chapter, language):
    words = dict(area(language, f"manual_{chapter.id}"))
    assert list(words.pop("section")) == list(chapter.sections)
    entries = [entry for entries in chapter.sections.values() for entry in entries]
    assert sorted((kind, name) for kind in words for name in words[kind]) == sorted(
        (entry.kind, entry.id) for entry in entries
    )
    for entry in entries:
        parts = {"title", "text"} if entry.kind in ("rule", "term") else {"text"}
        assert set(words[entry.kind][entry.id]) - {"ruling"} == parts
        assert set(entry.scene) <= set(area(language, "manual")["scene"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_option_and_value_has_words(preset, language):
    assert area(language, "terms")["preset"][preset]
    for key, option in option_table(get_rules(preset)).items():
        words = area(language, "options")[PRESETS[preset]][key]
        values = {"null" if choice is None else str(choice).lower() for choice in option.choices}
        assert {"name", "help"} <= set(words)
        assert values <= set(words.get("value", ()))
        assert ("amount" in words) == bool(option.span)
        assert ("none" in words) == option.several
