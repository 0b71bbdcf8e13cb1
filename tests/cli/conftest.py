import json
from typing import NamedTuple

import pytest

from zhaniao.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """The output with its layout taken out."""
        return " ".join(self.out.split())


@pytest.fixture
def zhaniao(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in English, in an empty folder."""
    for name in ("ZHANIAO_LANG", "ZHANIAO_DEBUG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        return Done(main([*line.split(), *map(str, more)]), *capsys.readouterr())

    return run
