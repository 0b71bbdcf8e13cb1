"""What holds for every hand, under random house rules and random legal play."""

from collections import Counter
from itertools import chain
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.random_play import played, random_deal, step
from tests.support.registry import registered
from zhaniao.engine.actions import DISCARDS, PASS, TAKE, WIN, Declare, Discard, Kong, Pung, Stake
from zhaniao.engine.deal import Deal, IllegalAction
from zhaniao.engine.events import Broke, Drew, Event, Paid, Turned, feed
from zhaniao.engine.table import Table
from zhaniao.engine.wall import Wall, dealt_places
from zhaniao.record import Record, dumps, loads, verify
from zhaniao.rules import FAMILIES
from zhaniao.tiles import TILES, count

each_family = pytest.mark.parametrize("family", [*FAMILIES, "hongzhong-example"])
LONGEST_HAND = 700
"""Actions. Without assistance every tile is answered by three players."""


@pytest.fixture(autouse=True, scope="module")
def example_family():
    with registered():
        yield


def hands(number):
    return lambda test: settings(max_examples=number, derandomize=True, deadline=None, database=None)(
        given(seed=st.integers(0, 2**32))(test)
    )


def again(deal, moves):
    fresh = Deal(deal.rules, deal.wall, deal.outsiders)
    for move in moves:
        fresh.act(move.seat, move.action)
    return fresh


def face_up(table):
    melded = [tile for player in table.players for meld in player.melds for tile in meld.tiles]
    return [
        *table.centre,
        *melded,
        *(tile for player in table.players for tile in player.river + player.aside),
    ]


@each_family
@hands(100)
def test_every_hand_ends_with_tiles_conserved_and_payments_summing_to_zero(family, seed):
    deal, random = random_deal(family, seed)
    table = deal.table
    while not deal.over:
        step(deal, random)
        assert len(deal.moves) < LONGEST_HAND
        assert sorted([*table.wall, *face_up(table), *chain(*table.hands)]) == sorted(deal.wall.tiles)
        assert table.seen == count(face_up(table))
        assert table.counts == [count(hand) for hand in table.hands]
        assert sum(deal.points) == 0
        for seat, offers in deal.offers.items():
            size = len(table.hands[seat]) + 3 * len(table.players[seat].melds)
            assert size == 14 or not any(isinstance(offer, Discard) for offer in offers)
            assert len(set(offers)) == len(offers)
    assert table.ending is table.log[-1]
    assert len(table.wall) >= deal.rules.reserve


@each_family
@hands(100)
def test_folding_the_events_gives_the_live_table_and_the_record_verifies(family, seed):
    deal = played(family, seed)
    record = loads(dumps(Record.of(deal)))
    assert Table.laid(record.wall, record.players, record.outsiders, record.events) == deal.table
    assert verify(record) is None


@each_family
@hands(25)
def test_every_offer_is_playable(family, seed):
    deal, random = random_deal(family, seed)
    while not deal.over:
        offered = [(seat, offer) for seat, offers in deal.offers.items() for offer in offers[:20]]
        plain = [(seat, offer) for seat, offer in offered if isinstance(offer, Discard) or offer == PASS]
        # Each costs a replay, so the everyday ones are sampled.
        for seat, offer in offered:
            if random.random() < (0.02 if (seat, offer) in plain or not deal.rules.assist else 1):
                trial = again(deal, deal.moves)
                trial.act(seat, offer)
                for _ in range(8):
                    if not trial.over:
                        step(trial, random)
                assert trial.over == (trial.table.ending is not None) == (not trial.offers)
        step(deal, random)


@each_family
@hands(25)
def test_a_refused_action_changes_nothing(family, seed):
    deal, random = random_deal(family, seed)
    actions = [WIN, PASS, TAKE, Declare("mid"), Stake(4), *DISCARDS, *map(Pung, TILES), *map(Kong, TILES)]
    while not deal.over:
        seat, action = random.randint(-1, 4), random.choice(actions)
        if action not in deal.offers.get(seat, ()):
            with pytest.raises(IllegalAction):
                deal.act(seat, action)
        step(deal, random)
    with pytest.raises(IllegalAction):
        deal.act(0, PASS)
    assert again(deal, deal.moves).table == deal.table


