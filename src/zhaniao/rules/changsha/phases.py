"""The sequences that are Changsha's own: opening wins, turned kong tiles and the seabed."""

from collections.abc import Sequence
from dataclasses import dataclass

from zhaniao.engine.actions import DICE, PASS, TAKE, Declare, Kong, Take
from zhaniao.engine.events import Drew, Marked, Offered, Paid, Released, Turned
from zhaniao.engine.marks import LOCKED, NO_WINS
from zhaniao.engine.phases import Claims, Recording, Step, Turn, extend, roll
from zhaniao.engine.play import Offers, Phase, Play, Replies, end_hand
from zhaniao.engine.rules import Declarations
from zhaniao.engine.scoring import KONG_BLOOM, OPENING, SELF_DRAW, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.engine.ways import EARTHLY, KONG_DISCARD, SEABED, SEABED_DISCARD
from zhaniao.rules.changsha import kongs, passing
from zhaniao.rules.changsha.options import Options
from zhaniao.rules.changsha.patterns import waits


class PlayWithOptions(Play):
    """What these phases ask of Changsha's play, beyond what every family's gives."""

    options: Options
    declarations: Declarations


def declare(play: PlayWithOptions, table: Table, seat: Seat, kind: str) -> None:
    """Pay for what the seat shows, or deal with it as a false call."""
    score = play.declarations.judge(kind, table.view(seat))
    if isinstance(score, Refusal):
        play.false_call(table, seat, score)
    else:
        faces = roll(table, seat, "birds") if play.declarations.dice else ()
        table.record(Paid(play.declarations.settle(kind, score, faces)))


def earthly(options: Options, table: Table, seat: Seat) -> bool:
    """Whether 地胡 counts, and the seat has yet to discard at a table without a meld."""
    return (
        not table.players[seat].river
        and EARTHLY in options.big_hands
        and not any(player.melds for player in table.players)
    )


@dataclass(slots=True)
class Opening:
    """起手胡: everyone may show what they were dealt, before the dealer acts."""

    play: PlayWithOptions

    def open(self, table: Table) -> Offers:
        play = self.play
        return {
            seat: (Declare(OPENING), PASS)
            for seat in range(len(table.players))
            if play.options.opening_wins
            and (not play.assist or isinstance(play.declarations.judge(OPENING, table.view(seat)), Score))
        }

    def resolve(self, table: Table, replies: Replies) -> Phase:
        for seat in sorted(replies):
            if isinstance(replies[seat], Declare):
                declare(self.play, table, seat, OPENING)
        return Turn(self.play, 0)


@dataclass(slots=True)
class _SeatStep(Step):
    play: PlayWithOptions
    seat: Seat


class Draw(_SeatStep):
    """A seat is due to draw."""

    def resolve(self, table: Table, replies: Replies) -> Phase:
        play, seat = self.play, self.seat
        if not table.wall:
            return Exhausted()
        if len(table.wall) == 1:
            table.record(Offered(seat, (), SEABED))
            return Seabed(play, [seat, *table.others(seat)])
        how = EARTHLY if earthly(play.options, table, seat) else SELF_DRAW
        table.record(Drew(seat, table.wall[0], how))
        passing.lift(play.options, table, seat)
        return Turn(play, seat)


@dataclass(slots=True)
class Exhausted(Step):
    """荒庄: nobody has won. Unless a `dealer` is named, whoever last took a tile deals."""

    dealer: Seat | None = None

    def resolve(self, table: Table, replies: Replies) -> None:
        assert table.last_taken is not None
        end_hand(table, (), table.last_taken[0] if self.dealer is None else self.dealer)


