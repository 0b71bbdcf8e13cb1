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
