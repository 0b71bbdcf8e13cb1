"""Checks each clause against the position, by trying every tile and with none of the coach's own code."""

from collections import Counter
from copy import copy
from functools import cached_property

from msgspec.structs import replace

from zhaniao.engine.actions import TAKE, WIN, Chow, Count, Declare, Discard, Kong, Pung, SetAside, Win
from zhaniao.engine.scoring import Claim, Score
from zhaniao.hand.distance import distance
from zhaniao.hand.melds import Meld
from zhaniao.hand.suit_forms import open_forms
from zhaniao.kernels.distance import measure
from zhaniao.rules import bot_model_of
from zhaniao.tiles import TILES, count

MIRRORS = {
    "abandons": "nearer",
    "breaks_pair": "keeps_pair",
    "closes_road": "keeps_road",
    "ends_road": "aims",
    "feeds": "holds_back",
    "fewer_discard_wins": "more_discard_wins",
    "fewer_enough": "more_enough",
    "fewer_helping": "more_helping",
    "fewer_melds": "more_melds",
    "fewer_pungs": "more_pungs",
    "fewer_waits": "more_waits",
    "keeps_suit": "clears_suit",
    "less_double": "doubles",
    "loses_kong": "keeps_kong",
    "loses_leader": "keeps_leader",
    "loses_linked": "keeps_linked",
    "loses_wild": "keeps_wild",
    "must_throw": "throws_nothing",
    "narrower": "wider",
    "narrower_road": "wider_road",
    "no_draw": "draws",
    "no_flip": "flips",
    "no_gain": "no_need",
    "no_kong_pay": "kong_pays",
    "no_own_draw": "own_draw",
    "opens": "concealed",
    "poorer": "richer",
    "riskier_fresh": "safer_thrown",
    "riskier_inner": "safer_outer",
    "riskier_seen": "safer_seen",
    "same_tile": "no_detour",
    "settles": "holds_out",
    "slower": "faster",
    "spends_flip": "saves_flip",
    "too_cheap": "rebuilds",
    "unready": "stays_ready",
}
"""What is said of the choice that lacks something, and of the one that has it."""


