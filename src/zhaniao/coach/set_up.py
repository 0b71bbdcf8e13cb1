"""Lays a told position on a table by ordinary events, with the hidden tiles filled in from those unseen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Final, Self

from zhaniao.coach.question import Question, Situation, situation_of
from zhaniao.engine.actions import Discard
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Dealt, Discarded, Drew, Event, Exposed, Marked, Melded, SetDown, Staked
from zhaniao.engine.phases import Step, Turn
from zhaniao.engine.play import Phase, Replies
from zhaniao.engine.scoring import DISCARD, ROB_KONG, SELF_DRAW, Seat
from zhaniao.engine.table import Table
from zhaniao.engine.view import Live, Player
from zhaniao.engine.wall import Wall, seeded
from zhaniao.hand.efficiency import EVERY_KIND, PlainEfficiency
from zhaniao.tiles import KINDS, TILES, Tile

_THROWS: Final = 20
_MOST_EXCHANGES: Final = 200


@dataclass(slots=True)
class SetUp(Step):
    """The first phase of a hand that begins at a told position."""

    situation: Situation
    hands: list[list[Tile]]
    wall: Wall

    @classmethod
    def at_random(cls, situation: Situation, random: Random, played: bool = False) -> Self:
        """Hide the unseen tiles. If `played`, each rival's hand is as good as its turns so far would have made it."""
        claim, pool = situation.claim, random.sample(situation.unseen, len(situation.unseen))
        hands = [
            list(claim.hand) if seat == claim.winner else [pool.pop() for _ in range(player.concealed)]
            for seat, player in enumerate(situation.players)
        ]
        for seat, player in enumerate(situation.players):
            if played and seat != claim.winner and pool:
                _improve(situation, player, hands[seat], pool, random)
        dealt = chain(*(_dealt(player, hand) for player, hand in zip(situation.players, hands, strict=True)))
        random.shuffle(pool)
        in_play = claim.tiles or (pool.pop(),)
        dice = tuple((random.randint(1, 6), random.randint(1, 6)) for _ in range(_THROWS))
        return cls(situation, hands, Wall((*dealt, *in_play, *pool[: situation.wall]), dice))

    def lay(self, table: Table) -> None:
        """Record all but the coming of the tile in play."""
        for seat, (player, hand) in enumerate(zip(self.situation.players, self.hands, strict=True)):
            for event in _laying(seat, player, hand):
                table.record(event)
        for tile in self.situation.seen:
            table.seen[tile] += 1

    def resolve(self, table: Table, replies: Replies) -> Phase:
        self.lay(table)
        rules, claim, tile = self.situation.rules, self.situation.claim, table.wall[0]
        table.record(Drew(claim.winner if claim.source is None else claim.source, tile, SELF_DRAW))
        if claim.source is None:
            return Turn(rules.play, claim.winner)
        claims = rules.play.act(table, claim.source, Discard(tile))
        if table.wall:
            # A river that was left out does not make this the hand's first discard.
            table.live = Live(claim.source, (tile,), DISCARD)
        return claims


def begun_at(question: Question, seed: int) -> Deal:
    """Begin a hand at a told position. The same seed hides the same tiles."""
    rules = question.assisted_rules()
    set_up = SetUp.at_random(situation_of(rules, question, may_wait=True), seeded(seed), played=True)
    return Deal(rules, set_up.wall, start=set_up)


def _dealt(player: Player, hand: Sequence[Tile]) -> tuple[Tile, ...]:
    return (*hand, *player.river, *player.aside, *chain(*(meld.tiles for meld in player.melds)))


def _laying(seat: Seat, player: Player, hand: Sequence[Tile]) -> Iterator[Event]:
    """Deal a seat all its tiles at once, and have it put down those that are face up."""
    if player.stake:
        yield Staked(seat, player.stake)
    yield Dealt(seat, tuple(sorted(_dealt(player, hand))))
    yield from (Melded(seat, meld) for meld in player.melds)
    for tile in player.aside:
        yield from (Exposed(seat, tile, ROB_KONG), SetDown(seat, tile))
    yield from (Discarded(seat, tile, DISCARD) for tile in player.river)
    yield from (Marked(seat, mark, 1, "all") for mark in player.marks)


def _improve(
    situation: Situation, player: Player, hand: list[Tile], pool: list[Tile], random: Random
) -> None:
    """Exchange a tile with the pool for each of the player's discards, or for a locked one until it is ready."""
    efficiency = PlainEfficiency(situation.rules.forms)
    for _ in range(_MOST_EXCHANGES if player.locked else len(player.river)):
        if efficiency.need(bytes(hand), player.melds) == 1:
            return
        hand.append(pool.pop(random.randrange(len(pool))))
        worst = TILES[efficiency.best_discard(bytes(hand), player.melds, bytes(KINDS), EVERY_KIND)[0]]
        hand.remove(worst)
        pool.append(worst)
