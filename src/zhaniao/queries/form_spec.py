"""What a form has to ask about a win under some rules, so that the form itself needs to know none."""

from msgspec import Struct

from zhaniao.engine.scoring import KONG_BLOOM
from zhaniao.queries.request import Request
from zhaniao.queries.validation import LONGEST_CHAIN
from zhaniao.rules import get_rules
from zhaniao.tiles import TILES, Tile


class FormWay(Struct, frozen=True):
    how: str
    given: bool | None
    """Whether another player gives the tile; None if it may be either."""
    tiles: int
    """The most tiles that are tried at once."""
    chain: int
    """The longest chain of kongs that can be told; 0 if the chain does not count."""


class FormSpec(Struct, frozen=True):
    family: str
    players: int
    kinds: tuple[Tile, ...]
    wild: Tile | None
    aside: Tile | None
    """The kind that may be set down. Neither it nor the wild goes into a meld."""
    ways: tuple[FormWay, ...]
    birds: int
    dice: int
    """Thrown for an opening win."""
    stakes: tuple[int, ...]
    """With only one there is no choice."""


def form_spec(request: Request) -> FormSpec:
    rules = get_rules(request.rules, request.options)
    chain = 0 if rules.aside is None else LONGEST_CHAIN
    return FormSpec(
        family=rules.family,
        players=rules.players,
        kinds=TILES[: rules.forms.kinds],
        wild=rules.forms.wild,
        aside=rules.aside,
        ways=tuple(
            FormWay(how, given, rules.most_tiles(how), chain if how == KONG_BLOOM else 0)
            for how, given in rules.ways.items()
        ),
        birds=rules.pointer_tiles,
        dice=rules.declared_dice,
        stakes=rules.stakes,
    )
