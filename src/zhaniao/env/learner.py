"""One learner among bots, behind Gymnasium's interface."""

from collections.abc import Mapping, Sequence
from operator import index
from random import Random
from typing import Any, Final

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from zhaniao.arena.play import chooser
from zhaniao.bots import bot_class
from zhaniao.engine.actions import PASS, Action
from zhaniao.engine.deal import Deal, IllegalAction
from zhaniao.engine.events import Paid
from zhaniao.engine.rules import Rules
from zhaniao.engine.wall import Wall
from zhaniao.env import VERSION, changed_rules, observations, rendering
from zhaniao.env.actions import actions_for, mask
from zhaniao.errors import InputError
from zhaniao.rules import DEFAULT_PRESET

ID: Final = f"Zhaniao-v{VERSION}"
Observation = NDArray[np.float32]
"""Whole numbers, but not bytes: wrappers that normalise keep the type of the space."""


class LearnerEnv(gymnasium.Env[Observation, np.int64]):
    """One hand an episode, in a seat that is drawn anew for each."""

    metadata = {"render_modes": rendering.MODES, "render_fps": 1}  # noqa: RUF012  # as Gymnasium declares it
    deal: Deal
    """The hand in play, with all its secrets."""
    seat: int

    def __init__(
        self,
        rules: str | Rules = DEFAULT_PRESET,
        opponents: str | Sequence[str] = "greedy",
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.rules = changed_rules(rules, options)
        others = self.rules.players - 1
        self.opponents = [opponents] * others if isinstance(opponents, str) else list(opponents)
        if len(self.opponents) != others:
            raise InputError("bots.env.opponents", have=len(self.opponents), need=others)
        for name in self.opponents:
            bot_class(name)
        self.render_mode = rendering.checked_mode(render_mode)
        self.actions = actions_for(self.rules)
        self.action_space = Discrete(len(self.actions))
        self.observation_space = Box(0, observations.HIGHEST.astype(np.float32))
        self._episodes = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a new hand. `options` may give the learner's `seat` and the `wall`."""
        super().reset(seed=seed)
        rules, given, chance = self.rules, options or {}, Random(self.np_random.bytes(16))
        seat = given.get("seat", chance.randrange(rules.players))
        if seat not in range(rules.players):
            raise InputError("queries.no_seat", seat=seat, last=rules.players - 1)
        self.seat, self._rewarded = index(seat), 0
        self._episodes = 1 if seed is not None else self._episodes + 1
        self.deal = Deal(rules, given.get("wall") or Wall.shuffled(rules.forms.kinds, chance))
        where = self._episodes, self.np_random_seed
        self._choosers = {
            other: chooser(name, rules, chance.getrandbits(32), *where)
            for other, name in zip(self.deal.table.others(self.seat), self.opponents, strict=True)
        }
        return self._play_on()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take an action. Gymnasium lets any be tried, so the last offer stands in for one outside the mask."""
        if not 0 <= index(action) < len(self.actions):
            raise IllegalAction(self.seat, action)
        deal, offers, chosen = self.deal, self._offers(), self.actions[action]
        if not deal.over:
            deal.act(self.seat, chosen if chosen in offers else offers[-1])
        observation, info = self._play_on()
        info["illegal_action"] = chosen not in offers
        if deal.over:
            info |= ending(deal)
        reward, self._rewarded = deal.points[self.seat] - self._rewarded, deal.points[self.seat]
        return observation, float(reward), deal.over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return mask(self._offers(), len(self.actions)).view(np.bool_)

    def render(self) -> Any:
        return rendering.render(self.deal.table, self.render_mode)

    def _offers(self) -> Sequence[Action]:
        # A hand may end before the learner is asked. Dealing again would hide that loss, so it takes one pass.
        return self.deal.offers.get(self.seat, (PASS,))

    def _play_on(self) -> tuple[Observation, dict[str, Any]]:
        """Let the bots act until the learner is asked, or the hand ends."""
        deal = self.deal
        while deal.offers and self.seat not in deal.offers:
            seat = next(iter(deal.offers))
            deal.act(seat, self._choosers[seat](deal.view(seat), deal.offers[seat]))
        if self.render_mode == "human":
            self.render()
        info = {"seat": self.seat, "action_mask": mask(self._offers(), len(self.actions))}
        return observations.encode(deal.view(self.seat)).astype(np.float32), info


def ending(deal: Deal) -> dict[str, Any]:
    """Say who won a finished hand, how and with what, as the entries of the last `info`."""
    paid = [event.settlement for event in deal.table.log if isinstance(event, Paid)]
    scores = [score for settlement in paid if settlement.role == "win" for score in settlement.scores]
    values, tiles = np.zeros(deal.rules.players, np.int64), np.full(deal.rules.players, -1)
    for score in scores:
        values[score.winner], tiles[score.winner] = score.value, score.tiles[0]
    return {
        "winners": tiles >= 0,
        "giver": -1 if not scores or scores[0].source is None else scores[0].source,
        "how": scores[0].how if scores else "",
        "values": values,
        "winning_tiles": tiles,
        "hands": np.array(deal.table.counts, np.int8),
    }


gymnasium.register(ID, f"{__name__}:{LearnerEnv.__name__}")
