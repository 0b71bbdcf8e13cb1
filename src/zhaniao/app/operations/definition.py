"""What an operation is: a function whose annotations say what it is asked and what it answers.

Its first parameter is the `Call`. One named `body` takes the body, as JSON of its type or as plain bytes; with
`Annotated[bytes, T]` the operation reads the JSON of a `T` itself, more forgivingly than a decoder would. Any other
takes the part of the path or of the query that has its name. Its docstring describes it on the OpenAPI page.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar, get_args, get_origin
from urllib.parse import unquote

from msgspec import Meta

from zhaniao.app.application import Application
from zhaniao.app.protocol.http import Invite
from zhaniao.app.refusals import Forbidden
from zhaniao.app.tokens import phone_of
from zhaniao.locales import Language

T = TypeVar("T")
Function = Callable[..., Awaitable[Any]]
F = TypeVar("F", bound=Function)

Number = Annotated[int, Meta(ge=0, le=10**9)]


@dataclass(frozen=True)
class Call:
    """One request, from whichever host."""

    app: Application
    asker: str
    """Who is asking, for limits."""
    language: Language
    headers: Mapping[str, str]
    """By lower-case name."""
    invite: Callable[[str, str], Awaitable[Invite]]
    """From a route of the client, such as "#/t/123456", and a code, makes a link for somebody else's phone."""
    tunnelled: bool = False
    """It came through the host's tunnel, where people may take part but start nothing."""

    def check_may_start(self) -> None:
        if self.tunnelled:
            raise Forbidden("server.host_starts")

    @property
    def phone(self) -> str | None:
        return phone_of(self.headers.get("circle-key"))

    def typed(self, header: str) -> str:
        """Read a header that a person has typed, which travels percent-encoded."""
        return unquote(self.headers.get(header, ""))


@dataclass(frozen=True)
class Encoded(Generic[T]):
    """An answer that is JSON already."""

    data: bytes


class Download(NamedTuple):
    data: bytes
    media_type: str
    file_name: str


Around = Callable[[Call], AbstractAsyncContextManager[object]]
"""Entered before an operation's body is received, so that it can refuse a large one unread."""


class Operation(NamedTuple):
    method: str
    template: str
    """Such as "/api/tables/{code}"."""
    path: re.Pattern[str]
    function: Function
    parameters: Mapping[str, inspect.Parameter]
    """Those after the `Call`."""
    answer: Any
    status: int
    largest_body: int | None
    """In bytes, where it is not the limit for all bodies."""
    around: Around
    stores_body: bool
    """Whether the body counts towards what its address has had stored."""

    @property
    def reads_bytes(self) -> bool:
        """Whether the body is handed over undecoded."""
        kind = self.parameters["body"].annotation
        return kind is bytes or (get_origin(kind) is Annotated and get_args(kind)[0] is bytes)

    @property
    def body_type(self) -> Any:
        """The type whose JSON the body is; `bytes` for a file, and None if there is no body."""
        if "body" not in self.parameters:
            return None
        kind = self.parameters["body"].annotation
        return get_args(kind)[1] if self.reads_bytes and kind is not bytes else kind


class Operations(list[Operation]):
    """The operations of one part of the application."""

    def add(
        self,
        route: str,
        status: int = 200,
        largest_body: int | None = None,
        around: Around = nullcontext,
        stores_body: bool = False,
    ) -> Callable[[F], F]:
        """Decorate the function that answers a route such as "GET /api/tables/{code}"."""
        method, path = route.split()
        pattern = re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(path)) + "/?")

        def added(function: F) -> F:
            signature = inspect.signature(function)
            parameters = dict(list(signature.parameters.items())[1:])
            answer = signature.return_annotation
            self.append(
                Operation(
                    method,
                    path,
                    pattern,
                    function,
                    parameters,
                    answer,
                    status,
                    largest_body,
                    around,
                    stores_body,
                )
            )
            return function

        return added
