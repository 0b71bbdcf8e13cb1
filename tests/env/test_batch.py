import multiprocessing
import os

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from tests.support.compiled_play import compare_with_referee, compare_with_single, wall_for
from tests.support.script import scripted_wall
from zhaniao.engine.actions import PASS, WIN
from zhaniao.engine.deal import IllegalAction
from zhaniao.engine.wall import Wall
from zhaniao.env import batch, single
from zhaniao.env.actions import NUMBERS
from zhaniao.errors import InputError
from zhaniao.rules import get_rules
from zhaniao.tiles import BY_CODE as T

QUIET = get_rules("changsha", {"opening_wins": []})


@pytest.mark.parametrize("preset", ["changsha", "changsha-1980s", "zhuanzhuan", "hongzhong"])
def test_it_equals_single_step_for_step(preset):
    assert compare_with_single(get_rules(preset), range(40)).total() == 40


def test_in_self_play_it_equals_the_referee_with_opening_wins_turned_tiles_and_the_seabed():
    counts = compare_with_referee(get_rules("changsha", {"locked_closed_kong": True}), range(150))
    assert counts.keys() >= {"Declare", "Take", "kong_bloom", "kong_discard", "turned kong", "locked kong"}


def played(games, steps, seed):
    chance, (seen, infos) = np.random.default_rng(0), games.reset(seed=seed)
    for _ in range(steps):
        actions = (chance.random(infos["action_mask"].shape) * infos["action_mask"]).argmax(axis=1)
        seen, rewards, over, cut, infos = games.step(actions)
        yield seen, rewards, over, cut, infos


def test_it_has_the_spaces_of_single_and_keeps_to_them():
    games, game = batch("hongzhong", 3), single("hongzhong")
    assert games.single_observation_space == game.observation_space
    assert games.single_action_space == game.action_space
    for seen, _, _, cut, infos in played(games, 40, 1):
        assert seen in games.observation_space and not cut.any()
        assert (games.action_masks() == infos["action_mask"]).all()


def test_a_seed_fixes_every_hand_however_many_cores_work():
    runs = [list(played(batch(num_envs=128, jobs=jobs), 40, seed)) for jobs, seed in ((1, 1), (2, 1), (2, 2))]
    one, two, other = ([(seen.tobytes(), rewards.tolist()) for seen, rewards, *_ in run] for run in runs)
    assert one == two != other


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_go_on_with_games_that_have_used_threads():
    games, context = batch(num_envs=128, jobs=2), multiprocessing.get_context("fork")
    games.reset(seed=1)
    child = context.Process(target=games.step, args=([0] * 128,))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_finished_games_start_again_as_the_wrappers_of_gymnasium_expect():
    games, totals, was_over, hands = RecordEpisodeStatistics(batch(num_envs=8)), np.zeros(8), [], 0
    for _, rewards, over, _, infos in played(games, 60, 1):
        assert not rewards[was_over].any() and not over[was_over].any()
        totals += rewards
        if over.any():
            assert (infos["episode"]["r"][over] == totals[over]).all()
        totals[over], was_over, hands = 0, over, hands + over.sum()
    assert hands > 16


def test_the_last_info_says_who_won_how_and_with_what():
    games, wall = batch(QUIET, 1), scripted_wall(QUIET, ["1133m5577p2244s9s"], "9s")
    listed = DictInfoToList(games)
    listed.reset(options={"walls": [wall], "seats": [0]})
    assert games.scores(0) == []
    (info,) = listed.step([NUMBERS[WIN]])[4]
    assert (info["winners"].tolist(), info["giver"], info["how"]) == (
        [True, False, False, False],
        -1,
        "self_draw",
    )
    assert (info["values"][0], info["winning_tiles"][0], info["hands"][0, T["9s"]]) == (1, T["9s"], 2)
    assert [line.id for line in games.scores(0)[0].patterns] == ["seven_pairs"]


def test_a_hand_that_ends_before_the_learner_is_asked_still_costs_it():
    games = batch(QUIET, 1, {"birds": 0})
    _, infos = games.reset(
        options={"seats": [2], "walls": [scripted_wall(QUIET, ["123456789m123p5s"], "5s")]}
    )
    assert np.flatnonzero(infos["action_mask"]).tolist() == [NUMBERS[PASS]]
    assert [each[0] for each in games.step([NUMBERS[PASS]])[1:3]] == [-2, True]


@pytest.mark.parametrize(
    ("rules", "options", "named"),
    [
        ("suanfan", {}, "suanfan"),
        ("changsha-full", {}, "big_hands, opening_wins, mid_wins, piao"),
        ("changsha", {"follow_discard": True}, "follow_discard"),
        ("changsha", {"opening_birds": True}, "opening_birds"),
        ("changsha", {"assist": False}, "assist"),
        ("hongzhong", {"piao": "free", "assist": False}, "piao, assist"),
    ],
)
def test_what_it_cannot_play_exactly_is_refused_by_name(rules, options, named):
    with pytest.raises(InputError, match=named):
        batch(rules, 2, options)


def test_bad_input_is_refused_and_changes_nothing():
    for size in ({"num_envs": 0}, {"num_envs": 10**9}, {"num_envs": 2.5}, {"jobs": 0}):
        with pytest.raises(InputError, match="num_envs"):
            batch(**size)
    games, untouched, wall = batch(num_envs=2), batch(num_envs=2), wall_for(QUIET, 1)
    with pytest.raises(ResetNeeded):
        games.step([0, 0])
    games.reset(seed=1), untouched.reset(seed=1)
    for options in (
        {"walls": [wall]},
        {"walls": wall},
        {"walls": [wall, wall.tiles]},
        {"walls": [wall, wall_for(get_rules("hongzhong"), 1)]},
        {"walls": [wall, Wall(wall.tiles, ((0, 7),))]},
        {"seats": [0, 4]},
        {"seats": 1},
        {"seat": 0},
    ):
        with pytest.raises(InputError):
            games.reset(seed=2, options=options)
    for actions in ([0], [0.5, 1], None):
        with pytest.raises(InputError):
            games.step(actions)
    with pytest.raises(InputError, match="0 to 1"):
        games.scores(2)
    with pytest.raises(IllegalAction, match="in game 1"):
        games.step([0, 244])
    assert (games.step([0, 0])[0] == untouched.step([0, 0])[0]).all()
