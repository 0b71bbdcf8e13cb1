"""Checks each clause against the position, by trying every tile and with none of the coach's own code."""

from collections import Counter
from functools import cached_property

from msgspec.structs import replace

from zhaniao.engine.actions import TAKE, WIN, Chow, Count, Declare, Discard, Kong, Pung, SetAside, Win
from zhaniao.engine.scoring import Claim, Score
from zhaniao.hand.distance import distance
from zhaniao.hand.melds import Meld
from zhaniao.hand.suit_forms import open_forms
from zhaniao.rules import bot_model_of
from zhaniao.tiles import TILES, count

MIRRORS = {
    "loses_wild": "keeps_wild",
    "slower": "faster",
    "poorer": "richer",
    "fewer_enough": "more_enough",
    "narrower": "wider",
    "fewer_waits": "more_waits",
    "closes_road": "keeps_road",
    "farther": "nearer",
    "less_double": "doubles",
    "narrower_road": "wider_road",
    "opens": "concealed",
    "no_gain": "no_need",
    "feeds": "holds_back",
    "loses_leader": "keeps_leader",
    "breaks_pair": "keeps_pair",
    "loses_linked": "keeps_linked",
}


class After:
    """A seat's tiles after some actions."""

    def __init__(self, rules, view, *actions):
        self.rules, self.view, self.action = rules, view, actions[0] if actions else None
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

    @cached_property
    def enough(self):
        def ready_hands(drawn):
            hands = {
                tuple(sorted((Counter([*self.hand, drawn]) - Counter([tile])).elements()))
                for tile in self.hand
            }
            return [hand for hand in hands if distance(count(hand), self.melds, self.rules.forms) == 0]

        return [
            drawn
            for drawn in self.helpful
            if any(
                isinstance(self.verdict(tile, hand=hand), Score)
                for hand in ready_hands(drawn)
                for tile in self.unseen - Counter([drawn])
            )
        ]

    def mean_pay(self):
        wins = self.wins()
        return round(
            sum(self.pay(score) * self.unseen[tile] for tile, score in wins.items()) / self.left(wins)
        )


def check(rules, view, offers, judge, advice):
    """Assert that all that `advice` says is so."""
    forecasts = judge(rules, view, offers)

    def after(action):
        return After(rules, view, action, forecasts[action].sequel)

    for choice in advice.choices:
        assert choice.reasons
        mine, other = after(choice.action), None
        for reason in choice.reasons:
            if reason.id == "then":
                holds = reason.action == forecasts[choice.action].sequel
            elif reason.action or other:
                other = other or after(reason.action)
                sides = (other, mine) if reason.id in MIRRORS else (mine, other)
                gap = forecasts[choice.action].points - forecasts[other.action].points
                holds = _compared(MIRRORS.get(reason.id, reason.id), reason, *sides, gap)
            else:
                holds = _standing(reason, mine)
                holds = _deed(reason, mine, list(forecasts)) if holds is None else holds
            assert holds, (reason, choice.action, view)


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
        case "enough":
            return _lists(reason, mine, mine.enough)
        case "never_enough":
            return not mine.enough
        case "option":
            return all(0 < numbers["steps"] == mine.steps(road.id) for road in reason.patterns)
        case "ready":
            return _lists(reason, mine, mine.wins())
        case "ready_dead":
            return (
                all(mine.steps(None, tile) == -1 for tile in reason.tiles)
                and reason.tiles
                and not mine.useful()
            )
        case "short":
            return not mine.wins() and numbers["have"] == max(
                mine.verdict(tile).have for tile in mine.useful()
            )
        case "self_draw_only":
            return not mine.wins("discard", (mine.view.seat + 1) % rules.players)
        case "wild_only":
            return list(mine.wins()) == [rules.forms.wild] and not mine.wins(
                "discard", (mine.view.seat + 1) % 4
            )
        case "partly_short":
            return all(mine.verdict(tile).reason == "below_minimum" for tile in reason.tiles)
        case "makes" if not isinstance(mine.action, Win | Count):
            return all(_has(score, reason.patterns) for score in mine.wins().values())
        case "some_make":
            return all(_has(mine.wins()[tile], reason.patterns) for tile in reason.tiles)
        case "pays" | "pays_range" | "counts" | "counts_range":
            worths = [
                mine.pay(score) if "pays" in reason.id else score.value for score in mine.wins().values()
            ]
            return sorted(numbers.values()) == sorted({min(worths), max(worths)})
    return None


