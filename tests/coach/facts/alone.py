"""Recounts the clauses that speak of one choice."""

from collections import Counter

from tests.coach.facts.after import After, chance_of, kong_pay
from zhaniao.engine.actions import TAKE, WIN, Chow, Count, Declare, Pung, SetAside, Win
from zhaniao.engine.scoring import Score


def holds_of_groups(reason, mine, offers, groups):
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


def holds_of_hand(reason, mine):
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


def holds_of_move(reason, mine, offers):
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
            return numbers["points"] == kong_pay(mine)
        case "robbable":
            return any(meld.tiles == (action.tile,) * 3 for meld in view.players[view.seat].melds)
        case "blooms" | "wins_on":
            chain = (view.chain if view.turn == view.seat else 0) + 1
            wins = mine.wins("seabed" if action == TAKE else "kong_bloom", chain=chain)
            return _lists(reason, mine, wins) and numbers["points"] == min(map(mine.pay, wins.values()))
        case "flips":
            chance = chance_of(mine, mine.wins("kong_bloom"), options.kong_tiles)
            return numbers["count"] == options.kong_tiles and abs(numbers["percent"] - chance) < 0.51
        case "flips_in_vain":
            return not mine.wins("kong_bloom")
        case "locks" | "turned_risk":
            return action.style == "flip" and ("locked" in view.marks) == (reason.id == "turned_risk")
        case "last_tile" | "no_last_tile":
            return abs(numbers["percent"] - chance_of(mine, mine.wins("seabed"), 1)) < 0.51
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
