"""Recounts the clauses that compare one choice with another."""

from tests.coach.facts.after import After, chance_of, kong_pay
from zhaniao.engine.actions import Chow, Kong, SetAside, Win
from zhaniao.rules import bot_model_of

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


def _links(side, tile):
    near = [
        other
        for other in side.unseen
        if other == tile or (other.suit == tile.suit < 3 and abs(other - tile) < 3)
    ]
    return side.left(near)


def holds_against(name, reason, ours, theirs):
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
            return abs(numbers["percent"] - chance_of(ours, ours.wins("kong_bloom"), numbers["count"])) < 0.51
        case "kong_pays":
            return numbers["points"] == kong_pay(ours)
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
