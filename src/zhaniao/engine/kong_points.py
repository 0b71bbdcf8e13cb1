"""杠分: points for a kong itself, paid at once and kept whatever follows."""

from typing import Literal, NamedTuple

from zhaniao.engine.scoring import Seat, Settlement, Term, others, transfer

KongKind = Literal["claimed_kong", "added_kong", "closed_kong"]


class KongPoints(NamedTuple):
    claimed_kong: int
    """From the giver alone. The other two are paid by everyone."""
    added_kong: int
    closed_kong: int
    base: int = 1

    def settle(self, players: int, seat: Seat, kind: KongKind, giver: Seat | None) -> Settlement:
        terms = [Term("kong_points", "+", getattr(self, kind))]
        if self.base > 1:
            terms.append(Term("base", "×", self.base))
        payers = others(players, seat) if giver is None else [giver]
        return Settlement(
            kind, (), tuple(transfer(payer, seat, terms) for payer in payers), role="side_payment"
        )
