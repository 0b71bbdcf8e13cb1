"""Worked cases, whose expected values come from a separate brute-force scorer."""

import json
from pathlib import Path

import pytest

from zhaniao import queries
from zhaniao.codec import plain


@pytest.mark.parametrize(
    ("name", "size"),
    [("changsha", 504), ("changsha-more", 144), ("suanfan", 502), ("zhuanzhuan", 400), ("reported", 13)],
)
def test_every_case_agrees(name, size):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == size
    for case in map(json.loads, lines):
        answer = plain(getattr(queries, case["command"])(queries.request_of(case["request"])))
        assert {field: answer.get(field) for field in case["expect"]} == case["expect"], case["request"]
