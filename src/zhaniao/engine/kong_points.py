"""杠分: points for a kong itself, paid at once."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from zhaniao.engine.scoring import Seat, Settlement, Term, others, transfer

KongKind = Literal["claimed_kong", "added_kong", "closed_kong"]


class KongPoints(NamedTuple):
    claimed_kong: int
    """From the giver alone. The other two are paid by everyone."""
    added_kong: int
    closed_kong: int
    base: int = 1
    void_in_draw: bool = False
    """荒庄荒杠: a drawn hand pays them all back."""

    def settle(self, players: int, seat: Seat, kind: KongKind, giver: Seat | None) -> Settlement:
        terms = [Term("kong_points", "+", getattr(self, kind))]
        if self.base > 1:
            terms.append(Term("base", "×", self.base))
        payers = others(players, seat) if giver is None else [giver]
        return Settlement(
            kind, (), tuple(transfer(payer, seat, terms) for payer in payers), role="side_payment"
        )

    def after_draw(self, paid: Iterable[Settlement]) -> Settlement | None:
        """Return what a drawn hand pays back of its settlements, if anything."""
        back = tuple(
            transfer(each.payee, each.payer, each.terms)
            for settlement in paid
            for each in settlement.transfers
            if self.void_in_draw and settlement.role == "side_payment"
        )
        return Settlement("kongs_void", (), back, role="side_payment") if back else None
