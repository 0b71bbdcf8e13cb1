"""The expert's forecasts against what then happened, in the referee against greedy; and the time that it takes.

Every choice counts but the taking of a win, whose worth is known. The choices of one hand share its outcome, so
standard errors are taken over hands. Times are CPU time.
"""

import argparse
import json
import time
from collections.abc import Sequence
from random import Random

import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table

from zhaniao.arena.play import play
from zhaniao.bots import make_bot, warm_up
from zhaniao.bots.expert import Expert
from zhaniao.bots.forecast import Forecast
from zhaniao.engine.actions import WIN, Action
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.engine.wall import Wall
from zhaniao.rules import PRESETS, get_rules

SHARES = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98, 1)
"""The quantiles at which the forecasts are cut into bands."""


class Watched(Expert):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.said: list[Forecast] = []
        self.seconds: list[float] = []

    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        start = time.process_time()
        action = super().choose(view, offers)
        if len(offers) > 1:
            self.seconds.append(time.process_time() - start)
        if action != WIN:
            self.said.append(self.forecasts(view, offers)[action])
        return action


def bands(hands: np.ndarray, forecasts: np.ndarray, outcomes: np.ndarray) -> list[dict[str, float]]:
    found = []
    order = forecasts.argsort()
    for chosen in np.split(order, [int(share * len(order)) for share in SHARES[1:-1]]):
        gaps = outcomes[chosen] - forecasts[chosen]
        by_hand = np.bincount(hands[chosen], gaps - gaps.mean())
        error = np.sqrt(by_hand @ by_hand) / len(chosen)
        means = {"forecast": forecasts[chosen].mean(), "outcome": outcomes[chosen].mean()}
        found.append({"choices": len(chosen), **means, "standard_error": error})
    return found


def measure(rules: Rules, hands: int, seed: int) -> dict:
    warm_up(rules)
    expert, greedy, chance = Watched(rules), make_bot("greedy", rules), Random(seed)
    rows = []
    for number in track(range(hands), console=Console(stderr=True), transient=True):
        seat = number % rules.players
        bots = [expert if place == seat else greedy for place in range(rules.players)]
        deal = play(rules, Wall.shuffled(rules.forms.kinds, chance), [bot.choose for bot in bots])
        won = seat in deal.table.ending.winners
        rows += [(number, said.points, deal.points[seat], said.win, won) for said in expert.said]
        expert.said.clear()
    numbers, points, scores, chances, wins = np.array(rows).T
    return {
        "points": bands(numbers.astype(int), points, scores),
        "win": bands(numbers.astype(int), chances, wins),
        "mean_ms": 1000 * np.mean(expert.seconds),
        "p99_ms": 1000 * np.quantile(expert.seconds, 0.99),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(PRESETS), default="changsha")
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    result = measure(get_rules(arguments.rules), arguments.hands, arguments.seed)
    if arguments.json:
        print(json.dumps(result))
        return
    table = Table("Choices", "Points forecast", "Points made", "Wins forecast", "Wins made")
    for points, win in zip(result["points"], result["win"], strict=True):
        table.add_row(
            f"{points['choices']:,}",
            f"{points['forecast']:+.2f}",
            f"{points['outcome']:+.2f} ± {points['standard_error']:.2f}",
            f"{win['forecast']:.1%}",
            f"{win['outcome']:.1%} ± {win['standard_error']:.1%}",
        )
    Console().print(table)
    print(
        f"A decision takes {result['mean_ms']:.2f} ms on average, and 99 in 100 under {result['p99_ms']:.2f} ms."
    )


if __name__ == "__main__":
    main()
