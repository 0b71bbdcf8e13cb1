"""A batch of practice hands: the unit of work that is sent to a process or a cluster."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.appraisal import WORKSPACE
from zhaniao.bots.expert.kernels.layout import Packed, blank
from zhaniao.bots.expert.kernels.packed_rules import kernel_rules
from zhaniao.bots.expert.weights import Network
from zhaniao.compiled_play.state import GAME, THROWS
from zhaniao.engine.rules import Rules
from zhaniao.kernels.distance_tables import tables_for
from zhaniao.rules import get_rules
from zhaniao.rules.options import OptionValue
from zhaniao.tiles import COPIES
from zhaniao.training.model.reader_samples import READER_SAMPLE, watch_hand
from zhaniao.training.model.rollout import PRACTICE, play_hand
from zhaniao.training.model.trajectory import LONGEST_HAND, SAMPLE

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
    """The results depend on the batch alone."""
    rules = get_rules(batch.family, batch.options)
    chance = np.random.default_rng(batch.seed)
    games, practice = dealt_games(rules, batch, chance), blank(PRACTICE)
    practice["self_play"] = batch.self_play
    if batch.exploration:
        practice["noise"], practice["close"] = (
            _noise(batch.exploration, len(practice["noise"]), chance),
            _CLOSE,
        )
    _, packed_rules, distance_tables = kernel_rules(rules)
    plain, network = tables_for(rules.forms)[0], batch.network[0]
    points, samples, count = np.zeros(batch.hands), np.zeros(16 * batch.hands + LONGEST_HAND, SAMPLE), 0
    for number, game in enumerate(games):
        if count + LONGEST_HAND > len(samples):
            samples = np.concatenate([samples, samples])
        seat = number % rules.players
        points[number] = play_hand(
            packed_rules, distance_tables, plain, network, game, seat, practice, samples[count:]
        )
        count += int(practice["played"]["count"]) if batch.exploration else 0
    return Results(points, samples[:count])


def watch(batch: PracticeBatch) -> Results:
    """Like `practise`, but the samples are the reader's, and no score is kept."""
    rules = get_rules(batch.family, batch.options)
    chance = np.random.default_rng(batch.seed)
    _, packed_rules, distance_tables = kernel_rules(rules)
    plain, network, workspace = tables_for(rules.forms)[0], batch.network[0], blank(WORKSPACE)
    samples, count = np.zeros(_READER_SAMPLES * batch.hands, READER_SAMPLE), 0
    for number, game in enumerate(dealt_games(rules, batch, chance)):
        seat, looks = number % rules.players, chance.random(256)
        count += watch_hand(
            packed_rules, distance_tables, plain, network, game, seat, workspace, looks, samples[count:]
        )
    return Results(np.zeros(0), samples[:count])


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
