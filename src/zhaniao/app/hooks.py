"""What tables need of circles. `Application` supplies it, so that tables need not import circles."""

from collections.abc import Callable
from typing import NamedTuple

from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.rooms.state import CircleOfRoom


class TableHooks(NamedTuple):
    match_changed: Callable[[Transaction, StoredMatch], None]
    """Called in the transaction that stores the match."""
    table_circle: Callable[[Transaction, str], CircleOfRoom]
    """Who may now be at the tables of the circle with this id. Raises `Forbidden` if it is gone."""
