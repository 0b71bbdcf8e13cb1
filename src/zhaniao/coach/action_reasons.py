"""What a choice does at once: the win that it takes or lets go, the tile that a kong brings, the risk that it runs."""

from collections.abc import Iterator, Mapping, Sequence
from math import comb

from zhaniao.coach.hand_reasons import big_patterns, listing, standing
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Reason, because
from zhaniao.engine.actions import FLIP, WIN, Action, Chow, Declare, Discard, Kong, Pass, Pung, SetAside
from zhaniao.engine.kong_points import KongKind
from zhaniao.engine.scoring import KONG_BLOOM, ROB_KONG, SELF_DRAW, Score
from zhaniao.tiles import COPIES, Tile


def offered_win(now: Outlook) -> Score:
    claim = now.view.claim()
    score = claim and now.rules.score(claim)
    assert isinstance(score, Score)
    return score


def winning(now: Outlook) -> Iterator[Reason]:
    score = offered_win(now)
    if names := big_patterns(now, score):
        yield because("makes", patterns=names)
    if now.model.counts_aloud:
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
    """Name the sure points that `action` gives up."""
    if WIN in offers:
        yield because("passes_win", points=now.points(offered_win(now)))
    for offer in offers:
        if isinstance(offer, Declare) and isinstance(action, Pass | Discard):
            yield because("forgoes", points=declaring(now, offer).numbers["points"])


def barring(now: Outlook, action: Action, offers: Sequence[Action]) -> Iterator[Reason]:
    """Warn that passing a win bars the next (过手). A kong's new tile lifts the bar at once."""
    bars = now.model.flow.passing_bars
    if bars == "nothing" or not now.view.wall:
        return
    if WIN in offers and offered_win(now).source is not None and isinstance(action, Pass | Chow | Pung):
        yield because("barred" if bars == "all" else "barred_unless_bigger")


def replacing(now: Outlook, action: Kong | SetAside, offers: Sequence[Action]) -> Iterator[Reason]:
    """Tell what a kong, or a tile set aside, brings and risks."""
    after = now.after(action)
    if paid := kong_payment(now, action):
        yield paid
    if isinstance(action, Kong) and action.flips:
        yield from _flipping(after)
    else:
        yield from _drawing(after, action, offers)
    if isinstance(action, Kong) and now.hand.count(action.tile) == 1 and now.others_tiles_win(ROB_KONG):
        yield because("robbable")


def kong_payment(now: Outlook, action: Action) -> Reason | None:
    """Tell of 杠分, at a table that pays them. Of a kong added late nothing is said, since some tables pay none."""
    prices, view = now.rules.play.kong_points, now.view
    if not prices or not isinstance(action, Kong):
        return None
    held = view.hand.count(action.tile)
    if held == 1 and action.tile != view.drawn:
        return None
    kind: KongKind = "closed_kong" if held == COPIES else "added_kong" if held == 1 else "claimed_kong"
    giver = view.live.seat if view.live and kind == "claimed_kong" else None
    paid = prices.settle(now.rules.players, now.seat, kind, giver)
    return because("kong_pays", points=paid.payments(now.rules.players)[now.seat])


def _drawing(after: Outlook, action: Kong | SetAside, offers: Sequence[Action]) -> Iterator[Reason]:
    if isinstance(action, SetAside):
        yield because("set_aside")
    else:
        yield because("draws_freely" if Kong(action.tile, FLIP) in offers else "draws")
    chain = after.view.chain + 1 if after.view.turn == after.seat else 1
    blooms = after.wins_by(KONG_BLOOM, chain) if after.model.flow.tail_blooms else {}
    if blooms:
        yield listing("blooms", after, list(blooms), points=_least(after, blooms))
    else:
        yield from standing(after)


def bloom_chance(after: Outlook) -> Reason:
    """Tell the chance that a tile turned by 开杠 wins, if every unseen tile is as likely as any other."""
    turned, unseen = after.model.flow.flip_tiles, _all_unseen(after)
    misses = unseen - after.unseen(after.wins_by(KONG_BLOOM))
    return because(
        "flips", count=turned, percent=round(100 * (1 - comb(misses, turned) / comb(unseen, turned)))
    )


def _flipping(after: Outlook) -> Iterator[Reason]:
    blooms = after.wins_by(KONG_BLOOM)
    if blooms:
        yield bloom_chance(after)
        yield _wins_on(after, blooms)
    else:
        yield because("flips_in_vain")
    yield because("turned_risk" if after.view.players[after.seat].locked else "locks")


def taking(now: Outlook) -> Iterator[Reason]:
    """Tell the chance and the risk of taking the wall's last tile, which is offered face down."""
    assert now.view.live is not None
    if wins := now.wins_by(now.view.live.how):
        yield because("last_tile", percent=round(100 * now.unseen(wins) / _all_unseen(now)))
        yield _wins_on(now, wins)
        yield because("last_tile_risk")
    else:
        yield because("last_tile_useless")


def declining(now: Outlook) -> Iterator[Reason]:
    assert now.view.live is not None
    yield because("declines")
    if wins := now.wins_by(now.view.live.how):
        percent = round(100 * now.unseen(wins) / _all_unseen(now))
        yield Reason("no_last_tile", {"percent": percent}, but=True)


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
