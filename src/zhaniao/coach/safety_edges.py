"""What makes one choice less likely to deal in than another."""

from collections.abc import Iterator
from typing import Final

from zhaniao.coach.candidates import Candidate
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Edge, because
from zhaniao.engine.actions import Kong, Pass, SetAside
from zhaniao.tiles import HONOUR_SUIT, Tile

_MANY_MELDS: Final = 2


def safety_edges(mine: Candidate, other: Candidate) -> Iterator[Edge]:
    ours, thrown, kept = mine.outlook, mine.thrown, other.thrown
    if other.flips and not mine.flips and not ours.view.players[ours.seat].locked:
        yield Edge(because("stays_free"), "locks")
    if isinstance(other.last, Kong | SetAside) and mine.last != other.last:
        adds = isinstance(other.last, SetAside) or ours.view.hand.count(other.last.tile) == 1
        if adds and thrown != other.last.tile:
            yield Edge(because("no_robbing", [other.last.tile]), "robbable")
    if kept is None or kept == thrown:
        return
    if kept.suit != HONOUR_SUIT and (thrown is None or thrown.suit != kept.suit):
        for seat, player in enumerate(ours.view.players):
            melds, suits = len(player.melds), {meld.tile.suit for meld in player.melds}
            if seat != ours.seat and melds >= _MANY_MELDS and suits == {kept.suit}:
                yield Edge(because("holds_back", [kept], melds=melds), "feeds", melds > _MANY_MELDS)
    if thrown is None:
        if isinstance(mine.action, Pass):
            yield Edge(because("throws_nothing", [kept]), "must_throw")
    elif (count := _thrown_by_others(ours, thrown)) and not _thrown_by_others(ours, kept):
        yield Edge(because("safer_thrown", [thrown], count=count), "riskier_fresh")
    elif (less := ours.unseen([thrown])) < (more := ours.unseen([kept])):
        yield Edge(because("safer_seen", [thrown], less=less, more=more), "riskier_seen")
    elif _is_outer(thrown) and not _is_outer(kept):
        yield Edge(because("safer_outer", [thrown]), "riskier_inner")


def _is_outer(tile: Tile) -> bool:
    return tile.suit == HONOUR_SUIT or tile.rank in (1, 9)


def _thrown_by_others(outlook: Outlook, tile: Tile) -> int:
    players = outlook.view.players
    return sum(player.river.count(tile) for seat, player in enumerate(players) if seat != outlook.seat)
