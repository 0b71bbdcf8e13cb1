"""Ways to refuse a request, each with its HTTP status, and how a refusal or a fault is told."""

import logging
import traceback
from typing import TypeVar

from msgspec import DecodeError

from zhaniao.app.protocol.server import Problem
from zhaniao.codec import decode
from zhaniao.errors import InputError
from zhaniao.locales import Language
from zhaniao.scorebook import Conflict

T = TypeVar("T")
log = logging.getLogger("zhaniao.server")


class Forbidden(InputError):
    pass


class NotFound(InputError):
    pass


class WrongMethod(InputError):
    pass


class TooLarge(InputError):
    pass


class TooMany(InputError):
    pass


class NotSaved(InputError):
    """The store could not take a write, so the request has had no effect."""


class Damaged(InputError):
    """A stored value is not what was written."""

    def __init__(self, key: str = "server.damaged") -> None:
        super().__init__(key)


_STATUS = {
    Forbidden: 403,
    NotFound: 404,
    WrongMethod: 405,
    Conflict: 409,
    TooLarge: 413,
    TooMany: 429,
    Damaged: 500,
    NotSaved: 503,
}


def status_of(error: InputError) -> int:
    return _STATUS.get(type(error), 400)


def parse(data: bytes | str, kind: type[T]) -> T:
    """What a client has sent, or a refusal that says what is wrong with it."""
    try:
        return decode(data, kind)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise InputError("server.malformed", cause=str(error)[:200]) from None


def problem(error: InputError, final: bool = False, language: Language = "en") -> Problem:
    return Problem(error.key, error.arguments, error.message(language), final)


def log_fault(error: BaseException) -> None:
    """Log a bug by its type and place. Its message is left out, because it may hold tiles or a secret."""
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