@each_family
@hands(60)
def test_the_order_of_replies_is_irrelevant(family, seed):
    deal = played(family, seed)
    other, moves = Deal(deal.rules, deal.wall, deal.outsiders), list(deal.moves)
    while moves:
        asked = len(other.offers)
        for move in reversed(moves[:asked]):
            other.act(move.seat, move.action)
        del moves[:asked]
    assert other.table == deal.table


def hidden_places(deal, viewer):
    """Places in the wall as built whose tiles the viewer cannot know."""
    table = deal.table
    start = next(event.place for event in table.log if isinstance(event, Broke))
    wall = [(start + place) % len(deal.wall.tiles) for place in range(len(deal.wall.tiles))]
    seats = range(deal.rules.players)
    taken = [[wall[place] for place in dealt_places(seat, len(seats))] for seat in seats]
    del wall[: 13 * len(seats)]
    for event in table.log:
        if isinstance(event, Drew):
            taken[event.seat].append(wall.pop(event.replacement or 0))
        elif isinstance(event, Turned):
            del wall[event.place : event.place + len(event.tiles)]
    showing = {move.seat for move in deal.moves if move.action == WIN or isinstance(move.action, Declare)}
    held = []
    for seat in set(seats) - showing - {viewer}:
        left = Counter(table.hands[seat] if not table.players[seat].declared else ())
        for place in reversed(taken[seat]):
            if left[deal.wall.tiles[place]]:
                left[deal.wall.tiles[place]] -= 1
                held.append(place)
    return held, wall


def experience(deal, wall, viewer):
    """All that the viewer gets if the same moves are made on `wall`. Others pass on any chance that is new."""
    other, prompts = Deal(deal.rules, wall, deal.outsiders), []

    def pass_until(reached):
        while not reached() and (
            asked := [s for s, offers in other.offers.items() if s != viewer and PASS in offers]
        ):
            other.act(asked[0], PASS)

    for move in deal.moves:
        if move.action != PASS or move.seat == viewer:
            pass_until(lambda move=move: move.action in other.offers.get(move.seat, ()))
            if move.seat == viewer:
                prompts.append((other.view(viewer), other.offers.get(viewer)))
            other.act(move.seat, move.action)
    pass_until(lambda: False)
    # A swap may change what is done in the open: which tiles are declared, and whether a discard was the one drawn.
    shown = [player.declared for player in other.table.players], [one.drawn for one in other.table.discards]
    return (feed(other.table.log, viewer), prompts, other.view(viewer)), other.over, shown


@each_family
def test_a_feed_is_unchanged_when_unseen_tiles_are_swapped(family):
    compared = 0
    for seed in range(150):
        whole = played(family, seed)
        random = random_deal(family, seed)[1]
        deal = again(whole, whole.moves[: random.randrange(len(whole.moves))])
        if not any(deal.table.hands):
            continue
        viewer = random.choice([*range(deal.rules.players), None])
        held, wall = hidden_places(deal, viewer)
        # The next tiles are left alone: the closing passes may lead to a draw.
        places = random.sample(held, min(3, len(held))) + wall[2:-26][:3]
        tiles = list(deal.wall.tiles)
        for place, source in zip(places, places[1:] + places[:1], strict=True):
            tiles[place] = deal.wall.tiles[source]
        try:
            before, over, shown = experience(deal, deal.wall, viewer)
            after, over_too, shown_too = experience(deal, Wall(tuple(tiles), deal.wall.dice), viewer)
        except IllegalAction:
            continue
        if not over and not over_too and shown == shown_too:
            assert after == before, seed
            compared += tiles != list(deal.wall.tiles)
    assert compared > 60


@pytest.mark.slow
def test_random_play_reaches_every_event_and_every_way_of_winning():
    deals = [
        played(family, seed) for family in FAMILIES for seed in (*range(400), 778)
    ]  # the last for the seabed
    events = [event for deal in deals for event in deal.table.log]
    assert {type(event) for event in events} == set(get_args(Event))
    ways = {score.how for event in events if isinstance(event, Paid) for score in event.settlement.scores}
    assert ways >= {"self_draw", "discard", "kong_bloom", "kong_discard", "seabed", "opening", "mid"}
