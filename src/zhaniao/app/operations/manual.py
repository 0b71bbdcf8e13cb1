"""The rule manual."""

from functools import cache
from typing import Final

from zhaniao.app.operations.definition import Call, Encoded, Operations
from zhaniao.codec import encode
from zhaniao.manual.entries import Chapter, manual
from zhaniao.manual.search import FoundEntry, search

operations: Final = Operations()


@cache
def _encoded() -> bytes:
    return encode(manual())


@operations.add("GET /api/manual")
async def whole_manual(call: Call) -> Encoded[list[Chapter]]:
    """Give every chapter of the rule manual, with its examples worked out."""
    return Encoded(await call.app.runtime.workers.run("questions", _encoded))


@operations.add("GET /api/manual/search")
async def search_manual(call: Call, words: str = "") -> list[FoundEntry]:
    """Find the manual's entries for some words or a question, in any language."""
    return await call.app.questions.ask(call.asker, search, words)
