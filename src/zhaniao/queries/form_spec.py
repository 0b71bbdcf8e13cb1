"""What a form has to ask about a win under some rules, so that the form itself needs to know none."""

from msgspec import Struct

from zhaniao.engine.rules import Rules
from zhaniao.engine.ways import Way
from zhaniao.hand.melds import MeldKind
from zhaniao.queries.request import Request
from zhaniao.rules import FAMILIES, bot_model_of, get_rules
from zhaniao.tiles import Tile


class FormSpec(Struct, frozen=True):
    family: str
    players: int
    kinds: tuple[Tile, ...]
    wild: Tile | None
    aside: Tile | None
    """The kind that may be set down. Neither it nor the wild goes into a meld."""
    ways: tuple[Way, ...]
    melds: tuple[MeldKind, ...]
    birds: int
    extra_birds: int
    """How many more a hand without a wild counts."""
    birds_repeat: bool
    """Whether the last bird stands for those that a short wall lacks."""
    dice: int
    """Thrown for an opening win."""
    dealer_tiles: int
    """On how many tiles the dealer's opening win is judged."""
    stakes: tuple[int, ...]
    """With only one there is no choice."""
    locks: bool
    """Whether a kong may be flipped (开杠), which locks the hand."""


def can_lock(rules: Rules) -> bool:
    return FAMILIES[rules.family].bot_model is not None and bot_model_of(rules).flow.flip_tiles > 0


def form_spec(request: Request) -> FormSpec:
    rules = get_rules(request.rules, request.options)
    return FormSpec(
        family=rules.family,
        players=rules.players,
        kinds=rules.forms.kinds,
        wild=rules.forms.wild,
        aside=rules.aside,
        ways=tuple(rules.ways.values()),
        melds=rules.melds,
        birds=rules.birds.turned,
        extra_birds=rules.birds.extra,
        birds_repeat=rules.birds.repeated,
        dice=rules.declarations.dice,
        dealer_tiles=rules.declarations.dealer_tiles,
        stakes=rules.stakes,
        locks=can_lock(rules),
    )
