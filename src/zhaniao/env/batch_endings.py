"""How a hand ended, for an environment's last `info`; and the referee's payment of the wins in compiled play."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import NONE, RUN, Packed
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Score
from zhaniao.engine.ways import WAYS
from zhaniao.hand.melds import Meld, MeldKind
from zhaniao.tiles import KINDS, TILES, spread

_WAYS: Final = list(WAYS)
_MOST_KEPT: Final = 1 << 16


def scores_of(rules: Rules, game: Packed) -> list[Score]:
    """Have the referee score the wins of a finished game of compiled play, the nearest after the giver first."""
    table, scores = game["table"], []
    source, how = int(table["source"]), _WAYS[game["way"]]
    tiles = tuple(TILES[tile] for tile in game["in_play"][: game["in_play_count"]])
    for seat in (*range(source, rules.players), *range(source)):
        if game["wins"][seat] != NONE:
            hand = table["hands"][seat]
            counts, own = bytearray(hand["counts"]), seat == source
            counts[tiles[0]] -= bool(hand["drawn"] != NONE)
            melds = tuple(
                _meld(hand, *each)
                for each in zip(hand["sets"][: hand["melds"]], game["givers"][seat], strict=False)
            )
            claim = Claim(
                spread(counts),
                melds,
                tiles,
                how,
                seat,
                None if own else source,
                int(hand["aside"]),
                int(hand["chain"]),
            )
            score = rules.score(claim)
            assert isinstance(score, Score), claim
            scores.append(score)
    return scores


def _meld(hand: Packed, group: int, giver: int) -> Meld:
    kind: MeldKind = "pung" if int(hand["pungs"]) >> int(group) & 1 else "kong" if giver else "closed"
    return Meld("chow" if group >= RUN else kind, TILES[group % RUN])


class Endings:
    """Pays and describes finished games. Wins that agree in all that is paid for share one answer of the referee's."""

    def __init__(self, rules: Rules, games: Packed) -> None:
        self._rules, self._games, birds = rules, games, rules.birds
        self._kept: dict[bytes, tuple[str, list[int]]] = {}
        self._bird_places = np.arange(birds.turned + birds.extra)
        seats = [birds.seat(tile, 0, rules.players) if birds.turned else None for tile in TILES]
        self._bird_classes = np.array([NONE if seat is None else seat for seat in seats])
        if birds.kind == "ranks":
            self._bird_classes = np.arange(KINDS)

    def settle(self, ended: NDArray[np.intp]) -> tuple[NDArray[np.int64], dict[str, NDArray[Any]]]:
        """Return what each seat gains from the wins of these games, and the entries of their last `info`."""
        games, table, players = self._games, self._games["table"], self._rules.players
        wins, source, turned = (
            games["wins"][ended, :players],
            table["source"][ended],
            self._rules.birds.turned,
        )
        places = np.minimum(games["head"][ended, None] + self._bird_places, games["tiles"].shape[1] - 1)
        birds = self._bird_classes[games["tiles"][ended[:, None], places]]
        birds[:, :turned].sort()
        keys = np.column_stack([wins, source, games["way"][ended], birds])
        short = table["wall"][ended] < len(self._bird_places)
        hows, rows = zip(*map(self._answer, ended.tolist(), keys, short.tolist()), strict=True)
        payments, values = np.array(rows).reshape(-1, 2, players).transpose(1, 0, 2)
        winners = wins != NONE
        given = winners.any(axis=1) & ~winners[np.arange(len(ended)), source]
        return payments, {
            "winners": winners,
            "giver": np.where(given, source, NONE),
            "how": np.array(hows, object),
            "values": values,
            "winning_tiles": np.where(winners, games["winning_tiles"][ended, :players], NONE),
            "hands": table["hands"]["counts"][ended, :players],
        }

    def _answer(self, number: int, key: NDArray[np.int64], short: bool) -> tuple[str, list[int]]:
        if short:
            return self._ask_referee(self._games[number])
        if (found := self._kept.get(name := key.tobytes())) is None:
            if len(self._kept) == _MOST_KEPT:
                self._kept.clear()
            found = self._kept[name] = self._ask_referee(self._games[number])
        return found

    def _ask_referee(self, game: Packed) -> tuple[str, list[int]]:
        """Return how a game was won, and a list of each seat's payment and then each seat's value."""
        rules = self._rules
        if not (scores := scores_of(rules, game)):
            return "", [0] * 2 * rules.players
        count = min(game["table"]["wall"], max(map(rules.birds.counted, scores)))
        turned = [TILES[tile] for tile in game["tiles"][game["head"] :][:count]]
        paid = rules.settle(scores, rules.birds.filled(turned, TILES[game["last_taken"]]))
        return scores[0].how, paid.payments(rules.players) + _by_seat(scores, rules.players)


def _by_seat(scores: Sequence[Score], players: int) -> list[int]:
    values = {score.winner: score.value for score in scores}
    return [values.get(seat, 0) for seat in range(players)]
