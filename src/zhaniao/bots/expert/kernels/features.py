"""Fills in the network's inputs. Of other seats' hands only the public fields are read."""

from math import exp, sqrt
from typing import Final

from zhaniao.bots.expert.kernels.counting import standing_fan
from zhaniao.bots.expert.kernels.layout import GRADES, NONE, RUN, Bar, Fate, Packed, Verb, Way
from zhaniao.bots.expert.kernels.moves import lay_kong
from zhaniao.bots.expert.kernels.outlook import HORIZON, packed, worth
from zhaniao.bots.expert.kernels.packed_rules import kinds_mask
from zhaniao.bots.expert.kernels.prices import gain, grade_of
from zhaniao.bots.expert.kernels.reader import WHOLE, risk
from zhaniao.kernels import inlined, kernel
from zhaniao.kernels.bits import holds, how_many
from zhaniao.kernels.needs import nearest_forms, useful_kinds
from zhaniao.tiles import COPIES, HONOUR_SUIT, HONOURS, KINDS, SUITED_KINDS, SUITS, WINDS


def _ranks(*ranks: int) -> int:
    return kinds_mask(suit[rank - 1] for suit in SUITS for rank in ranks)


_HONOURS: Final = kinds_mask(HONOURS)
_WINDS: Final = kinds_mask(WINDS)
_SUIT: Final = kinds_mask(SUITS[0])
_OUTER: Final = _HONOURS | _ranks(1, 9)
_LEADERS: Final = _ranks(2, 5, 8)
_RUN_STARTS: Final = _ranks(*range(1, 8))
_BELOW_NINE: Final = _ranks(*range(1, 9))


@kernel
def chowable(held: int) -> int:
    """Return the kinds that would make a run with two of those held."""
    low, middle, high = held & _RUN_STARTS, held >> 1 & _RUN_STARTS, held >> 2 & _RUN_STARTS
    return middle & high | (low & high) << 1 | (low & middle) << 2


@kernel
def _within_two(kinds: int) -> int:
    """Return the kinds that are one or two ranks from any of these."""
    below = kinds >> 1 & _BELOW_NINE | kinds >> 2 & _RUN_STARTS
    return below | (kinds & _BELOW_NINE) << 1 | (kinds & _RUN_STARTS) << 2


@inlined
def _tiles(kinds: int, supply: Packed) -> float:
    total = 0
    for tile in range(KINDS):
        total += holds(kinds, tile) * supply[tile]
    return total / WHOLE


@kernel
def _melded_suit(hand: Packed) -> int:
    """Return the suit of a hand's melds if it has several, all of one suit; else NONE."""
    suit = hand.sets[0] % RUN // 9
    for i in range(hand.melds):
        if hand.sets[i] % RUN // 9 != suit:
            return NONE
    return int(suit) if hand.melds >= 2 else NONE


@kernel
def describe_table(packed_rules: Packed, table: Packed, workspace: Packed, x: Packed) -> None:
    """Write the inputs that are the same whichever move is made."""
    seat, others, workspace.robbable = workspace.prices.seat, workspace.others, 0
    for i in range(len(x.switches)):
        x.switches[i] = packed_rules.switches[i]
    for fate in range(len(x.prices)):
        for grade in range(3):
            price = workspace.prices.ending[fate * GRADES + grade]
            x.prices[fate, grade] = sqrt(abs(price)) / 2
    for step in range(1, packed_rules.players):
        hand, rival = table.hands[(seat + step) % packed_rules.players], x.rivals[step - 1]
        workspace.robbable |= hand.pungs
        for grade in range(2):
            value = packed_rules.grades[grade]
            workspace.losses[step - 1, grade] = -gain(packed_rules, table, seat, value, hand.seat, seat)
        chows = 0
        for i in range(hand.melds):
            chows += hand.sets[i] >= RUN
        rival.melds, rival.many_melds, rival.all_melded = hand.melds / 3, hand.melds >= 3, hand.melds == 4
        rival.one_suit = (_melded_suit(hand) != NONE) * hand.melds / 3
        rival.no_chow = (hand.melds >= 2 and chows == 0) * hand.melds / 3
        rival.locked, rival.aside, rival.deals = hand.locked, hand.aside / 2, hand.seat == 0
        rival.ready, rival.close = others.ready[step - 1], others.close[step - 1]
        for tile in range(packed_rules.kinds):
            share = 8 * others.to_draw[tile] / WHOLE / workspace.unseen_total
            rival.threat += share * others.wins[step - 1, tile]
            rival.big_threat += 4 * share * others.wins_big[step - 1, tile]
            rival.kongs += 4 * share * rival.ready * holds(hand.pungs, tile)
        x.threat += rival.threat
    x.kong_points = packed_rules.kong_points.claimed / workspace.prices.unit
    draws = (table.wall - packed_rules.reserve) / packed_rules.players
    x.draws, x.late, x.last_draws, x.no_draw = draws / 14, exp(-draws / 6), exp(-draws / 1.5), draws < 1
    x.unseen, x.deals = workspace.unseen_total / packed_rules.tiles, seat == 0
    x.live_wilds = 0 if packed_rules.wild == NONE else others.to_draw[packed_rules.wild] / WHOLE / COPIES
    x.live_aside = 0 if packed_rules.aside == NONE else others.to_draw[packed_rules.aside] / WHOLE / COPIES


