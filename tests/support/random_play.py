"""Random house rules, and random legal play that still reaches kongs and wins."""

from random import Random

from zhaniao.engine.actions import Declare, Discard, Pass, Win
from zhaniao.engine.deal import Deal
from zhaniao.engine.scoring import Refusal
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.rules import PRESETS, get_rules, option_table


def random_rules(family, random):
    preset = random.choice([preset for preset in PRESETS if PRESETS[preset] == family])
    options = {}
    for key, option in option_table(get_rules(preset)).items():
        if random.random() < 0.4:
            if option.several:
                options[key] = [choice for choice in option.choices if random.random() < 0.7]
            else:
                numbers = [random.randint(*option.span), option.span[0]] if option.span else []
                options[key] = random.choice([*option.choices, *numbers])
    try:
        return get_rules(preset, options)
    except InputError:  # options that do not go together
        return random_rules(family, random)


def lumpy_wall(rules, random):
    """Like tiles lie near one another, so that hands fill with sets far sooner than by chance."""
    wall = Wall.shuffled(rules.forms.kinds, random)
    centres = [random.random() for _ in range(4)]
    spread = random.choice([0.15, 0.5, 5])
    tiles = sorted(wall.tiles, key=lambda tile: centres[tile.suit] + tile.rank / 30 + random.gauss(0, spread))
    return Wall.in_order(tiles, wall.dice)


def choose(deal, seat, random):
    offers = deal.offers[seat]
    if random.random() < 0.03:
        return random.choice(offers)
    view = deal.view(seat)

    def appeal(action):
        if isinstance(action, Win):
            return -99 if isinstance(deal.rules.score(view.claim()), Refusal) else random.choice([99, -99])
        if isinstance(action, Declare):
            return -99 if isinstance(deal.rules.declarations.judge(action.kind, view), Refusal) else 99
        if isinstance(action, Discard):
            near = [3 - abs(tile - action.tile) for tile in view.hand if tile.suit == action.tile.suit]
            return random.random() - sum(closeness for closeness in near if closeness > 0)
        return random.random() * (0.6 if isinstance(action, Pass) else 1)

    return max(offers, key=appeal)


def random_deal(family, seed):
    """A hand that has yet to be played, and the source of its players' choices."""
    random = Random(seed)
    rules = random_rules(family, random)
    return Deal(rules, lumpy_wall(rules, random), random.randint(0, 2) if rules.birds.outside else 0), random


def step(deal, random):
    seat = random.choice(list(deal.offers))
    return deal.act(seat, choose(deal, seat, random))


def played(family, seed):
    deal, random = random_deal(family, seed)
    while not deal.over:
        step(deal, random)
    return deal
