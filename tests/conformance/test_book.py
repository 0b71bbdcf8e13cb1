"""Matches are played through the referee and written down as a player would. The book has to agree."""

from collections import Counter
from random import Random

import pytest

from tests.scorebook.evening import Evening
from zhaniao.bots import make_bot
from zhaniao.engine.actions import Count, Declare, Kong, Win
from zhaniao.engine.events import CalledFalsely, Paid
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.match import Match
from zhaniao.engine.rules import turtles
from zhaniao.engine.scoring import Score
from zhaniao.engine.wall import Wall
from zhaniao.notation import write_meld, write_tiles
from zhaniao.rules import FAMILIES, book_rules, get_rules, option_table
from zhaniao.tiles import COPIES

HANDS = 8


def some_options(preset, random):
    options = {}
    for key, option in option_table(get_rules(preset)).items():
        if random.random() < 0.4:
            if option.several:
                options[key] = [choice for choice in option.choices if random.random() < 0.8]
            else:
                numbers = [random.randint(option.span[0], min(option.span[1], 12))] if option.span else []
                options[key] = random.choice([*option.choices, *numbers])
    return (
        options | {"two_suits": False}
        if options.get("two_suits") and options.get("players", 4) == 4
        else options
    )


def some_wall(rules, random):
    """Badly shuffled now and then, which makes for big hands, kongs and opening wins."""
    blur = random.choice([3, 8, 1000, 1000, 1000, 1000])
    order = random.sample(range(4), 4)
    tiles = rules.forms.kinds * COPIES
    tiles = sorted(tiles, key=lambda tile: order[tile.suit] * 9 + tile.rank + random.gauss(0, blur))
    return Wall.in_order(tiles, [(random.randint(1, 6), random.randint(1, 6)) for _ in range(30)])


def choose(bot, view, offers, random):
    """Takes most true wins, calls a false one now and then, likes kongs, and mostly leaves the rest to a bot."""
    rules = bot.rules
    for offer in offers:
        if isinstance(offer, Win | Declare):
            verdict = rules.declarations.judge(offer.kind, view) if isinstance(offer, Declare) else None
            true = isinstance(verdict or rules.score(view.claim()), Score)
            if random.random() < (0.8 if true else 0.005):
                return offer
    rest = [offer for offer in offers if not isinstance(offer, Win | Declare)]
    if isinstance(rest[0], Count):
        return random.choice([rest[0], rest[5], rest[-1]])
    if kongs := [offer for offer in rest if isinstance(offer, Kong)]:
        return kongs[-1]
    return random.choice(rest) if random.random() < 0.05 else bot.choose(view, rest)


