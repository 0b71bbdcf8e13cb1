"""Gives the payments that release 0.1 stored their `role`, and their birds their `hit`."""

from msgspec.structs import replace

from zhaniao.engine.events import Event, Paid
from zhaniao.engine.scoring import Pointer, Settlement


def upgraded(events: tuple[Event, ...]) -> tuple[Event, ...]:
    return tuple([Paid(_upgraded(event.settlement)) if type(event) is Paid else event for event in events])


def _upgraded(paid: Settlement) -> Settlement:
    if paid.role == "win" != paid.kind:
        paid = replace(paid, role="fine" if paid.kind == "fine" else "declaration")
    if paid.pointers and paid.pointers[0].hit is None:
        paid = replace(paid, pointers=tuple(replace(bird, hit=_hit(paid, bird)) for bird in paid.pointers))
    return paid


def _hit(paid: Settlement, bird: Pointer) -> bool:
    if any(score.winner == bird.seat for score in paid.scores):
        return True
    owed = [transfer for transfer in paid.transfers if transfer.payer == bird.seat]
    if bird.owner is not None:
        return bool(owed) and any(transfer.payer == bird.owner for transfer in paid.transfers)
    pointed = [other.seat for other in paid.pointers if other.owner is None]
    return any(
        term.id == "birds" and (term.count or 0) > pointed.count(transfer.payee)
        for transfer in owed
        for term in transfer.terms
    )
