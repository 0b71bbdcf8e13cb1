"""The phases that every family shares: stakes, the deal, a turn, and claims on another's tiles."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from zhaniao.engine.actions import PASS, WIN, Action, Chow, Kong, Pass, Pung, Stake, Win
from zhaniao.engine.events import (
    Broke,
    Dealt,
    Drew,
    Event,
    Exposed,
    Extended,
    Melded,
    Outranked,
    Refused,
    Released,
    Rolled,
    Staked,
)
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.play import Offers, Phase, Play, Replies
from zhaniao.engine.scoring import NO_SHAPE, PASSED_WIN, ROB_KONG, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.engine.wall import break_point, dealt_places
from zhaniao.hand.melds import Meld
from zhaniao.tiles import SUITED_KINDS, TILES, Tile, changed_by


class Step:
    """A phase that asks nobody anything."""

    __slots__ = ()

    def open(self, table: Table) -> Offers:
        return {}


@dataclass(slots=True)
class Recording(Step):
    """Record one event, and go on."""

    event: Event
    then: Phase

    def resolve(self, table: Table, replies: Replies) -> Phase:
        table.record(self.event)
        return self.then


@dataclass(slots=True)
class Staking:
    """飘: each seat sets one of `stakes` before the deal. With only one, nobody is asked."""

    stakes: tuple[int, ...]
    then: Phase

    def open(self, table: Table) -> Offers:
        choices = tuple(Stake(points) for points in self.stakes)
        return dict.fromkeys(range(len(table.players)), choices) if len(choices) > 1 else {}

    def resolve(self, table: Table, replies: Replies) -> Phase:
        for seat in range(len(table.players)):
            reply = replies.get(seat)
            if points := reply.points if isinstance(reply, Stake) else self.stakes[0]:
                table.record(Staked(seat, points))
        return self.then


@dataclass(slots=True)
class Dealing(Step):
    """Break the wall and deal. The dealer's fourteenth tile is a draw, which would win by `how`.

    The dealer's 跳牌, the top tiles of the first and third stacks, gives everyone these same tiles.
    """

    how: str
    then: Phase

    def resolve(self, table: Table, replies: Replies) -> Phase:
        table.record(Broke(break_point(len(table.wall), roll(table, 0, "deal"))))
        players = len(table.players)
        hands = [
            sorted([table.wall[place] for place in dealt_places(seat, players)]) for seat in range(players)
        ]
        for seat, hand in enumerate(hands):
            table.record(Dealt(seat, tuple(hand)))
        table.record(Drew(0, table.wall[0], self.how))
        return self.then


@dataclass(slots=True)
class Turn:
    """A seat has drawn, or has claimed a chow or pung, and must win, kong or discard."""

    play: Play
    seat: Seat

    def open(self, table: Table) -> Offers:
        play, seat = self.play, self.seat
        counts = table.counts[seat]
        actions: list[Action] = []
        if table.drawn is not None:
            if _offer_win(play, table, seat, _drawn_verdict(play, table, seat)):
                actions.append(WIN)
        elif play.assist and _holds_win(play, table, seat, table.hands[seat][0]):
            table.record(Refused(seat, Refusal("just_melded")))
        if 4 in counts:
            for tile in TILES:
                if counts[tile] == 4:
                    actions += play.kongs(table, seat, tile)
        for meld in table.players[seat].melds:
            if meld.kind == "pung" and counts[meld.tile]:
                actions += play.kongs(table, seat, meld.tile)
        return {seat: (*actions, *play.turn_actions(table, seat))}

    def resolve(self, table: Table, replies: Replies) -> Phase | None:
        play, seat = self.play, self.seat
        action = replies[seat]
        if not isinstance(action, Win):
            return play.act(table, seat, action)
        verdict = _drawn_verdict(play, table, seat)
        if isinstance(verdict, Score):
            return play.win(table, [verdict])
        _refuse_call(play, table, seat, verdict)
        return self


@dataclass(slots=True)
class Claims:
    """`seats`, in order of precedence, may win on the face-up tiles in play or meld one of them."""

    play: Play
    seats: Sequence[Seat]
    then: Phase
    """What follows if nothing is claimed."""
    wins: bool = True
    melds: bool = True
    _verdicts: dict[Seat, Score | Refusal] = field(default_factory=dict)

    def open(self, table: Table) -> Offers:
        play, live = self.play, table.live
        assert live is not None
        offers: Offers = {}
        chower = table.after(live.seat) if "chow" in play.rules.melds else None
        tiles = live.tiles
        # This runs for every discard, so the usual answers come first: no shape, and nothing to meld with.
        for seat in self.seats:
            actions: list[Action] = []
            counts = table.counts[seat]
            if self.wins:
                verdict: Score | Refusal = NO_SHAPE
                for tile in tiles:
                    if play.completes(bytes(counts), tile, table.players[seat].melds):
                        verdict = _judged(play, table, seat)
                        break
                if verdict is not NO_SHAPE or not play.assist:
                    self._verdicts[seat] = verdict
                    if _offer_win(play, table, seat, verdict):
                        actions.append(WIN)
            if self.melds:
                for tile in tiles:
                    if seat == chower or counts[tile] >= 2:
                        actions += _melds(play, table, seat, tile, seat == chower)
            if actions:
                offers[seat] = (*dict.fromkeys(actions), PASS)
        return offers

    def resolve(self, table: Table, replies: Replies) -> Phase | None:
        if not replies:
            if self.wins:
                self.play.unwon(table, ())
            return self.then
        claims = {seat: replies[seat] for seat in self.seats if not isinstance(replies.get(seat, PASS), Pass)}
        if self.wins:
            if scores := self._true_wins(table, claims):
                scores = scores if self.play.several_winners else scores[:1]
                _outrank(table, claims, [score.winner for score in scores])
                return self.play.win(table, scores)
            passed = [verdict for verdict in self._verdicts.values() if isinstance(verdict, Score)]
            self.play.unwon(table, passed)
        if not claims:
            return self.then
        seat = min(claims, key=lambda seat: isinstance(claims[seat], Chow))
        _outrank(table, claims, [seat])
        return self._meld(table, seat, claims[seat])

    def _true_wins(self, table: Table, claims: dict[Seat, Action]) -> list[Score]:
        """The scores of the true calls. False ones are dealt with, and struck from `claims`."""
        scores = []
        for seat in [seat for seat, action in claims.items() if isinstance(action, Win)]:
            verdict = self._verdicts[seat]
            if isinstance(verdict, Score):
                scores.append(verdict)
            else:
                del claims[seat]
                _refuse_call(self.play, table, seat, verdict)
        return scores

    def _meld(self, table: Table, seat: Seat, action: Action) -> Phase:
        giver = table.turn
        if table.centre:
            table.record(Released(giver, table.centre))
        match action:
            case Chow(tile, low):
                table.record(Melded(seat, Meld("chow", low, giver, tile)))
            case Pung(tile):
                table.record(Melded(seat, Meld("pung", tile, giver, tile)))
            case Kong(tile, style):
                table.record(Melded(seat, Meld("kong", tile, giver, tile)))
                self.play.kong_stands(table, seat, tile, "claimed_kong", giver)
                return self.play.replacement(seat, style)
        return Turn(self.play, seat)


def roll(table: Table, seat: Seat, purpose: str) -> tuple[int, int]:
    dice = table.dice[table.throws % len(table.dice)]
    table.record(Rolled(seat, dice, purpose))
    return dice


def own_kong(play: Play, table: Table, seat: Seat, kong: Kong) -> Phase:
    """Make a kong on one's own turn: four concealed tiles, or a tile added to a pung, which may be robbed."""
    then = play.replacement(seat, kong.style)
    if table.counts[seat][kong.tile] == 4:
        table.record(Melded(seat, Meld("closed", kong.tile)))
        play.kong_stands(table, seat, kong.tile, "closed_kong")
        return then
    return robbable(play, table, seat, kong.tile, _Extending(play, seat, kong.tile, then))


