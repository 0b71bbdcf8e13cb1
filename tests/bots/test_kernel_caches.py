import importlib
import os
import sys
from pathlib import Path

import numpy as np
import pytest
from filelock import FileLock, Timeout
from numba import TypingError, config

from zhaniao.hand.suit_forms import SuitForm
from zhaniao.kernels import columns, compiling, disk_cache, rows

FORM = rows.packed(SuitForm("sets", 0b11111, 0b10010, ordered=True, capped=True))


def column(folder):
    made = columns.stored_column(FORM, 5, folder)
    assert np.array_equal(made.rows[made.places], rows.suit_rows(FORM, columns.suit_codes(5)))


def test_a_table_is_read_back_from_its_file(tmp_path, monkeypatch):
    made = columns.stored_column(FORM, 5, tmp_path / "new")
    monkeypatch.delattr(rows, "suit_rows")
    assert all(map(np.array_equal, columns.stored_column(FORM, 5, tmp_path / "new"), made))


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:3000], lambda data: data[:3000] + b"\xff" + data[3001:]]
)
def test_a_damaged_table_is_made_again(tmp_path, damage):
    column(tmp_path)
    (path,) = tmp_path.iterdir()
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    column(tmp_path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() != damaged


def test_a_table_needs_no_folder_that_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    column(tmp_path / "file" / "cache")


@pytest.fixture(params=["quick compiler", "public jit"])
def start(request, tmp_path, monkeypatch):
    """Imports two small modules of kernels as a new process would, and gives the one that calls the other."""
    header = "from zhaniao.kernels import kernel\n"
    (tmp_path / "callee.py").write_text(f"{header}@kernel\ndef inner():\n    return 1\n")
    (tmp_path / "caller.py").write_text(
        f"{header}from callee import inner\n@kernel\ndef outer():\n    return inner() + 1\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(config, "CACHE_DIR", "")
    monkeypatch.setattr(compiling, "_QUICK", compiling._QUICK and request.param == "quick compiler")
    monkeypatch.setattr(disk_cache, "user_cache_path", lambda *_, **__: tmp_path / "user")

    def forget():
        disk_cache.source_digest.cache_clear()
        disk_cache._folders.cache_clear()
        for name in ("caller", "callee"):
            sys.modules.pop(name, None)

    def started():
        forget()
        return importlib.import_module("caller").outer

    yield started
    forget()


def test_a_kernel_is_compiled_once_and_again_when_one_that_it_calls_changes(tmp_path, start):
    assert start()() == 2
    again = start()
    assert again() == 2
    assert again.stats.cache_hits
    callee = tmp_path / "callee.py"
    callee.write_text(callee.read_text().replace("return 1", "return 10"))
    assert start()() == 11


@pytest.mark.parametrize("damage", [lambda data: data[:50], lambda data: data[:-900] + b"?" + data[-899:]])
def test_a_damaged_kernel_is_compiled_again(tmp_path, start, damage):
    start()()
    (path,) = (tmp_path / "__pycache__").glob("*outer*.kernel")
    path.write_bytes(damage(path.read_bytes()))
    again = start()
    assert again() == 2
    assert not again.stats.cache_hits
    mended = start()
    assert mended() == 2
    assert mended.stats.cache_hits


def test_a_kernel_that_another_process_is_compiling_is_waited_for_and_loaded(tmp_path, start, monkeypatch):
    start()()
    (path,) = (tmp_path / "__pycache__").glob("*outer*.kernel")
    saved, other, acquire = path.read_bytes(), FileLock(f"{path}.lock"), FileLock.acquire
    path.unlink()
    other.acquire()

    def finish_meanwhile(lock):
        with pytest.raises(Timeout):
            acquire(lock, timeout=0)
        path.write_bytes(saved)
        other.release()
        return acquire(lock)

    monkeypatch.setattr(FileLock, "acquire", finish_meanwhile)
    waiting = start()
    assert waiting() == 2
    assert waiting.stats.cache_hits


def test_a_lock_that_is_never_released_only_delays(tmp_path, start, monkeypatch):
    start()()
    (path,) = (tmp_path / "__pycache__").glob("*outer*.kernel")
    path.unlink()
    monkeypatch.setattr(disk_cache, "_LONGEST_WAIT", 0.01)
    with FileLock(f"{path}.lock"):
        assert start()() == 2


def test_a_kernel_that_cannot_be_compiled_keeps_nobody_waiting(tmp_path, start):
    caller = tmp_path / "caller.py"
    caller.write_text(caller.read_text().replace("+ 1", "+ 'a'"))
    failed = start()
    with pytest.raises(TypingError):
        failed()
    (path,) = (tmp_path / "__pycache__").glob("*outer*.lock")
    with FileLock(path, timeout=0):
        pass


def test_a_save_that_fails_leaves_no_old_kernel_to_run(tmp_path, start, monkeypatch):
    assert start()() == 2
    caller = tmp_path / "caller.py"
    caller.write_text(caller.read_text().replace("+ 1", "+ 100"))
    replace = os.replace

    def disk_full(source, target):
        if Path(source).stat().st_size > 2000:  # room for an index, but not for machine code
            raise OSError("no space left on device")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", disk_full)
        assert start()() == 101
    assert start()() == 101


def test_where_the_source_cannot_be_written_to_the_users_cache_serves(tmp_path, start):
    (tmp_path / "__pycache__").touch()
    assert start()() == 2
    again = start()
    assert again() == 2
    assert again.stats.cache_hits


def test_a_kernel_needs_no_folder_that_can_be_written(tmp_path, start):
    (tmp_path / "__pycache__").touch()
    (tmp_path / "user").touch()
    assert start()() == 2


def test_a_frozen_program_keeps_its_kernels_until_it_is_replaced(tmp_path, start, monkeypatch):
    program = tmp_path / "program"
    program.write_text("first")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    for text, hits in (("", False), ("", True), ("the second", False)):
        if text:
            program.write_text(text)
        outer = start()
        assert (outer(), bool(outer.stats.cache_hits)) == (2, hits)
    assert not list(tmp_path.glob("__pycache__/*.kernel"))
