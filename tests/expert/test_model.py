"""The compiled model of play, held against the referee move by move.

The tables have no declarations, 飘 or 跟打, and no kong takes its tile by dice. All else that differs is named here.
"""

from collections import Counter
from random import Random

import pytest

from zhaniao.bots import make_bot
from zhaniao.bots.expert.kernels.appraisal import WORKSPACE
from zhaniao.bots.expert.kernels.layout import NONE, Verb, blank
from zhaniao.bots.expert.kernels.packed_rules import kernel_rules
from zhaniao.bots.expert.position import move_of, table_of
from zhaniao.engine.actions import PASS, TAKE, WIN, Kong
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Paid
from zhaniao.engine.scoring import Claim, Score
from zhaniao.engine.wall import Wall
from zhaniao.kernels import kernel
from zhaniao.kernels.distance_tables import tables_for
from zhaniao.rules import get_rules
from zhaniao.training.model.game import GAME, Stage, answer, deal
from zhaniao.training.model.offers import offer
from zhaniao.training.model.rival import greedy_choice

NO_DECLARATIONS = {"opening_wins": [], "mid_wins": [], "piao": "off"}
UNPLANNED_PATTERNS = {"heavenly", "earthly", "outside_hand", "four_meetings"}
TABLES = {
    "changsha": ("changsha", NO_DECLARATIONS),
    "basic": ("changsha-basic", NO_DECLARATIONS),
    "1980s": ("changsha-1980s", {}),
    "doubling": (
        "changsha",
        NO_DECLARATIONS | {"kong_tiles": 4, "kong_tiles_mode": "double", "false_pair": True},
    ),
    "three": (
        "changsha",
        NO_DECLARATIONS | {"players": 3, "passed_win": "same_or_lower", "claim_kong_tiles": False},
    ),
    "two": ("changsha", NO_DECLARATIONS | {"players": 2, "big_hands": ["one_suit", "kong_discard"]}),
    "full": ("changsha-full", NO_DECLARATIONS),
    "concealed": (
        "changsha",
        NO_DECLARATIONS
        | {"big_hands": [*get_rules().options.big_hands, "all_concealed"], "kong_points": True, "base": 2}
        | {"false_pair": True, "kong_tiles_mode": "double", "all_melded_needs_258": True},
    ),
    "two suits": (
        "changsha",
        NO_DECLARATIONS
        | {"players": 3, "two_suits": True, "small_win_on_discard": False, "kong_points": True},
    ),
    "suanfan": ("suanfan", {}),
    "strict": ("suanfan", {"minimum_fan": 13, "double_links": False, "wind_pair_breaks_all_runs": True}),
    "loose": ("suanfan", {"minimum_fan": 0, "fa_is_kong": False, "stack_lazi": True}),
}


@kernel
def step(packed_rules, distance_tables, plain, game, workspace, place):
    """Deal, or make a move; then go on to the next seat that has a choice. Greedy's choice there."""
    if place == NONE:
        deal(packed_rules, distance_tables, game)
    else:
        answer(packed_rules, distance_tables, game, workspace.moves[place])
    while game.stage != Stage.OVER:
        offer(packed_rules, distance_tables, game, workspace)
        if workspace.move_count > 1 or game.stage == Stage.TURN:
            return greedy_choice(packed_rules, distance_tables, plain, game, workspace)
        answer(packed_rules, distance_tables, game, workspace.moves[0])
    return NONE


def modelled(hand):
    """The model's game for a hand that the referee has just dealt."""
    table, game = hand.table, blank(GAME)
    dealer = list(table.hands[0])
    dealer.remove(table.drawn)
    tiles = [*dealer, *(tile for held in table.hands[1:] for tile in held), table.drawn, *table.wall]
    game["tiles"][: len(tiles)] = tiles
    game["throws"] = [sum(dice) for dice in hand.wall.dice[1 : 1 + len(game["throws"])]]
    return game


def key(move):
    verb, tile, low, value = move
    return (verb, value) if verb >= Verb.PASS else (verb, tile, low)


def omission(rules, view, offers):
    """What the referee now offers that the model leaves out on purpose, if anything."""
    live, kongs = view.live, [offer for offer in offers if isinstance(offer, Kong)]
    player = view.players[view.seat]
    if WIN in offers:
        patterns = {pattern.id for pattern in rules.score(view.claim()).patterns}
        if found := patterns & UNPLANNED_PATTERNS:
            return min(found)
        if rules.forms.wild in live.tiles:
            return "a win on a discarded wild"
    if kongs and live and live.tiles and live.seat == view.seat:
        return "a kong with a turned tile"
    if player.locked and any(view.hand.count(kong.tile) >= 3 for kong in kongs):
        return "a locked hand's closed kong"
    return None


