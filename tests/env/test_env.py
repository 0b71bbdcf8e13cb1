import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import numpy as np
import pytest

import zhaniao
from examples import ppo
from tests.support.changsha import FAR, READY
from tests.support.hidden import reshuffle_hidden
from tests.support.random_play import choose, lumpy_wall, random_rules
from tests.support.script import scripted_wall
from zhaniao.engine.actions import PASS, WIN, Declare, Discard, Pung
from zhaniao.engine.deal import IllegalAction
from zhaniao.env import env
from zhaniao.env.actions import ACTIONS, NUMBERS
from zhaniao.env.observations import FIELDS, SIZE, field
from zhaniao.errors import InputError
from zhaniao.notation import parse_tiles, write_tiles
from zhaniao.rules import FAMILIES, PRESETS, get_rules
from zhaniao.tiles import BY_CODE as T
from zhaniao.tiles import spread

pettingzoo_test = pytest.importorskip("pettingzoo.test", reason="the rl extra is not installed")

ROOT = Path(__file__).parents[2]


def scripted(hands, draws, render_mode=None, **options):
    game = env("changsha", {"birds": 0, "opening_wins": []} | options, render_mode)
    game.reset(options={"wall": scripted_wall(game.unwrapped.rules, hands, draws)})
    return game


def seen(game, agent):
    return {key: value.tolist() for key, value in game.observe(agent).items()}


def random_game(family, seed):
    random = Random(seed)
    rules = random_rules(family, random)
    game = env(rules)
    game.reset(options={"wall": lumpy_wall(rules, random)})
    return game, game.unwrapped.deal, random


# PettingZoo gives this advice to every environment with a mask, except its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize(
    ("preset", "options"),
    [
        *((preset, {}) for preset in PRESETS),
        ("changsha-full", {"players": 2, "assist": False}),
        ("changsha", {"players": 3}),
        ("suanfan", {"assist": False}),
    ],
)
def test_it_passes_the_tests_of_pettingzoo(preset, options):
    pettingzoo_test.api_test(env(rules=preset, options=options), num_cycles=300)
    pettingzoo_test.seed_test(lambda: env(rules=preset, options=options))


@pytest.mark.parametrize("family", FAMILIES)
def test_masks_are_the_offers_and_rewards_are_the_points_under_any_rules(family):
    paid = 0
    for seed in range(40):
        game, deal, random = random_game(family, seed)
        totals = dict.fromkeys(game.agents, 0)
        for agent in game.agent_iter():
            observation, reward, over, _, info = game.last()
            seat = game.possible_agents.index(agent)
            totals[agent] += reward
            assert game.observation_space(agent).contains(observation)
            assert info == {}
            legal = {ACTIONS[number] for number in np.flatnonzero(observation["action_mask"])}
            assert legal == set(deal.offers.get(seat, ()))
            game.step(None if over else NUMBERS[choose(deal, seat, random)])
        assert tuple(totals.values()) == deal.points
        paid += any(deal.points)
    assert paid > 15


@pytest.mark.parametrize("family", FAMILIES)
def test_an_observation_is_unchanged_when_hidden_tiles_are(family):
    for seed in range(40):
        game, deal, random = random_game(family, seed)
        for _ in range(random.randrange(60)):
            if not deal.over:
                game.step(NUMBERS[choose(deal, min(deal.offers), random)])
        viewer = random.randrange(len(game.agents))
        before = seen(game, game.agents[viewer])
        reshuffle_hidden(deal.table, viewer, random)
        assert seen(game, game.agents[viewer]) == before


def test_an_observation_does_not_show_who_else_is_asked_about_a_tile():
    def sights(next_hand):
        game = scripted([FAR, next_hand, "55m1199p1199s228s", "2288m2288p5555s3s"], "5m2p")
        game.step(NUMBERS[Discard(T["5m"])])
        asked, found = [], []
        while game.unwrapped.deal.table.turn == 0:
            asked.append(game.agent_selection)
            found.append([seen(game, f"player_{seat}") for seat in (0, 2, 3)])
            game.step(NUMBERS[PASS])
        return asked, found

    asked, with_chow = sights("46m3344667p4467s")
    assert asked == ["player_1", "player_2"]
    asked, without = sights("99m3344667p4467s")
    assert asked == ["player_2"]
    assert with_chow == without * 2


