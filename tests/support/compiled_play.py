"""Compiled play held against the referee, on the same walls and with the same actions."""

from collections import Counter
from random import Random

import numpy as np

from zhaniao.bots import make_bot
from zhaniao.engine.actions import WIN, Kong, Pung
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.env import single
from zhaniao.env.actions import NUMBERS, mask
from zhaniao.env.batched import BatchEnv
from zhaniao.env.learner import ending
from zhaniao.env.observations import FIELDS, encode, field
from zhaniao.rules import bot_model_of, get_rules, resolved


def wall_for(rules, number):
    """Every other wall has like tiles close together, which brings openings, kongs and big hands."""
    chance = Random(number)
    wall = Wall.shuffled(rules.forms.kinds, chance)
    if number % 2:
        return wall
    places = {kind: chance.random() for kind in rules.forms.kinds}
    tiles = sorted(wall.tiles, key=lambda tile: places[tile] if chance.random() < 0.6 else chance.random())
    return Wall.in_order(tiles, wall.dice)


def choice(greedy, view, offers, number, chance):
    """Mostly greedy's, with a liking for kongs. Some games pass their wins, to reach the end of the wall."""
    if number % 4 < 2 and view.wall > greedy.rules.reserve + 3 and chance.random() < 0.9:
        offers = [offer for offer in offers if offer != WIN]
    melds = [offer for offer in offers if isinstance(offer, Kong | Pung)]
    if melds and chance.random() < 0.5:
        return chance.choice(melds)
    return greedy.choose(view, offers) if chance.random() < 0.9 else chance.choice(offers)


def assert_same_observation(compiled, real, where):
    if not np.array_equal(compiled, real):
        unlike = [name for name in FIELDS if not np.array_equal(field(compiled, name), field(real, name))]
        raise AssertionError((where, {name: (field(compiled, name), field(real, name)) for name in unlike}))


def assert_same_entries(infos, row, real, where):
    for name, value in real.items():
        assert infos[f"_{name}"][row] and np.array_equal(infos[name][row], value), (where, name)


def compare_with_single(rules, numbers):
    """Play a learner among `greedy` in the batch and in `single`. Count the ways in which the hands ended."""
    walls, seats = [wall_for(rules, number) for number in numbers], [n // 4 % rules.players for n in numbers]
    games, greedy, chance = BatchEnv(rules, len(walls)), make_bot("greedy", rules), Random(0)
    seen, infos = games.reset(seed=0, options={"walls": walls, "seats": seats})
    playing, endings = {row: single(rules) for row in range(len(walls))}, Counter()
    for row, game in playing.items():
        real, info = game.reset(options={"wall": walls[row], "seat": seats[row]})
        assert_same_observation(seen[row], real, numbers[row])
        assert_same_entries(infos, row, info, numbers[row])
    while playing:
        actions = np.zeros(len(walls), int)
        for row, game in playing.items():
            offers = game.deal.offers.get(game.seat)
            if offers and chance.random() < 0.98:
                actions[row] = NUMBERS[
                    choice(greedy, game.deal.view(game.seat), offers, numbers[row], chance)
                ]
        seen, rewards, over, _, infos = games.step(actions)
        for row, game in list(playing.items()):
            real, reward, ended, _, info = game.step(actions[row])
            assert_same_observation(seen[row], real, numbers[row])
            assert_same_entries(infos, row, info, numbers[row])
            assert (rewards[row], over[row]) == (reward, ended), numbers[row]
            if ended:
                endings[info["how"]] += 1
                del playing[row]
    return endings


def compare_with_referee(rules, numbers, left_out=lambda view, offers: False):
    """Play every seat in the batch and in the referee, each hand until it ends or something `left_out` is offered.

    Count the kinds of action taken, the ways in which the hands ended, and the hands that were "left".
    """
    walls = [wall_for(rules, number) for number in numbers]
    games, greedy, chance = BatchEnv(rules, len(walls), self_play=True), make_bot("greedy", rules), Random(0)
    seen, infos = games.reset(seed=0, options={"walls": walls})
    playing, counts = {row: Deal(rules, wall) for row, wall in enumerate(walls)}, Counter()

    def drop_left_out():
        for row, deal in list(playing.items()):
            if any(left_out(deal.view(seat), offers) for seat, offers in deal.offers.items()):
                counts["left"] += 1
                del playing[row]

    drop_left_out()
    while playing:
        actions, gained = np.zeros(len(walls), int), {}
        for row, deal in playing.items():
            seat = int(infos["seat"][row])
            view, offers = deal.view(seat), deal.offers[seat]
            assert_same_observation(seen[row], encode(view), numbers[row])
            assert (infos["action_mask"][row] == mask(offers, len(games.actions))).all(), numbers[row]
            action = choice(greedy, view, offers, numbers[row], chance)
            counts[type(action).__name__] += 1
            if isinstance(action, Kong) and view.players[seat].locked:
                counts["turned kong" if view.centre else "locked kong"] += 1
            deal.act(seat, action)
            actions[row], gained[row] = NUMBERS[action], deal.points[seat] - view.points[seat]
        drop_left_out()
        seen, rewards, over, _, infos = games.step(actions)
        for row, deal in list(playing.items()):
            assert (rewards[row], over[row]) == (gained[row], deal.over), numbers[row]
            assert tuple(infos["points"][row]) == deal.points, numbers[row]
            if deal.over:
                assert_same_observation(seen[row], encode(deal.view(infos["seat"][row])), numbers[row])
                assert_same_entries(infos, row, ending(deal), numbers[row])
                counts[infos["how"][row]] += 1
                del playing[row]
    return counts


def playable(rules):
    """These rules, with each option that compiled play leaves out put back to the family's usual value."""
    left_out = ("assist", *(bot_model_of(rules).left_out or ()))
    return get_rules(
        rules.family, {key: value for key, value in resolved(rules).items() if key not in left_out}
    )
