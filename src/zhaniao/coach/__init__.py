"""The coach: the expert's values for a seat's choices, and the facts that tell those choices apart."""

from zhaniao.coach.advice import Advice, Choice, advise
from zhaniao.coach.reasons import Reason
from zhaniao.coach.review import Mistake, Review, advise_at, costliest, review
from zhaniao.coach.typed import Question, TypedAdvice, advise_typed
from zhaniao.coach.values import Judge, expert_judge

__all__ = [
    "Advice",
    "Choice",
    "Judge",
    "Mistake",
    "Question",
    "Reason",
    "Review",
    "TypedAdvice",
    "advise",
    "advise_at",
    "advise_typed",
    "costliest",
    "expert_judge",
    "review",
]
