"""The user's terminal: its language, its encoding, and what is written to it."""

from __future__ import annotations

import codecs
import io
import json
import locale
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING, Final

from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.locales import LANGUAGES, Language, language_of, text
from zhaniao.notation import quoted

if TYPE_CHECKING:
    from rich.console import Console

_VARIABLES: Final = ("ZHANIAO_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_LOOKALIKES: Final = dict(
    zip("“”‘’×≤–−·…→≠", [*"\"\"''x", "<=", "-", "-", "-", "...", "->", "!="], strict=True)
)
_CONTROLS: Final = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")

_language: Language = "en"


def language() -> Language:
    return _language


def say(key: str, /, **arguments: object) -> str:
    """Return a string in the user's language."""
    return text(_language, key, **arguments)


def console(*, stderr: bool = False) -> Console:
    """Make a console that prints strings as text, never as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def write_json(value: object) -> None:
    """Print one line of JSON. Where the terminal is not UTF-8 it is ASCII, which every reader takes the same way."""
    line = encode(value).decode()
    if not line.isascii() and codecs.lookup(sys.stdout.encoding).name != "utf-8":
        line = json.dumps(json.loads(line), separators=(",", ":"))
    print(line, flush=True)


def harmless(message: str) -> str:
    """Disarm the control codes that a terminal would obey, in text that came from a user or a file."""
    return _CONTROLS.sub(lambda control: quoted(control[0]), message)


def complain(message: str) -> None:
    print(harmless(message), file=sys.stderr)


def explained(error: Exception) -> str:
    if isinstance(error, InputError):
        return error.message(_language)
    if isinstance(error, OSError) and error.strerror:
        if error.filename is None:
            return error.strerror
        key = "cli.error.not_found" if isinstance(error, FileNotFoundError) else "cli.error.file"
        return say(key, path=error.filename, cause=error.strerror)
    return say("cli.error.unexpected", cause=f"{type(error).__name__}: {error}")


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Show a bar, and yield the function that advances it. Meanwhile anything printed goes to standard error."""
    from rich import progress

    screen = console(stderr=True)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    bar = progress.Progress(
        *columns, console=screen, transient=True, disable=not screen.is_terminal, refresh_per_second=4
    )
    with bar, redirect_stdout(sys.stderr):
        # Until the first step the bar pulses, since compiling the bots can take a while.
        task = bar.add_task(label, total=total, start=False)

        def advance(done: int) -> None:
            bar.start_task(task)
            bar.advance(task, done)

        yield advance


def set_up(arguments: Sequence[str]) -> list[str]:
    """Choose the language, and make every character printable. The arguments that are left after `--lang`."""
    global _language
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")
    _language = _showable(language_of(_system_tag()) or "en")
    rest, words = [], iter(arguments)
    for word in words:
        flag, _, tag = word.partition("=")
        if flag != "--lang":
            rest.append(word)
        elif chosen := language_of(tag := tag or next(words, "")):
            _language = _showable(chosen)
        else:
            raise InputError("cli.usage.no_language", name=quoted(tag), valid=", ".join(LANGUAGES))
    return rest


def _system_tag() -> str:
    tag = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if not tag and sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return tag


def _showable(wanted: Language) -> Language:
    """Return the language that is wanted, or English if the terminal's encoding cannot show it."""
    try:
        text(wanted, "terms.tile.1m").encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "en"
    return wanted


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_LOOKALIKES.get(letter) or ascii(letter)[1:-1] for letter in missing), error.end
