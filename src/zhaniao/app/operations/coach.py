"""The coach's advice: a hint at a live table, and advice for a position that is typed or set up."""

from functools import partial
from typing import Final

from zhaniao import coach
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.http import HintRequest
from zhaniao.coach import expert_judge

operations: Final = Operations()


@operations.add("POST /api/tables/{code}/hint")
async def hint(call: Call, code: str, body: HintRequest) -> coach.Advice:
    """Advise a seat on its open prompt."""
    room, shown = await call.app.rooms.find(code, call.asker, body.secret, phone=call.phone)
    rules, view, offers = await call.app.rooms.position(room.code, shown.secret, body.prompt)
    advise = partial(coach.advise, judge=expert_judge) if body.expert else coach.advise_simply
    return await call.app.coaching.ask(call.asker, advise, rules, view, offers)


@operations.add("POST /api/advise")
async def advise(call: Call, body: coach.Question) -> coach.TypedAdvice:
    """Advise on a position, from what is told of it and nothing else."""
    return await call.app.coaching.ask(call.asker, coach.advise_typed, body, expert_judge)
