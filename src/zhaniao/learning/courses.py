"""A family's course as its TOML file has it: lessons of steps. The words are in the locale area `course_FAMILY`."""

from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from zhaniao.codec import tile_hook
from zhaniao.engine.deal import Deal
from zhaniao.engine.scoring import Seat
from zhaniao.engine.wall import Dice, break_point, side_lengths
from zhaniao.learning import exercises
from zhaniao.learning.exercises import BreakWall, Exercise, FindTiles, HearPhrases, PickAnswer
from zhaniao.learning.scripts import ScriptedMove, play_hand, scripted_wall
from zhaniao.notation import parse_tiles
from zhaniao.queries import request_of
from zhaniao.queries.validation import birds_of, held_claim, stakes_of, winning_claim
from zhaniao.rules import FAMILIES, get_rules
from zhaniao.tiles import COPIES, Tile


class _Step(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    id: str


class FindStep(_Step, frozen=True, tag="find"):
    among: str
    answer: str
    shown: str = ""
    called: bool = False

    def posed(self, family: str) -> Exercise:
        shown, among, answer = map(parse_tiles, (self.shown, self.among, self.answer))
        return FindTiles(self.id, shown, among, answer, self.called)


class PickStep(_Step, frozen=True, tag="pick"):
    options: tuple[str, ...]
    answer: str
    shown: str = ""
    heard: str | None = None

    def posed(self, family: str) -> Exercise:
        return PickAnswer(self.id, parse_tiles(self.shown), self.options, self.answer, self.heard)


class HearStep(_Step, frozen=True, tag="hear"):
    phrases: tuple[str, ...] = ()
    tiles: str = ""

    def posed(self, family: str) -> Exercise:
        return HearPhrases(self.id, self.phrases, parse_tiles(self.tiles))


class WallStep(_Step, frozen=True, tag="wall"):
    dice: Dice

    def posed(self, family: str) -> Exercise:
        tiles = len(get_rules(family).forms.kinds) * COPIES
        stacks = side_lengths(tiles)
        clockwise = [-side % len(stacks) for side in range(len(stacks))]
        as_built = [(seat, stack) for seat in clockwise for stack in range(stacks[seat])]
        return BreakWall(self.id, self.dice, stacks, *as_built[break_point(tiles, self.dice) // 2])


class HandStep(_Step, frozen=True, tag="hand"):
    """One of the drills' questions, about a hand that is given as a request of `zhaniao score`."""

    ask: Literal["win", "waits", "value", "pays"]
    request: dict[str, Any]
    expect: bool | int | str | list[int]
    """The answer that the lesson's words rely on. Only tests read it."""

    def posed(self, family: str) -> Exercise:
        request = request_of({"rules": family} | self.request)
        rules = get_rules(request.rules, request.options)
        if self.ask == "waits":
            return exercises.name_waits(self.id, rules, held_claim(rules, request))
        claim = winning_claim(rules, request)
        if self.ask == "pays":
            birds, stakes = birds_of(rules, request), stakes_of(rules, request)
            return exercises.name_payments(self.id, rules, claim, birds, stakes)
        return (exercises.judge_win if self.ask == "win" else exercises.count_value)(self.id, rules, claim)


class TableStep(_Step, frozen=True, tag="table"):
    """A step in which the learner plays `seat` of a scripted hand, on a wall that `scripted_wall` lays out."""

    seat: Seat
    hands: tuple[str, ...]
    moves: tuple[ScriptedMove, ...]
    draws: str = ""
    tail: str = ""
    turned: str = ""
    options: dict[str, Any] = {}
    gains: int = 0
    """The learner's points at the end, which the words rely on. Only tests read it."""

    def dealt(self, family: str) -> Deal:
        rules = get_rules(family, self.options)
        return Deal(rules, scripted_wall(rules, self.hands, self.draws, self.tail, self.turned))

    def posed(self, family: str) -> Exercise:
        return play_hand(self.id, self.dealt(family), self.seat, self.moves)


class WrittenLesson(Struct, frozen=True, forbid_unknown_fields=True):
    emblem: Tile
    minutes: int
    steps: tuple[FindStep | PickStep | HearStep | WallStep | HandStep | TableStep, ...]


def courses() -> dict[str, dict[str, WrittenLesson]]:
    """List the lessons of each family that has any, in order."""
    return {name: lessons for name in FAMILIES if (lessons := _lessons(name))}


@cache
def _lessons(family: str) -> dict[str, WrittenLesson]:
    if not (path := FAMILIES[family].course):
        return {}
    return msgspec.toml.decode(path.read_bytes(), type=dict[str, WrittenLesson], dec_hook=tile_hook)
