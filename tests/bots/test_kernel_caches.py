import importlib
import sys

import numpy as np
import pytest
from numba import config

from zhaniao.hand.suit_forms import SuitForm
from zhaniao.kernels import columns, compiling, rows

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


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Imports two small modules of kernels as a new process would, and gives the one that calls the other."""
    header = "from zhaniao.kernels import kernel\n"
    (tmp_path / "callee.py").write_text(f"{header}@kernel\ndef inner():\n    return 1\n")
    (tmp_path / "caller.py").write_text(
        f"{header}from callee import inner\n@kernel\ndef outer():\n    return inner() + 1\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(config, "CACHE_DIR", "")

    def forget():
        compiling._digest.cache_clear()
        compiling._folders.cache_clear()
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


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_damaged_kernel_is_compiled_again(tmp_path, start, files):
    start()()
    (path,) = (tmp_path / "__pycache__").glob(files)
    path.write_bytes(path.read_bytes()[:50])
    assert start()() == 2
    mended = start()
    assert mended() == 2
    assert mended.stats.cache_hits


def test_a_kernel_needs_no_folder_that_can_be_written(tmp_path, start, monkeypatch):
    (tmp_path / "__pycache__").touch()
    for variable in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "__pycache__"))
    assert start()() == 2
