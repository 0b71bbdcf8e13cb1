"""One person's hand against `greedy`, played again from their choices, so that no host has to keep it."""

from collections.abc import Iterable, Iterator
from typing import Final

from zhaniao.bots.greedy import PlainGreedy
from zhaniao.codec import encode
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.errors import InputError

_MOST_KNOWN: Final = 10_000
_known: Final[dict[tuple[Rules, bytes, tuple[Action, ...]], Action]] = {}
"""What `greedy` chose. Each step repeats all the moves before it, and a phone would be slow to think again."""


def decisions(deal: Deal, seat: Seat) -> Iterator[tuple[Action, ...]]:
    """Play `deal` to its end, stopping with the offers wherever `seat` has a real choice for the caller to make."""
    bot = PlainGreedy(deal.rules)
    while deal.offers:
        asked = min(deal.offers, key=lambda other: (other == seat, other))
        offers = deal.offers[asked]
        if len(offers) == 1:
            deal.act(asked, offers[0])
        elif asked == seat:
            yield offers
        else:
            view = deal.view(asked)
            key = (deal.rules, encode(view), offers)
            if len(_known) > _MOST_KNOWN:
                _known.clear()
            if (action := _known.get(key)) is None:
                action = _known[key] = bot.choose(view, offers)
            deal.act(asked, action)


def play_solo(deal: Deal, seat: Seat, choices: Iterable[int]) -> Deal:
    """Play `deal` up to the seat's next real choice, or to its end. Each choice is a place among the offers."""
    asked = decisions(deal, seat)
    offers = next(asked, ())
    for choice in choices:
        if not 0 <= choice < len(offers):
            raise InputError("challenge.error.not_offered")
        deal.act(seat, offers[choice])
        offers = next(asked, ())
    return deal
