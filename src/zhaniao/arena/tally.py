"""What happened in many hands, as counts. It grows with the variety of outcomes, not with their number."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from zhaniao.arena.estimates import Sample
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Paid


@dataclass(slots=True)
class Tally:
    points: defaultdict[int, Sample] = field(default_factory=lambda: defaultdict(Counter))
    """Each player's points in a hand."""
    dealer: Sample = field(default_factory=Counter)
    paid: Sample = field(default_factory=Counter)
    """What the players who came out ahead gained in a hand."""
    winners: Sample = field(default_factory=Counter)
    """How many won the hand."""
    wins: Counter[int] = field(default_factory=Counter)
    """By player."""
    ways: Counter[str] = field(default_factory=Counter)
    patterns: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The hands in which each pattern was paid for, by the kind of settlement."""
    largest_payment: int = 0

    @property
    def hands(self) -> int:
        return self.winners.total()

    def count(self, deal: Deal, dealer: int) -> None:
        """Add a finished hand that the player `dealer` dealt."""
        points = deal.points
        settlements = [event.settlement for event in deal.table.log if type(event) is Paid]
        wins = [score for paid in settlements if paid.role == "win" for score in paid.scores]
        for seat, gain in enumerate(points):
            self.points[(seat + dealer) % len(points)][gain] += 1
        self.dealer[points[0]] += 1
        self.paid[sum(map(abs, points)) // 2] += 1
        self.winners[len(wins)] += 1
        self.wins.update([(score.winner + dealer) % len(points) for score in wins])
        self.ways.update({score.how for score in wins})
        self.patterns.update(
            {
                (settlement.kind, pattern.id)
                for settlement in settlements
                for score in settlement.scores
                for pattern in score.patterns
            }
        )
        for settlement in settlements:
            for transfer in settlement.transfers:
                self.largest_payment = max(self.largest_payment, transfer.amount)

    def merge(self, other: "Tally") -> None:
        for player, sample in other.points.items():
            self.points[player].update(sample)
        self.dealer.update(other.dealer)
        self.paid.update(other.paid)
        self.winners.update(other.winners)
        self.wins.update(other.wins)
        self.ways.update(other.ways)
        self.patterns.update(other.patterns)
        self.largest_payment = max(self.largest_payment, other.largest_payment)
