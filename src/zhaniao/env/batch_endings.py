"""How a hand ended, for an environment's last `info`; and the referee's payment of the wins in compiled play."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import INT, NONE, RUN, SEATS, SMALL, Packed, blank, packed_type
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Score
from zhaniao.engine.ways import WAYS
from zhaniao.hand.melds import Meld, MeldKind
from zhaniao.kernels import kernel
from zhaniao.tiles import KINDS, TILES, spread

_WAYS: Final = list(WAYS)
_MOST_KEPT: Final = 1 << 16

BIRDS: Final = packed_type(
    turned=INT,
    extra=INT,
    classes=(SMALL, KINDS),  # birds of one class are paid alike
)

_PAID_FOR: Final = packed_type(
    wins=(np.int16, SEATS),
    source=SMALL,
    way=SMALL,
    birds=(
        SMALL,
        (2, KINDS),
    ),  # how many of each class among those that are always turned, and among the extra
)
ENDING: Final = packed_type(
    winners=(SMALL, SEATS),
    giver=INT,
    winning_tiles=(INT, SEATS),
    hands=(SMALL, (SEATS, KINDS)),
    paid_for=_PAID_FOR,
    short=np.bool_,  # whether the wall lacks some of the birds of a win, so that `paid_for` does not say all
)
"""How a game ended. It is blank while the game goes on."""


def pack_birds(rules: Rules) -> Packed:
    birds, packed = rules.birds, blank(BIRDS)
    packed["turned"], packed["extra"] = birds.turned, birds.extra
    if birds.kind == "ranks":
        packed["classes"] = TILES
    elif birds.turned:
        seats = [birds.seat(tile, 0, rules.players) for tile in TILES]
        packed["classes"] = [SEATS if seat is None else seat for seat in seats]
    return packed


@kernel
def note_ending(players: int, birds: Packed, game: Packed, ending: Packed) -> None:
    """Fill in the blank ending of a game that is over."""
    table, paid_for, won = game.table, ending.paid_for, False
    for seat in range(players):
        ending.winners[seat], paid_for.wins[seat] = game.wins[seat] != NONE, game.wins[seat]
        ending.winning_tiles[seat] = game.winning_tiles[seat] if ending.winners[seat] else NONE
        won |= game.wins[seat] != NONE
        for tile in range(KINDS):
            ending.hands[seat, tile] = table.hands[seat].counts[tile]
    ending.giver = table.source if won and not ending.winners[table.source] else NONE
    if won:
        paid_for.source, paid_for.way = table.source, game.way
        ending.short = table.wall < birds.turned + birds.extra
        for place in range(min(table.wall, birds.turned + birds.extra)):
            paid_for.birds[int(place >= birds.turned), birds.classes[game.tiles[game.head + place]]] += 1


def scores_of(rules: Rules, game: Packed) -> list[Score]:
    """Have the referee score the wins of a finished game of compiled play, the nearest after the giver first."""
    table, wins, scores = game["table"], game["wins"].tolist(), []
    source, how = int(table["source"]), _WAYS[game["way"]]
    tiles = tuple(TILES[tile] for tile in game["in_play"].tolist()[: game["in_play_count"]])
    for seat in (*range(source, rules.players), *range(source)):
        if wins[seat] != NONE:
            hand, giver = table["hands"][seat], None if seat == source else source
            counts = hand["counts"].tolist()
            counts[tiles[0]] -= int(hand["drawn"]) != NONE
            melds = _melds(hand, game["givers"][seat].tolist())
            claim = Claim(
                spread(counts), melds, tiles, how, seat, giver, int(hand["aside"]), int(hand["chain"])
            )
            score = rules.score(claim)
            assert isinstance(score, Score), claim
            scores.append(score)
    return scores


def _melds(hand: Packed, givers: Sequence[int]) -> tuple[Meld, ...]:
    melds, pungs = [], int(hand["pungs"])
    for group, giver in zip(hand["sets"].tolist()[: hand["melds"]], givers, strict=False):
        kind: MeldKind = "pung" if pungs >> group & 1 else "kong" if giver else "closed"
        melds.append(Meld("chow" if group >= RUN else kind, TILES[group % RUN]))
    return tuple(melds)


class Endings:
    """Pays and describes finished games. Wins that agree in all that is paid for share one answer of the referee's."""

    def __init__(self, rules: Rules, games: Packed, endings: Packed) -> None:
        self._rules, self._games, self._short = rules, games, endings["short"]
        self._keys = endings["paid_for"].view(f"V{_PAID_FOR.itemsize}")
        self._entries = {name: endings[name][:, : rules.players] for name in ("winning_tiles", "hands")}
        self._entries |= {
            "winners": endings["winners"].view(np.bool_)[:, : rules.players],
            "giver": endings["giver"],
        }
        self._kept: dict[bytes, tuple[str, list[int]]] = {}

    def settle(self, ended: NDArray[np.intp]) -> tuple[NDArray[np.int64], dict[str, NDArray[Any]]]:
        """Return what each seat gains from the wins of these games, and the `info` entries of all the games."""
        players, kept = self._rules.players, self._kept
        if len(kept) > _MOST_KEPT:
            kept.clear()
        hows, numbers = np.zeros(len(self._games), object), []
        for game, key, short in zip(
            ended.tolist(), self._keys[ended].tolist(), self._short[ended].tolist(), strict=True
        ):
            if short:
                answer = self._ask_referee(self._games[game])
            else:
                answer = kept.get(key) or kept.setdefault(key, self._ask_referee(self._games[game]))
            hows[game] = answer[0]
            numbers += answer[1]
        rows, values = np.array(numbers).reshape(-1, 2 * players), np.zeros((len(hows), players), np.int64)
        values[ended] = rows[:, players:]
        entries = {name: column.copy() for name, column in self._entries.items()}
        return rows[:, :players], entries | {"how": hows, "values": values}

    def _ask_referee(self, game: Packed) -> tuple[str, list[int]]:
        """Return how a game was won, and a list of each seat's payment and then each seat's value."""
        rules = self._rules
        if not (scores := scores_of(rules, game)):
            return "", [0] * 2 * rules.players
        count = min(game["table"]["wall"], max(map(rules.birds.counted, scores)))
        turned = [TILES[tile] for tile in game["tiles"][game["head"] :][:count].tolist()]
        paid = rules.settle(scores, rules.birds.filled(turned, TILES[game["last_taken"]]))
        return scores[0].how, paid.payments(rules.players) + _by_seat(scores, rules.players)


def _by_seat(scores: Sequence[Score], players: int) -> list[int]:
    values = {score.winner: score.value for score in scores}
    return [values.get(seat, 0) for seat in range(players)]
