"""What must hold for every family: each that ships, and one from outside the package."""

import pytest

from tests.support.outside_family import FAMILY
from tests.support.registry import registered
from zhaniao.rules import FAMILIES


@pytest.fixture(params=[*FAMILIES, FAMILY.name])
def family(request):
    with registered():
        yield request.param