@kernel
def _describe_feeding(packed_rules: Packed, workspace: Packed, tile: int, x: Packed) -> None:
    """Describe the melds that a discard may give the others."""
    others = workspace.others
    for step in range(packed_rules.players - 1):
        deals = (workspace.prices.seat + 1 + step) % packed_rules.players == 0
        x.fed[step], x.readied[step] = 3 * others.claims[step, tile], 5 * others.readies[step, tile]
        x.feeds += x.fed[step]
        x.feeds_close += x.fed[step] * others.close[step]
        x.feeds_dealer += x.fed[step] * deals
        x.feeds_kong += 30 * others.kongs[step, tile] * (workspace.unseen[tile] == 3)
        x.readies += x.readied[step]
        x.readies_dealer += x.readied[step] * deals


@kernel
def _describe_risk(packed_rules: Packed, table: Packed, workspace: Packed, tile: int, x: Packed) -> None:
    """Describe the wins that a tile may give the others."""
    seat, others = workspace.prices.seat, workspace.others
    chance = risk(packed_rules, others, tile)
    x.risk, x.root_risk = 8 * chance, 3 * sqrt(chance)
    for step in range(packed_rules.players - 1):
        rival = table.hands[(seat + 1 + step) % packed_rules.players]
        big = x.robbable or rival.melds == 4 or _melded_suit(rival) == tile // 9
        x.big_risk += 8 * big * others.wins[step, tile]
        least, more = workspace.losses[step, 0], workspace.losses[step, 1]
        loss = others.wins[step, tile] * least + others.wins_big[step, tile] * (more - least)
        x.risk_points += 8 * loss / workspace.prices.unit


@kernel
def describe_move(packed_rules: Packed, table: Packed, workspace: Packed, move: Packed, x: Packed) -> None:
    hand, verb = workspace.after, move.verb
    x.passed, x.takes_last, x.declines_last = verb == Verb.PASS, verb == Verb.TAKE, verb == Verb.DECLINE
    x.draws, x.flips = verb == Verb.KONG or verb == Verb.SET_ASIDE, verb == Verb.FLIP
    if x.draws or x.flips:
        x.robbable = verb == Verb.SET_ASIDE or holds(table.hands[hand.seat].pungs, move.tile)
    elif verb == Verb.PASS:
        x.until_draw = (hand.seat - table.source - 1) % packed_rules.players / 3
    elif verb == Verb.DISCARD:
        x.until_draw = (packed_rules.players - 1) / 3
        x.thrown_live = workspace.unseen[move.tile] / 3
        x.thrown_outer, x.thrown_honour = holds(_OUTER, move.tile), holds(_HONOURS, move.tile)
        _describe_feeding(packed_rules, workspace, move.tile, x)
        for seat in range(packed_rules.players):
            if seat != hand.seat and _melded_suit(table.hands[seat]) == move.tile // 9:
                x.thrown_into_suit += table.hands[seat].melds / 3
    if x.robbable or (verb == Verb.DISCARD and packed_rules.discards_win):
        _describe_risk(packed_rules, table, workspace, move.tile, x)
    x.chain, x.locked, x.concealed = hand.chain / 2, hand.locked, hand.melds == hand.closed_kongs
    x.barred = hand.barred != NONE and packed_rules.passing_bars != Bar.NOTHING
    if hand.melds:
        x.melds[hand.melds - 1] = 1


