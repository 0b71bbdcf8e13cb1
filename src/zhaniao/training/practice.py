"""A batch of practice hands: the unit of work that is sent to a process or a cluster."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import Packed, blank
from zhaniao.bots.expert.kernels.packed_rules import kernel_rules
from zhaniao.bots.expert.weights import Network
from zhaniao.compiled_play.state import GAME, THROWS
from zhaniao.engine.rules import Rules
from zhaniao.kernels.distance_tables import tables_for_many_games
from zhaniao.rules import get_rules
from zhaniao.rules.options import OptionValue
from zhaniao.tiles import COPIES
from zhaniao.training.kernels.hands import practise_hand
from zhaniao.training.kernels.reader_samples import READER_SAMPLE
from zhaniao.training.kernels.rollout import PRACTICE
from zhaniao.training.kernels.trajectory import LONGEST_HAND, SAMPLE

_NOISE: Final = 0.02
"""The scale of the noise that is added to each move's forecast, in units of a usual payment."""
_WILD_NOISE: Final = 0.25
_WILD_SHARE: Final = 0.015
"""The share of moves that get far more noise, so that the worth of bad ones is learned too."""
_CLOSE: Final = 0.05
"""The gap, in the same units, within which a second move is tried."""
_READER_SAMPLES: Final = 48
"""The most that a batch keeps for each of its hands."""


class PracticeBatch(NamedTuple):
    family: str
    options: dict[str, OptionValue]
    network: Network
    hands: int
    seed: tuple[int, ...]
    exploration: float
    """From 0 to 1. At 0 the bot plays its best, each wall is played from every seat, and no samples are kept."""
    self_play: bool = False
    """Whether the rivals are the network too, and not greedy."""


class Results(NamedTuple):
    points: NDArray[np.float64]
    """By hand."""
    samples: NDArray[np.void]


def practise(batch: PracticeBatch) -> Results:
    """Play a batch of hands, and keep samples for the values. The results depend on the batch alone."""
    rules = get_rules(batch.family, batch.options)
    chance = np.random.default_rng(batch.seed)
    games, practice = dealt_games(rules, batch, chance), blank(PRACTICE)
    practice["self_play"] = batch.self_play
    if batch.exploration:
        practice["noise"], practice["close"] = (
            _noise(batch.exploration, len(practice["noise"]), chance),
            _CLOSE,
        )
    play = hand_player(rules, batch.network, practice)
    points, samples, count = np.zeros(batch.hands), np.zeros(16 * batch.hands + LONGEST_HAND, SAMPLE), 0
    for number, game in enumerate(games):
        if count + LONGEST_HAND > len(samples):
            samples = np.concatenate([samples, samples])
        points[number], written = play(game, number % rules.players, samples=samples[count:])
        count += written if batch.exploration else 0
    return Results(points, samples[:count])


def watch(batch: PracticeBatch) -> Results:
    """Play a batch of hands, and keep samples for the reader. No score is kept."""
    rules = get_rules(batch.family, batch.options)
    chance = np.random.default_rng(batch.seed)
    play = hand_player(rules, batch.network, blank(PRACTICE))
    samples, count = np.zeros(_READER_SAMPLES * batch.hands, READER_SAMPLE), 0
    for number, game in enumerate(dealt_games(rules, batch, chance)):
        count += play(game, number % rules.players, looks=chance.random(256), reader_samples=samples[count:])[
            1
        ]
    return Results(np.zeros(0), samples[:count])


def hand_player(rules: Rules, network: Network, practice: Packed) -> Callable[..., tuple[float, int]]:
    """Make a function that takes the other arguments of `practise_hand`. An array that is left out is empty."""
    _, packed_rules, distance_tables = kernel_rules(rules)
    tables = packed_rules, distance_tables, tables_for_many_games(rules.forms)[0], network[0]
    empty: dict[str, Packed] = {
        "samples": np.zeros(0, SAMPLE),
        "looks": np.zeros(0),
        "reader_samples": np.zeros(0, READER_SAMPLE),
    }
    return partial(practise_hand, *tables, practice=practice, **empty)


def _noise(exploration: float, size: int, chance: np.random.Generator) -> NDArray[np.float64]:
    draws = chance.gumbel(size=size)
    return draws * np.where(
        chance.random(size) < exploration * _WILD_SHARE, _WILD_NOISE, exploration * _NOISE
    )


def dealt_games(rules: Rules, batch: PracticeBatch, chance: np.random.Generator) -> Packed:
    games, players = np.zeros(batch.hands, GAME), rules.players
    numbers = np.arange(batch.hands)
    walls = numbers if batch.exploration else numbers - numbers % players
    tiles = np.tile(np.array(rules.forms.kinds, np.int8), (batch.hands, COPIES))
    games["tiles"][:, : tiles.shape[1]] = chance.permuted(tiles, axis=1)[walls]
    games["paired"] = True
    games["meant_for"] = np.arange(games["meant_for"].shape[1]) % players
    games["throws"] = chance.integers(1, 7, (batch.hands, THROWS, 2)).sum(axis=2)[walls]
    stakes = np.full((batch.hands, players), rules.stakes[0])
    if batch.exploration:
        stakes = np.where(
            chance.random(stakes.shape) < 0.5, stakes, chance.choice(rules.stakes, stakes.shape)
        )
    games["table"]["hands"]["stake"][:, :players] = stakes
    return games