class Scribe:
    """Plays a hand and writes down what could be seen and heard of it."""

    def __init__(self, evening, rules, match, deal, random, seen):
        self.by_hits = match.played % 2
        self.evening, self.rules, self.match, self.deal = evening, rules, match, deal
        self.random, self.seen = random, seen
        self.form = book_rules(rules).form
        self.claims, self.dealt, self.called = {}, {}, None

    def person(self, seat):
        return seat if seat is None or seat >= self.rules.players else self.match.chair_of(seat)

    def play(self):
        deal, bot = self.deal, make_bot("greedy", self.rules)
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            view = deal.view(seat)
            action = choose(bot, view, offers, self.random)
            if isinstance(action, Win):
                self.claims[seat] = view.claim()
            elif isinstance(action, Declare):
                dealt = list(view.hand)
                if len(dealt) > self.rules.declarations.dealer_tiles:
                    dealt.remove(view.drawn)
                self.dealt.setdefault(seat, dealt)
            elif isinstance(action, Count):
                self.called = action.value
            deal.act(seat, action)

    def write(self):
        table = self.deal.table
        if len(self.rules.stakes) > 1:
            stakes = [{"person": self.person(s), "points": p.stake} for s, p in enumerate(table.players)]
            self.evening.write("stakes", stakes=stakes)
        for event in table.log:
            if isinstance(event, CalledFalsely):
                self.seen["false call"] += 1
                self.evening.mistake(self.person(event.seat), self.form.mistakes[0])
            elif isinstance(event, Paid) and event.settlement.role == "win":
                self.win(event.settlement)
            elif isinstance(event, Paid) and event.settlement.role == "side_payment":
                self.kong(event.settlement)
            elif isinstance(event, Paid) and event.settlement.scores:
                self.declared(event.settlement)
        if not table.ending.winners:
            self.seen["drawn"] += 1
            self.evening.write("drawn", next_dealer=self.person(table.ending.next_dealer))

    def kong(self, settlement):
        self.seen[settlement.kind] += 1
        if settlement.kind == "kongs_void":
            return  # The book works that out from the drawn hand.
        paid = settlement.transfers[0]
        giver = self.person(paid.payer) if settlement.kind == "claimed_kong" else None
        self.evening.write("kong", kind=settlement.kind, person=self.person(paid.payee), giver=giver)

    def declared(self, settlement):
        (score,) = settlement.scores
        told = {"chips": Counter(pattern.id for pattern in score.patterns)}
        if settlement.kind == "opening" and self.random.random() < 0.5:
            told = {"hand": write_tiles(self.dealt[score.winner])}
        self.seen[settlement.kind] += 1
        dice = [pointer.rank for pointer in settlement.pointers]
        self.evening.write(
            "declared", kind=settlement.kind, person=self.person(score.winner), dice=dice, **told
        )

    def win(self, settlement):
        by_rank = self.random.random() < 0.5
        birds = {}
        for pointer in settlement.pointers:
            rank = pointer.rank if pointer.tile.suit < 3 else 0
            birds.setdefault(pointer.owner, []).append(rank if by_rank else repr(pointer.tile))
        turned = max(int(self.rules.birds.repeated), len(self.deal.table.wall))
        own, first = birds.pop(None, []), settlement.scores[0]
        several = len(settlement.scores) > 1
        short = turned < max(map(self.rules.birds.counted, settlement.scores))
        self.seen.update(
            {
                first.how: 1,
                "several": several,
                "outside": bool(birds),
                "short": short,
                "further bird": len(own) > self.rules.birds.turned,
            }
        )
        hits = self.hits(settlement) if self.by_hits else None
        self.seen["hits"] += bool(hits and own)
        self.evening.write(
            "win",
            winners=[self.winner(score) for score in reversed(settlement.scores)],
            how=self.claims[first.winner].how,
            giver=self.person(first.source),
            birds=[] if hits else own[:turned],
            hits=hits,
            wall_short=short,
            outsiders=[{"person": owner, "birds": tiles} for owner, tiles in birds.items()],
            next_dealer=self.person(self.deal.table.ending.next_dealer) if several else None,
        )

    def hits(self, settlement):
        """The birds as they are remembered, where that is enough."""
        birds, scores = self.rules.birds, settlement.scores
        if birds.kind == "ranks" or len(set(map(birds.counted, scores))) > 1:
            return None
        hit = [bird.seat for bird in settlement.pointers if bird.hit and bird.owner is None]
        first, several = scores[0], len(scores) > 1
        if birds.kind == "hits" or not (several or first.source is None or self.form.all_pay):
            return {"count": len(hit)}
        main = first.source if several else first.winner
        return {"count": hit.count(main), "others": [self.person(seat) for seat in hit if seat != main]}

    def winner(self, score):
        claim = self.claims[score.winner]
        known = {chip.id for chip in self.form.chips}
        way = self.random.choice(["tiles", "chips", "chips", *["worth"] * bool(self.form.worths)])
        self.seen.update({way: 1, "several tiles": len(score.tiles) > 1})
        told = {"person": self.person(score.winner), "declared": self.called}
        if way == "tiles":
            hand = {"hand": write_tiles(claim.hand), "win": write_tiles(claim.tiles), "fa": claim.aside}
            melds = [write_meld(meld) for meld in claim.melds]
            return told | {"tiles": hand | {"melds": melds, "chain": claim.chain or 1}}
        if way == "worth":
            extras = ("kong_bloom_double", "overlooked")
            return told | {"worth": sum(line.value for line in score.patterns if line.id not in extras)}
        chips = Counter()
        for line in score.patterns:
            if line.id in known:
                chips[line.id] += 1 if self.form.worths else line.value or 1
        if "wilds" in known and (reds := (*claim.hand, *claim.tiles).count(self.rules.forms.wild)):
            chips["wilds"] = reds
        return told | {"chips": chips, "winning_tiles": len(score.tiles)}


def keep_a_match(preset, random, seen):
    options = some_options(preset, random)
    rules = get_rules(preset, options)
    outsiders = random.randint(1, 2) if rules.birds.outside else 0
    evening = Evening(preset, rules.players + outsiders, **options)
    match, outside = Match((0,) * rules.players), [0] * outsiders
    for _ in range(HANDS):
        deal = match.deal(rules, some_wall(rules, random), outsiders)
        scribe = Scribe(evening, rules, match, deal, random, seen)
        scribe.play()
        scribe.write()
        match = match.after(deal)
        outside = [had + gain for had, gain in zip(outside, deal.points[rules.players :], strict=True)]
        sheet = evening.sheet
        assert [row.misfit for row in sheet.rows if row.misfit] == []
        assert sheet.totals == (*match.totals, *outside), (options, sheet.rows[-1])
        assert (sheet.table.dealer, sheet.table.hand) == (match.dealer, match.played + 1)
        barred = {mark.seat for mark in match.carried if mark.mark == NO_WINS}
        assert {person for person, hands in enumerate(sheet.table.bars) if hands} == barred
        assert sheet.turtles[0] == turtles(rules, match.totals[0])


REACHED = {
    "changsha": (
        (*range(80), 90, 181, 277),  # the last three for what is rare
        "hits, opening, mid, several, several tiles, outside, short, kong_bloom, kong_discard, seabed, "
        "claimed_kong, added_kong, closed_kong",
    ),
    "suanfan": (range(40), "worth, kong_bloom"),
    "zhuanzhuan": (
        range(30),
        "hits, several, short, claimed_kong, added_kong, closed_kong, kongs_void, further bird",
    ),
}
"""The matches that are kept, and what must come up in them besides what does in every family."""


@pytest.mark.parametrize("family", [name for name, family in FAMILIES.items() if family.book])
def test_a_match_entered_hand_by_hand_gives_the_referees_totals_and_dealers(family):
    # Random options reach any later preset, and the rare seeds above count on the first four.
    presets, seen = [*FAMILIES[family].presets][:4], Counter()
    matches, reached = REACHED.get(family, (range(30), "tiles"))
    for seed in matches:
        keep_a_match(presets[seed % len(presets)], Random(seed), seen)
    reached += ", tiles, chips, drawn, false call, self_draw, discard"
    assert [case for case in reached.split(", ") if not seen[case]] == []