@kernel
def _describe_target(workspace: Packed, need: int, useful: int, pairs: int, runs: int, x: Packed) -> None:
    if need <= HORIZON + 2:
        x.need[min(need - 1, HORIZON)] = 1
    if need <= HORIZON:
        # Chances multiply, and a root is nearer to the logarithm on which the network adds them.
        share = 64 / workspace.unseen_total
        x.useful[min(need - 1, 4)] = sqrt(_tiles(useful, workspace.others.to_draw) * share) / 3
        x.pungs = _tiles(useful & pairs, workspace.others.to_pung) * share / 6
        x.chows = _tiles(useful & runs, workspace.others.to_chow) * share / 16


@kernel
def _describe_waits(packed_rules: Packed, workspace: Packed, move: Packed, x: Packed) -> float:
    """Write what the waits are worth if drawn, discarded or brought by a kong. Return the chance of drawing one."""
    hand, outlook = workspace.after, workspace.outlook
    special = Way.LAST_TILE.value if move.verb == Verb.TAKE else Way.BLOOM.value
    chance = 0.0
    for tile in range(packed_rules.kinds):
        if not holds(outlook.waits, tile) or not workspace.unseen[tile]:
            continue
        for row, way in enumerate((Way.SELF_DRAW.value, Way.DISCARD.value, special)):
            value = worth(packed_rules, hand, outlook, tile, way)
            if value == NONE or (way == Way.DISCARD and tile == packed_rules.wild):
                continue
            supply = workspace.others.to_pung if way == Way.DISCARD else workspace.others.to_draw
            share = 8 * supply[tile] / WHOLE / workspace.unseen_total
            grade, beyond = grade_of(packed_rules, value)
            fate = Fate.CLAIMS_IT.value if way == Way.DISCARD else Fate.DRAWS_IT.value
            for step, part in enumerate((1 - min(beyond, 1.0), min(beyond, 1.0))):
                x.by_grade[row, grade + step] += share * part
                x.gain[row] += share * part * workspace.prices.ending[fate * GRADES + grade + step] / 4
            if way == Way.SELF_DRAW:
                chance += share
                x.robs += 4 * share * holds(workspace.robbable, tile)
            elif way == Way.DISCARD:
                x.outer += share * holds(_OUTER, tile)
                x.leaders += share * holds(_LEADERS, tile)
    for row in range(3):
        x.gain[row] = sqrt(x.gain[row])
        for grade in range(GRADES):
            x.by_grade[row, grade] = sqrt(x.by_grade[row, grade])
    x.some = chance > 0
    x.barred = chance * (hand.barred != NONE and packed_rules.passing_bars != Bar.NOTHING)
    return chance


@kernel
def _describe_kongs(
    packed_rules: Packed, distance_tables: Packed, workspace: Packed, chance: float, x: Packed
) -> None:
    """Describe kongs to come, and the chance that their tiles would win."""
    hand, outlook, others = workspace.after, workspace.outlook, workspace.others
    for tile in range(packed_rules.kinds):
        if holds(hand.pungs, tile):
            x.of_pung += others.to_draw[tile] / WHOLE
            x.in_hand += hand.counts[tile]
            prospect = others.to_draw[tile] / WHOLE / 2 + 2 * hand.counts[tile]
            if not prospect:
                continue
        elif hand.counts[tile] >= 3 and hand.counts[tile] + workspace.unseen[tile] == COPIES:
            prospect = (others.to_draw[tile] + 2 * others.to_pung[tile]) / WHOLE / 3
            prospect += 2 * (hand.counts[tile] == COPIES)
        else:
            continue
        if tile == packed_rules.wild:
            continue
        workspace.konged = hand
        lay_kong(workspace.konged, tile)
        tiles = packed(distance_tables, workspace.konged)
        need, forms = nearest_forms(distance_tables, tiles, packed_rules.winning_forms)
        if need <= 2:
            useful = _tiles(useful_kinds(distance_tables, tiles, need, forms), others.to_draw)
            share = prospect * useful / workspace.unseen_total
            x.bloom += (need == 1) * 8 * share
            x.big_bloom += (need == 1 and forms & ~packed_rules.plain_forms != 0) * 8 * share
            x.nearly_bloom += (need == 2) * 3 * share
        if holds(hand.pungs, tile):
            continue
        if need > outlook.least:
            x.harmful += prospect
        elif hand.counts[tile] == COPIES:
            x.in_hand += 1
        else:
            x.of_triplet += prospect
    prospects = x.of_triplet + x.of_pung / 2 + 2 * x.in_hand
    x.when_ready, x.when_close = prospects * chance, prospects * (outlook.least == 2)


