"""Every reason that the coach can give comes about, is true, and has words."""

import re
from pathlib import Path

import pytest

from tests.coach.cases import CASES, advised
from tests.coach.facts import check
from zhaniao import coach
from zhaniao.locales import LANGUAGES, area


def given(advice):
    return {reason.id for told in (*advice.choices, advice.simple) for reason in told.reasons}


@pytest.mark.parametrize("name", CASES)
def test_the_coach_gives_the_reason_and_it_is_true(name):
    assert set(name.split()) <= given(advised(name))
    check(*CASES[name][0], advised(name))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_position_and_words(language):
    assert set().union(*map(given, map(advised, CASES))) == set(area(language, "coach")["reason"])


def test_the_source_names_no_reason_that_the_locales_lack():
    source = "".join(path.read_text("utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    named = set(re.findall(r'(?:because|listing|Reason)\(\s*"(\w+)"', source))
    named |= set(re.findall(r'Edge\(.*, "(\w+)"[,)]', source))
    named |= {f"{name}_wide" for name in re.findall(r'listing\(\s*"(\w+)"', source)}
    assert len(named) > 100
    assert named <= set(area("en", "coach")["reason"])
