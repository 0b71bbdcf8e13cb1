"""A small family from outside the package, with words in one language and no book, manual or expert.

It plays exactly as `examples/hongzhong` of release 0.2 did, so what was stored under that example opens with it.
"""

from pathlib import Path

from zhaniao.rules.family import Family
from zhaniao.tiles import RED

from .rules import Hongzhong, Options

FAMILY = Family(
    name=Hongzhong.family,
    folder=Path(__file__).parent,
    rules=Hongzhong,
    presets={Hongzhong.family: Options()},
    games={Hongzhong.family: RED},
)