class After:
    """A seat's tiles after some actions."""

    def __init__(self, rules, view, *actions):
        self.rules, self.view, self.action = rules, view, actions[0] if actions else None
        self.last = next(filter(None, reversed(actions)), None)
        self.thrown = self.last.tile if isinstance(self.last, Discard) else None
        player = view.players[view.seat]
        tiles, self.melds, self.aside = Counter(view.hand), list(player.melds), len(player.aside)
        for action in actions:
            if isinstance(action, Discard | SetAside):
                tiles[action.tile] -= 1
                self.aside += isinstance(action, SetAside)
            elif isinstance(action, Chow | Pung):
                self.melds.append(
                    Meld("chow", action.low) if type(action) is Chow else Meld("pung", action.tile)
                )
                tiles[action.tile] += 1
                tiles.subtract(self.melds[-1].tiles)
            elif isinstance(action, Kong):
                self.melds = [meld for meld in self.melds if meld.tiles != (action.tile,) * 3]
                self.melds.append(Meld("closed" if tiles.pop(action.tile, 0) == 4 else "kong", action.tile))
        self.hand = sorted(tiles.elements())
        self.unseen = Counter(rules.forms.kinds * 4) - Counter(view.hand)
        self.unseen -= Counter(dict(zip(TILES, view.seen, strict=True)))

    def left(self, tiles):
        return sum(self.unseen[tile] for tile in tiles)

    def forms(self, road):
        targets = {target.id: target for target in bot_model_of(self.rules).targets if target.counts}
        return replace(self.rules.forms, forms=targets[road].forms) if road else self.rules.forms

    def steps(self, road=None, *drawn):
        if road is None:
            return measure(self.rules.forms)(count([*self.hand, *drawn]), self.melds)
        forms = self.forms(road)
        return (
            distance(count([*self.hand, *drawn]), self.melds, forms)
            if open_forms(forms, self.melds)
            else None
        )

    def useful(self, road=None):
        now = self.steps(road)
        return [tile for tile in self.unseen if self.steps(road, tile) < now]

    def verdict(self, tile, how="self_draw", source=None, chain=0, hand=None):
        held = tuple(sorted(hand or self.hand))
        return self.rules.score(
            Claim(held, tuple(self.melds), (tile,), how, self.view.seat, source, self.aside, chain)
        )

    def wins(self, how="self_draw", source=None, chain=0):
        verdicts = {tile: self.verdict(tile, how, source, chain) for tile in self.unseen}
        return {tile: score for tile, score in verdicts.items() if isinstance(score, Score)}

    def pay(self, score):
        stakes = [player.stake for player in self.view.players]
        return sum(paid.amount for paid in self.rules.settle([score], stakes=stakes).transfers)

    @cached_property
    def helpful(self):
        return self.useful() if self.steps() else list(self.wins())

    def exchanged(self, drawn, steps):
        """Each hand so far from ready that drawing a tile and throwing another can leave."""
        for thrown in set(self.hand) - {drawn}:
            other = copy(self)
            other.hand = sorted((Counter([*self.hand, drawn]) - Counter([thrown])).elements())
            other.unseen = self.unseen - Counter([drawn])
            if other.steps() == steps:
                yield other

    @cached_property
    def enough(self):
        """The draws that can lead to a wait that wins."""
        draws = self.helpful if self.steps() else self.unseen
        return [drawn for drawn in draws if any(other.wins() for other in self.exchanged(drawn, 0))]

    def short(self):
        return 0 if self.steps() or self.wins() else max(self.verdict(tile).have for tile in self.useful())

    def discard_wins(self):
        return list(self.wins("discard", (self.view.seat + 1) % self.rules.players))

    def pungable(self):
        """The useful tiles that would help as a pung, too."""
        pairs = {tile for tile in self.helpful if self.hand.count(tile) > 1}
        return [
            tile
            for tile in pairs - {self.rules.forms.wild, self.rules.aside}
            if distance(
                count((Counter(self.hand) - Counter([tile] * 2)).elements()),
                [*self.melds, Meld("pung", tile)],
                self.rules.forms,
            )
            < self.steps()
        ]

    def owned(self, tile):
        return self.hand.count(tile) + 3 * any(meld.tiles == (tile,) * 3 for meld in self.melds)

    def best_pay(self):
        return max(map(self.pay, self.wins().values()))


def check(rules, view, offers, advice):
    """Assert that all that `advice` says is so."""
    choices = {choice.action: choice for choice in advice.choices}

    def after(action):
        return After(
            rules, view, action, *(said.action for said in choices[action].reasons if said.id == "then")
        )

    offered = view.claim() and rules.score(view.claim())
    assert sum(choice.natural for choice in advice.choices) == 1
    for choice in advice.choices:
        assert choice.reasons
        mine = after(choice.action)
        for reason in choice.reasons:
            if reason.id == "then":
                continue
            if reason.action:
                sides = (mine, after(reason.action))[:: -1 if reason.id in MIRRORS else 1]
                holds = _compared(MIRRORS.get(reason.id, reason.id), reason, *sides)
            else:
                holds = _standing(reason, mine)
                holds = _deed(reason, mine, offers) if holds is None else holds
            assert holds, (reason, choice.action, view)
        assert len(_aims(choice.reasons)) < 2, choice
        if WIN in offers and len(mine.hand) % 3 == 1 and choice.action != WIN and isinstance(offered, Score):
            assert {"passes_win", "declare"} & {reason.id for reason in choice.reasons}, choice
        if (wins := mine.wins()) and "ready" in [reason.id for reason in choice.reasons]:
            warned = {"self_draw_only", "drawn_only"} & {reason.id for reason in choice.reasons}
            assert bool(warned) == bool(set(wins) - set(mine.discard_wins())), choice
    assert {offer for offer in offers if isinstance(offer, Kong | SetAside)} <= choices.keys()
    check_simple(rules, view, offers, advice.simple, after)
    assert len(_aims([*advice.simple.reasons, *advice.choices[0].reasons])) < 2, advice


