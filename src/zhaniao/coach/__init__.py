"""The coach: the expert's values for a seat's choices, and the facts that tell those choices apart."""

from zhaniao.coach.advice import Advice, Choice, advise, advise_simply
from zhaniao.coach.beginner import SimpleHint, simple_hint
from zhaniao.coach.grouping import Cluster, in_groups, why_spare
from zhaniao.coach.reasons import Reason
from zhaniao.coach.review import Mistake, Position, Review, advise_at, costliest, review
from zhaniao.coach.typed import Question, TypedAdvice, advise_typed
from zhaniao.coach.values import Judge, expert_judge

__all__ = [
    "Advice",
    "Choice",
    "Cluster",
    "Judge",
    "Mistake",
    "Position",
    "Question",
    "Reason",
    "Review",
    "SimpleHint",
    "TypedAdvice",
    "advise",
    "advise_at",
    "advise_simply",
    "advise_typed",
    "costliest",
    "expert_judge",
    "in_groups",
    "review",
    "simple_hint",
    "why_spare",
]
