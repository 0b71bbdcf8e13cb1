"""Distance by a search that shares nothing with the product's, and hands that are hard on it."""

from functools import cache
from itertools import combinations

from zhaniao.hand.melds import Meld
from zhaniao.tiles import TILES, count


def slow_need(counts, melds, form, forms):
    """The fewest tiles to draw for a win in `form`, or None if the melds rule it out."""
    laid = count(tile for meld in melds for tile in meld.tiles)
    chows = any(meld.kind == "chow" for meld in melds)
    if len(melds) < form.melds or (chows and not form.runs):
        return None
    if any(laid[tile] and tile not in form.tiles for tile in TILES):
        return None
    if melds and form.grouping in ("pairs", "scattered"):
        return None
    allowed = [tile for tile in forms.kinds if tile in form.tiles and tile != forms.wild]
    real = [tile for tile in allowed for _ in range(counts[tile])]
    wilds = 0 if forms.wild is None else counts[forms.wild]
    if form.grouping == "loose":
        kept = len(real)
    elif form.grouping == "scattered":
        kept = _most_apart(sorted(set(real)))
    else:
        kept = _most_in_groups(counts, laid, _slots(form, tuple(allowed), len(melds)), forms.wild is not None)
    return 14 - 3 * len(melds) - kept - wilds


def slow_distance(counts, melds, forms):
    needs = [slow_need(counts, melds, form, forms) for form in forms.forms]
    return min(need for need in needs if need is not None) - 1


def _most_apart(kinds):
    def apart(chosen):
        return all(a.suit != b.suit or a.suit == 3 or b - a >= 3 for a, b in combinations(chosen, 2))

    return max(size for size in range(len(kinds) + 1) if any(map(apart, combinations(kinds, size))))


@cache
def _slots(form, allowed, melds):
    """For each group of the winning hand, every group that it could be."""
    if form.grouping == "pairs":
        return [[(tile, tile) for tile in allowed]] * 7
    sets = [(tile,) * 3 for tile in allowed]
    if form.runs:
        runs = [TILES[tile : tile + 3] for tile in allowed if tile.suit < 3 and tile.rank <= 7]
        sets += [run for run in runs if set(run) <= set(allowed)]
    return [[(tile, tile) for tile in allowed if tile in form.pairs]] + [sets] * (4 - melds)


def _most_in_groups(counts, laid, slots, wild):
    """Build whole winning hands, in which only the four wilds could stand for copies past the fourth."""
    ranked = {
        id(slot): sorted(((_shared(group, counts), group) for group in slot), reverse=True) for slot in slots
    }
    held, used, best = sum(counts), list(laid), -1

    def build(slot, start, kept, excess):
        nonlocal best
        if slot == len(slots):
            best = max(best, kept)
            return
        alike = slot + 1 < len(slots) and slots[slot + 1] is slots[slot]
        for place, (shared, group) in enumerate(ranked[id(slots[slot])][start:], start):
            if min(held, kept + shared + (shared if alike else 3) * (len(slots) - slot - 1)) <= best:
                return
            more = over = 0
            for tile in group:
                used[tile] += 1
                more, over = more + (used[tile] - laid[tile] <= counts[tile]), over + (used[tile] > 4)
            if excess + over <= (4 if wild else 0):
                build(slot + 1, place if alike else 0, kept + more, excess + over)
            for tile in group:
                used[tile] -= 1

    build(0, 0, 0, 0)
    return best


def _shared(group, counts):
    if group[0] == group[1]:
        return min(counts[group[0]], len(group))
    return sum(counts[tile] > 0 for tile in group)


def awkward_hand(random, forms, size=13):
    """Counts and melds from few kinds, so that copies run out and the rarer forms come near."""
    every = list(forms.kinds)
    low = random.randrange(len(forms.kinds) - 4)
    kinds = random.choice(
        [
            every,
            every[low : low + 5],
            every[low // 9 * 9 :][:9],
            random.sample(every, 6),
            [tile for tile in every if tile in random.choice(forms.forms).tiles and random.random() < 0.6],
            every[low % 3 : 27 : 3] + every[27:],
        ]
    )
    kinds = {*kinds, *random.sample(every, 1)} if len(kinds) >= 5 else set(every)
    if forms.wild is not None and random.random() < 0.5:
        kinds.add(forms.wild)
    pool = [tile for tile in sorted(kinds) for _ in range(4)]
    melds = []
    for _ in range(random.choice([0, 0, 1, 2, 3, 4, 6])):
        meld = Meld(random.choice(["chow", "pung", "kong", "closed"]), random.choice(pool))
        real = meld.kind != "chow" or (meld.tile.suit < 3 and meld.tile.rank <= 7)
        enough = all(pool.count(tile) >= meld.tiles.count(tile) for tile in meld.tiles)
        if real and enough and meld.tile != forms.wild and len(melds) < 4:
            melds.append(meld)
            for tile in meld.tiles:
                pool.remove(tile)
    return count(random.sample(pool, size - 3 * len(melds))), tuple(melds)