def _aims(reasons):
    """The hands that some clauses head for, where "this or that" goes with whichever the others name."""
    aiming = ("heading", "nearer", "keeps_road", "wider_road", "doubles", "aims")
    named = [{line.id for line in reason.patterns} for reason in reasons if reason.id in aiming]
    return [] if not named or set.intersection(*named) else named


def check_simple(rules, view, offers, hint, after=None):
    """Assert that all that a beginner's hint says is so."""
    said = {reason.id: reason for reason in hint.reasons}
    mine = After(rules, view, hint.action, said["then"].action if "then" in said else None)
    assert hint.action in offers
    assert sorted(tile for group in hint.groups for tile in group.tiles) == sorted(view.hand)
    for reason in hint.reasons:
        if reason.action and reason.id != "then":
            holds = _compared(reason.id, reason, mine, after(reason.action))
        elif (holds := _simple(reason, mine, offers, hint.groups)) is None:
            holds = _standing(reason, mine)
            holds = _deed(reason, mine, offers) if holds is None else holds
        assert holds, (reason, hint.action, view)
    if "then_wins" in said:
        assert ("drawn_only" in said) == bool(set(mine.wins()) - set(mine.discard_wins()))


def _simple(reason, mine, offers, groups):
    tiles, view = reason.tiles, mine.view
    near = [tile for tile in mine.hand if tiles and tile.suit == tiles[0].suit]
    near = [tile for tile in near if abs(tile - tiles[0]) <= (0 if tile.suit == 3 else 2)]
    match reason.id:
        case "heading":
            return mine.steps(reason.patterns[0].id) is not None
        case "alone":
            return tiles == (mine.thrown,) and not near
        case "left_over":
            grouped = [tile for group in groups if len(group.tiles) > 1 for tile in group.tiles]
            return tiles == (mine.thrown,) and near and any(tile in grouped for tile in near)
        case "no_twin":
            return tiles == (mine.thrown,) and mine.thrown not in mine.hand
        case "no_place":
            return tiles == (mine.thrown,) and any(group.tiles == tiles and group.marked for group in groups)
        case "loses_wild":
            return tiles == (mine.thrown,) == (mine.rules.forms.wild,)
        case "surplus":
            return (
                mine.thrown in tiles and len(mine.melds) + sum(len(group.tiles) > 1 for group in groups) > 5
            )
        case "breaks_group":
            return mine.thrown in tiles and not Counter(tiles) - Counter(view.hand)
        case "then_wins":
            return list(tiles) == mine.discard_wins()
        case "then_draws":
            return list(tiles) == list(mine.wins()) and not mine.discard_wins()
        case "complete":
            return isinstance(mine.rules.score(view.claim()), Score)
        case "no_help":
            claims = [After(mine.rules, view, offer) for offer in offers if isinstance(offer, Chow | Pung)]
            return claims and all(claim.steps() >= mine.steps() for claim in claims)
        case "keeps_hand":
            return mine.hand == list(view.hand)
        case "cannot_take":
            return len(offers) == 1 or not mine.rules.assist
        case "keeps_aside":
            return SetAside(*tiles) in offers and tiles[0] in mine.hand
        case "four_alike":
            return mine.melds[-1].tiles == tiles * 4
        case "finishes_set":
            return tiles == After(mine.rules, view, mine.action).melds[-1].tiles
        case "then":
            return True
    return None


def _lists(reason, mine, tiles):
    named = (
        reason.numbers["kinds"] == len(tiles) if reason.id.endswith("_wide") else reason.tiles == (*tiles,)
    )
    return named and 0 < reason.numbers["left"] == mine.left(tiles)


