"""Random hands in a family's winning forms, as involved as a level asks. Only the scorer says whether one wins."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, ROB_KONG, SELF_DRAW, Claim, others
from zhaniao.hand.forms import Form
from zhaniao.hand.melds import Meld
from zhaniao.tiles import COPIES, HAND_SIZE, HONOUR_SUIT, SETS_IN_A_HAND, TILES, Tile, count

_SIZE: Final = HAND_SIZE + 1


class Difficulty(NamedTuple):
    melds: tuple[int, ...]
    """How many sets may lie on the table, where they need no reading."""
    suits: tuple[int, ...]
    """Over how many suits the hand may be spread. In fewer, its groups run into each other."""
    unusual: float
    """The chance of a form other than the first, and again of a hand without runs."""
    wilds: tuple[int, ...]
    kongs: bool


LEVELS: Final = {
    1: Difficulty((2,), (4,), 0.05, (0,), False),
    2: Difficulty((1, 2), (3, 4), 0.1, (0,), False),
    3: Difficulty((0, 1), (1, 2, 3, 4), 0.2, (0, 0, 1), False),
    4: Difficulty((0, 1, 2), (1, 2, 2), 0.25, (0, 1), True),
    5: Difficulty((0, 0, 1), (1, 1, 2), 0.25, (0, 1, 2), True),
}


def held(claim: Claim) -> bytearray:
    return count([*claim.hand, *claim.tiles, *(tile for meld in claim.melds for tile in meld.tiles)])


def complete_hand(rules: Rules, level: Difficulty, random: Random, any_pair: bool = False) -> Claim | None:
    """Make fourteen tiles in one of the forms; None if the tiles that were picked cannot make it."""
    forms, wild = rules.forms, rules.forms.wild
    form = random.choice(forms.forms) if random.random() < level.unusual else forms.forms[0]
    kinds = [tile for tile in forms.kinds if tile in form.tiles and tile not in (wild, rules.aside)]
    if form.grouping in ("sets", "pairs"):
        suits = sorted({tile.suit for tile in kinds})
        suits = random.sample(suits, min(len(suits), random.choice(level.suits)))
        kinds = [tile for tile in kinds if tile.suit in suits]
    melds: list[Meld] = []
    if form.grouping == "sets":
        pairs = [tile for tile in kinds if any_pair or tile in form.pairs]
        if not pairs:
            return None
        sets = list(_sets(form, kinds, level, random))
        laid = max(form.melds, random.choice(level.melds))
        sets[:laid] = [meld if meld.kind in rules.melds else Meld("pung", meld.tile) for meld in sets[:laid]]
        melds = [_perhaps_kong(meld, level, random) for meld in sets[:laid]]
        tiles = [tile for meld in sets[laid:] for tile in meld.tiles] + [random.choice(pairs)] * 2
    else:
        tiles = _without_sets(form, kinds, random)
    if len(tiles) + 3 * len(melds) != _SIZE:
        return None
    random.shuffle(tiles)
    if wild is not None:
        wilds = min(random.choice(level.wilds), len(tiles) - 1)
        tiles[:wilds] = [wild] * wilds
    claim = Claim(tuple(sorted(tiles[:-1])), tuple(melds), (tiles[-1],))
    return _seated(rules, claim, level, random) if max(held(claim)) <= COPIES else None


def spoiled(rules: Rules, claim: Claim, random: Random) -> Claim | None:
    """Change one tile of a hand for one that it could be mistaken for."""
    hand = list(claim.hand)
    gone = hand.pop(random.randrange(len(hand)))
    copies = held(claim)
    alike = [
        tile
        for tile in rules.forms.kinds
        if tile != gone and copies[tile] < COPIES and tile not in claim.tiles
        if (abs(tile - gone) <= 2 if tile.suit == gone.suit else tile.rank == gone.rank)
    ]
    return replace(claim, hand=tuple(sorted([*hand, random.choice(alike)]))) if alike else None


def _sets(form: Form, kinds: Sequence[Tile], level: Difficulty, random: Random) -> Iterator[Meld]:
    runs = [Meld("chow", tile) for tile in kinds if tile.suit != HONOUR_SUIT and tile.rank <= 7]
    runs = [run for run in runs if set(run.tiles) <= set(kinds)]
    if not form.runs or random.random() < level.unusual:
        runs = []
    for _ in range(SETS_IN_A_HAND):
        yield random.choice(runs) if runs and random.random() < 0.75 else Meld("pung", random.choice(kinds))


def _perhaps_kong(meld: Meld, level: Difficulty, random: Random) -> Meld:
    if meld.kind == "pung" and level.kongs and random.random() < 0.5:
        return Meld("kong" if random.random() < 0.7 else "closed", meld.tile)
    return meld


def _without_sets(form: Form, kinds: Sequence[Tile], random: Random) -> list[Tile]:
    if form.grouping == "pairs":
        return random.choices(kinds, k=_SIZE // 2) * 2
    if form.grouping == "loose":
        return random.choices(kinds, k=_SIZE)
    apart = [tile for tile in kinds if tile.suit == HONOUR_SUIT]
    for suit in range(HONOUR_SUIT):
        # Three ranks that are at least three apart.
        starts = sorted(random.choices(range(3), k=3))
        apart += [TILES[9 * suit + start + 3 * place] for place, start in enumerate(starts)]
    return random.sample(apart, min(len(apart), _SIZE))


def _seated(rules: Rules, claim: Claim, level: Difficulty, random: Random) -> Claim:
    """Give a claim a winner, and a way in which its tile could have come."""
    ways = [SELF_DRAW, DISCARD]
    if any(len(meld.tiles) == COPIES for meld in claim.melds):
        ways.append(KONG_BLOOM)
    (tile,) = claim.tiles
    if level.kongs and held(claim)[tile] == 1 and tile != rules.forms.wild and random.random() < 0.3:
        ways.append(ROB_KONG)
    way = rules.ways[random.choice([how for how in ways if how in rules.ways])]
    winner = random.randrange(rules.players)
    source = random.choice(others(rules.players, winner)) if way.given else None
    aside = random.choice((0, 0, 1, 2)) if level.kongs and rules.aside is not None else 0
    return replace(claim, how=way.id, winner=winner, source=source, aside=aside, chain=min(way.chain, 1))
