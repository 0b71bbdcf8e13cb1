"""Matches in the store, with the records of their finished hands. Nothing here depends on a table."""

import gzip
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from zhaniao.app.matches.model import VERSION, MatchHeading, MemberId, StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.app.stored import decode_stored, readable
from zhaniao.app.tokens import digest
from zhaniao.codec import encode
from zhaniao.record import Record, dumps

MATCHES: Final = "matches"
RECORDS: Final = "match_records"
"""Gzipped, by match and hand. A hand comes here only once it has ended, so no wall can be read too soon."""
BY_SECRET: Final = "matches_by_secret"
"""For the hash of a seat's secret, a key for each match that it played, holding the member's id."""
SECRETS: Final = "match_secrets"
"""The same pairs by match, so that a match can be deleted whole."""


def save(data: Transaction, match: StoredMatch) -> None:
    data.put(MATCHES, match.id, "", encode(match))


def find(data: Transaction, match_id: str) -> StoredMatch | None:
    return decode_stored(data.get(MATCHES, match_id), StoredMatch, VERSION)


def heading(data: Transaction, match_id: str) -> MatchHeading | None:
    return decode_stored(data.get(MATCHES, match_id), MatchHeading, VERSION)


def delete(data: Transaction, match_id: str) -> None:
    for secret in data.values(SECRETS, match_id):
        data.delete(BY_SECRET, secret, match_id)
    for collection in (MATCHES, RECORDS, SECRETS):
        data.delete(collection, match_id)


def save_record(data: Transaction, match_id: str, hand: int, record: Record) -> None:
    data.put(RECORDS, match_id, str(hand), gzip.compress(dumps(record), 6))


def record(data: Transaction, match_id: str, hand: int) -> bytes:
    """Read the record of a hand that the match lists. One that is missing was lost, and raises `Damaged`."""
    with suppress(Damaged, OSError, EOFError, zlib.error):
        if stored := data.get(RECORDS, match_id, str(hand)):
            return gzip.decompress(stored)
    raise Damaged("server.record_damaged")


def add_player(data: Transaction, match_id: str, secret: str, member: MemberId) -> None:
    """Let the holder of a secret, given as its hash, find this match."""
    data.put(BY_SECRET, secret, match_id, b"%d" % member)
    data.put(SECRETS, match_id, secret, b"")


def played_with(data: Transaction, secrets: Iterable[str]) -> dict[str, MemberId]:
    """Who the holder of these secrets was, in each match that they took part in."""
    each = readable(data, _played_by, map(digest, secrets))
    return {match_id: member for played in each for match_id, member in played.items()}


def _played_by(data: Transaction, secret: str) -> dict[str, MemberId]:
    return {match_id: int(member) for match_id, member in data.values(BY_SECRET, secret).items()}


def pass_on(data: Transaction, old_secret: str, new_secret: str) -> None:
    """Give a seat's matches to its new secret, when it moves to another browser."""
    for match_id, member in _played_by(data, old_secret).items():
        add_player(data, match_id, new_secret, member)
