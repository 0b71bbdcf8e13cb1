"""红中麻将, as an example of a rule family outside the package. docs/new-family.md walks through it."""

import json
from pathlib import Path

from zhaniao.notation import parse_tiles
from zhaniao.rules.family import Family

from .rules import Hongzhong, Options

FAMILY = Family(
    name=Hongzhong.family,
    rules=Hongzhong,
    presets={"hongzhong": Options()},
    emblem=parse_tiles("7z1m9s"),
    words=json.loads(Path(__file__).with_name("words.json").read_bytes()),
)