@dataclass(slots=True)
class Replacement(_SeatStep):
    """补张, or any kong of the simpler games: one tile goes into the hand."""

    style: str

    def resolve(self, table: Table, replies: Replies) -> Phase:
        options, seat = self.play.options, self.seat
        place = len(table.wall) - 1
        if self.style == DICE:
            place = kongs.dice_place(table, seat)
        how = KONG_BLOOM if options.kong_style == "draw" else SELF_DRAW
        table.record(Drew(seat, table.wall[place], how, place))
        passing.lift(options, table, seat)
        return Turn(self.play, seat)


class Flip(_SeatStep):
    """开杠: dice pick the tiles to turn, and the konger has first call on them (杠上开花)."""

    def resolve(self, table: Table, replies: Replies) -> Phase:
        play, seat = self.play, self.seat
        place = kongs.dice_place(table, seat)
        tiles = tuple(table.wall[place : place + play.options.kong_tiles])
        table.record(Turned(seat, tiles, place, KONG_BLOOM))
        passing.lift(play.options, table, seat)
        if LOCKED not in table.marks[seat]:
            table.record(Marked(seat, LOCKED, 1, "all"))
        return Claims(play, [seat], KongTiles(play, seat), melds=False)


class KongTiles(_SeatStep):
    """杠上炮: the others' turn at the tiles. The konger's chance to go on comes between their wins and melds."""

    def resolve(self, table: Table, replies: Replies) -> Phase:
        play, seat, tiles = self.play, self.seat, table.centre
        for tile in dict.fromkeys(tiles):
            passing.note_thrown(play.options, table, seat, tile)
        table.record(Offered(seat, tiles, KONG_DISCARD))
        others, melds = table.others(seat), play.options.claim_kong_tiles
        then: Phase = Recording(Released(seat, tiles), Draw(play, table.after(seat)))
        pungs = [
            meld.tile for meld in table.players[seat].melds if meld.kind == "pung" and meld.tile in tiles
        ]
        if not pungs:
            return Claims(play, others, then, melds=melds)
        again = tuple(kong for tile in pungs for kong in play.kongs(table, seat, tile))
        then = KongAgain(play, seat, again, Claims(play, others, then, wins=False, melds=melds))
        return Claims(play, others, then, melds=False)


@dataclass(slots=True)
class KongAgain:
    """A turned tile matches the konger's own pung. This kong cannot be robbed."""

    play: PlayWithOptions
    seat: Seat
    kongs: tuple[Kong, ...]
    otherwise: Phase

    def open(self, table: Table) -> Offers:
        return {self.seat: (*self.kongs, PASS)} if self.kongs else {}

    def resolve(self, table: Table, replies: Replies) -> Phase:
        reply = replies.get(self.seat)
        if not isinstance(reply, Kong):
            return self.otherwise
        extend(self.play, table, self.seat, reply.tile)
        table.record(Released(self.seat, table.centre))
        return Flip(self.play, self.seat)


@dataclass(slots=True)
class Seabed:
    """海底: the last tile is offered to each of `seats` in turn. Declining is no event: it would show a ready hand."""

    play: PlayWithOptions
    seats: Sequence[Seat]

    def open(self, table: Table) -> Offers:
        options, seat = self.play.options, self.seats[0]
        if NO_WINS in table.marks[seat]:
            return {}
        melds = table.players[seat].melds
        if options.seabed_needs_ready and not waits(options, table.hands[seat], melds, options.false_pair):
            return {}
        return {seat: (TAKE, PASS)}

    def resolve(self, table: Table, replies: Replies) -> Phase:
        play, (seat, *later) = self.play, self.seats
        if not isinstance(replies.get(seat), Take):
            if later:
                return Seabed(play, later)
            return Exhausted(table.turn if play.options.declined_seabed_dealer == "first_offered" else None)
        tiles = tuple(table.wall)
        table.record(Turned(seat, tiles, 0, SEABED))
        passing.lift(play.options, table, seat)
        others = Claims(play, table.others(seat), Recording(Released(seat, tiles), Exhausted()), melds=False)
        return Claims(play, [seat], Recording(Offered(seat, tiles, SEABED_DISCARD), others), melds=False)
