"""A claim as somebody would type it into the calculator."""

from zhaniao import queries
from zhaniao.notation import write_meld, write_tiles
from zhaniao.rules import resolved


def typed(rules, claim, **more):
    fields = {
        "rules": rules.family,
        "options": resolved(rules),
        "hand": write_tiles(claim.hand),
        "melds": [write_meld(meld) for meld in claim.melds],
        "win": write_tiles(claim.tiles),
        "how": claim.how,
        "winner": claim.winner,
        "from": claim.source,
        "fa": claim.aside,
        "chain": claim.chain or 1,
    }
    return queries.request_of(fields | more)
