"""Many games in compiled play, behind Gymnasium's vector interface."""

import math
import os
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from operator import index
from typing import Any, Final

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from zhaniao.bots.expert.kernels.packed_rules import kernel_rules
from zhaniao.compiled_play.opening import pack_openings
from zhaniao.compiled_play.state import THROWS
from zhaniao.engine.deal import IllegalAction
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Score
from zhaniao.engine.wall import Wall, break_point
from zhaniao.env import observations
from zhaniao.env.actions import actions_for
from zhaniao.env.batch_endings import Endings, pack_birds, scores_of
from zhaniao.env.batch_kernels import RESULT, SETUP, SLOT, step_games
from zhaniao.errors import InputError
from zhaniao.kernels.distance_tables import tables_for_many_games
from zhaniao.rules import FAMILIES, bot_model_of
from zhaniao.tiles import COPIES

MOST_GAMES: Final = 65_536
_GAMES_A_THREAD: Final = 64
"""With fewer, waking a thread costs more than it saves."""

Observations = NDArray[np.float32]
Infos = dict[str, NDArray[Any]]


def check_playable(rules: Rules) -> None:
    """Refuse rules that compiled play would only approximate."""
    left_out = bot_model_of(rules).left_out if FAMILIES[rules.family].bot_model else None
    if left_out is None:
        raise InputError("bots.env.batch_family", family=rules.family)
    if left_out:
        raise InputError("bots.env.batch_options", options=", ".join(left_out))


def _is_within(number: object, least: int, most: float) -> bool:
    return isinstance(number, int | np.integer) and least <= int(number) <= most


class BatchEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """One hand an episode in each game. The step after a game ends ignores its action, and deals the next hand."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012  # as Gymnasium has it

    def __init__(self, rules: Rules, num_envs: int, self_play: bool = False, jobs: int | None = None) -> None:
        if not _is_within(num_envs, 1, MOST_GAMES) or not (jobs is None or _is_within(jobs, 1, math.inf)):
            raise InputError("bots.env.batch_size", most=MOST_GAMES)
        self.rules, self.num_envs, self.actions = rules, index(num_envs), actions_for(rules)
        self.self_play = bool(self_play)
        self.single_action_space = Discrete(len(self.actions))
        self.single_observation_space = Box(0, observations.HIGHEST.astype(np.float32))
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

        self._slots, results = np.zeros(self.num_envs, SLOT), np.zeros(self.num_envs, RESULT)
        _, packed_rules, distance_tables = kernel_rules(rules)
        setup = np.zeros(1, SETUP)
        setup["rules"] = packed_rules
        setup["openings"], setup["birds"] = pack_openings(rules), pack_birds(rules)
        setup["blank"]["table"]["hands"]["stake"], setup["self_play"] = rules.stakes[0], self.self_play
        tables = distance_tables.base, tables_for_many_games(rules.forms)
        self._step_games = partial(step_games, setup, *tables, self._slots, results)
        self._results, self._endings = results, Endings(rules, self._slots["game"], results["ending"])
        self._tiles = np.repeat(np.array(rules.forms.kinds, np.int8), COPIES)
        self._masks: NDArray[np.int8] | None = None

        threads = min(jobs or os.cpu_count() or 1, max(1, self.num_envs // _GAMES_A_THREAD))
        self._shares = list(pairwise(self.num_envs * share // threads for share in range(threads + 1)))
        self._threads, self._process = ThreadPoolExecutor(threads), os.getpid()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Deal a new hand in every game. `options` may give their `walls`, and the learner's `seats`."""
        given = options or {}
        if unknown := given.keys() - {"walls", "seats"}:
            raise InputError("bots.env.batch_option", name=str(min(unknown, key=str))[:60])
        walls, seats = self._for_each_game(given, "walls"), self._for_each_game(given, "seats")
        laid = list(map(self._laid, walls))
        for seat in seats:
            if seat not in range(self.rules.players):
                raise InputError("queries.no_seat", seat=seat, last=self.rules.players - 1)
        super().reset(seed=seed)
        slots = self._slots
        self._shuffle(np.arange(self.num_envs))
        for number, (tiles, throws) in enumerate(laid):
            slots["next_tiles"][number, : len(tiles)], slots["next_throws"][number] = tiles, throws
        slots["next_seat"][: len(seats)], slots["ended"] = seats, True
        return self._advance(np.zeros(self.num_envs, np.int64))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Take an action in every game. As for `single`, the last offer stands in for one outside the mask."""
        if self._masks is None:
            raise ResetNeeded("Call reset before step.")
        chosen, results = np.asarray(actions), self._results
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise InputError("bots.env.batch_actions", games=self.num_envs)
        if np.count_nonzero(outside := chosen.astype(np.uint64) >= len(self.actions)):
            game = int(outside.argmax())
            error = IllegalAction(int(results["seat"][game]), chosen[game])
            error.add_note(f"That is in game {game}. Actions are numbered from 0 to {len(self.actions) - 1}.")
            raise error
        seen, infos = self._advance(chosen.astype(np.int64), "illegal_action")
        rewards, over = results["reward"].copy(), results["over"].copy()
        if len(ended := over.nonzero()[0]):
            payments, entries = self._endings.settle(ended)
            rewards[ended] += payments[np.arange(len(ended)), infos["seat"][ended]]
            if self.self_play:
                infos["points"][ended] += payments
            infos |= entries | {f"_{name}": over.copy() for name in entries}
            self._shuffle(ended)
        return seen, rewards, over, np.zeros(self.num_envs, bool), infos

    def action_masks(self) -> NDArray[np.bool_]:
        if self._masks is None:
            raise ResetNeeded("Call reset before action_masks.")
        return self._masks.astype(np.bool_)

    def scores(self, number: int) -> list[Score]:
        """Return the referee's scores, with their patterns and groups, for the wins of a game that has just ended."""
        if not _is_within(number, 0, self.num_envs - 1):
            raise InputError("bots.env.batch_game", last=self.num_envs - 1)
        return scores_of(self.rules, self._slots["game"][number]) if self._slots["ended"][number] else []

    def close_extras(self, **_: Any) -> None:
        self._threads.shutdown()

    def _advance(self, actions: NDArray[np.int64], *more: str) -> tuple[Observations, Infos]:
        """Step every game. `more` names other fields of the results that the infos are to have."""
        seen = np.empty((self.num_envs, observations.SIZE), np.float32)
        self._masks = np.zeros((self.num_envs, len(self.actions)), np.int8)
        self._results.view(np.uint8).fill(0)
        if self._process != os.getpid():  # a fork leaves the threads behind
            self._threads, self._process = ThreadPoolExecutor(len(self._shares)), os.getpid()
        step = partial(self._step_games, actions, seen, self._masks)
        others = [self._threads.submit(step, *share) for share in self._shares[1:]]
        step(*self._shares[0])
        for other in others:
            other.result()
        infos = {"action_mask": self._masks} | {name: self._results[name].copy() for name in ("seat", *more)}
        if self.self_play:
            infos["points"] = self._results["points"][:, : self.rules.players].copy()
        everywhere = np.ones(self.num_envs, bool)
        return seen, infos | {f"_{name}": everywhere.copy() for name in infos}

    def _shuffle(self, games: NDArray[np.intp]) -> None:
        """Choose the wall, the dice and the seat for the next hand of these games."""
        slots, chance, count = self._slots, self.np_random, len(games)
        tiles = self._tiles[None].repeat(count, axis=0)
        slots["next_tiles"][games, : len(self._tiles)] = chance.permuted(tiles, axis=1, out=tiles)
        slots["next_throws"][games] = np.add(*chance.integers(1, 7, (2, count, THROWS)))
        slots["next_seat"][games] = chance.integers(self.rules.players, size=count)

    def _for_each_game(self, options: dict[str, Any], name: str) -> list[Any]:
        if options.get(name) is None:
            return []
        if not isinstance(options[name], Collection) or len(options[name]) != self.num_envs:
            raise InputError("bots.env.batch_reset", name=name, games=self.num_envs)
        return list(options[name])

    def _laid(self, wall: object) -> tuple[Sequence[int], list[int]]:
        """Return a wall's tiles from where it breaks, and its throws after the one that breaks it."""
        if (
            not isinstance(wall, Wall)
            or sorted(wall.tiles) != self._tiles.tolist()
            or not (wall.dice and all(1 <= die <= 6 for throw in wall.dice for die in throw))
        ):
            raise InputError("bots.env.batch_wall", tiles=len(self._tiles))
        head = break_point(len(wall.tiles), wall.dice[0])
        throws = [sum(wall.dice[number % len(wall.dice)]) for number in range(1, THROWS + 1)]
        return wall.tiles[head:] + wall.tiles[:head], throws
