"""The referee behind PettingZoo's turn-taking interface."""

from operator import index
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from zhaniao.engine.deal import Deal, IllegalAction
from zhaniao.engine.rules import Rules
from zhaniao.engine.wall import Wall, seeded
from zhaniao.env import VERSION, observations, rendering
from zhaniao.env.actions import actions_for, mask


class MahjongEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    """One hand an episode. `player_N` has seat N, so `player_0` deals."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"zhaniao_v{VERSION}",
        "render_modes": rendering.MODES,
        "is_parallelizable": False,
    }
    deal: Deal
    """The hand in play, with all its secrets: for records, and for seating a bot on `deal.view(seat)`."""

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        super().__init__()
        self.rules = rules
        self.render_mode = rendering.checked_mode(render_mode)
        self.actions = actions_for(rules)
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: Discrete(len(self.actions)) for agent in self.seats}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0, observations.HIGHEST, dtype=np.uint8),
                action_mask=Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.seats
        }
        self._random = Random()

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new hand, from `options["wall"]` if that is given. A seed also fixes the hands that follow."""
        if seed is not None:
            self._random = seeded(index(seed))
        wall = (options or {}).get("wall") or Wall.shuffled(self.rules.forms.kinds, self._random)
        self.deal = Deal(self.rules, wall)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.seats[agent]
        # Even while another is selected: an empty mask beside a pair would show that the other can claim too.
        allowed = mask(self.deal.offers.get(seat, ()), len(self.actions))
        return {"observation": observations.encode(self.deal.view(seat)), "action_mask": allowed}

    def step(self, action: int | None) -> None:
        """Act for the selected agent. An action that the mask rules out raises an error and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        seat, before = self.seats[agent], self.deal.points
        if action is None or not 0 <= index(action) < len(self.actions):
            raise IllegalAction(seat, action)
        self.deal.act(seat, self.actions[action])
        self.rewards = {name: self.deal.points[seat] - before[seat] for name, seat in self.seats.items()}
        self._cumulative_rewards[agent] = 0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self.deal.over)
        self._select()

    def _select(self) -> None:
        self.agent_selection: str = self.possible_agents[min(self.deal.offers, default=0)]
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return rendering.render(self.deal.table, self.render_mode)

    def close(self) -> None:
        """Do nothing, since there is nothing to release."""
