"""Questions about one hand, with the requests and answers of the command line."""

from collections.abc import Callable
from typing import Annotated, Final, TypeVar

from msgspec import Meta

from zhaniao import queries
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.http import Invite
from zhaniao.queries.form_spec import FormSpec, form_spec
from zhaniao.queries.typed import TypedHand, typed_hand

T = TypeVar("T")
AddressQuery = Annotated[str, Meta(max_length=2000, pattern=r"^[!-~]*$")]
"""What follows `#/calc?`. A QR code holds little more."""
Request = Annotated[bytes, queries.Request]
operations: Final = Operations()


async def _ask(call: Call, body: bytes, question: Callable[[queries.Request], T]) -> T:
    """Answer a question off the event loop, because the waits of a hand with four wilds take a fifth of a second."""
    return await call.app.questions.ask(call.asker, question, queries.read_request(body))


@operations.add("POST /api/score")
async def score(call: Call, body: Request) -> queries.ScoreAnswer:
    """Say whether a hand wins, what it is worth, and who pays what."""
    return await _ask(call, body, queries.score)


@operations.add("POST /api/waits")
async def waits(call: Call, body: Request) -> queries.WaitsAnswer:
    """List the tiles that would complete thirteen, or say how far they are from ready."""
    return await _ask(call, body, queries.waits)


@operations.add("POST /api/opening")
async def opening(call: Call, body: Request) -> queries.OpeningAnswer:
    """Find the opening wins in a dealt hand, and who pays what."""
    return await _ask(call, body, queries.opening)


@operations.add("POST /api/calculator/inputs")
async def calculator_form(call: Call, body: Request) -> FormSpec:
    """List the tiles, ways of winning and further questions that these rules have."""
    return await _ask(call, body, form_spec)


@operations.add("POST /api/calculator/read")
async def calculator_read(call: Call, body: Request) -> TypedHand:
    """Read tiles in any notation, and rules by any name, into their plain forms."""
    return await _ask(call, body, typed_hand)


@operations.add("POST /api/calculator/link")
async def calculator_link(call: Call, body: AddressQuery) -> Invite:
    """Make a link to an address of the calculator that opens on other phones."""
    return await call.invite(f"#/calc?{body}", "")