def _has(score, patterns):
    return {line.id for line in patterns} <= {line.id for line in score.patterns}


def _standing(reason, mine):
    numbers, rules = reason.numbers, mine.rules
    if numbers.get("need", rules.minimum) != rules.minimum:
        return False
    match reason.id.removesuffix("_wide"):
        case "heading":
            return all(mine.steps(road.id) == mine.steps() < mine.steps("plain") for road in reason.patterns)
        case "building":
            return 0 < numbers["steps"] == mine.steps() and _lists(reason, mine, mine.helpful)
        case "stuck":
            return numbers["steps"] == mine.steps() and not mine.helpful
        case "enough" | "lifted":
            return _lists(reason, mine, mine.enough)
        case "never_enough":
            return not mine.enough
        case "ready":
            return _lists(reason, mine, mine.wins())
        case "ready_dead":
            return (
                all(mine.steps(None, tile) == -1 for tile in reason.tiles)
                and reason.tiles
                and not mine.useful()
            )
        case "short":
            return numbers["have"] == mine.short()
        case "self_draw_only":
            return mine.wins() and not mine.discard_wins()
        case "drawn_only":
            return set(reason.tiles) == set(mine.wins()) - set(mine.discard_wins())
        case "partly_short":
            return all(mine.verdict(tile).reason == "below_minimum" for tile in reason.tiles)
        case "makes" if not isinstance(mine.action, Win | Count):
            return all(_has(score, reason.patterns) for score in mine.wins().values())
        case "pays":
            return numbers["points"] == min(map(mine.pay, mine.wins().values()))
        case "counts" | "counts_range":
            values = [score.value for score in mine.wins().values()]
            return sorted(numbers.values()) == sorted({min(values), max(values)})
    return None


def _chance(mine, wins, turned):
    """By counting the misses one draw at a time."""
    total, miss = mine.unseen.total(), 1
    for drawn in range(turned):
        miss *= (total - mine.left(wins) - drawn) / (total - drawn)
    return 100 * (1 - miss)


def _kong_pay(side):
    options, others = side.rules.options, side.rules.players - 1
    claimed = 3 if side.rules.family == "changsha" else others
    return (
        options.kong_points
        * options.base
        * {1: others, 3: claimed, 4: 2 * others}[side.view.hand.count(side.action.tile)]
    )


def _deed(reason, mine, offers):
    numbers, rules, view, action = reason.numbers, mine.rules, mine.view, mine.action
    options = rules.options
    offered = view.claim() and rules.score(view.claim())
    match reason.id.removesuffix("_wide"):
        case "makes":
            return _has(offered, reason.patterns)
        case "win" | "win_counted" | "passes_win":
            return numbers["points"] == mine.pay(offered) and numbers.get("value") in (None, offered.value)
        case "birds":
            return options.birds > 0
        case "declare" | "forgoes":
            kind = next(offer.kind for offer in offers if isinstance(offer, Declare))
            score = rules.declarations.judge(kind, view)
            paid = sum(paid.amount for paid in rules.declarations.settle(kind, score).transfers)
            return numbers["points"] == paid and _has(score, reason.patterns)
        case "nothing_to_show":
            return not isinstance(rules.declarations.judge("opening", view), Score)
        case "barred" | "barred_unless_bigger":
            wanted = ("any", True) if reason.id == "barred" else ("same_or_lower",)
            return WIN in offers and offered.source is not None and options.passed_win in wanted
        case "draws" | "draws_freely":
            return action.style != "flip"
        case "set_aside":
            return action == SetAside(rules.aside)
        case "wastes_aside":
            return SetAside(action.tile) in offers
        case "kong_pays":
            return numbers["points"] == _kong_pay(mine)
        case "robbable":
            return any(meld.tiles == (action.tile,) * 3 for meld in view.players[view.seat].melds)
        case "blooms" | "wins_on":
            chain = (view.chain if view.turn == view.seat else 0) + 1
            wins = mine.wins("seabed" if action == TAKE else "kong_bloom", chain=chain)
            return _lists(reason, mine, wins) and numbers["points"] == min(map(mine.pay, wins.values()))
        case "flips":
            chance = _chance(mine, mine.wins("kong_bloom"), options.kong_tiles)
            return numbers["count"] == options.kong_tiles and abs(numbers["percent"] - chance) < 0.51
        case "flips_in_vain":
            return not mine.wins("kong_bloom")
        case "locks" | "turned_risk":
            return action.style == "flip" and ("locked" in view.marks) == (reason.id == "turned_risk")
        case "last_tile" | "no_last_tile":
            return abs(numbers["percent"] - _chance(mine, mine.wins("seabed"), 1)) < 0.51
        case "last_tile_useless":
            return not mine.wins("seabed")
        case "last_tile_risk" | "declines":
            return view.wall == 1 and TAKE in offers
        case "no_stake":
            return action.points == 0
        case "stake":
            return numbers == {"points": action.points, "gain": action.points * (rules.players - 1)}
        case "cannot_win":
            return "no_wins" in view.marks
    raise AssertionError(f"nothing checks {reason}")


