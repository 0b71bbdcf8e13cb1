"""红中麻将, registered for one test and no longer: other tests go through every family that there is."""

from contextlib import contextmanager
from unittest.mock import patch

from examples.hongzhong import FAMILY
from zhaniao.locales import FAMILY_WORDS
from zhaniao.rules import FAMILIES, PRESETS, register


@contextmanager
def registered():
    with patch.dict(FAMILIES), patch.dict(PRESETS), patch.dict(FAMILY_WORDS):
        register(FAMILY)
        yield FAMILY.name
