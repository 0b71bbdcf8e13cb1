"""One JSON request a line in, one JSON answer a line out."""

import sys
from collections.abc import Callable, Iterator
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from zhaniao.cli.terminal import explained, write_json
from zhaniao.errors import InputError
from zhaniao.queries import LARGEST_REQUEST, Request, read_request
from zhaniao.queries.naming import NamedRules

# Bytes that are not UTF-8 are carried through, so that they spoil their own line and no other.
_KEEP_BYTES = "surrogateescape"


def answer_batch(source: str, question: Callable[[Request], object], rules: NamedRules) -> bool:
    """Answer each line of a file, or of standard input for "-", as it comes. Whether all were valid."""
    file = sys.stdin.fileno() if source == "-" else Path(source).expanduser()
    valid = True
    with open(file, "rb", closefd=source != "-") as data:
        # Read as UTF-8, a file in UTF-16 would fall into more lines than it has, each with an error.
        if b"\0" in data.peek(4)[:4]:
            raise InputError("cli.error.utf16")
        for line in _lines(TextIOWrapper(data, encoding="utf-8-sig", errors=_KEEP_BYTES)):
            try:
                answer = question(read_request(line.encode(errors=_KEEP_BYTES), rules))
            except InputError as error:
                answer, valid = {"error": explained(error)}, False
            write_json(answer)
    return valid


def _lines(stream: TextIO) -> Iterator[str]:
    """Yield the lines that are not blank. Of one that is too long, only enough is kept to refuse it."""
    while line := (rest := stream.readline(LARGEST_REQUEST + 1)):
        while rest and not rest.endswith("\n"):
            rest = stream.readline(LARGEST_REQUEST)
        if len(line) > LARGEST_REQUEST or line.strip():
            yield line
