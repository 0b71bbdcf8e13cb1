"""Samples for the reader: what one seat could see, beside what its rivals really held and then threw."""

from typing import Final

from zhaniao.bots.expert.kernels.appraisal import count_unseen
from zhaniao.bots.expert.kernels.clues import CLUES, RANKS, gather_clues, has_suit
from zhaniao.bots.expert.kernels.features import chowable
from zhaniao.bots.expert.kernels.layout import NONE, REAL, Packed, Verb, packed_type
from zhaniao.bots.expert.kernels.outlook import is_barred, packed, worth
from zhaniao.bots.expert.kernels.reader import GUESSES
from zhaniao.compiled_play.game import answer, deal
from zhaniao.compiled_play.offers import offer
from zhaniao.compiled_play.state import Stage
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import holds
from zhaniao.kernels.needs import useful
from zhaniao.tiles import HONOUR_SUIT, KINDS
from zhaniao.training.kernels.rival import choice

READER_SAMPLE: Final = packed_type(
    inputs=(CLUES, (1,)),
    trials=GUESSES,  # how often each guess was put to the test
    hits=GUESSES,  # and how often it came true
    rival=REAL,
    suit=REAL,
    weight=REAL,  # of the rival's next discard
    unseen=(REAL, RANKS),
)
_MOST_AT_ONCE: Final = 12
_LATER: Final = 0.55
"""How much a discard counts, beside the one before it."""
_OWN_TURNS: Final = 0.24
_OTHERS_TURNS: Final = 0.04
"""The shares of turns that are sampled. Those of one hand are too much alike to be worth taking all."""


@kernel
def _reveal(
    packed_rules: Packed, greedy_tables: Packed, game: Packed, unseen: Packed, seat: int, sample: Packed
) -> None:
    rival, suit, trials, hits = int(sample.rival), int(sample.suit), sample.trials, sample.hits
    hand, in_hand = game.table.hands[rival], 0
    need, wanted = useful(greedy_tables, packed(greedy_tables, hand))
    for tile in range(KINDS):
        in_hand |= (hand.counts[tile] > 0) << tile
    runs = chowable(in_hand) * packed_rules.chows if rival == (seat + 1) % packed_rules.players else 0
    trials.ready = trials.close = 1
    hits.ready, hits.close = game.outlooks[rival].waits != 0, need <= 2
    for rank in range(min(RANKS, KINDS - RANKS * suit)):
        tile = RANKS * suit + rank
        trials.holds[rank] = hits.holds[rank] = hand.counts[tile]
        sample.unseen[rank] = unseen[tile]
        trials.wins[rank] = trials.wins_big[rank] = trials.claims[rank] = trials.readies[rank] = 1
        trials.kongs[rank] = 1
        value = worth(packed_rules, hand, game.outlooks[rival], tile, packed_rules.given_way)
        hits.wins[rank] = (
            value != NONE and tile != packed_rules.wild and not is_barred(packed_rules, hand, value)
        )
        hits.claims[rank] = need > 1 and holds(wanted, tile) and (hand.counts[tile] >= 2 or holds(runs, tile))
        hits.claims[rank] *= tile != packed_rules.wild
        hits.wins_big[rank] = hits.wins[rank] * (value >= packed_rules.grades[1])
        hits.readies[rank] = hits.claims[rank] * (need == 2)
        hits.kongs[rank] = (hits.ready > 0 or packed_rules.kong_points.claimed > 0) * (hand.counts[tile] == 3)
    for place in range(game.head, game.head + game.table.wall):
        if game.tiles[place] // RANKS == suit:
            trials.holds[game.tiles[place] % RANKS] += 1


@kernel
def _note_secrets(
    packed_rules: Packed, greedy_tables: Packed, game: Packed, workspace: Packed, samples: Packed
) -> int:
    """Fill in blank samples of what the seat on turn would read. Return how many."""
    seat, count = game.asked, 0
    count_unseen(packed_rules, game.table, game.table.hands[seat], workspace)
    for step in range(1, packed_rules.players):
        for suit in range(HONOUR_SUIT + 1):
            if has_suit(packed_rules, suit):
                sample, rival = samples[count], (seat + step) % packed_rules.players
                sample.rival, sample.suit, sample.weight = rival, suit, 1
                gather_clues(packed_rules, game.table, workspace.unseen, seat, rival, suit, sample.inputs)
                _reveal(packed_rules, greedy_tables, game, workspace.unseen, seat, sample)
                count += 1
    return count


@kernel
def _note_discard(samples: Packed, seat: int, tile: int) -> None:
    for sample in samples:
        if sample.rival == seat:
            for rank in range(RANKS):
                sample.trials.throws[rank] += sample.weight * sample.unseen[rank]
                sample.hits.throws[rank] += sample.weight * (tile == RANKS * sample.suit + rank)
            sample.weight *= _LATER


@kernel
def watch_hand(
    packed_rules: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    network: Packed,
    game: Packed,
    seat: int,
    workspace: Packed,
    looks: Packed,
    samples: Packed,
) -> int:
    """Play with the network in `seat`, and fill in samples at the turns that `looks` picks. Return how many.

    Some turns are greedy's, so that the reader also meets a rival that plays for big hands.
    """
    count = 0
    deal(packed_rules, distance_tables, game)
    while game.stage != Stage.OVER:
        offer(packed_rules, distance_tables, game, workspace)
        share = (game.stage == Stage.TURN) * (_OWN_TURNS if game.asked == seat else _OTHERS_TURNS)
        if looks[game.stages % len(looks)] < share and count + _MOST_AT_ONCE <= len(samples):
            count += _note_secrets(packed_rules, greedy_tables, game, workspace, samples[count:])
        place = choice(
            packed_rules, distance_tables, greedy_tables, network, game.asked == seat, game, workspace
        )
        if workspace.moves[place].verb == Verb.DISCARD:
            _note_discard(samples[:count], game.asked, workspace.moves[place].tile)
        answer(packed_rules, distance_tables, game, workspace.moves[place])
    return count
