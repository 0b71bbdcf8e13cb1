"""Positions to ask the coach about: the rules, a seat's view and its offers."""

from msgspec.structs import replace

from zhaniao import coach
from zhaniao.coach.typed import position
from zhaniao.engine.actions import PASS, TAKE, Discard
from zhaniao.engine.view import Live
from zhaniao.notation import write_tiles
from zhaniao.rules import get_rules
from zhaniao.tiles import BY_CODE as T


def typed(tiles, *melds, rules="changsha", source=None, seat=1, seen="", **options):
    """`seat` has just drawn the tile after the space, or `source` has discarded it."""
    hand, win = tiles.split()
    how = "self_draw" if source is None else "discard"
    table = get_rules(rules, options)
    return table, *position(
        table, coach.Question(hand=hand, win=win, melds=melds, how=how, source=source, winner=seat, seen=seen)
    )


def suanfan(*arguments, **more):
    return typed(*arguments, rules="suanfan", **more)


def scripted(script, seat=0):
    return script.rules, script.deal.view(seat), script.offers(seat)


def altered(found, offers=None, **changes):
    rules, view, offered = found
    return rules, replace(view, **changes), offers or offered


def seabed(hand, **options):
    found = typed(f"{hand} 9s", source=0, **options)
    return altered(found, (TAKE, PASS), live=Live(1, (), "seabed"), wall=1, seen=bytes(34))


def with_player(found, seat, **changes):
    players = list(found[1].players)
    players[seat] = replace(players[seat], **changes)
    return altered(found, players=tuple(players))


def out(tile):
    return Discard(T[tile])


def written(pieces):
    return "".join(piece if isinstance(piece, str) else write_tiles(piece) for piece in pieces)
