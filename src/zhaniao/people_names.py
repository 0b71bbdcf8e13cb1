"""People's names, and other one-line labels, as rooms, score books and circles keep and compare them."""

import re
import unicodedata
from typing import Final

_BLANKS: Final = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
"""Fillers that Unicode counts as letters or symbols, and that fonts draw as a gap."""
_JOINER: Final = "\u200d"
_MODIFIERS: Final = re.compile(
    f"[{_JOINER}\u034f\u17b4\u17b5\u180b-\u180d\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
"""They draw nothing of their own, but choose a character's form or hold an emoji together."""


def clean_name(typed: str) -> str:
    """Put a name on one line, without what is unseen or turns the text around it. Empty if nothing would show."""
    words = _BLANKS.sub(" ", unicodedata.normalize("NFC", typed)).split()
    return " ".join(word for word in map(_without_controls, words) if _shows(word))


def name_key(name: str) -> str:
    """Make a key that is equal for two names which a reader would take for the same."""
    return unicodedata.normalize("NFKC", _MODIFIERS.sub("", clean_name(name))).casefold()


def _without_controls(word: str) -> str:
    kept = (c for c in word if _MODIFIERS.match(c) or unicodedata.category(c) not in {"Cc", "Cf", "Cs"})
    return "".join(kept).strip(_JOINER)


def _shows(word: str) -> bool:
    return any(not unicodedata.category(c).startswith("M") for c in _MODIFIERS.sub("", word))
