"""The coach: the expert's values for a seat's choices, and the facts that tell those choices apart."""

from zhaniao.coach.advice import Advice, advise, advise_simply
from zhaniao.coach.beginner import simple_hint
from zhaniao.coach.grouping import Cluster, in_groups
from zhaniao.coach.question import Question
from zhaniao.coach.review import Mistake, Review, advise_at, costliest, review
from zhaniao.coach.typed import TypedAdvice, advise_typed
from zhaniao.coach.values import expert_judge

__all__ = [
    "Advice",
    "Cluster",
    "Mistake",
    "Question",
    "Review",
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
]
