"""The bot `greedy` in compiled play. It makes the same choices as `bots.greedy`."""

from zhaniao.bots.expert.kernels.layout import NONE, Packed, Verb, Way
from zhaniao.bots.expert.kernels.moves import apply, held_kinds
from zhaniao.bots.expert.kernels.outlook import packed, worth
from zhaniao.compiled_play.state import look_for_waits
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import how_many, lowest
from zhaniao.kernels.efficiency import best_discard
from zhaniao.kernels.hands import PackedHand, hand_of
from zhaniao.kernels.needs import Unseen, need, tiles_among, unseen_of, useful


@kernel
def _with_melds(greedy_tables: Packed, hand: Packed) -> PackedHand:
    """Pack a hand together with its melded tiles, so that no distance counts on a fifth copy."""
    tiles = packed(greedy_tables, hand)
    if not hand.melds:
        return tiles
    suited, honours, _, _, size, wilds, melds, forms, full = tiles
    laid = hand_of(greedy_tables, hand.melded)
    return PackedHand(suited, honours, laid.suited, laid.honours, size, wilds, melds, forms, full)


@kernel
def _reaches_minimum(
    packed_rules: Packed, distance_tables: Packed, game: Packed, tile: int, unseen: Unseen
) -> bool:
    """Tell whether a wait that is left after discarding `tile` could be self-drawn."""
    game.trial = game.table.hands[game.asked]
    game.trial.counts[tile] -= 1
    look_for_waits(packed_rules, distance_tables, game.trial, game.reading, game.trial_outlook)
    for wait in range(packed_rules.kinds):
        if (
            tiles_among(1 << wait, unseen)
            and worth(packed_rules, game.trial, game.trial_outlook, wait, Way.SELF_DRAW.value) != NONE
        ):
            return True
    return False


@kernel
def _discard(
    packed_rules: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    game: Packed,
    allowed: int,
    unseen: Unseen,
) -> int:
    tiles = _with_melds(greedy_tables, game.table.hands[game.asked])
    best, lacking, _, _ = best_discard(greedy_tables, tiles, unseen, allowed, game.useful)
    tile = best
    while packed_rules.minimum and lacking == 1 and (tile == best or tile != packed_rules.wild):
        if _reaches_minimum(packed_rules, distance_tables, game, tile, unseen):
            return tile
        allowed &= ~(1 << tile)
        tile, lacking, _, _ = best_discard(greedy_tables, tiles, unseen, allowed, game.useful)
    return best


@kernel
def _tried(greedy_tables: Packed, game: Packed, move: Packed) -> PackedHand:
    """Return the asked seat's hand after a meld, and leave it in `game.trial`."""
    game.trial = game.table.hands[game.asked]
    apply(game.trial, move)
    return _with_melds(greedy_tables, game.trial)


@kernel
def _best_melds(greedy_tables: Packed, game: Packed, workspace: Packed, places: int) -> int:
    """Keep those of these places whose melds are worth making and the best, before useful tiles are counted."""
    before = max(1, need(greedy_tables, _with_melds(greedy_tables, game.table.hands[game.asked])))
    best, best_rank = 0, (True, 0, False)
    while places:
        place, places = lowest(places), places & places - 1
        move = workspace.moves[place]
        change = max(1, need(greedy_tables, _tried(greedy_tables, game, move))) - before
        rank = (move.verb != Verb.FLIP, change, move.verb <= Verb.PUNG)
        if rank <= best_rank:
            best, best_rank = best * (rank == best_rank) | 1 << place, rank
    return best


@kernel
def _most_useful(greedy_tables: Packed, game: Packed, workspace: Packed, places: int, unseen: Unseen) -> int:
    """Return which of these places has the meld that leaves the most useful tiles. A pung goes before a chow."""
    best, best_rank = NONE, (1, True)
    while places:
        place, places = lowest(places), places & places - 1
        move = workspace.moves[place]
        after = _tried(greedy_tables, game, move)
        if move.verb <= Verb.PUNG:
            tiles = best_discard(greedy_tables, after, unseen, held_kinds(game.trial, 1), game.useful)[2]
        else:
            tiles = tiles_among(useful(greedy_tables, after)[1], unseen)
        if (-tiles, move.verb == Verb.CHOW) < best_rank:
            best, best_rank = place, (-tiles, move.verb == Verb.CHOW)
    return best


@kernel
def greedy_choice(
    packed_rules: Packed, distance_tables: Packed, greedy_tables: Packed, game: Packed, workspace: Packed
) -> int:
    """Return the place in the workspace of greedy's move. `greedy_tables` has the distances of the rules' own forms."""
    hand, last = game.table.hands[game.asked], int(workspace.move_count - 1)
    if not last or workspace.moves[0].verb >= Verb.WIN:
        return 0
    if workspace.moves[0].verb == Verb.TAKE:
        return int(need(greedy_tables, _with_melds(greedy_tables, hand)) != 1)
    allowed = melds = 0
    for i in range(workspace.move_count):
        move = workspace.moves[i]
        if move.verb == Verb.SET_ASIDE:
            return i
        allowed |= (move.verb == Verb.DISCARD) << move.tile
        melds |= (Verb.CHOW <= move.verb <= Verb.FLIP) << i
    melds = _best_melds(greedy_tables, game, workspace, melds) if melds else 0
    if how_many(melds) == 1 or not (melds or allowed):
        return lowest(melds) if melds else last
    unseen = unseen_of(game.table.seen, hand.counts)
    if melds:
        return _most_useful(greedy_tables, game, workspace, melds, unseen)
    # Discards are the last offers, in the order of their tiles.
    tile = _discard(packed_rules, distance_tables, greedy_tables, game, allowed, unseen)
    return last - how_many(allowed >> tile + 1)
