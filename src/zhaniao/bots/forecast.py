"""What a bot expects of a hand. It stands apart from the expert, so that it can be named without Numba."""

from msgspec import Struct

from zhaniao.engine.actions import Action


class Forecast(Struct, frozen=True):
    """What the expert expects of a hand after one action, if it plays on against bots like `greedy`."""

    points: float
    """The seat's score for the whole hand, with whatever it has been paid or has paid so far."""
    win: float
    """The chance that the seat wins the hand."""
    win_value: float
    """The mean value of that win, in the family's unit: big hands, or fan."""
    deal_in: float
    """The chance that another seat wins on a tile of its, now or later."""
    sequel: Action | None = None
    """What it would do next, after a chow or pung."""
    gain: float = 0.0
    """The part of `points` that its own wins bring."""
    deal_in_loss: float = 0.0
    """The points, 0 or more, that it expects to pay for giving a winning tile."""


class Reading(Struct, frozen=True):
    """What the expert makes of the rivers, melds and shown tiles. The first three are by kind."""

    in_wall: tuple[float, ...]
    """How many copies it expects the wall to hold."""
    thrown: tuple[float, ...]
    """The unseen tiles, shared out again by how likely each kind is to be a rival's next discard."""
    risk: tuple[float, ...]
    """The chance that a discard would be won on."""
    ready: tuple[float, ...]
    """By seat, the chance that a rival is ready; 0 for the seat that reads."""
