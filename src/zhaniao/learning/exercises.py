"""What a learner is asked to do, each with its answer. A lesson's step and a drill are both one of these."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct

from zhaniao.coach import Advice, Cluster, in_groups
from zhaniao.engine.actions import Action, snake_case
from zhaniao.engine.events import Sighting
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import NO_SHAPE, Claim, Refusal, Score, Seat, Settlement
from zhaniao.engine.view import View
from zhaniao.engine.wall import Dice, seeded
from zhaniao.hand.forms import Form
from zhaniao.queries import Wait, valued_waits
from zhaniao.tiles import Tile

_NUMBERS: Final = 6
"""So many answers are offered where the answer is a number."""
_ANY_SETS: Final = Form("plain")


class _Exercise(Struct, frozen=True, tag=snake_case):
    id: str
    """Names its words: a step of a lesson, or a kind of drill."""


class FindTiles(_Exercise, frozen=True):
    """Tap each of `answer`, among tiles that have no corner numerals."""

    shown: tuple[Tile, ...]
    among: tuple[Tile, ...]
    answer: tuple[Tile, ...]
    called: bool
    """The tile is called out in Chinese, as at a table."""


class PickAnswer(_Exercise, frozen=True):
    shown: tuple[Tile, ...]
    options: tuple[str, ...]
    answer: str
    heard: str | None
    """The phrase that is called out first."""


class HearPhrases(_Exercise, frozen=True):
    """Tap each phrase, or each tile, to hear it."""

    phrases: tuple[str, ...]
    tiles: tuple[Tile, ...]


class BreakWall(_Exercise, frozen=True):
    """Tap the side that the dice pick, and then the stack at which dealing starts."""

    dice: Dice
    stacks: tuple[int, ...]
    """Before each seat."""
    seat: Seat
    stack: int
    """From that seat's right, the first being 0."""


class JudgeWin(_Exercise, frozen=True):
    claim: Claim
    score: Score | None
    refusal: Refusal | None
    groups: tuple[Cluster, ...]
    """How the concealed tiles of a hand that does not win fall apart."""


class NameWaits(_Exercise, frozen=True):
    """Tap the hand's waits. A wild is left out of `among` and `waits`, since it completes every ready hand."""

    claim: Claim
    among: tuple[Tile, ...]
    waits: tuple[Wait, ...]


class CountValue(_Exercise, frozen=True):
    claim: Claim
    unit: str
    options: tuple[int, ...]
    score: Score


class NamePayments(_Exercise, frozen=True):
    claim: Claim
    birds: tuple[Tile, ...] | None
    """None if the rules have none, and empty if they are to be left out."""
    stakes: tuple[int, ...]
    options: tuple[int, ...]
    payments: tuple[int, ...]
    """What each seat gains."""
    settlement: Settlement


class ChooseMove(_Exercise, frozen=True):
    view: View
    offers: tuple[Action, ...]
    answers: tuple[Action, ...]
    """The best, and then those that are too near it to call worse."""
    advice: Advice | None


class Cue(Struct, frozen=True):
    """A move that the learner is to make after `start` events. It leads to those up to `end`."""

    id: str
    start: int
    end: int
    view: View
    offers: tuple[Action, ...]
    action: Action


class PlayHand(_Exercise, frozen=True):
    seat: Seat
    events: tuple[Sighting, ...]
    cues: tuple[Cue, ...]


Exercise = (
    FindTiles
    | PickAnswer
    | HearPhrases
    | BreakWall
    | JudgeWin
    | NameWaits
    | CountValue
    | NamePayments
    | ChooseMove
    | PlayHand
)


def judge_win(name: str, rules: Rules, claim: Claim) -> JudgeWin:
    verdict = rules.score(claim)
    if isinstance(verdict, Score):
        return JudgeWin(name, claim, verdict, None, ())
    # A hand that is refused for its pair is clearest as the four sets and the pair that it does have.
    form = rules.forms.forms[0] if verdict == NO_SHAPE else _ANY_SETS
    groups = in_groups(claim.hand + claim.tiles, form, len(claim.melds), rules.forms.wild)
    return JudgeWin(name, claim, None, verdict, groups)


def name_waits(name: str, rules: Rules, claim: Claim) -> NameWaits:
    wild = rules.forms.wild
    waits = tuple(wait for wait in valued_waits(rules, claim) if wait.tile != wild)
    suits = {tile.suit for tile in (*claim.hand, *(wait.tile for wait in waits)) if tile != wild}
    among = tuple(tile for tile in rules.forms.kinds if tile.suit in suits and tile != wild)
    return NameWaits(name, claim, among, waits)


def count_value(name: str, rules: Rules, claim: Claim) -> CountValue:
    score = _score(rules, claim)
    value = score.value
    slips = [value + step for step in range(-3, 6)]
    if value >= 2 * rules.minimum > 0:
        slips = [value // 2, value - 2, value + 2, value + rules.minimum, 2 * value, value - 1]
    return CountValue(name, claim, rules.unit, _options(claim, [value], slips), score)


def name_payments(
    name: str, rules: Rules, claim: Claim, birds: Sequence[Tile], stakes: Sequence[int] | None
) -> NamePayments:
    settlement = rules.settle([_score(rules, claim)], birds, stakes)
    payments = settlement.payments(rules.players)
    owed = [-gain for seat, gain in enumerate(payments) if seat != claim.winner]
    most = max(owed)
    slips = [most // 2, most - 1, most + 1, most + 2, most + 3, 2 * most, 3 * most, 4 * most]
    return NamePayments(
        name,
        claim,
        tuple(birds) if rules.birds.turned else None,
        tuple(stakes or rules.stakes[:1] * rules.players),
        _options(claim, [0, *owed], slips),
        tuple(payments),
        settlement,
    )


def _score(rules: Rules, claim: Claim) -> Score:
    score = rules.score(claim)
    assert isinstance(score, Score), score
    return score


def _options(claim: Claim, needed: Iterable[int], slips: Iterable[int]) -> tuple[int, ...]:
    """Mix `needed` with likely slips, which vary with the hand so that no answer is known by its place."""
    options = set(needed)
    others = sorted({slip for slip in slips if slip >= 0} - options)
    seeded(sum(claim.hand)).shuffle(others)
    return tuple(sorted([*options, *others[: _NUMBERS - len(options)]]))
