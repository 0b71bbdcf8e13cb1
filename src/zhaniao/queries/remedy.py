"""The change of one option that would turn a refusal into a win."""

from collections.abc import Iterator

from msgspec import Struct

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Refusal, Score
from zhaniao.rules import get_rules, option_table, resolved
from zhaniao.rules.options import Option, OptionValue


class Remedy(Struct, frozen=True, omit_defaults=True):
    option: str
    value: OptionValue
    added: tuple[str, ...] = ()
    """What a list option would gain."""


def remedy(rules: Rules, claim: Claim, refusal: Refusal) -> Remedy | None:
    """Find a value of the option that the refusal blames, under which the scorer does accept the claim."""
    if refusal.option is None:
        return None
    options = resolved(rules)
    for change in _changes(option_table(rules)[refusal.option], options[refusal.option], refusal):
        if isinstance(get_rules(rules.family, options | {change.option: change.value}).score(claim), Score):
            return change
    return None


def _changes(option: Option, now: OptionValue, refusal: Refusal) -> Iterator[Remedy]:
    if isinstance(now, tuple):
        left_out = tuple(str(choice) for choice in option.choices if choice not in now)
        for added in (*((choice,) for choice in left_out), left_out):
            yield Remedy(option.key, now + added, added)
    elif option.span and refusal.have is not None:
        yield Remedy(option.key, refusal.have)
    else:
        yield from (Remedy(option.key, choice) for choice in option.choices if choice != now)
