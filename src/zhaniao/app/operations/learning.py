"""Courses and drills. Nothing is stored: a learner's progress stays on their device."""

from functools import cache
from typing import Final, get_args

from zhaniao.app.live.aids import aids_at
from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.learning import CourseOutline, Drill, DrillRequest, Lesson, LessonOutline
from zhaniao.app.protocol.play import Prompt
from zhaniao.app.protocol.room import RuleFacts, RulesChoice
from zhaniao.app.refusals import NotFound
from zhaniao.app.rooms.public import rule_facts
from zhaniao.learning.choice_drills import ChoiceKind
from zhaniao.learning.courses import courses
from zhaniao.learning.drills import drill
from zhaniao.learning.exercises import PlayHand
from zhaniao.rules import get_rules

operations: Final = Operations()


@operations.add("GET /api/courses")
async def all_courses(call: Call) -> list[CourseOutline]:
    """List each game's lessons."""
    return [
        CourseOutline(
            family,
            tuple(LessonOutline(name, it.emblem, it.minutes, len(it.steps)) for name, it in lessons.items()),
        )
        for family, lessons in courses().items()
    ]


@operations.add("GET /api/courses/{family}/{name}")
async def lesson(call: Call, family: str, name: str) -> Lesson:
    """Give a lesson's steps, with their answers."""
    if name not in courses().get(family, {}):
        raise NotFound("learn.error.no_lesson")
    return await call.app.questions.ask(call.asker, _lesson, family, name)


@cache
def _lesson(family: str, name: str) -> Lesson:
    rules = get_rules(family)
    steps = tuple(step.posed(family) for step in courses()[family][name].steps)
    cues = {f"{step.id}.{cue.id}": cue for step in steps if isinstance(step, PlayHand) for cue in step.cues}
    aids = {key: aids_at(rules, cue.view, Prompt(key, cue.offers, False, None)) for key, cue in cues.items()}
    return Lesson(rule_facts(rules), steps, aids)


@operations.add("POST /api/drills")
async def make_drill(call: Call, body: DrillRequest) -> Drill:
    """Make a drill with its answer. The same request gives the same drill."""
    rules = HouseRules.of(body.rules.preset, body.rules.options).built()
    queue = call.app.coaching if body.kind in get_args(ChoiceKind) else call.app.questions
    exercise = await queue.ask(call.asker, drill, rules, body.kind, body.level, body.seed)
    return Drill(rule_facts(rules), exercise)


@operations.add("POST /api/drills/facts")
async def drill_facts(call: Call, body: RulesChoice) -> RuleFacts:
    """Give what is needed to draw the table of a decision that was kept from a review."""
    return rule_facts(HouseRules.of(body.preset, body.options).built())
