"""Courses, lessons and drills, as their pages are told of them."""

from typing import Annotated

from msgspec import Meta, Struct

from zhaniao.app.protocol.room import RuleFacts, RulesChoice
from zhaniao.app.protocol.server import Aids
from zhaniao.learning.drills import DrillKind
from zhaniao.learning.exercises import Exercise
from zhaniao.learning.made_hands import LEVELS
from zhaniao.tiles import Tile


class LessonOutline(Struct, frozen=True):
    id: str
    emblem: Tile
    minutes: int
    steps: int


class CourseOutline(Struct, frozen=True):
    family: str
    lessons: tuple[LessonOutline, ...]


class Lesson(Struct, frozen=True):
    facts: RuleFacts
    steps: tuple[Exercise, ...]
    aids: dict[str, Aids]
    """What a real table would tell the learner at each cue, under "STEP.CUE"."""


class DrillRequest(Struct, frozen=True, forbid_unknown_fields=True):
    rules: RulesChoice
    kind: DrillKind
    level: Annotated[int, Meta(ge=min(LEVELS), le=max(LEVELS))]
    seed: Annotated[int, Meta(ge=0, le=2**32)]


class Drill(Struct, frozen=True):
    facts: RuleFacts
    exercise: Exercise
