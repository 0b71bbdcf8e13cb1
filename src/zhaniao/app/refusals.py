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
    status = 403


class NotFound(InputError):
    status = 404


class WrongMethod(InputError):
    status = 405


class TooLarge(InputError):
    status = 413


class TooMany(InputError):
    status = 429


class NotSaved(InputError):
    """The store could not take a write, so the request has had no effect."""

    status = 503


class Damaged(InputError):
    """A stored value is not what was written."""

    status = 500

    def __init__(self, key: str = "server.damaged") -> None:
        super().__init__(key)


def status_of(error: InputError) -> int:
    return 409 if isinstance(error, Conflict) else getattr(error, "status", 400)


def parse(data: bytes | str, kind: type[T]) -> T:
    """Decode what a client has sent, or raise a refusal that says what is wrong with it."""
    try:
        return decode(data, kind)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise InputError("server.malformed", cause=str(error)[:200]) from None


def problem(error: InputError, final: bool = False, language: Language = "en") -> Problem:
    return Problem(error.key, error.arguments, error.message(language), final)


def log_fault(error: BaseException) -> None:
    """Log a bug by its type and place. Its message is left out, because it may hold tiles or a secret."""
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
