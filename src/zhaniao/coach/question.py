"""A position as a player tells it, read and checked. Every way in which it is impossible has its own message."""

from itertools import chain
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from zhaniao.engine.marks import LOCKED
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, SELF_DRAW, Claim
from zhaniao.engine.view import Player
from zhaniao.errors import InputError
from zhaniao.hand.distance import distance
from zhaniao.queries import Request
from zhaniao.queries.form_spec import can_lock
from zhaniao.queries.request import in_field
from zhaniao.queries.validation import (
    check_copies,
    checked_melds,
    checked_seat,
    held_claim,
    held_tiles,
    stakes_of,
    used_tiles,
    winning_claim,
)
from zhaniao.rules import get_rules
from zhaniao.tiles import COPIES, HAND_SIZE, Tile, count

_TURNS_PLAYED: Final = 4
"""How far into the hand the table is taken to be, unless the rivers, the tiles seen or the wall say otherwise."""
_LONGEST_RIVER: Final = 45


class Shown(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What lies before one seat. The player's own melds and 发财 go with their hand."""

    seat: int
    river: Annotated[str, Meta(description="Its discards in order, without any that is on offer.")] = ""
    melds: tuple[str, ...] = ()
    locked: Annotated[bool, Meta(description="It has flipped a kong, and may not change its hand.")] = False
    fa: Annotated[int, Meta(ge=0, le=COPIES, description="The Green Dragons set down.")] = 0


class Question(Request, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Thirteen tiles, and as `win` the tile just drawn or, with `from`, just discarded by another."""

    seats: Annotated[tuple[Shown, ...], Meta(description="Each seat's river, melds and lock.")] = ()
    seen: Annotated[str, Meta(description="Further face-up tiles, whoever threw them.")] = ""
    wall: Annotated[int | None, Meta(description="The tiles that may still be drawn.")] = None
    expert: Annotated[bool, Meta(description="If false, only the beginner's hint is given.")] = True

    def assisted_rules(self) -> Rules:
        """Return its rules, but with only true wins offered."""
        rules = get_rules(self.rules, self.options)
        return rules if rules.assist else get_rules(self.rules, {**self.options, "assist": True})


class Situation(NamedTuple):
    rules: Rules
    claim: Claim
    """The player's hand, with the tile in play if there is one."""
    players: list[Player]
    seen: tuple[Tile, ...]
    unseen: list[Tile]
    wall: int
    """With the part that is never drawn, and without the tile in play."""


def situation_of(rules: Rules, question: Question, may_wait: bool = False) -> Situation:
    """Read a question. If it `may_wait`, thirteen tiles with none in play are a hand that is about to draw."""
    if question.how not in (SELF_DRAW, DISCARD):
        with in_field("how"):
            raise InputError("coach.error.way")
    waits = may_wait and not question.win and not held_tiles(rules, question).win
    claim = held_claim(rules, question) if waits else winning_claim(rules, question)
    with in_field("seats"):
        players = _players(rules, question, claim)
        others = [player for seat, player in enumerate(players) if seat != claim.winner]
        shown = [(*player.aside, *chain(*(meld.tiles for meld in player.melds))) for player in others]
        face_up = (*claim.tiles, *chain(*shown, *(player.river for player in players)))
        check_copies(rules, replace(claim, tiles=face_up))
    with in_field("seen"):
        seen = used_tiles(rules, question.seen)
        known = check_copies(rules, replace(claim, tiles=face_up + seen))
    unseen = [tile for tile in rules.forms.kinds for _ in range(COPIES - known[tile])]
    with in_field("wall"):
        hidden = len(unseen) - sum(player.concealed for player in others)
        wall = _wall(rules, question.wall, hidden, any(player.river for player in players))
        if waits and wall == rules.reserve:
            raise InputError("coach.error.nothing_to_draw")
    return Situation(rules, claim, players, seen, unseen, wall - waits)


def _players(rules: Rules, question: Question, claim: Claim) -> list[Player]:
    told = {shown.seat: shown for shown in question.seats}
    if len(told) < len(question.seats):
        raise InputError("coach.error.seat_twice")
    for seat in told:
        checked_seat(rules, seat)
    stakes = stakes_of(rules, question) or rules.stakes[:1] * rules.players
    return [_player(rules, told.get(seat, Shown(seat)), claim, stake) for seat, stake in enumerate(stakes)]


def _player(rules: Rules, shown: Shown, claim: Claim, stake: int) -> Player:
    own = shown.seat == claim.winner
    if own and (shown.melds or shown.fa):
        raise InputError("coach.error.own_melds")
    if shown.fa and rules.aside is None:
        raise InputError("queries.nothing_set_down")
    melds, river = claim.melds if own else checked_melds(rules, shown.melds), used_tiles(rules, shown.river)
    if len(river) > _LONGEST_RIVER:
        raise InputError("coach.error.long_river", have=len(river), most=_LONGEST_RIVER)
    if shown.locked and not can_lock(rules):
        raise InputError("coach.error.no_locks")
    if shown.locked and all(len(meld.tiles) < COPIES for meld in melds):
        raise InputError("coach.error.lock_needs_kong")
    # A hand that lacks only its 2·5·8 pair may be allowed to flip.
    if shown.locked and own and distance(count(claim.hand), melds, rules.forms) > 1:
        raise InputError("coach.error.lock_needs_ready")
    aside = rules.tiles_aside(claim.aside if own else shown.fa)
    return Player(HAND_SIZE - 3 * len(melds), melds, river, aside, stake, (LOCKED,) * shown.locked)


def _wall(rules: Rules, told: int | None, hidden: int, has_rivers: bool) -> int:
    """Return the size of the wall, given how many `hidden` tiles are in nobody's hand."""
    most = hidden - rules.reserve
    if most < 0:
        raise InputError("coach.error.too_many_seen")
    if told is None:
        early = len(rules.forms.kinds) * COPIES - (HAND_SIZE + _TURNS_PLAYED) * rules.players
        return hidden if has_rivers else min(hidden, early)
    if not 0 <= told <= most:
        raise InputError("coach.error.wall", number=told, most=most)
    return told + rules.reserve