def extend(play: Play, table: Table, seat: Seat, tile: Tile) -> None:
    """A tile in the centre joins its pung."""
    table.record(Extended(seat, tile))
    play.kong_stands(table, seat, tile, "added_kong")


@dataclass(slots=True)
class _Extending(Step):
    play: Play
    seat: Seat
    tile: Tile
    then: Phase

    def resolve(self, table: Table, replies: Replies) -> Phase:
        extend(self.play, table, self.seat, self.tile)
        return self.then


def robbable(play: Play, table: Table, seat: Seat, tile: Tile, then: Phase) -> Phase:
    """抢杠: a tile leaves a hand, and the others may win on it before it is put to use."""
    table.record(Exposed(seat, tile, ROB_KONG))
    return Claims(play, table.others(seat), then, melds=False)


def _drawn_verdict(play: Play, table: Table, seat: Seat) -> Score | Refusal:
    assert table.drawn is not None
    return _judged(play, table, seat) if _holds_win(play, table, seat, table.drawn) else NO_SHAPE


def _holds_win(play: Play, table: Table, seat: Seat, tile: Tile) -> bool:
    """Whether a hand of fourteen, `tile` among them, looks like a win."""
    return play.completes(changed_by(table.counts[seat], tile, -1), tile, table.players[seat].melds)


def _judged(play: Play, table: Table, seat: Seat) -> Score | Refusal:
    if NO_WINS in table.marks[seat]:
        return Refusal(NO_WINS)
    claim = table.view(seat).claim()
    assert claim is not None
    return play.judge(table, claim)


def _offer_win(play: Play, table: Table, seat: Seat, verdict: Score | Refusal) -> bool:
    """Whether to offer a win. With assistance, a seat that is refused one is told why."""
    if not play.assist:
        return NO_WINS not in table.marks[seat]
    if verdict is NO_SHAPE:
        return False
    if isinstance(verdict, Refusal):
        table.record(Refused(seat, verdict))
        return False
    return True


def _refuse_call(play: Play, table: Table, seat: Seat, refusal: Refusal) -> None:
    if refusal == PASSED_WIN:
        table.record(Refused(seat, refusal))
    else:
        play.false_call(table, seat, refusal)


def _melds(play: Play, table: Table, seat: Seat, tile: Tile, chows: bool) -> list[Action]:
    counts = table.counts[seat]
    actions: list[Action] = []
    if chows and tile < SUITED_KINDS:
        for low, first, second in _RUNS_WITH[tile]:
            if counts[first] and counts[second] and play.may_pung(table, seat, tile):
                actions.append(Chow(tile, low))
    if counts[tile] >= 2 and play.may_pung(table, seat, tile):
        actions.append(Pung(tile))
    if counts[tile] == 3:
        actions += play.kongs(table, seat, tile)
    return actions


_RUNS_WITH = [
    [
        (low, *(other for other in TILES[low : low + 3] if other != tile))
        for low in TILES[tile - min(2, tile.rank - 1) : tile + 1]
        if low.rank <= 7
    ]
    for tile in TILES[:SUITED_KINDS]
]
"""For each suited tile, the lowest tile of each run that holds it, and that run's other two tiles."""


def _outrank(table: Table, claims: dict[Seat, Action], winners: Sequence[Seat]) -> None:
    for seat, action in claims.items():
        if seat not in winners:
            table.record(Outranked(seat, action))
