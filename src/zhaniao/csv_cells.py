"""Rows of text and numbers as a CSV file in which a spreadsheet leaves text as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import Final

Cell = str | int | float

_MONTHS: Final = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_UNITS: Final = "年月日号號时時点點分秒"
_NUMERALS: Final = "〇零一二三四五六七八九十"
_BESIDE_NUMBERS: Final = re.compile(
    rf"{_MONTHS}|[ap]m?|[etz]|(?:us|hk|nt)\$|[上下]午|民[国國]|[{_UNITS}{_NUMERALS}]|[\W\d_]"
)
"""All that a number, a sum, a date or a time may be written with, in English or in Chinese."""
_NUMBER: Final = re.compile(rf"\d|[{_NUMERALS}][{_UNITS}]")
_FORMULA_OR_CONSTANT: Final = re.compile(r"[=+\-@]|(?:true|false|#n/a|#[a-z/0]+[!?])$")


def csv_file(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Write rows as CSV, with the byte order mark that tells Excel that it is UTF-8."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_written, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _as_written(cell: Cell) -> Cell:
    """Put an apostrophe before text that a spreadsheet would run or retype. Quotes do not stop that."""
    return f"'{cell}" if isinstance(cell, str) and _would_be_retyped(cell) else cell


def _would_be_retyped(text: str) -> bool:
    read = unicodedata.normalize("NFKC", text).strip().lower()
    if _FORMULA_OR_CONSTANT.match(read):
        return True
    return bool(_NUMBER.search(read)) and not _BESIDE_NUMBERS.sub("", read)
