"""Hands as short strings."""

from zhaniao.engine.scoring import Claim, Refusal
from zhaniao.notation import parse_meld, parse_tiles
from zhaniao.rules import get_rules


def claim(text, how=None, winner=1, source=None, aside=0, chain=1):
    """`text` is the hand, any melds and the winning tile, such as "123m456p22s34s, pung 777s + 5s"."""
    held, _, win = text.partition("+")
    hand, *melds = held.split(",")
    how = how or ("self_draw" if source is None else "discard")
    tiles = tuple(sorted(parse_tiles(hand)))
    return Claim(tiles, tuple(map(parse_meld, melds)), parse_tiles(win), how, winner, source, aside, chain)


def lines(preset, text, options=None, **manner):
    """What each pattern brings in all, or the reason that the hand is no win."""
    score = get_rules(preset, options).score(claim(text, **manner))
    if isinstance(score, Refusal):
        return score.reason
    assert sum(line.value for line in score.patterns) == score.value
    return {
        line.id: sum(same.value for same in score.patterns if same.id == line.id) for line in score.patterns
    }