def _chance(mine, wins, turned):
    """By counting the misses one draw at a time."""
    total, miss = mine.unseen.total(), 1
    for drawn in range(turned):
        miss *= (total - mine.left(wins) - drawn) / (total - drawn)
    return 100 * (1 - miss)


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
            wanted = "any" if reason.id == "barred" else "same_or_lower"
            return WIN in offers and offered.source is not None and options.passed_win == wanted
        case "throws_winner":
            return rules.passing and isinstance(mine.verdict(action.tile, "discard", view.seat), Score)
        case "draws" | "draws_freely":
            return action.style != "flip"
        case "set_aside":
            return action == SetAside(rules.aside) and numbers["fan"] == 1
        case "wastes_aside":
            return SetAside(action.tile) in offers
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
        case "last_tile":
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


def _compared(name, reason, ours, theirs, gap):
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
            return numbers["more"] == ours.mean_pay() > theirs.mean_pay() == numbers["less"]
        case "more_enough":
            return numbers["count"] == ours.left(ours.enough) - theirs.left(theirs.enough)
        case "wider" | "more_waits" | "gains_width" | "costs_width" | "alike":
            more = numbers.get("count", 0) * (-1 if name == "costs_width" else 1)
            return ours.steps() == theirs.steps() and more == ours.left(ours.helpful) - theirs.left(
                theirs.helpful
            )
        case "keeps_road":
            return ours.steps(road) is not None and theirs.steps(road) is None
        case "nearer":
            return numbers["steps"] == ours.steps(road) < theirs.steps(road) == numbers["more"]
        case "doubles":
            (sets,) = [target.doubled_by for target in bot_model_of(ours.rules).targets if target.id == road]
            harder = all(len(kinds - set(theirs.hand)) > len(tiles) for kinds in sets)
            return harder and any(kinds <= {*ours.hand, *tiles} for kinds in sets)
        case "wider_road":
            return numbers["count"] == ours.left(ours.useful(road)) - theirs.left(theirs.useful(road))
        case "concealed":
            return [{meld.kind for meld in side.melds} <= {"closed"} for side in (ours, theirs)] == [
                True,
                False,
            ]
        case "no_need":
            return isinstance(theirs.action, Chow | Pung) and ours.steps() == theirs.steps()
        case "holds_back":
            shown = [[meld.tile.suit for meld in player.melds] for player in ours.view.players]
            del shown[ours.view.seat]
            return theirs.action == Discard(*tiles) and [tiles[0].suit] * numbers["melds"] in shown
        case "keeps_leader":
            paired = [tile for tile in theirs.hand if theirs.hand.count(tile) > 1 and tile.rank in (2, 5, 8)]
            needed = ours.rules.options.pair_258 and not [tile for tile in paired if tile.suit < 3]
            return needed and theirs.action == Discard(*tiles) and tiles[0].rank in (2, 5, 8)
        case "keeps_pair":
            return (ours.hand.count(tiles[0]), theirs.hand.count(tiles[0])) == (2, 1) and ours.unseen[
                tiles[0]
            ]
        case "keeps_linked":
            return numbers["more"] == _links(ours, *tiles) > _links(ours, ours.action.tile) == numbers["less"]
        case "costs_speed":
            return ours.steps() > theirs.steps()
        case "gains_speed":
            return ours.steps() < theirs.steps()
        case "worth_it":
            return gap > 0
        case "outweighed":
            return gap < 0
    raise AssertionError(f"nothing checks {reason}")
