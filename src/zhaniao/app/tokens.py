"""Secrets and codes: how they are made, read as people type them, and hashed for storage."""

import hashlib
import re
import secrets
import string
import unicodedata
from typing import Final

_UNMISTAKABLE: Final = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_SHORTEST_KEY: Final = 20


def phone_of(key: str | None) -> str | None:
    """Hash the key that a browser has made up, by which every circle knows it."""
    return digest(key) if key and len(key) >= _SHORTEST_KEY else None


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def new_id() -> str:
    """Draw an id for a link: too long to guess, and made of nothing that a chat program would cut off."""
    return _drawn(string.ascii_lowercase, 20)


def is_id(text: str) -> bool:
    return re.fullmatch("[a-z]{20}", text) is not None


def new_room_code(solo: bool) -> str:
    """Draw a table's code. Nobody types a solo table's code, so it can be too long to guess."""
    return _drawn(string.digits, 12 if solo else 6)


def new_recovery_code() -> str:
    return in_fours(_drawn(_UNMISTAKABLE, 8))


def new_personal_code() -> str:
    """Draw a personal code. It finds its circle too, so it is longer than a recovery code."""
    return in_fours(_drawn(_UNMISTAKABLE, 16))


def in_fours(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def _drawn(alphabet: str, length: int) -> str:
    return "".join(secrets.choice(alphabet) for _ in range(length))


def tidied(code: str) -> str:
    """Strip a code of the spaces, dashes, case and full-width forms that typing adds."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper()


def split_link(typed: str) -> tuple[str, str]:
    """Split a link into a table's code and the token that follows it."""
    code, _, token = typed.partition(".")
    return tidied(code), tidied(token).lower()


def digest(secret: str) -> str:
    """Hash a secret for storage. Secrets are random, so they need no salt or stretching."""
    return hashlib.sha256(secret.encode()).hexdigest()
