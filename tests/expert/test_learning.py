"""The arithmetic of training: the network, its gradient, and the samples."""

from random import Random

import numpy as np
import pytest

from zhaniao.bots.expert.kernels.appraisal import WORKSPACE
from zhaniao.bots.expert.kernels.layout import ENDINGS, POINTS, blank
from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.bots.expert.kernels.packed_rules import kernel_rules
from zhaniao.bots.expert.weights import shipped
from zhaniao.kernels import tables_for
from zhaniao.rules import get_rules, option_table, resolved
from zhaniao.training.gradient import POINTS_WEIGHT, flat, forward, guess, reader_gradient, value_gradient
from zhaniao.training.learner import seeded, starting_from, study
from zhaniao.training.model.rollout import LONGEST_HAND, SAMPLE, TRAJECTORY, play_hand
from zhaniao.training.practice import PracticeBatch, dealt_games, practise, watch
from zhaniao.training.variety import random_rules


def batch(preset, hands):
    rules = get_rules(preset)
    return PracticeBatch(rules.family, resolved(rules), shipped(rules.family), hands, (1,), exploration=1)


def played(preset, hands):
    """Each hand's points less luck, its trajectory, its samples and its unit."""
    rules = get_rules(preset)
    (_, packed_rules, distance_tables), plain = kernel_rules(rules), tables_for(rules.forms)[0]
    network, workspace, trajectory = shipped(rules.family)[0], blank(WORKSPACE), blank(TRAJECTORY)
    samples = np.zeros(LONGEST_HAND, SAMPLE)
    for number, game in enumerate(dealt_games(rules, batch(preset, hands), np.random.default_rng(0))):
        points = play_hand(
            packed_rules, distance_tables, plain, network, game, number % 4, workspace, trajectory, samples, 0
        )
        yield points, trajectory, samples[: trajectory["count"]], workspace["prices"]["unit"]


def value_loss(values, samples):
    forecasts, targets = forward(values, samples["inputs"], samples["prices"])[2], samples["target"]
    entropy = -(targets[:, :ENDINGS] * np.log(forecasts[:, :ENDINGS], dtype=float)).sum(axis=1)
    return (entropy + POINTS_WEIGHT / 2 * (forecasts[:, POINTS] - targets[:, POINTS]) ** 2).mean()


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
    return seeded(np.zeros(1, NETWORK), np.random.default_rng(0))


@pytest.mark.parametrize("preset", ["changsha", "suanfan"])
def test_the_kernel_that_plays_is_the_network_that_learns(preset):
    for _, trajectory, noted, _ in played(preset, 20):
        forecasts = forward(shipped(preset)["values"], noted["inputs"], noted["prices"])[2]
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


def test_the_chances_of_every_target_add_up_to_one(samples):
    assert samples["values"]["target"][:, :ENDINGS].sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_the_shipped_reader_beats_knowing_only_how_often_each_guess_comes_true(samples):
    blind, seen = np.zeros(1, NETWORK)["reader"], samples["reader"]
    hits, trials = flat(seen["hits"]).sum(axis=0) + 0.5, flat(seen["trials"]).sum(axis=0) + 1
    blind["second_bias"] = np.log(hits / (trials - hits))
    assert reader_loss(shipped("changsha")["reader"], seen) < 0.96 * reader_loss(blind, seen)


def test_taking_out_luck_keeps_the_mean_and_lowers_the_spread():
    points, luck = np.array(
        [
            (points, unit * trajectory["luck"][: len(noted), POINTS].sum())
            for points, trajectory, noted, unit in played("changsha", 3000)
        ]
    ).T
    assert abs(luck.mean()) < 3 * luck.std() / len(luck) ** 0.5
    assert points.std() < 0.85 * (points + luck).std()


@pytest.mark.parametrize("family", ["changsha", "suanfan"])
def test_random_rules_vary_every_option(family):
    chance = Random(0)
    drawn = [resolved(random_rules(family, chance)) for _ in range(100)]
    assert all(len({options[key] for options in drawn}) > 1 for key in option_table(get_rules(family)))
