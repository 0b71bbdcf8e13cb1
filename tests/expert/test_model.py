"""The compiled model of play, held against the referee move by move."""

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
from zhaniao.engine.scoring import Score
from zhaniao.engine.wall import Wall
from zhaniao.kernels import kernel, tables_for
from zhaniao.rules import get_rules
from zhaniao.training.model.game import GAME, Stage, answer, deal
from zhaniao.training.model.offers import offer
from zhaniao.training.model.rival import greedy_choice

NO_DECLARATIONS = {"opening_wins": [], "mid_wins": [], "piao": "off"}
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


def first_difference(rules, number, counts):
    """Play one wall in both, mostly as greedy would; by turns passing every win, to reach the end of the wall."""
    chance = Random(number)
    hand = Deal(rules, Wall.shuffled(rules.forms.kinds, chance))
    (bot_model, packed_rules, distance_tables), plain, workspace = (
        kernel_rules(rules),
        tables_for(rules.forms)[0],
        blank(WORKSPACE),
    )
    game, greedy = modelled(hand), make_bot("greedy", rules)
    suggested = step(packed_rules, distance_tables, plain, game, workspace, NONE)
    while suggested != NONE:
        seat = int(game["asked"])
        if seat not in hand.offers:
            return "asked"
        view = hand.view(seat)
        offers = [each for each in hand.offers[seat] if not (isinstance(each, Kong) and each.style == "dice")]
        score = rules.score(view.claim()) if WIN in offers else None
        win = score.value if isinstance(score, Score) else NONE
        real = {key(move_of(bot_model.flow, each, win, TAKE in offers)): each for each in offers}
        moves = [key(move) for move in workspace["moves"][: workspace["move_count"]].tolist()]
        if set(moves) != set(real):
            return "value" if {move[0] for move in moves} == {move[0] for move in real} else "offers"
        seen = table_of(bot_model.flow, view, seat)
        assert (seen["seen"] == game["table"]["seen"]).all()
        assert (seen["wall"], seen["source"]) == (game["table"]["wall"], game["table"]["source"])
        for field in ("counts", "melded", "sets", "pungs", "open_kongs", "closed_kongs", "aside", "locked"):
            assert (seen["hands"][seat][field] == game["table"]["hands"][seat][field]).all(), field
        counts["choices"] += 1
        counts["as greedy"] += real[moves[suggested]] == greedy.choose(view, offers)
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
    return None if hand.over and wins == {score.winner: score.value for score in paid} else "ending"


@pytest.mark.parametrize("name", TABLES)
def test_the_model_offers_and_scores_as_the_referee_does(name):
    rules, counts = get_rules(*TABLES[name]), Counter()
    differences = Counter(first_difference(rules, number, counts) for number in range(40))
    # What the model leaves out on purpose parts the two in a few hands.
    assert differences[None] >= (36 if rules.forms.wild else 39), differences
    assert counts["as greedy"] >= 0.99 * counts["choices"]
    assert min(counts[verb] for verb in (Verb.CHOW, Verb.PUNG, Verb.KONG, Verb.WIN)) > 0
