"""An attempt as the text of a link: a version, and then the attempt with its fingerprint, compressed.

It is all letters and digits, since chat apps drop punctuation from the end of a link. The compression marks its own
end and has a checksum, so whatever is appended is ignored, and a code that is cut or changed is refused.
"""

import re
import zlib
from base64 import b32decode, b32encode
from typing import Final

from msgspec import DecodeError, msgpack

from zhaniao.challenge.attempt import Attempt
from zhaniao.errors import InputError

VERSION: Final = 1
_LARGEST: Final = 8192
"""Bytes, once decompressed. Every option changed and four hands of the longest kind take under half of it."""


def code_of(attempt: Attempt) -> str:
    packed = zlib.compress(msgpack.encode((attempt, attempt.fingerprint())), 9)
    return f"{VERSION}{b32encode(packed).decode().rstrip('=').lower()}"


def attempt_of(code: str) -> Attempt:
    """Read a code, and check that the referee and the bots still play it as they did when it was made."""
    attempt, fingerprint = _unpacked(code)
    try:
        *earlier, _ = attempt.deals()
        if all(deal.over for deal in earlier) and attempt.fingerprint() == fingerprint:
            return attempt
    except InputError as error:
        raise InputError("challenge.error.plays_differently") from error
    raise InputError("challenge.error.plays_differently")


def _unpacked(code: str) -> tuple[Attempt, bytes]:
    parts = re.match(r"([1-9])([a-z2-7]+)", code.strip().lower())
    if not parts:
        raise InputError("challenge.error.broken")
    if int(parts[1]) > VERSION:
        raise InputError("challenge.error.newer")
    # Filled up to whole groups of eight, and then cut back to the bytes that were really there.
    letters = parts[2].upper()
    packed = b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(packed, _LARGEST)
        if reader.eof:
            return msgpack.decode(data, type=tuple[Attempt, bytes])
    except (zlib.error, DecodeError, UnicodeDecodeError) as error:
        raise InputError("challenge.error.broken") from error
    raise InputError("challenge.error.broken")