@kernel
def _describe_links(packed_rules: Packed, workspace: Packed, pairs: int, x: Packed) -> None:
    """Describe how the tiles hang together, which tells hands apart that are as far from a win."""
    held, others = workspace.outlook.held, workspace.others
    loners = held & ~pairs & ~_within_two(held)
    x.loners, x.outer_loners = how_many(loners) / 2, how_many(loners & _OUTER) / 2
    x.head_loners = how_many(loners & packed_rules.plain_pairs) / 2
    x.loner_fuel = _tiles(_within_two(loners) | loners, others.to_draw) / 20
    x.run_fuel = _tiles(chowable(held) & ~held, others.to_draw) / 16
    x.open_ends = how_many(held & held >> 1 & ~(held << 1 | held >> 2) & _RUN_STARTS & ~_OUTER) / 2
    x.thrown_pairs = _tiles(pairs, others.to_pung) / 6
    for tile in range(packed_rules.kinds):
        x.fresh_pairs += holds(pairs, tile) * (workspace.unseen[tile] == 2) / 3
        if holds(loners, tile) and packed_rules.discards_win:
            x.loner_risk += 4 * risk(packed_rules, others, tile)


@kernel
def _describe_runs(fan: Packed, hand: Packed, held: int, x: Packed) -> None:
    """Describe what the runs in a hand earn together, and what those that lack one tile would add."""
    whole = held & held >> 1 & held >> 2 & _RUN_STARTS
    for i in range(hand.melds):
        if hand.sets[i] >= RUN:
            whole |= 1 << hand.sets[i] - RUN
    partial = (held & held >> 1 | held & held >> 2 | held >> 1 & held >> 2) & _RUN_STARTS & ~whole
    for a in range(SUITED_KINDS):
        if holds(whole, a):
            for b in range(SUITED_KINDS):
                x.run_fan += (a != b) * holds(whole, b) * fan.two[RUN + a, RUN + b] / 6
                x.likely_run_fan += holds(partial, b) * fan.two[RUN + a, RUN + b] / 4
            doubled = (hand.counts[a] > 1) + (hand.counts[a + 1] > 1) + (hand.counts[a + 2] > 1)
            x.run_fan += (doubled == 3) * fan.two[RUN + a, RUN + a] / 3
            x.likely_run_fan += (doubled == 2) * fan.two[RUN + a, RUN + a] / 4
    x.standing_fan = standing_fan(fan, hand) / 3


