"""算番麻将."""

from pathlib import Path
from typing import Final

from zhaniao.rules.family import Family
from zhaniao.rules.suanfan.bot_model import model_of
from zhaniao.rules.suanfan.options import PRESETS
from zhaniao.rules.suanfan.rules import Suanfan
from zhaniao.rules.suanfan.scorekeeping import SuanfanBook
from zhaniao.tiles import GREEN

_MANUAL: Final = Path(__file__).with_name("manual")

FAMILY: Final = Family(
    name=Suanfan.family,
    folder=Path(__file__).parent,
    rules=Suanfan,
    presets=PRESETS,
    games={"suanfan": GREEN},
    book=SuanfanBook,
    bot_model=model_of,
    chapters=(_MANUAL / "suanfan.toml", _MANUAL / "suanfan_options.toml"),
    course=Path(__file__).with_name("course.toml"),
)
