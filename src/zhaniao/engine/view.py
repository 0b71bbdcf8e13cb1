"""What one seat knows. It is all that a bot, a client or an observation ever gets."""

from msgspec import Struct

from zhaniao.engine.marks import LOCKED
from zhaniao.engine.scoring import Claim, Score, Seat
from zhaniao.hand.melds import Meld
from zhaniao.tiles import Tile


class Player(Struct, frozen=True, gc=False):
    """What everyone can see of one seat."""

    concealed: int = 0
    melds: tuple[Meld, ...] = ()
    river: tuple[Tile, ...] = ()
    """Discards that nobody has claimed."""
    aside: tuple[Tile, ...] = ()
    stake: int = 0
    marks: tuple[str, ...] = ()
    """The family's public marks on this seat."""
    declared: tuple[Score, ...] = ()

    @property
    def locked(self) -> bool:
        return LOCKED in self.marks


class Live(Struct, frozen=True, gc=False):
    """The tiles now in play, from whom they come, and the way in which they would win."""

    seat: Seat
    tiles: tuple[Tile, ...]
    """Face-up tiles; empty for a tile drawn into the hand."""
    how: str


class Thrown(Struct, frozen=True, gc=False):
    """A tile that went to a river, whether or not it was then claimed."""

    seat: Seat
    tile: Tile
    drawn: bool
    """摸切: it was the tile just taken from the wall, as anyone at a real table can see."""


class View(Struct, frozen=True, gc=False):
    seat: Seat | None
    """None for a watcher."""
    hand: tuple[Tile, ...]
    """The concealed tiles in order, `drawn` among them."""
    drawn: Tile | None
    marks: dict[str, int]
    """The marks on this seat that it knows of, public or not."""
    players: tuple[Player, ...]
    turn: Seat
    live: Live | None
    centre: tuple[Tile, ...]
    """Face-up tiles that belong to no river or meld yet."""
    chain: int
    """Replacement tiles drawn since the last discard."""
    seen: bytes
    """Counts of all face-up tiles: rivers, melds, tiles set aside and the centre."""
    wall: int
    """Tiles left in the wall."""
    head: int
    """The place of the next draw in the wall as built."""
    points: tuple[int, ...]
    """Gains so far in this hand."""
    discards: tuple[Thrown, ...] = ()
    """Of all seats, the earliest first."""

    def claim(self) -> Claim | None:
        """This seat's hand with the tile that is now in play for it, if there is one."""
        seat, live = self.seat, self.live
        if seat is None or live is None:
            return None
        hand, tiles = self.hand, live.tiles
        if self.drawn is not None:
            place = hand.index(self.drawn)
            hand, tiles = hand[:place] + hand[place + 1 :], (self.drawn,)
        if not tiles:
            return None
        player = self.players[seat]
        source = None if live.seat == seat else live.seat
        return Claim(hand, player.melds, tiles, live.how, seat, source, len(player.aside), self.chain)
