"""What makes one choice less likely than another to give a rival the tile that they need."""

from collections.abc import Iterator
from typing import Final

from zhaniao.coach.candidates import Candidate
from zhaniao.coach.reasons import Edge, because
from zhaniao.engine.actions import Kong, Pass, SetAside
from zhaniao.engine.scoring import DISCARD, ROB_KONG
from zhaniao.engine.view import View
from zhaniao.tiles import HONOUR_SUIT, Tile

_MANY_MELDS: Final = 2


def safety_edges(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    ours, thrown, kept = mine.outlook, mine.thrown, other.thrown
    view = ours.view
    if other.flips and not mine.flips and not view.players[ours.seat].locked:
        yield Edge(because("stays_free"), "locks")
    if isinstance(other.last, Kong | SetAside) and not ours.owed and thrown != other.last.tile:
        adds = isinstance(other.last, SetAside) or view.hand.count(other.last.tile) == 1
        if adds and ours.others_tiles_win(ROB_KONG):
            yield Edge(because("no_robbing", [other.last.tile]), "robbable")
    if kept is None or kept == thrown:
        return
    if (
        ours.rules.big is not None
        and kept.suit != HONOUR_SUIT
        and (thrown is None or thrown.suit != kept.suit)
    ):
        for seat, player in enumerate(view.players):
            melds, suits = len(player.melds), {meld.tile.suit for meld in player.melds}
            if seat != ours.seat and melds >= _MANY_MELDS and suits == {kept.suit}:
                yield Edge(because("holds_back", [kept], melds=melds), "feeds", melds > _MANY_MELDS)
    deals_in = ours.others_tiles_win(DISCARD)
    if thrown is None:
        if isinstance(mine.action, Pass) and deals_in:
            yield Edge(because("throws_nothing", [kept]), "must_throw")
    elif _was_thrown(view, thrown) and not view.seen[kept]:
        yield Edge(because("safer_thrown", [thrown]), "riskier_fresh")
    elif (less := ours.unseen([thrown])) < (more := ours.unseen([kept])):
        yield Edge(because("safer_seen", [thrown], less=less, more=more), "riskier_seen")
    elif deals_in and _is_outer(thrown) and not _is_outer(kept):
        yield Edge(because("safer_outer", [thrown]), "riskier_inner")


def _is_outer(tile: Tile) -> bool:
    return tile.suit == HONOUR_SUIT or tile.rank in (1, 9)


def _was_thrown(view: View, tile: Tile) -> bool:
    """Say whether a tile lies in somebody's river, or was claimed out of one (熟张)."""
    return any(
        tile in player.river or any(meld.claimed == tile for meld in player.melds) for player in view.players
    )
