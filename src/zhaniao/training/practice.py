"""A batch of practice hands: the unit of work that is sent to a process or a cluster."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.appraisal import DESK
from zhaniao.bots.expert.kernels.layout import Record, blank
from zhaniao.bots.expert.kernels.packed_rules import rulebook
from zhaniao.bots.expert.weights import Network
from zhaniao.engine.rules import Rules
from zhaniao.kernels import tables_for
from zhaniao.rules import get_rules
from zhaniao.rules.options import OptionValue
from zhaniao.tiles import COPIES
from zhaniao.training.model.game import GAME, THROWS
from zhaniao.training.model.rollout import LESSON, LONGEST_HAND, NOTEBOOK, play_hand

_NOISE: Final = 0.02
"""The scale of the noise that is added to each move's forecast, in units of a usual payment."""
_WILD_NOISE: Final = 0.25
_WILD_SHARE: Final = 0.015
"""The share of moves that get far more noise, so that the worth of bad ones is learned too."""


class Drill(NamedTuple):
    family: str
    options: dict[str, OptionValue]
    network: Network
    hands: int
    seed: tuple[int, ...]
    exploration: float
    """From 0 to 1. At 0 the bot plays its best, each wall is played from every seat, and no lessons are kept."""


class Results(NamedTuple):
    points: NDArray[np.float64]
    """By hand."""
    lessons: NDArray[np.void]


def practise(drill: Drill) -> Results:
    """The results depend on the drill alone."""
    rules = get_rules(drill.family, drill.options)
    chance = np.random.default_rng(drill.seed)
    games, notebook = dealt_games(rules, drill, chance), blank(NOTEBOOK)
    if drill.exploration:
        notebook["noise"] = _noise(drill.exploration, len(notebook["noise"]), chance)
    _, terms, shapes = rulebook(rules)
    plain, network, desk = tables_for(rules.forms)[0], drill.network[0], blank(DESK)
    points, lessons, count = np.zeros(drill.hands), np.zeros(16 * drill.hands + LONGEST_HAND, LESSON), 0
    for number, game in enumerate(games):
        if count + LONGEST_HAND > len(lessons):
            lessons = np.concatenate([lessons, lessons])
        seat = number % rules.players
        points[number] = play_hand(terms, shapes, plain, network, game, seat, desk, notebook, lessons, count)
        count += int(notebook["count"]) if drill.exploration else 0
    return Results(points, lessons[:count])


def _noise(exploration: float, size: int, chance: np.random.Generator) -> NDArray[np.float64]:
    draws = chance.gumbel(size=size)
    return draws * np.where(
        chance.random(size) < exploration * _WILD_SHARE, _WILD_NOISE, exploration * _NOISE
    )


def dealt_games(rules: Rules, drill: Drill, chance: np.random.Generator) -> Record:
    games, players = np.zeros(drill.hands, GAME), rules.players
    numbers = np.arange(drill.hands)
    walls = numbers if drill.exploration else numbers - numbers % players
    tiles = np.tile(np.arange(rules.forms.kinds, dtype=np.int8), (drill.hands, COPIES))
    games["tiles"][:, : tiles.shape[1]] = chance.permuted(tiles, axis=1)[walls]
    games["throws"] = chance.integers(1, 7, (drill.hands, THROWS, 2)).sum(axis=2)[walls]
    stakes = np.full((drill.hands, players), rules.stakes[0])
    if drill.exploration:
        stakes = np.where(
            chance.random(stakes.shape) < 0.5, stakes, chance.choice(rules.stakes, stakes.shape)
        )
    games["table"]["hands"]["stake"][:, :players] = stakes
    return games