def _links(side, tile):
    near = [
        other
        for other in side.unseen
        if other == tile or (other.suit == tile.suit < 3 and abs(other - tile) < 3)
    ]
    return side.left(near)


def _compared(name, reason, ours, theirs):
    numbers, tiles = reason.numbers, reason.tiles
    road = reason.patterns[0].id if reason.patterns else None
    if numbers.get("count", 1) < 1:
        return False
    match name:
        case "keeps_wild":
            return (
                tiles == (ours.rules.forms.wild,) and ours.hand.count(*tiles) == theirs.hand.count(*tiles) + 1
            )
        case "faster":
            return numbers["count"] == theirs.steps() - ours.steps()
        case "richer":
            return numbers["more"] == ours.best_pay() > theirs.best_pay() == numbers["less"]
        case "more_enough":
            return numbers["count"] == ours.left(ours.enough) - theirs.left(theirs.enough)
        case "wider" | "more_waits" | "alike":
            more = numbers.get("count", 0)
            return ours.steps() == theirs.steps() and more == ours.left(ours.helpful) - theirs.left(
                theirs.helpful
            )
        case "keeps_road":
            return ours.steps(road) == numbers["steps"] and theirs.steps(road) is None
        case "nearer":
            return numbers["steps"] == ours.steps(road) < theirs.steps(road) == numbers["more"]
        case "doubles":
            (sets,) = [target.doubled_by for target in bot_model_of(ours.rules).targets if target.id == road]
            near = [kinds for kinds in sets if kinds - set(ours.hand) == set(tiles)]
            return any(len(kinds - set(theirs.hand)) > len(tiles) for kinds in near)
        case "wider_road":
            return numbers["count"] == ours.left(ours.useful(road)) - theirs.left(theirs.useful(road))
        case "concealed":
            return [{meld.kind for meld in side.melds} <= {"closed"} for side in (ours, theirs)] == [
                True,
                False,
            ]
        case "no_need":
            return After(ours.rules, ours.view, theirs.action).steps() >= ours.steps()
        case "holds_back":
            shown = [[meld.tile.suit for meld in player.melds] for player in ours.view.players]
            del shown[ours.view.seat]
            return theirs.thrown == tiles[0] and [tiles[0].suit] * numbers["melds"] in shown
        case "keeps_leader":
            paired = [tile for tile in theirs.hand if theirs.hand.count(tile) > 1 and tile.rank in (2, 5, 8)]
            needed = ours.rules.options.pair_258 and not [tile for tile in paired if tile.suit < 3]
            return needed and theirs.thrown == tiles[0] and tiles[0].rank in (2, 5, 8)
        case "keeps_pair":
            return (ours.hand.count(tiles[0]), theirs.hand.count(tiles[0])) == (2, 1) and ours.unseen[
                tiles[0]
            ]
        case "keeps_linked":
            return numbers["more"] == _links(ours, *tiles) > _links(ours, ours.thrown) == numbers["less"]
    for judge in (_speed, _size, _danger):
        if (holds := judge(name, numbers, tiles, road, ours, theirs)) is not None:
            return holds
    raise AssertionError(f"nothing checks {reason}")