def test_fields_hold_the_table_from_the_observers_seat():
    game = scripted([FAR, "12m", "55m1199p1199s228s"], "5m")
    game.step(NUMBERS[Discard(T["5m"])])
    while game.agent_selection != "player_2":
        game.step(NUMBERS[PASS])
    assert spread(field(game.observe("player_2")["observation"], "live")) == (T["5m"],)
    game.step(NUMBERS[Pung(T["5m"])])
    while game.agent_selection != "player_2":
        game.step(NUMBERS[PASS])
    game.step(NUMBERS[Discard(T["8s"])])
    observation = game.observe("player_0")["observation"]
    assert write_tiles(spread(field(observation, "hand"))) == FAR
    assert np.argwhere(field(observation, "melds")).tolist() == [[2, 1, T["5m"]]]
    assert np.argwhere(field(observation, "rivers")).tolist() == [[2, T["8s"]]]
    assert field(observation, "concealed")[[0, 2]].tolist() == [13, 10]
    both = np.stack([observation, game.observe("player_1")["observation"]])
    assert field(both, "dealer").tolist() == [[1, 0, 0, 0], [0, 0, 0, 1]]


def test_an_opening_win_is_rewarded_at_once_and_its_tiles_are_shown():
    hand = "1347m1479p13679s"
    game = scripted([READY, hand], "1p", opening_wins=["no_258"])
    game.step(NUMBERS[Declare("opening")])
    assert game.rewards == {"player_0": -2, "player_1": 4, "player_2": -1, "player_3": -1}
    assert not any(game.terminations.values())
    assert spread(field(game.observe("player_0")["observation"], "shown")[1]) == parse_tiles(hand)


@pytest.mark.parametrize("action", [NUMBERS[WIN], -1, 10_000, None])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    game = scripted([FAR], "5m")
    before = seen(game, "player_0")
    with pytest.raises(IllegalAction):
        game.step(action)
    assert (game.agent_selection, seen(game, "player_0")) == ("player_0", before)


def test_a_seed_fixes_the_hands_that_follow():
    def walls(seed):
        game = env()
        game.reset(seed=seed)
        first = game.unwrapped.deal.wall
        game.reset()
        return [first, game.unwrapped.deal.wall]

    assert walls(1) == walls(np.int64(1))
    assert len({*walls(1), *walls(2)}) == 4


def test_options_change_a_preset_or_given_rules():
    assert env(get_rules("changsha-1980s"), {"players": 3}).unwrapped.rules is get_rules(
        "changsha-1980s", {"players": 3}
    )
    for arguments in (["changshaa"], ["changsha", {"bird": 2}], ["changsha", None, "video"]):
        with pytest.raises(InputError):
            env(*arguments)


def test_it_renders_as_text():
    assert "player_0 +0 13578m1479p13679s" in scripted([FAR], "5m", "ansi").render()


def test_the_encodings_change_only_with_their_version():
    layout = repr((ACTIONS, [(name, *part) for name, part in FIELDS.items()]))
    assert (env().metadata["name"], sha256(layout.encode()).hexdigest()[:12]) == (
        "zhaniao_v2",
        "72cdc0e5bf53",
    )


def test_an_observation_starts_with_the_whole_of_version_1():
    old = list(FIELDS.items())[: list(FIELDS).index("wall") + 1]
    assert (
        sha256(repr((ACTIONS, [(name, *part) for name, part in old])).encode()).hexdigest()[:12]
        == "321b393c3a3c"
    )


def test_the_manual_lists_every_field_and_its_examples_run():
    page = (ROOT / "docs" / "environment.md").read_text(encoding="utf-8")
    for name, part in FIELDS.items():
        assert f"| `{name}` | {' × '.join(map(str, part.shape))} |" in page
    assert f"{SIZE:,}" in page
    for block in page.split("```python")[1:]:
        exec(block.partition("```")[0], {})


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = sys.modules['gymnasium'] = None; import zhaniao.env as e; e.env()"
    assert (
        "zhaniao[rl]" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )


def test_the_example_learns_and_plays_as_a_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    curve = []
    np.savez("ppo.npz", *ppo.train(3, report=curve.append))
    result = zhaniao.duel(ppo.Policy, "random", 40, seed=1)
    assert len(curve) == 3 and result.points_per_hand > 2 * result.standard_error
