"""转转麻将 and 红中麻将."""

from pathlib import Path
from typing import Final

from zhaniao.rules.family import Family
from zhaniao.rules.zhuanzhuan.bot_model import model_of
from zhaniao.rules.zhuanzhuan.options import COMMON, NEEDS, PRESETS
from zhaniao.rules.zhuanzhuan.rules import Zhuanzhuan
from zhaniao.rules.zhuanzhuan.scorekeeping import ZhuanzhuanBook
from zhaniao.tiles import BY_CODE, RED

_FOLDER: Final = Path(__file__).parent

FAMILY: Final = Family(
    name=Zhuanzhuan.family,
    folder=_FOLDER,
    rules=Zhuanzhuan,
    presets=PRESETS,
    games={"zhuanzhuan": BY_CODE["1p"], "hongzhong": RED},
    needs=NEEDS,
    common=COMMON,
    book=ZhuanzhuanBook,
    bot_model=model_of,
    chapters=(_FOLDER / "manual/zhuanzhuan.toml", _FOLDER / "manual/zhuanzhuan_options.toml"),
    course=_FOLDER / "course.toml",
)
