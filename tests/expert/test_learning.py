"""The arithmetic of training: the network, its gradient, and the samples."""

from random import Random

import numpy as np
import pytest

from zhaniao.bots.expert.kernels.layout import ENDINGS, POINTS, blank
from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.bots.expert.weights import shipped_for
from zhaniao.rules import get_rules, option_table, resolved
from zhaniao.training.gradient import (
    LEAD_WEIGHT,
    POINTS_WEIGHT,
    flat,
    forward,
    guess,
    reader_gradient,
    value_gradient,
)
from zhaniao.training.kernels.rollout import PRACTICE
from zhaniao.training.kernels.trajectory import LONGEST_HAND, SAMPLE
from zhaniao.training.learner import starting_from, study, with_random_units
from zhaniao.training.practice import PracticeBatch, dealt_games, hand_player, practise, watch
from zhaniao.training.variety import random_rules, usual_rules

USUAL = shipped_for(get_rules())


def batch(preset, hands):
    rules = get_rules(preset)
    return PracticeBatch(rules.family, resolved(rules), shipped_for(rules), hands, (1,), exploration=1)


def played(preset, hands):
    """Each hand's points less luck, its trajectory, its samples and its unit."""
    rules = get_rules(preset)
    practice = blank(PRACTICE)
    play = hand_player(rules, shipped_for(rules), practice)
    samples, trajectory = np.zeros(LONGEST_HAND, SAMPLE), practice["played"]
    for number, game in enumerate(dealt_games(rules, batch(preset, hands), np.random.default_rng(0))):
        points, _ = play(game, number % 4, samples=samples)
        yield points, trajectory, samples[: trajectory["count"]], trajectory["workspace"]["prices"]["unit"]


def forecast_leads(values, samples):
    made, other = (
        forward(values, samples[name], samples["prices"])[2] for name in ("inputs", "other_inputs")
    )
    return (made - other)[:, POINTS].astype(float)


def value_loss(values, samples):
    forecasts, targets = forward(values, samples["inputs"], samples["prices"])[2], samples["target"]
    entropy = -(targets[:, :ENDINGS] * np.log(forecasts[:, :ENDINGS], dtype=float)).sum(axis=1)
    points = POINTS_WEIGHT * (forecasts[:, POINTS] - targets[:, POINTS]) ** 2
    leads = LEAD_WEIGHT * samples["lead_weight"] * (forecast_leads(values, samples) - samples["lead"]) ** 2
    return (entropy + points / 2 + leads / 2).mean()


def reader_loss(reader, samples):
    chances = guess(reader, flat(samples["inputs"]))[1].astype(float)
    trials, hits = flat(samples["trials"]), flat(samples["hits"])
    return -(hits * np.log(chances) + (trials - hits) * np.log(1 - chances)).sum(axis=1).mean()


PARTS = {"values": (value_loss, value_gradient), "reader": (reader_loss, reader_gradient)}


@pytest.fixture(scope="module")
def samples():
    return {
        "values": practise(batch("changsha-full", 400)).samples,
        "reader": watch(batch("changsha", 300)).samples,
    }


def random_network():
    return with_random_units(np.zeros(1, NETWORK), np.random.default_rng(0))


@pytest.mark.parametrize("preset", ["changsha", "suanfan"])
def test_the_kernel_that_plays_is_the_network_that_learns(preset):
    for _, trajectory, noted, _ in played(preset, 20):
        forecasts = forward(shipped_for(get_rules(preset))["values"], noted["inputs"], noted["prices"])[2]
        assert forecasts == pytest.approx(trajectory["chosen"][: len(noted)], abs=1e-4)


@pytest.mark.parametrize("part", PARTS)
def test_the_gradient_is_the_slope_of_the_loss(samples, part):
    (loss, gradient), weights = PARTS[part], random_network()[part]
    slopes = gradient(weights, samples[part])
    for name in weights.dtype.names:
        length = np.linalg.norm(slopes[name])
        up, down = weights.copy(), weights.copy()
        up[name] += 0.01 * slopes[name] / length
        down[name] -= 0.01 * slopes[name] / length
        rise = loss(up, samples[part]) - loss(down, samples[part])
        assert rise / 0.02 == pytest.approx(length, rel=0.02), name


