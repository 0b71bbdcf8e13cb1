"""Registers the outside family for one test and no longer, since other tests go through every family."""

from contextlib import contextmanager
from unittest.mock import patch

from tests.support.outside_family import FAMILY
from zhaniao import locales
from zhaniao.rules import FAMILIES, PRESETS, register


@contextmanager
def registered():
    with patch.dict(FAMILIES), patch.dict(PRESETS), patch.object(locales, "_FOLDERS", [*locales._FOLDERS]):
        register(FAMILY)
        try:
            yield FAMILY.name
        finally:
            locales.area.cache_clear()
            locales.area_names.cache_clear()
