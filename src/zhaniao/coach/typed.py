"""Advice for a typed hand. It is laid on an imagined table, so that the referee makes the offers."""

from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import asdict, replace

from zhaniao.coach.advice import Advice, advise
from zhaniao.coach.values import Judge, expert_judge
from zhaniao.engine.actions import PASS, Action
from zhaniao.engine.phases import Claims, Turn
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, SELF_DRAW, Claim
from zhaniao.engine.table import Table
from zhaniao.engine.view import Live, Player, View
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.queries import Request
from zhaniao.queries.request import in_field
from zhaniao.queries.validation import HAND_SIZE, check_copies, stakes_of, used_tiles, winning_claim
from zhaniao.rules import get_rules
from zhaniao.tiles import COPIES, TILES, count

_TURNS_PLAYED: Final = 4
"""How far into the hand the table is taken to be, unless the tiles seen or the wall say otherwise."""


class Question(Request, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Thirteen tiles, and as `win` the tile just drawn or, with `from`, just discarded by another."""

    seen: Annotated[str, Meta(description="Face-up tiles besides the player's own.")] = ""
    wall: Annotated[int | None, Meta(description="The tiles that may still be drawn.")] = None


class TypedAdvice(Advice, frozen=True):
    """With what was taken for granted. The other players have no melds, and nobody has passed a win."""

    seat: int
    wall: int
    seen: int


def advise_typed(question: Question, judge: Judge = expert_judge) -> TypedAdvice:
    rules = get_rules(question.rules, question.options)
    if not rules.assist:
        rules = get_rules(question.rules, {**question.options, "assist": True})
    view, offers = position(rules, question)
    seen = len(used_tiles(rules, question.seen))
    advice = advise(rules, view, offers, judge)
    return TypedAdvice(**asdict(advice), seat=question.winner, wall=view.wall - rules.reserve, seen=seen)


def position(rules: Rules, question: Question) -> tuple[View, tuple[Action, ...]]:
    if question.how not in (SELF_DRAW, DISCARD):
        with in_field("how"):
            raise InputError("coach.error.way")
    claim = winning_claim(rules, question)
    table, seat = _table(rules, question, claim), claim.winner
    phase = Turn(rules.play, seat) if claim.source is None else Claims(rules.play, [seat], rules.start())
    return table.view(seat), phase.open(table).get(seat, (PASS,))


def _table(rules: Rules, question: Question, claim: Claim) -> Table:
    with in_field("seen"):
        known = check_copies(rules, replace(claim, tiles=claim.tiles + used_tiles(rules, question.seen)))
    with in_field("wall"):
        wall = _wall(rules, question.wall, sum(known))
    seat, drawn = claim.winner, claim.source is None
    hand = sorted(claim.hand + claim.tiles if drawn else claim.hand)
    table = Table.laid(Wall(TILES[:1] * wall, ((1, 1),)), rules.players)
    stakes = stakes_of(rules, question) or rules.stakes[:1] * rules.players
    table.players = [Player(HAND_SIZE, stake=stake) for stake in stakes]
    aside = rules.tiles_aside(claim.aside)
    table.players[seat] = replace(table.players[seat], concealed=len(hand), melds=claim.melds, aside=aside)
    table.hands[seat], table.counts[seat] = hand, count(hand)
    table.seen = bytearray(copies - held for copies, held in zip(known, count(hand), strict=True))
    table.turn = seat if claim.source is None else claim.source
    table.drawn = claim.tiles[0] if drawn else None
    table.live = Live(table.turn, () if drawn else claim.tiles, claim.how)
    return table


def _wall(rules: Rules, told: int | None, known: int) -> int:
    """All of the wall, with the part that is never drawn."""
    hidden = len(rules.forms.kinds) * COPIES - known - HAND_SIZE * (rules.players - 1)
    most = hidden - rules.reserve
    if most < 0:
        raise InputError("coach.error.too_many_seen")
    if told is None:
        dealt = len(rules.forms.kinds) * COPIES - HAND_SIZE * rules.players
        return min(hidden, dealt - _TURNS_PLAYED * rules.players)
    if not 0 <= told <= most:
        raise InputError("queries.out_of_range", number=told, low=0, high=most)
    return told + rules.reserve
