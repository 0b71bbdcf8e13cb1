"""The three languages say the same things."""

import json
import re
from pathlib import Path

import pytest

from zhaniao import locales
from zhaniao.rules import FAMILIES

FOLDERS = [Path(locales.__file__).parent, *(family.folder / "words" for family in FAMILIES.values())]
AREAS = sorted(locales.area_names())


def arguments(node, path=()):
    if isinstance(node, str):
        assert node.strip(), path
        return {path: set(re.findall(r"\{(\w+)", node))}
    steps = node.items() if isinstance(node, dict) else enumerate(node)
    return {key: names for step, child in steps for key, names in arguments(child, (*path, step)).items()}


@pytest.mark.parametrize("area", AREAS)
def test_every_language_has_the_same_keys_and_arguments(area):
    english, *others = (arguments(locales.area(language, area)) for language in locales.LANGUAGES)
    assert others == [english, english]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_no_language_stands_in_for_another(folder):
    english, *others = ({file.name for file in (folder / each).iterdir()} for each in locales.LANGUAGES)
    assert others == [english, english]


def test_no_line_of_the_log_has_a_verb_after_a_name_that_may_be_you():
    log = json.dumps(locales.area("en", "table")["log"])
    assert log.count("{name}") > 10
    assert re.findall(r"\{name\} \w+", log) == []
