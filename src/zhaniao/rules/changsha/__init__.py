"""长沙麻将."""

from pathlib import Path
from typing import Final

from zhaniao.rules.changsha.bot_model import model_of
from zhaniao.rules.changsha.options import COMMON, NEEDS, PRESETS
from zhaniao.rules.changsha.rules import Changsha
from zhaniao.rules.changsha.scorekeeping import ChangshaBook
from zhaniao.rules.family import Family
from zhaniao.tiles import BY_CODE

_MANUAL: Final = Path(__file__).with_name("manual")

FAMILY: Final = Family(
    name=Changsha.family,
    folder=Path(__file__).parent,
    rules=Changsha,
    presets=PRESETS,
    games={"changsha": BY_CODE["5m"]},
    needs=NEEDS,
    common=COMMON,
    book=ChangshaBook,
    bot_model=model_of,
    chapters=(_MANUAL / "start.toml", _MANUAL / "changsha.toml", _MANUAL / "changsha_options.toml"),
    course=Path(__file__).with_name("course.toml"),
)
