"""What a choice does at once: the win that it takes or lets go, the tile that a kong brings, the risk that it runs."""

from collections.abc import Iterator, Mapping, Sequence
from math import comb

from zhaniao.coach.hand_reasons import big_patterns, listing, standing
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Reason, because
from zhaniao.engine.actions import FLIP, WIN, Action, Chow, Declare, Discard, Kong, Pass, Pung, SetAside
from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, SELF_DRAW, Score
from zhaniao.tiles import Tile


def offered_win(now: Outlook) -> Score:
    claim = now.view.claim()
    score = claim and now.rules.score(claim)
    assert isinstance(score, Score)
    return score


def winning(now: Outlook) -> Iterator[Reason]:
    score = offered_win(now)
    if names := big_patterns(now, score):
        yield because("makes", patterns=names)
    if now.profile.counts_aloud:
        yield because("win_counted", value=score.value, points=now.points(score))
    else:
        yield because("win", points=now.points(score))
    if now.rules.birds.turned:
        yield because("birds")


def declaring(now: Outlook, action: Declare) -> Reason:
    score = now.rules.declarations.judge(action.kind, now.view)
    assert isinstance(score, Score)
    points = now.rules.declarations.settle(action.kind, score).payments(now.rules.players)[now.seat]
    return because("declare", patterns=dict.fromkeys(line.id for line in score.patterns), points=points)


def letting_go(now: Outlook, action: Action, offers: Sequence[Action]) -> Iterator[Reason]:
    """The sure points that `action` gives up."""
    if WIN in offers:
        yield because("passes_win", points=now.points(offered_win(now)))
    for offer in offers:
        if isinstance(offer, Declare) and isinstance(action, Pass | Discard):
            yield because("forgoes", points=declaring(now, offer).numbers["points"])


def barring(now: Outlook, action: Action, offers: Sequence[Action]) -> Iterator[Reason]:
    """过手. A kong takes a tile from the wall, which lifts the bar at once."""
    bars = now.profile.flow.passing_bars
    if bars == "nothing" or not now.view.wall:
        return
    if WIN in offers and offered_win(now).source is not None and isinstance(action, Pass | Chow | Pung):
        yield because("barred" if bars == "all" else "barred_unless_bigger")
    elif isinstance(action, Discard):
        thrown = now.after(action).claim(action.tile, DISCARD, source=now.seat)
        if isinstance(now.rules.score(thrown), Score):
            yield because("throws_winner", [action.tile])


def replacing(now: Outlook, action: Kong | SetAside, offers: Sequence[Action]) -> Iterator[Reason]:
    """A kong, or a tile set aside."""
    after, flow = now.after(action), now.profile.flow
    if isinstance(action, Kong) and action.flips:
        yield from _flipping(after)
        return
    if isinstance(action, SetAside):
        yield because("set_aside", fan=now.profile.counting.aside if now.profile.counting else 0)
    elif Kong(action.tile, FLIP) in offers:
        yield because("draws_freely")
    else:
        yield because("draws")
    chain = now.view.chain + 1 if now.view.turn == now.seat else 1
    blooms = after.wins_by(KONG_BLOOM, chain) if flow.tail_blooms else {}
    if blooms:
        yield listing("blooms", after, list(blooms), points=_least(after, blooms))
    else:
        yield from standing(after)
    if isinstance(action, Kong) and now.hand.count(action.tile) == 1:
        yield because("robbable")


def _flipping(after: Outlook) -> Iterator[Reason]:
    """开杠. To the seat, every tile that it cannot see is as likely as any other to be turned."""
    flow, blooms = after.profile.flow, after.wins_by(KONG_BLOOM)
    if blooms:
        unseen, hits = _all_unseen(after), after.unseen(blooms)
        chance = 1 - comb(unseen - hits, flow.flip_tiles) / comb(unseen, flow.flip_tiles)
        yield because("flips", count=flow.flip_tiles, percent=round(100 * chance))
        yield _wins_on(after, blooms)
    else:
        yield because("flips_in_vain")
    yield because("turned_risk" if after.view.players[after.seat].locked else "locks")


def taking(now: Outlook) -> Iterator[Reason]:
    """The wall's last tile, offered face down."""
    assert now.view.live is not None
    if wins := now.wins_by(now.view.live.how):
        yield because("last_tile", percent=round(100 * now.unseen(wins) / _all_unseen(now)))
        yield _wins_on(now, wins)
        yield because("last_tile_risk")
    else:
        yield because("last_tile_useless")


def staking(now: Outlook, stake: int) -> Reason:
    if not stake:
        return because("no_stake")
    rules, win = now.rules, Score(now.seat, None, SELF_DRAW, 0, ())

    def gain(own: int) -> int:
        stakes = [own if seat == now.seat else 0 for seat in range(rules.players)]
        return rules.settle([win], stakes=stakes).payments(rules.players)[now.seat]

    return because("stake", points=stake, gain=gain(stake) - gain(0))


def _wins_on(outlook: Outlook, scores: Mapping[Tile, Score]) -> Reason:
    return because("wins_on", scores, left=outlook.unseen(scores), points=_least(outlook, scores))


def _least(outlook: Outlook, scores: Mapping[Tile, Score]) -> int:
    return min(map(outlook.points, scores.values()))


def _all_unseen(outlook: Outlook) -> int:
    return outlook.unseen(outlook.rules.forms.kinds)
