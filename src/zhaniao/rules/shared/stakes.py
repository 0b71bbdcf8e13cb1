"""飘: what a player adds to every payment that they make or take."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from msgspec import Meta

from zhaniao.engine.scoring import Seat, Term

Points = Annotated[int, Meta(ge=1, le=100)]
Piao = Literal["off", "free"] | Points

FREE_STAKES: Final = (0, 1, 2, 3, 5)


def stake_choices(piao: Piao) -> tuple[int, ...]:
    return FREE_STAKES if piao == "free" else (0,) if piao == "off" else (piao,)


def stake_terms(stakes: Sequence[int], winner: Seat, payer: Seat) -> list[Term]:
    terms = [Term("winner_stake", "+", stakes[winner])] if stakes[winner] else []
    return [*terms, Term("payer_stake", "+", stakes[payer])] if stakes[payer] else terms
