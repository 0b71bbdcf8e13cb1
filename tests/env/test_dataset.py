import shutil
import signal

import numpy as np
import pytest

from zhaniao import Record, decisions
from zhaniao.arena.executors import InProcess
from zhaniao.arena.play import Series
from zhaniao.arena.runs import open_executor
from zhaniao.engine.table import Table
from zhaniao.env import VERSION
from zhaniao.env.actions import ACTIONS
from zhaniao.env.dataset import EXTRAS, write_dataset
from zhaniao.env.observations import encode, field
from zhaniao.rules import get_rules

RULES = get_rules("changsha-full")


def written(path, executor, progress=lambda hands: None):
    write_dataset(RULES, "random", 6, 3, path, executor, progress)
    with np.load(path) as arrays:
        return dict(arrays)


def test_rows_are_the_decisions_of_the_simulated_hands(tmp_path):
    arrays, row = written(tmp_path / "out.npz", InProcess()), 0
    for number in range(1, 7):
        deal = Series.of(RULES, ["random"] * 4, 3).play(RULES, number, (number - 1) % 4)
        for made in decisions(Record.of(deal)):
            assert (arrays["observations"][row] == encode(made.view)).all()
            assert {ACTIONS[n] for n in np.flatnonzero(arrays["masks"][row])} == set(made.offers)
            assert ACTIONS[arrays["actions"][row]] == made.action
            assert arrays["returns"][row] + made.view.points[made.seat] == deal.points[made.seat]
            assert (arrays["hands"][row], arrays["seats"][row]) == (number, made.seat)
            row += 1
    assert arrays.pop("version") == VERSION
    assert {len(array) for array in arrays.values()} == {row}
    assert arrays["returns"].any()
    assert [path.name for path in tmp_path.iterdir()] == ["out.npz"]


def test_it_can_add_the_experts_values_and_the_hidden_hands(tmp_path):
    rules = get_rules("changsha", {"players": 3})
    write_dataset(rules, "expert", 3, 3, tmp_path / "out.npz", InProcess(), lambda hands: None, EXTRAS)
    arrays = dict(np.load(tmp_path / "out.npz"))
    values, hidden = arrays["values"], arrays["hidden"]
    assert (np.isnan(values) == (arrays["masks"] == 0)).all()
    assert values[np.arange(len(values)), arrays["actions"]] == pytest.approx(np.nanmax(values, axis=1))
    assert (hidden.sum(axis=2) == field(arrays["observations"], "concealed")).all()
    played = Series.of(rules, ["expert"] * 3, 3).play(rules, 1, 0)
    for row, made in enumerate(decisions(Record.of(played))):
        counts = Table.laid(played.wall, 3, events=played.table.log[: made.event]).counts
        assert hidden[row, :3].tolist() == [list(counts[(made.seat + step) % 3]) for step in range(3)]


def test_jobs_change_nothing(tmp_path):
    with open_executor(2) as pool:
        shared = written(tmp_path / "two.npz", pool)
    alone = written(tmp_path / "one.npz", InProcess())
    assert all(np.array_equal(alone[name], shared[name]) for name in alone)


def test_a_failed_run_leaves_the_earlier_file(tmp_path):
    (tmp_path / "out.npz").write_text("earlier")
    with pytest.raises(ZeroDivisionError):
        written(tmp_path / "out.npz", InProcess(), lambda hands: 1 / 0)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.npz", "earlier")]


def test_a_second_ctrl_c_while_the_file_is_written_keeps_the_run(tmp_path, monkeypatch):
    def interrupted_copy(*files, copy=shutil.copyfileobj):
        signal.raise_signal(signal.SIGINT)
        copy(*files)

    monkeypatch.setattr(shutil, "copyfileobj", interrupted_copy)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        arrays = written(tmp_path / "out.npz", InProcess(), lambda hands: signal.raise_signal(signal.SIGINT))
    except KeyboardInterrupt:
        pytest.fail("the run was lost")
    finally:
        signal.signal(signal.SIGINT, handler)
    assert set(arrays["hands"]) == {1}