@kernel
def _describe_shape(packed_rules: Packed, workspace: Packed, pairs: int, x: Packed) -> None:
    hand, held = workspace.after, workspace.outlook.held
    owned = triplets = outer = 0
    for tile in range(packed_rules.kinds):
        copies = hand.counts[tile] * (tile != packed_rules.wild) + hand.melded[tile]
        owned |= (copies > 0) << tile
        outer += copies * holds(_OUTER, tile)
        triplets += holds(pairs, tile) * (hand.counts[tile] >= 3)
    x.triplets, x.pairs, x.outer = triplets / 2, how_many(pairs) / 4, outer / 6
    x.pair_fuel = _tiles(pairs, workspace.others.to_draw) / 6
    x.head_pairs = how_many(pairs & packed_rules.plain_pairs) / 2
    x.head_singles = _tiles(held & ~pairs & packed_rules.plain_pairs, workspace.others.to_draw) / 10
    x.honours, x.winds = how_many(held & _HONOURS) / 4, (owned & _WINDS) != 0
    for suit in range(HONOUR_SUIT):
        x.voids += (owned >> 9 * suit & _SUIT) == 0
    starts = (held | held >> 1 | held >> 2) & _RUN_STARTS
    x.neighbours = (
        _tiles(starts | starts << 1 | starts << 2, workspace.others.to_draw) / workspace.unseen_total
    )
    if packed_rules.wild != NONE:
        for i in range(min(hand.counts[packed_rules.wild], 3)):
            x.wilds[i] = 1
    x.holds_aside = 0 if packed_rules.aside == NONE else hand.counts[packed_rules.aside]
    for index in range(packed_rules.target_count):
        target = packed_rules.targets[index]
        if workspace.outlook.need[index] <= HORIZON:
            for i in range(target.doublings):
                x.doubling = max(x.doubling, 0.5 ** how_many(target.doubled_by[i] & ~held))
    if packed_rules.counts_fan:
        _describe_runs(packed_rules.fan, hand, held, x)


@kernel
def _describe_ranks(workspace: Packed, x: Packed) -> None:
    counts, held = workspace.after.counts, workspace.outlook.held
    for tile in range(SUITED_KINDS):
        if counts[tile]:
            rank = tile % 9
            around = (held >> tile - rank & _SUIT) << 2 >> rank
            outwards, inwards = 2 if around & 2 else around & 1, 2 if around & 8 else around >> 4 & 1
            if rank > 4 or (rank == 4 and outwards > inwards):
                rank, outwards, inwards = 8 - rank, inwards, outwards
            x[rank, min(counts[tile], 3) - 1, outwards, inwards] += 0.5


@kernel
def _describe_suits(workspace: Packed, pairs: int, x: Packed) -> None:
    hand, others, order = workspace.after, workspace.others, 0
    for place in range(len(x)):
        longest = most = NONE
        for suit in range(HONOUR_SUIT):
            tiles = 0
            for tile in range(9 * suit, 9 * suit + 9):
                tiles += hand.counts[tile] + hand.melded[tile]
            if tiles > most and not holds(order, suit):
                longest, most = suit, tiles
        order |= 1 << longest
        kinds = _SUIT << 9 * longest
        x[place].tiles, x[place].pairs = most / 8, how_many(pairs & kinds) / 2
        x[place].leaders = how_many(workspace.outlook.held & kinds & _LEADERS) / 2
        x[place].to_draw = 2 * _tiles(kinds, others.to_draw) / workspace.unseen_total
        x[place].to_pung = 2 * _tiles(kinds, others.to_pung) / workspace.unseen_total
        x[place].to_chow = 2 * _tiles(kinds, others.to_chow) / workspace.unseen_total


@kernel
def describe_hand(
    packed_rules: Packed, distance_tables: Packed, workspace: Packed, move: Packed, x: Packed
) -> None:
    """Describe the hand that a move leaves, `workspace.after`, whose outlook is at hand."""
    hand, outlook = workspace.after, workspace.outlook
    pairs = 0
    for tile in range(packed_rules.kinds):
        pairs |= (hand.counts[tile] >= 2 and tile != packed_rules.wild) << tile
    runs = chowable(outlook.held) * packed_rules.chows
    for index in range(packed_rules.target_count):
        _describe_target(workspace, outlook.need[index], outlook.useful[index], pairs, runs, x.targets[index])
    _describe_target(workspace, outlook.least, outlook.nearest, pairs, runs, x.nearest)
    if packed_rules.concealed and hand.melds == hand.closed_kongs:
        x.concealed = x.nearest
    chance = _describe_waits(packed_rules, workspace, move, x.waits) if outlook.waits else 0.0
    _describe_kongs(packed_rules, distance_tables, workspace, chance, x.kongs)
    _describe_shape(packed_rules, workspace, pairs, x.shape)
    _describe_links(packed_rules, workspace, pairs, x.shape)
    _describe_suits(workspace, pairs, x.suits)
    _describe_ranks(workspace, x.ranks)
