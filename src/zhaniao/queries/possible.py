"""Refuses a win that no play could bring about."""

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import KONG_BLOOM, ROB_KONG, Claim
from zhaniao.engine.ways import EARTHLY, HEAVENLY, seats_fit
from zhaniao.errors import InputError
from zhaniao.queries.request import in_field
from zhaniao.queries.validation import copies_held


def check_possible(rules: Rules, claim: Claim) -> None:
    """Raise an error that says why, if the claim's tile cannot have come to its hand in its way."""
    with in_field("how"):
        if not seats_fit(claim.how, claim.winner, claim.source):
            raise InputError(f"queries.impossible.{claim.how}")
        if claim.how in (HEAVENLY, EARTHLY) and claim.melds:
            raise InputError("queries.impossible.melded")
        if claim.how == KONG_BLOOM:
            _check_kongs(rules, claim)
        if claim.how == ROB_KONG:
            _check_robbed(rules, claim)


def _check_kongs(rules: Rules, claim: Claim) -> None:
    kongs = claim.aside + sum(meld.kind in ("kong", "closed") for meld in claim.melds)
    if not kongs:
        raise InputError(
            "queries.impossible.no_kong" if rules.aside is None else "queries.impossible.no_kong_or_aside"
        )
    if claim.chain > kongs:
        raise InputError("queries.impossible.chain", chain=claim.chain, kongs=kongs)


def _check_robbed(rules: Rules, claim: Claim) -> None:
    """Refuse a tile that cannot have been robbed. The giver has all four, unless they are set down one at a time."""
    (tile,) = claim.tiles
    if tile == rules.forms.wild:
        raise InputError("queries.impossible.robbed_wild", tile=repr(tile))
    if tile != rules.aside and copies_held(rules, claim)[tile] > 1:
        raise InputError("queries.impossible.robbed_held", tile=repr(tile))
