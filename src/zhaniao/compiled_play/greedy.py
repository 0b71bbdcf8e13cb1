"""The bot `greedy` in compiled play. It makes the same choices as `bots.greedy`."""

from zhaniao.bots.expert.kernels.appraisal import count_unseen
from zhaniao.bots.expert.kernels.layout import NONE, Packed, Verb, Way
from zhaniao.bots.expert.kernels.moves import apply
from zhaniao.bots.expert.kernels.outlook import packed, worth
from zhaniao.compiled_play.state import look_for_waits
from zhaniao.hand.efficiency import EVERY_KIND
from zhaniao.kernels import kernel
from zhaniao.kernels.efficiency import best_discard
from zhaniao.kernels.hands import PackedHand, hand_of
from zhaniao.kernels.needs import live, need, useful


@kernel
def _with_melds(plain: Packed, hand: Packed) -> PackedHand:
    """Pack a hand together with its melded tiles, so that no distance counts on a fifth copy."""
    suited, honours, _, _, size, wilds, melds, forms, full = packed(plain, hand)
    laid = hand_of(plain, hand.melded)
    return PackedHand(suited, honours, laid.suited, laid.honours, size, wilds, melds, forms, full)


@kernel
def _reaches_minimum(
    packed_rules: Packed, distance_tables: Packed, game: Packed, tile: int, unseen: Packed
) -> bool:
    """Whether a wait that is left after discarding `tile` could be self-drawn."""
    game.trial = game.table.hands[game.asked]
    game.trial.counts[tile] -= 1
    look_for_waits(packed_rules, distance_tables, game.trial, game.reading, game.trial_outlook)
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
    tiles = _with_melds(plain, game.table.hands[game.asked])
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
    best, best_rank, before = NONE, (True, 1, True, 0, True), 0
    for i in range(workspace.move_count):
        move = workspace.moves[i]
        if not Verb.CHOW <= move.verb <= Verb.FLIP:
            continue
        game.trial = hand
        apply(game.trial, move)
        after, claims = _with_melds(plain, game.trial), move.verb <= Verb.PUNG
        before = before or max(1, need(plain, _with_melds(plain, hand)))
        change = max(1, need(plain, after)) - before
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
    if workspace.move_count == 1 or workspace.moves[0].verb >= Verb.WIN:
        return 0
    if workspace.moves[0].verb == Verb.TAKE:
        return int(need(plain, _with_melds(plain, hand)) != 1)
    allowed = 0
    for i in range(workspace.move_count):
        if workspace.moves[i].verb == Verb.SET_ASIDE:
            return i
        allowed |= (workspace.moves[i].verb == Verb.DISCARD) << workspace.moves[i].tile
    count_unseen(packed_rules, game.table, hand, workspace)
    meld = _meld(plain, game, workspace)
    if meld != NONE or not allowed:
        return meld if meld != NONE else int(workspace.move_count - 1)
    tile = _discard(packed_rules, distance_tables, plain, game, allowed, workspace.unseen)
    place = 0
    while workspace.moves[place].verb != Verb.DISCARD or workspace.moves[place].tile != tile:
        place += 1
    return place
