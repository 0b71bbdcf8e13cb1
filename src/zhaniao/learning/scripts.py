"""Hands that are played from a script, on a wall that is laid out for it."""

from collections import Counter, deque
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from zhaniao.engine.actions import PASS, Action, Discard, Stake
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import feed
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import KONG_BLOOM, Seat
from zhaniao.engine.wall import Dice, Wall, dealt_places
from zhaniao.learning.exercises import Cue, PlayHand
from zhaniao.notation import parse_tiles
from zhaniao.tiles import COPIES, HAND_SIZE, Tile


class ScriptedMove(Struct, frozen=True, forbid_unknown_fields=True):
    """A move of a script. It is made the first time that it is offered, once those before it have been."""

    do: Action
    cue: str = ""
    """Names the words that ask the learner for it."""
    seat: Seat | None = None
    """Whose it is, if not the learner's."""


def scripted_wall(
    rules: Rules,
    hands: Sequence[str] = (),
    draws: str = "",
    tail: str = "",
    turned: str = "",
    dice: Sequence[Dice] = (),
    seed: int = 0,
) -> Wall:
    """Build a wall with the given tiles in place and the rest shuffled around them.

    hands   up to thirteen tiles for each seat, from the dealer
    draws   from the head, starting with the dealer's fourteenth
    tail    from the tail backwards
    turned  what each 开杠 turns, if no tile has yet left the tail
    dice    the throws after the one that breaks the wall; later ones are all 1 and 1
    """
    size = len(rules.forms.kinds) * COPIES
    placed: dict[int, Tile] = {}
    for seat, hand in enumerate(hands):
        assert len(parse_tiles(hand)) <= HAND_SIZE
        placed.update(zip(dealt_places(seat, rules.players), parse_tiles(hand), strict=False))
    placed.update(enumerate(parse_tiles(draws), HAND_SIZE * rules.players))
    placed.update((size - 1 - place, tile) for place, tile in enumerate(parse_tiles(tail)))
    for place, tile in enumerate(parse_tiles(turned)):
        each = rules.ways[KONG_BLOOM].tiles
        placed[size - 4 - place // each * each + place % each] = tile
    left = Counter(rules.forms.kinds * COPIES)
    left.subtract(placed.values())
    assert min(left.values()) >= 0, f"too many of {[tile for tile, copies in left.items() if copies < 0]}"
    rest = list(left.elements())
    Random(seed).shuffle(rest)
    tiles = [placed[place] if place in placed else rest.pop() for place in range(size)]
    return Wall.in_order(tiles, [(3, 4), *dice, *[(1, 1)] * 20])


def idle_move(deal: Deal, seat: Seat) -> Action:
    """Pass, stake nothing, or discard the tile just drawn."""
    quiet = [action for action in (PASS, Stake(0)) if action in deal.offers[seat]]
    if quiet:
        return quiet[0]
    assert deal.table.drawn is not None, "a script gives the discard that follows a claim"
    return Discard(deal.table.drawn)


def play_hand(name: str, deal: Deal, learner: Seat, moves: Sequence[ScriptedMove]) -> PlayHand:
    """Play `deal` as far as the last of `moves`. Whoever has no move in the script idles."""
    waiting, cues = deque(moves), []
    while waiting:
        assert not deal.over, f"{name} ends before {waiting[0]}"
        asked, view = dict(deal.offers), deal.view(learner)
        start = len(feed(deal.table.log, learner))
        made: dict[Seat, ScriptedMove] = {}
        while waiting:
            seat = learner if waiting[0].seat is None else waiting[0].seat
            if seat in made or waiting[0].do not in asked.get(seat, ()):
                break
            made[seat] = waiting.popleft()
        for seat in asked:
            deal.act(seat, made[seat].do if seat in made else idle_move(deal, seat))
        if move := made.get(learner):
            end = len(feed(deal.table.log, learner))
            cues.append(Cue(move.cue, start, end, view, asked[learner], move.do))
    return PlayHand(name, learner, tuple(feed(deal.table.log, learner)), tuple(cues))