@pytest.mark.parametrize(("part", "other"), [("values", "reader"), ("reader", "values")])
def test_study_lowers_one_parts_loss_on_samples_that_it_has_not_seen(samples, part, other):
    loss, chance, learner = PARTS[part][0], np.random.default_rng(0), starting_from(random_network())
    before = loss(learner["average"][part], samples[part][:500])
    for _ in range(8):
        study(learner, part, samples[part][500:], 2e-3, chance)
    assert loss(learner["average"][part], samples[part][:500]) < 0.75 * before
    assert learner["average"][other] == random_network()[other]


def test_seeding_fills_the_units_that_a_narrower_reader_lacks_and_changes_none_of_its_guesses(samples):
    narrow = shipped_for(get_rules("changsha-1980s"))
    wide, clues = with_random_units(narrow, np.random.default_rng(0)), flat(samples["reader"]["inputs"])
    known = narrow["reader"]["second"][0].any(axis=0)
    assert not known.all() and wide["reader"]["first"][0].any(axis=0).all()
    before, after = (guess(each["reader"], clues)[1][:, known] for each in (narrow, wide))
    assert after == pytest.approx(before, abs=1e-5)


def test_the_chances_of_every_target_add_up_to_one(samples):
    assert samples["values"]["target"][:, :ENDINGS].sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_the_shipped_reader_beats_knowing_only_how_often_each_guess_comes_true(samples):
    blind, seen = np.zeros(1, NETWORK)["reader"], samples["reader"]
    hits, trials = flat(seen["hits"]).sum(axis=0) + 0.5, flat(seen["trials"]).sum(axis=0) + 1
    blind["second_bias"] = np.log(hits / (trials - hits))
    assert reader_loss(USUAL["reader"], seen) < 0.96 * reader_loss(blind, seen)


def test_taking_out_luck_keeps_the_mean_and_lowers_the_spread():
    points, luck = np.array(
        [
            (points, unit * trajectory["luck"][: len(noted), POINTS].sum())
            for points, trajectory, noted, unit in played("changsha", 3000)
        ]
    ).T
    assert abs(luck.mean()) < 3 * luck.std() / len(luck) ** 0.5
    assert points.std() < 0.85 * (points + luck).std()


def test_a_second_move_on_the_same_wall_shares_the_luck_and_bears_out_the_forecast():
    noted = practise(batch("changsha", 2000)).samples
    pairs = noted[noted["lead_weight"] > 0]
    forecast = forecast_leads(USUAL["values"], pairs)
    alone = forward(USUAL["values"], pairs["inputs"], pairs["prices"])[2] - pairs["target"]
    # On two walls it would be 1.4 times as large.
    assert (pairs["lead"] - forecast).std() < 0.8 * alone[:, POINTS].std()
    assert pairs["lead"] @ forecast / (forecast @ forecast) == pytest.approx(1, abs=0.3)


def test_against_itself_the_seats_of_a_wall_sum_to_nothing_but_luck():
    even = batch("changsha", 400)._replace(exploration=0)
    spreads = [
        abs(practise(even._replace(self_play=self_play)).points.reshape(-1, 4).sum(axis=1)).mean()
        for self_play in (True, False)
    ]
    assert spreads[0] < 0.6 * spreads[1]


def test_the_usual_tables_are_the_presets_and_fewer_players():
    assert [rules.players for rules in usual_rules("changsha")] == [4, 4, 4, 4, 3, 2]


@pytest.mark.parametrize("family", ["changsha", "suanfan"])
def test_random_rules_vary_every_option(family):
    chance = Random(0)
    drawn = [resolved(random_rules(family, chance)) for _ in range(100)]
    assert all(len({options[key] for options in drawn}) > 1 for key in option_table(get_rules(family)))
