"""The bots that sit in the model: `greedy`, or the network at its best."""

from zhaniao.bots.expert.kernels.appraisal import appraise, best_move, count_unseen
from zhaniao.bots.expert.kernels.layout import NONE, Packed, Verb, Way
from zhaniao.bots.expert.kernels.moves import apply
from zhaniao.bots.expert.kernels.outlook import packed, survey, worth
from zhaniao.hand.efficiency import EVERY_KIND
from zhaniao.kernels import kernel
from zhaniao.kernels.efficiency import best_discard
from zhaniao.kernels.needs import live, need, useful


@kernel
def _reaches_minimum(
    packed_rules: Packed, distance_tables: Packed, game: Packed, tile: int, unseen: Packed
) -> bool:
    """Whether a wait that is left after discarding `tile` could be self-drawn."""
    game.trial = game.table.hands[game.asked]
    game.trial.counts[tile] -= 1
    survey(packed_rules, distance_tables, game.trial, game.reading, game.trial_outlook)
    for wait in range(packed_rules.kinds):
        if (
            unseen[wait]
            and worth(packed_rules, game.trial, game.trial_outlook, wait, Way.SELF_DRAW.value) != NONE
        ):
            return True
    return False


@kernel
def _discard(
    packed_rules: Packed, distance_tables: Packed, plain: Packed, game: Packed, allowed: int, unseen: Packed
) -> int:
    tiles = packed(plain, game.table.hands[game.asked])
    best, lacking, _, _ = best_discard(plain, tiles, unseen, allowed)
    tile = best
    while packed_rules.minimum and lacking == 1 and (tile == best or tile != packed_rules.wild):
        if _reaches_minimum(packed_rules, distance_tables, game, tile, unseen):
            return tile
        allowed &= ~(1 << tile)
        tile, lacking, _, _ = best_discard(plain, tiles, unseen, allowed)
    return best


@kernel
def _meld(plain: Packed, game: Packed, workspace: Packed) -> int:
    """The place of the meld that greedy would make, or NONE."""
    hand = game.table.hands[game.asked]
    best, best_rank = NONE, (True, 1, True, 0, True)
    for i in range(workspace.move_count):
        move = workspace.moves[i]
        if not Verb.CHOW <= move.verb <= Verb.FLIP:
            continue
        game.trial = hand
        apply(game.trial, move)
        after, claims = packed(plain, game.trial), move.verb <= Verb.PUNG
        change = max(1, need(plain, after)) - max(1, need(plain, packed(plain, hand)))
        if move.verb == Verb.FLIP or change < 0 or (change == 0 and not claims):
            if claims:
                tiles = best_discard(plain, after, workspace.unseen, int(EVERY_KIND))[2]
            else:
                tiles = live(useful(plain, after)[1], workspace.unseen)
            rank = (move.verb != Verb.FLIP, change, claims, -tiles, move.verb == Verb.CHOW)
            if rank < best_rank:
                best, best_rank = i, rank
    return best


@kernel
def greedy_choice(
    packed_rules: Packed, distance_tables: Packed, plain: Packed, game: Packed, workspace: Packed
) -> int:
    """The place in the workspace of greedy's move. `plain` has the distance tables for the rules' own forms."""
    hand = game.table.hands[game.asked]
    if workspace.move_count == 1 or workspace.moves[0].verb == Verb.WIN:
        return 0
    if workspace.moves[0].verb == Verb.TAKE:
        return int(need(plain, packed(plain, hand)) != 1)
    allowed = 0
    for i in range(workspace.move_count):
        if workspace.moves[i].verb == Verb.SET_ASIDE:
            return i
        allowed |= (workspace.moves[i].verb == Verb.DISCARD) << workspace.moves[i].tile
    count_unseen(packed_rules, game.table, hand, workspace)
    meld = _meld(plain, game, workspace)
    if meld != NONE or not allowed:
        return max(meld, 0)
    tile = _discard(packed_rules, distance_tables, plain, game, allowed, workspace.unseen)
    place = 0
    while workspace.moves[place].tile != tile:
        place += 1
    return place


@kernel
def choice(
    packed_rules: Packed,
    distance_tables: Packed,
    plain: Packed,
    network: Packed,
    by_network: bool,
    game: Packed,
    workspace: Packed,
) -> int:
    if not by_network or workspace.move_count == 1:
        return greedy_choice(packed_rules, distance_tables, plain, game, workspace)
    appraise(packed_rules, distance_tables, network, game.table, game.asked, workspace)
    return best_move(workspace)
