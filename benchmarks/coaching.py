"""Counts the hints from play that fail to give their reason, and times the coach.

The count uses none of the coach's reasoning. It reads each hint as a player would, and recounts the tiles.
"""

import argparse
import json
import time
from collections import Counter
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean

import numpy as np

import zhaniao
from zhaniao import coach
from zhaniao.bots import make_bot, warm_up
from zhaniao.coach.words import move, sentence
from zhaniao.engine.actions import PASS, WIN, Chow, Discard, Kong, Pung
from zhaniao.engine.deal import Deal
from zhaniao.engine.scoring import Claim
from zhaniao.engine.wall import Wall
from zhaniao.notation import write_tiles
from zhaniao.queries import valued_waits
from zhaniao.record import Record, decisions
from zhaniao.rules import FAMILIES, get_rules
from zhaniao.tiles import KINDS, count

PLAYERS = ("expert", "greedy", "novice", "expert")
SPEED = {"faster", "stays_ready", "wider", "more_waits"}
LOST_SPEED = {"slower", "unready", "narrower", "fewer_waits"}
AGAINST = LOST_SPEED | set(
    """abandons breaks_pair closes_road feeds fewer_discard_wins fewer_enough fewer_helping fewer_melds
    fewer_pungs keeps_suit less_double loses_kong loses_leader loses_linked loses_wild must_throw
    narrower_road no_draw no_flip no_gain no_kong_pay no_last_tile no_own_draw opens poorer riskier_fresh
    riskier_inner riskier_seen same_tile spends_flip too_cheap""".split()  # noqa: SIM905
)
NEUTRAL = {"then", "alike"}
OWN_MERITS = {"draws", "draws_freely", "flips", "set_aside", "declines"}
"""What a move brings by itself. Every other merit names the move that it is compared with."""


def played(rules, seed):
    """Finished hands, without end."""
    random, bots = Random(seed), [make_bot(name, rules, seed) for name in PLAYERS]
    while True:
        deal = Deal(rules, Wall.shuffled(rules.forms.kinds, random))
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            deal.act(seat, bots[seat].choose(deal.view(seat), offers))
        yield Record.of(deal)
        bots.append(bots.pop(0))


def efficiency(rules, view, discards):
    """For each discard: the wilds thrown, the exchanges to ready, and less the useful tiles. The least is best."""
    melds, held = view.players[view.seat].melds, np.array(count(view.hand), int)
    unseen = 4 - held - np.array(list(view.seen))
    kinds = [tile for tile in in_play(rules) if unseen[tile]]
    draws = np.eye(KINDS, dtype=int)[kinds]
    found = {}
    for discard in discards:
        rest = held - np.eye(KINDS, dtype=int)[discard.tile]
        steps, *after = zhaniao.distances([rest, *(rest + draws)], rules, [melds] * (1 + len(kinds))).tolist()
        useful = [tile for tile, nearer in zip(kinds, after, strict=True) if nearer < steps]
        if not steps:
            useful = list(pays(rules, view, discard))
        found[discard] = (discard.tile == rules.forms.wild, steps, -int(unseen[useful].sum()))
    return found


@cache
def in_play(rules):
    return set(Wall.shuffled(rules.forms.kinds, Random(0)).tiles)


def pays(rules, view, discard):
    """What a self-draw of each unseen winning tile would pay after a discard."""
    hand, player = list(view.hand), view.players[view.seat]
    hand.remove(discard.tile)
    waits = valued_waits(
        rules, Claim(tuple(hand), player.melds, (), winner=view.seat, aside=len(player.aside))
    )
    live = [wait for wait in waits if view.seen[wait.tile] + view.hand.count(wait.tile) < 4]
    return {wait.tile: wait.self_draw.points for wait in live if wait.self_draw.score}


def merits(choice):
    said = [reason for reason in choice.reasons if reason.id not in AGAINST | NEUTRAL]
    return [reason for reason in said if reason.action or reason.id in OWN_MERITS]