def waits_for_an_unplanned_pattern(rules, view, discard):
    """Greedy asks the referee whether a wait reaches the minimum, and so sees patterns that the model does not."""
    hand = list(view.hand)
    hand.remove(discard.tile)
    claims = (Claim(tuple(hand), view.players[view.seat].melds, (tile,)) for tile in rules.forms.kinds)
    scores = [score for score in map(rules.score, claims) if isinstance(score, Score)]
    return any(pattern.id in UNPLANNED_PATTERNS for score in scores for pattern in score.patterns)


def play_in_both(rules, number, counts):
    """One wall, mostly as greedy would play; by turns passing every win, to reach the end of the wall.

    It ends with the hand, or with the name of an omission. Any other difference fails.
    """
    chance = Random(number)
    hand = Deal(rules, Wall.shuffled(rules.forms.kinds, chance))
    _, packed_rules, distance_tables = kernel_rules(rules)
    plain, workspace = tables_for(rules.forms)[0], blank(WORKSPACE)
    game, greedy = modelled(hand), make_bot("greedy", rules)
    suggested = step(packed_rules, distance_tables, plain, game, workspace, NONE)
    while True:
        for seat, offers in hand.offers.items():
            if name := omission(rules, hand.view(seat), offers):
                return name
        if suggested == NONE:
            break
        seat = int(game["asked"])
        view = hand.view(seat)
        offers = [each for each in hand.offers[seat] if not (isinstance(each, Kong) and each.style == "dice")]
        win = rules.score(view.claim()).value if WIN in offers else NONE
        real = {key(move_of(each, win, TAKE in offers)): each for each in offers}
        moves = [key(move) for move in workspace["moves"][: workspace["move_count"]].tolist()]
        assert set(moves) == set(real), number
        assert_same_table(table_of(view, seat), game["table"], seat, rivers=not view.centre)
        assert tuple(game["paid"][: rules.players]) == view.points
        if real[moves[suggested]] != (chosen := greedy.choose(view, offers)):
            assert waits_for_an_unplanned_pattern(rules, view, chosen), number
        place = suggested if chance.random() < 0.9 else chance.randrange(len(moves))
        if number % 4 == 0 and moves[place][0] == Verb.WIN and view.wall > rules.reserve + 3:
            place = len(moves) - 1
        counts[Verb(moves[place][0])] += 1
        hand.act(seat, real[moves[place]])
        suggested = step(packed_rules, distance_tables, plain, game, workspace, place)
    for seat in list(hand.offers):  # with one winner to a tile, the model does not ask those after it
        if PASS in hand.offers[seat]:
            hand.act(seat, PASS)
    wins = {seat: value for seat, value in enumerate(game["wins"][: rules.players]) if value != NONE}
    paid = [score for event in hand.table.log if isinstance(event, Paid) for score in event.settlement.scores]
    assert hand.over, number
    assert wins == {score.winner: score.value for score in paid}, number
    return "whole"


def assert_same_table(real, model, seat, rivers):
    """Turned tiles go to the model's river at once, and to the referee's when nobody has won on them."""
    for field in ("seen", "wall", "source", "claimed"):
        assert (real[field] == model[field]).all(), field
    for field in ("counts", "melded", "sets", "pungs", "open_kongs", "closed_kongs", "aside", "locked"):
        assert (real["hands"][seat][field] == model["hands"][seat][field]).all(), field
    for place, size in enumerate(real["river_sizes"] if rivers else ()):
        assert (
            real["rivers"][place, :size].tolist()
            == model["rivers"][place, : model["river_sizes"][place]].tolist()
        )


@pytest.mark.parametrize("name", TABLES)
def test_the_model_offers_and_scores_as_the_referee_does(name):
    rules, counts = get_rules(*TABLES[name]), Counter()
    endings = Counter(play_in_both(rules, number, counts) for number in range(40))
    assert endings.most_common(1)[0][0] == "whole"
    assert min(counts[verb] for verb in (Verb.CHOW, Verb.PUNG, Verb.KONG, Verb.WIN)) > 0