def _outer(tile):
    return tile.suit == 3 or tile.rank in (1, 9)


COUNTED = {"more_discard_wins": After.discard_wins, "more_pungs": After.pungable}
"""The tiles of which a clause says that one choice has so many more."""


def _speed(name, numbers, tiles, road, ours, theirs):
    if name in COUNTED:
        more, less = (side.left(COUNTED[name](side)) for side in (ours, theirs))
        return ours.steps() == theirs.steps() and numbers["count"] == more - less
    match name:
        case "stays_ready":
            return theirs.steps() > 0 and numbers["left"] == ours.left(ours.wins()) > 0
        case "draws":
            return isinstance(ours.last, Kong | SetAside) and not isinstance(theirs.last, type(ours.last))
        case "stays_free":
            return theirs.last.flips and ours.last != theirs.last
        case "locks":
            return ours.last.flips
        case "rebuilds":
            return bool(theirs.short() or not theirs.enough) and numbers["need"] == ours.rules.minimum
        case "more_helping":
            counted = {"more": ours.left(ours.helpful), "less": theirs.left(theirs.helpful)}
            return ours.steps() == theirs.steps() + 1 and numbers == counted
        case "own_draw":
            return isinstance(theirs.action, Chow) and numbers["left"] == ours.left(ours.helpful)
        case "no_detour":
            return theirs.thrown == theirs.action.tile == tiles[0]
    return None


def _size(name, numbers, tiles, road, ours, theirs):
    match name:
        case "flips":
            return abs(numbers["percent"] - _chance(ours, ours.wins("kong_bloom"), numbers["count"])) < 0.51
        case "kong_pays":
            return numbers["points"] == _kong_pay(ours)
        case "keeps_kong":
            lost = isinstance(theirs.action, Win) or theirs.owned(*tiles) <= ours.owned(*tiles)
            return lost and ours.owned(*tiles) + ours.left(tiles) == 4 and ours.owned(*tiles) >= 3
        case "saves_flip":
            return ours.owned(*tiles) >= 3 and theirs.last == Kong(*tiles)
        case "more_melds":
            return road == "all_melded" and numbers["count"] == len(ours.melds) > len(theirs.melds)
        case "clears_suit":
            held = [*ours.hand, *(meld.tile for meld in ours.melds)]
            return tiles == (ours.thrown,) and all(tile.suit != ours.thrown.suit for tile in held)
        case "holds_out":
            now = ours.pay(ours.rules.score(ours.view.claim()))
            return numbers == {"more": ours.best_pay(), "less": now}
        case "aims":
            return isinstance(theirs.action, Win) and numbers["steps"] == ours.steps(road)
    return None


def _danger(name, numbers, tiles, road, ours, theirs):
    players = ours.view.players
    thrown = {
        tile for player in players for tile in (*player.river, *(meld.claimed for meld in player.melds))
    }
    match name:
        case "no_robbing":
            return theirs.last.tile == tiles[0] and theirs.view.hand.count(*tiles) < 4
        case "robbable":
            return ours.last.tile == tiles[0] and ours.view.hand.count(*tiles) < 4
        case "throws_nothing":
            return (ours.thrown, theirs.thrown) == (None, *tiles)
        case "safer_thrown":
            return tiles == (ours.thrown,) and ours.thrown in thrown and theirs.thrown not in thrown
        case "safer_seen":
            return numbers["less"] == ours.unseen[ours.thrown] < ours.unseen[theirs.thrown] == numbers["more"]
        case "safer_outer":
            return _outer(ours.thrown) and not _outer(theirs.thrown)
    return None