def faults(rules, view, offers, advice):
    """The ways in which one hint fails."""
    best, *others = advice.choices
    said = {reason.id for reason in best.reasons}
    shown = {choice.action: choice for choice in advice.choices}
    if said & AGAINST and not merits(best):
        yield "argues_against"
    for other in others:
        praised = not other.close and isinstance(other.action, Discard) and merits(other)
        if praised and not {reason.id for reason in other.reasons} & (AGAINST | {"passes_win"}):
            yield "argues_against"
    for reason in merits(best):
        if (
            reason.id in SPEED
            and not shown[reason.action].close
            and best.win < shown[reason.action].win - 0.006
        ):
            yield "not_the_reason"
    if WIN in offers and best.action != WIN and "passes_win" in said and not merits(best):
        yield "no_reason"
    if isinstance(best.action, Chow | Pung):
        sequel = next(reason.action for reason in best.reasons if reason.id == "then")
        direct = any(isinstance(offer, Kong) for offer in offers) and isinstance(best.action, Pung)
        melds = len(view.players[view.seat].melds)
        if sequel.tile == best.action.tile and (direct or (isinstance(sequel, Discard) and melds < 2)):
            yield "dominated"
    if isinstance(best.action, Discard) and WIN not in offers:
        yield from discard_faults(rules, view, offers, best, shown)
    if best.action == PASS and others and isinstance(others[0].action, Kong) and not merits(best):
        yield "no_reason"


def discard_faults(rules, view, offers, best, shown):
    table = efficiency(rules, view, [offer for offer in offers if isinstance(offer, Discard)])
    usual = [discard for discard, key in table.items() if key == min(table.values())]
    if best.action in usual:
        return
    if not shown.keys() & usual and all(isinstance(action, Discard) for action in shown):
        yield "natural_move_missing"
    if not any(reason.action in usual or not isinstance(reason.action, Discard) for reason in merits(best)):
        yield "no_reason"
    if min(table.values())[2] and not {reason.id for reason in best.reasons} & AGAINST:
        yield "price_unsaid"
    if not table[best.action][1] and not merits(best):
        own = pays(rules, view, best.action)
        for other in (pays(rules, view, discard) for discard in usual):
            if own.keys() < other.keys() and all(other[tile] >= points for tile, points in own.items()):
                yield "dominated"


def written(view, advice):
    def plain(pieces):
        return "".join(piece if isinstance(piece, str) else write_tiles(piece) for piece in pieces)

    melds = " ".join(f"[{write_tiles(meld.tiles)}]" for meld in view.players[view.seat].melds)
    offered = f"on offer {write_tiles(view.live.tiles)}" if view.live and view.live.tiles else ""
    lines = [f"{write_tiles(view.hand)} {melds} {offered} (wall {view.wall})"]
    for choice in advice.choices:
        told = plain(sentence("en", advice.family, choice.reasons))
        lines.append(f"  {plain(move('en', choice.action))} {choice.points:+.2f} {choice.win:.0%}: {told}")
    if simple := getattr(advice, "simple", None):
        groups = " ".join(write_tiles(group.tiles) + "*" * group.marked for group in simple.groups)
        lines.append(f"  ({groups}) {plain(sentence('en', advice.family, simple.reasons))}")
    return "\n".join(lines)


def measure(family, hints, seed, show):
    rules = get_rules(family)
    warm_up(rules)
    expert, found, times, overruled, faulty = make_bot("expert", rules), Counter(), [], [], 0
    prompts = (made for record in played(rules, seed) for made in decisions(record))
    for number, made in enumerate(islice(prompts, hints)):
        start = time.process_time()
        advice = coach.advise(rules, made.view, made.offers)
        times.append(1000 * (time.process_time() - start))
        kinds = set(faults(rules, made.view, made.offers, advice))
        found.update(kinds)
        faulty += bool(kinds)
        values = expert.values(made.view, made.offers)
        if loss := max(values.values()) - values[advice.choices[0].action]:
            overruled.append(loss)
            if show == "overruled":
                print(f"{loss:.2f} less than {max(values, key=values.get)}", written(made.view, advice))
        if (show == "faults" and kinds) or (show == "sample" and number % (hints // 50 or 1) == 0):
            print(*kinds, written(made.view, advice))
    records, start = list(islice(played(rules, seed), 16)), time.process_time()
    for record in records:
        coach.review(record, 2)
    return {
        "hints": len(times),
        "faulty": faulty,
        "faults": dict(found),
        "expert_overruled": len(overruled),
        "points_lost_by_overruling": round(sum(overruled), 2),
        "hint_mean_ms": round(fmean(times)),
        "hint_p99_ms": round(np.percentile(times, 99)),
        "match_review_ms": round(1000 * (time.process_time() - start)),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", nargs="+", default=list(FAMILIES))
    parser.add_argument("--show", choices=("faults", "overruled", "sample"), help="print those hints too")
    asked = parser.parse_args()
    results = {name: measure(name, asked.hints, asked.seed, asked.show) for name in asked.rules}
    print(json.dumps(results, indent=2))
