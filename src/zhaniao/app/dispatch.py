"""From a request, as a host has received it, to its operation and back to a reply."""

from collections.abc import AsyncIterable, Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any, Final, NamedTuple

import msgspec

from zhaniao.app.operations import OPERATIONS
from zhaniao.app.operations.access import check_access
from zhaniao.app.operations.definition import Call, Download, Encoded, Operation
from zhaniao.app.refusals import NotFound, TooLarge, WrongMethod, log_fault, parse, problem, status_of
from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.locales import Language

JSON: Final = "application/json"


class Reply(NamedTuple):
    status: int
    body: bytes
    media_type: str = JSON
    file_name: str | None = None
    """For a download."""


async def answer(
    call: Call,
    method: str,
    path: str,
    query: Mapping[str, str],
    body: AsyncIterable[bytes],
    table: Sequence[Operation] = OPERATIONS,
) -> Reply:
    """Run a request's operation and return the reply, which may be a refusal. `body` is read only up to its limit."""
    try:
        operation, in_path = _find(table, method, path)
        await check_access(call, in_path)
        arguments = _arguments(operation, {**query, **in_path})
        async with operation.around(call), AsyncExitStack() as charges:
            if operation.body_type:
                data = await _read(call, operation, body)
                if operation.stores_body:
                    charges.enter_context(call.app.uploads.charging_on_success(call.asker, _kilobytes(data)))
                arguments["body"] = data if operation.reads_bytes else parse(data, operation.body_type)
            return _reply(operation.status, await operation.function(call, **arguments))
    except Exception as error:
        return refusal(error, call.language)


def refusal(error: Exception, language: Language) -> Reply:
    if isinstance(error, InputError):
        return Reply(status_of(error), encode(problem(error, language=language)))
    log_fault(error)
    return Reply(500, encode(problem(InputError("server.fault"), language=language)))


def _find(table: Sequence[Operation], method: str, path: str) -> tuple[Operation, dict[str, str]]:
    found = [(operation, match) for operation in table if (match := operation.path.fullmatch(path))]
    for operation, match in found:
        if operation.method == method:
            return operation, match.groupdict()
    raise WrongMethod("server.malformed", cause=method[:20]) if found else NotFound("server.no_page")


def _arguments(operation: Operation, given: Mapping[str, str]) -> dict[str, Any]:
    arguments = {}
    for name, parameter in operation.parameters.items():
        if name != "body" and (name in given or parameter.default is parameter.empty):
            try:
                arguments[name] = msgspec.convert(given.get(name), parameter.annotation, strict=False)
            except msgspec.ValidationError as error:
                raise InputError("server.malformed", cause=f"{name}: {error}"[:200]) from None
    return arguments


async def _read(call: Call, operation: Operation, body: AsyncIterable[bytes]) -> bytes:
    data, most = bytearray(), operation.largest_body or call.app.config.limits.body_bytes
    async for part in body:
        data += part
        if len(data) > most:
            raise TooLarge("server.body_too_large", most=most >> 10)
        if operation.stores_body:
            call.app.uploads.check(call.asker, _kilobytes(data))
    return bytes(data)


def _kilobytes(data: bytes | bytearray) -> int:
    return (len(data) >> 10) + 1


def _reply(status: int, found: object) -> Reply:
    match found:
        case None:
            return Reply(204, b"")
        case Download():
            return Reply(status, *found)
        case Encoded():
            return Reply(status, found.data)
    return Reply(status, encode(found))
