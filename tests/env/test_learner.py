import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tests.support.changsha import FAR, READY
from tests.support.script import scripted_wall
from zhaniao.engine.actions import PASS, Discard, Pung
from zhaniao.engine.deal import Deal, IllegalAction
from zhaniao.env import single
from zhaniao.env.actions import NUMBERS
from zhaniao.env.observations import encode, field
from zhaniao.errors import InputError
from zhaniao.rules import PRESETS, get_rules
from zhaniao.tiles import BY_CODE as T

QUIET = get_rules("changsha", {"opening_wins": []})


@pytest.mark.parametrize("preset", PRESETS)
def test_it_passes_the_check_of_gymnasium_without_a_warning(preset):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(single(preset))


@pytest.mark.parametrize("options", [{}, {"players": 2, "piao": "free"}, {"assist": False}])
def test_rewards_add_up_to_the_points_of_the_hand_in_every_seat(options):
    game, seats = single("changsha-full", options=options), set()
    game.action_space.seed(1)
    for seed in range(20):
        (_, info), total, over = game.reset(seed=seed), 0, False
        while not over:
            assert (game.action_masks() == info["action_mask"]).all()
            _, reward, over, _, info = game.step(game.action_space.sample(info["action_mask"]))
            assert not info["illegal_action"]
            total += reward
        assert total == game.deal.points[game.seat]
        seats.add(info["seat"])
    assert seats == set(range(game.rules.players))


def test_a_hand_that_ends_before_the_learner_is_asked_still_costs_it():
    game = single(QUIET, options={"birds": 0})
    game.reset(options={"seat": 2, "wall": scripted_wall(game.rules, ["123456789m123p5s"], "5s")})
    assert np.flatnonzero(game.action_masks()).tolist() == [NUMBERS[PASS]]
    assert game.step(NUMBERS[PASS])[1:3] == (-2, True)


def test_an_action_outside_the_mask_is_reported_and_one_outside_the_space_is_refused():
    game = single(QUIET)
    game.reset(seed=1, options={"seat": 0})
    with pytest.raises(IllegalAction):
        game.step(-1)
    assert game.step(NUMBERS[PASS])[4]["illegal_action"]
    assert isinstance(game.deal.moves[0].action, Discard)


def test_opponents_are_checked_at_once():
    assert single(opponents=["random", "novice", "greedy"]).reset(seed=1)[0].any()
    for opponents in ("nobody", ["greedy"]):
        with pytest.raises(InputError):
            single(opponents=opponents)


def test_it_vectorises_and_starts_new_hands_by_itself():
    games, ended = gymnasium.make_vec(single().spec, 2, "sync"), 0
    games.action_space.seed(1)
    _, infos = games.reset(seed=1)
    for _ in range(100):
        _, _, over, _, infos = games.step([row.argmax() for row in infos["action_mask"]])
        ended += over.sum()
    assert ended > 4


def test_a_normalised_observation_survives_a_buffer_of_the_spaces_type():
    game = single()
    observation, _ = game.reset(seed=1)
    assert observation.dtype == game.observation_space.dtype == np.float32
    assert (observation == encode(game.deal.view(game.seat))).all()
    assert (observation - 4.4).astype(game.observation_space.dtype).min() == pytest.approx(-4.4)


def test_it_is_made_by_its_id_with_the_render_mode_that_trainers_ask_for():
    game = gymnasium.make("zhaniao.env.learner:Zhaniao-v2", render_mode="rgb_array")
    _, info = game.reset(seed=1)
    before = game.render()
    game.step(info["action_mask"].argmax())
    assert before.dtype == np.uint8 and before.shape == game.render().shape == (384, 672, 3)
    assert (before != game.render()).any()


def test_discards_keep_their_order_and_melds_their_giver():
    deal = Deal(QUIET, scripted_wall(QUIET, [READY, FAR, "99m 147p 258p 369s 14s"], "9m"))
    deal.act(0, Discard(T["9m"]))
    for seat in list(deal.offers):
        deal.act(seat, Pung(T["9m"]) if seat == 2 else PASS)
    deal.act(2, Discard(T["1p"]))
    seen = encode(deal.view(1))
    assert field(seen, "discard_tiles")[:3].tolist() == [9, 10, 0]
    assert field(seen, "discard_seats")[:3].tolist() == [4, 2, 0]
    assert field(seen, "discard_drawn")[:3].tolist() == [1, 0, 0]
    assert [field(seen, f"meld_{name}")[1, 0] for name in ("kinds", "tiles", "givers")] == [2, 9, 4]
