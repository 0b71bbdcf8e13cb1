from pathlib import Path

import numpy as np
import pytest

from tests.support.training import shorten_batches
from zhaniao.bots.expert import weights
from zhaniao.bots.expert.kernels.inputs import input_names
from zhaniao.errors import InputError
from zhaniao.rules import get_rules
from zhaniao.training import evaluation, run
from zhaniao.training.run import ROUND_HANDS

HOUSE = get_rules("changsha", {"players": 2, "big_points": 20})
RELEASED = Path(__file__).with_name("weights-of-format-1.npz")
FIT = "train -o players=2 -o big_points=20 --hands 1"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "user_data_path", lambda *_, **__: tmp_path / "data")
    shorten_batches(monkeypatch)
    monkeypatch.setattr(evaluation, "_MOST_BATCHES", 2)
    weights.network_for.cache_clear()
    yield tmp_path / "data"
    weights.network_for.cache_clear()


def in_use(rules):
    weights.network_for.cache_clear()
    return weights.network_for(rules).tobytes()


def test_a_fit_is_used_under_its_own_rules_alone_until_it_is_forgotten(zhaniao, data, monkeypatch):
    monkeypatch.setattr(evaluation.Evaluation, "worse", False)  # on so few hands, that would be chance
    shipped, usual = in_use(HOUSE), in_use(get_rules())
    done = zhaniao(FIT)
    assert done.status == 0
    assert "Learning curve" in done.out
    assert "now uses the new weights" in done.words
    assert list(data.rglob("*.*")) == [weights.fitted_path(HOUSE)]
    assert in_use(HOUSE) == weights.load(weights.fitted_path(HOUSE), "changsha").tobytes() != shipped
    assert in_use(get_rules()) == usual
    assert "back to its shipped weights" in zhaniao(FIT, "--forget").words
    assert in_use(HOUSE) == shipped


def test_weaker_weights_are_not_put_to_use(zhaniao, data, monkeypatch):
    monkeypatch.setattr(evaluation, "BATCH_HANDS", 240)  # enough for the gap to show
    result = zhaniao("train --hands 1 --json").json
    assert result["exam"]["new"] < result["exam"]["old"]
    assert result["path"] is None
    assert not list(data.rglob("*.*"))


def test_interrupted_and_resumed_on_two_processes_it_gives_the_same_weights(zhaniao, monkeypatch, tmp_path):
    command = f"train --hands {2 * ROUND_HANDS} --seed -5 --json --out"
    whole = zhaniao(command, "whole.npz").json

    def until_the_second_round(batch):
        if batch.seed[1:] == (1, 3):
            raise KeyboardInterrupt
        return practise(batch)

    practise = run.practise
    with monkeypatch.context() as patch:
        patch.setattr(run, "practise", until_the_second_round)
        stopped = zhaniao(command, "parts.npz")
    assert stopped.status == 130
    assert f"Stopped after {ROUND_HANDS} of" in stopped.err
    resumed = zhaniao(command, "parts.npz", "--jobs", 2)
    assert f"Going on from hand {ROUND_HANDS}" in resumed.err
    assert resumed.json == whole | {"path": "parts.npz"}
    assert weights.load(tmp_path / "parts.npz", "changsha") == weights.load(
        tmp_path / "whole.npz", "changsha"
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["parts.npz", "whole.npz"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--hands 0", "from 1"),
        ("--out .", "is a folder"),
        ("--rules suanfa", "suanfan"),
        ("--start none.npz", "none.npz"),
    ],
)
def test_a_bad_command_is_refused_before_any_practice(zhaniao, line, message):
    done = zhaniao(f"train {line}")
    assert done.status != 0
    assert message in done.err
    assert "Training" not in done.err


@pytest.mark.parametrize(
    ("write", "key"),
    [
        (lambda path: path.write_bytes(b"PK\3\4 and no more"), "train.damaged"),
        (lambda path: np.savez(path, format=weights.FORMAT, network=np.zeros(3)), "train.damaged"),
        (lambda path: np.savez(path, format=weights.FORMAT + 1), "train.other_release"),
    ],
)
def test_weights_that_cannot_be_read_are_named_and_play_goes_on(write, key, caplog):
    path = weights.fitted_path(HOUSE)
    path.parent.mkdir(parents=True)
    write(path)
    with pytest.raises(InputError) as raised:
        weights.load(path, "changsha")
    assert raised.value.key == key
    assert in_use(HOUSE) == weights.shipped("changsha").tobytes()
    assert str(path) in caplog.text


def test_a_fit_of_format_1_keeps_its_weights_by_name_and_gains_the_shipped_reader():
    path = weights.fitted_path(HOUSE)
    path.parent.mkdir(parents=True)
    path.write_bytes(RELEASED.read_bytes())
    old, new = np.load(path)["network"][0], weights.network_for(HOUSE)[0]
    rows = dict(zip(input_names(HOUSE), new["values"]["first"], strict=True))
    for name, place in (("table.switches.honours", 10), ("table.draws", 67), ("move.passed", 75)):
        assert (rows[name] == old["first"][place]).all()
    assert not rows["move.risk"].any()
    assert (new["values"]["third"] == old["third"]).all()
    assert new["reader"] == weights.shipped("changsha")[0]["reader"]
    assert path.read_bytes() == RELEASED.read_bytes()


@pytest.mark.parametrize("shipped", [None, b"PK and no more"])
def test_a_run_is_kept_though_the_family_has_no_weights_that_can_be_read(
    zhaniao, monkeypatch, tmp_path, shipped
):
    monkeypatch.setattr(weights, "shipped_path", lambda *_: tmp_path / "shipped.npz")
    monkeypatch.setattr(weights, "shipped", weights.shipped.__wrapped__)
    if shipped:
        (tmp_path / "shipped.npz").write_bytes(shipped)
    result = zhaniao("train --hands 1 --json --out new.npz --start", RELEASED).json
    assert result["exam"]["old"] == 0
    assert weights.load(tmp_path / "new.npz", "changsha")["values"]["first"].any()
