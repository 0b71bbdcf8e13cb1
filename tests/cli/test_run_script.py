"""run.py, up to the point where it would install something."""

import os
import runpy

import pytest


@pytest.fixture
def script(pytestconfig, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("UV_", "PIP_", "ZHANIAO_LANG", "LC_"))]:
        monkeypatch.delenv(name)
    (tmp_path / "pip.conf").write_text(
        "[global]\nindex-url = https://mirror.test/simple\ntrusted-host = mirror.test\n"
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    return lambda: runpy.run_path(str(pytestconfig.rootpath / "run.py"))


@pytest.mark.parametrize(
    ("variable", "index"),
    [
        ("UNRELATED", "https://mirror.test/simple"),
        ("PIP_INDEX_URL", "https://own.test"),
        ("UV_DEFAULT_INDEX", "https://own.test"),
    ],
)
def test_uv_is_given_pips_mirror_unless_it_has_its_own(script, monkeypatch, variable, index):
    monkeypatch.setenv(variable, "https://own.test")
    names = script()
    names["follow_pips_mirror"]()
    assert names["ENVIRONMENT"]["UV_DEFAULT_INDEX"] == index


@pytest.mark.parametrize(
    ("tag", "word"), [("zh_CN.UTF-8", "安装"), ("zh_TW", "安裝"), ("fr_FR", "Installing")]
)
def test_it_speaks_the_users_language(script, monkeypatch, tag, word):
    monkeypatch.setenv("LANG", tag)
    assert word in script()["say"]("begun")
