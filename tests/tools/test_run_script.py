"""run.py, up to the point where it would install something, and what it would install."""

import os
import runpy
import sys
import tomllib
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement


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


def test_a_first_install_links_the_interpreter_and_shows_its_progress(script, tmp_path, capsys):
    install, made, ran = script()["install"], [], []
    install.__globals__.update(
        VENV=tmp_path,
        PROGRAMS=tmp_path / "bin",
        venv=SimpleNamespace(create=lambda folder, **how: made.append(how)),
        shutil=SimpleNamespace(which=lambda name, **_: name),
        follow_pips_mirror=lambda: None,
        run=lambda command, *_: ran.append(command),
    )
    install(".")
    [command] = ran
    assert made == [{"symlinks": os.name != "nt"}] and capsys.readouterr().err
    assert command[:3] == ["uv", "pip", "install"] and not {"-q", "--quiet"} & set(command)


def test_an_intel_mac_gets_a_numba_that_has_a_wheel_and_no_path_goes_into_a_pth_file(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))
    pins = (pytestconfig.rootpath / "constraints.txt").read_text("utf-8").splitlines()
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    for lines in (project["project"]["dependencies"], pins):
        asked = [Requirement(line) for line in lines if line.startswith("numba")]
        versions = [one.specifier for one in asked if not one.marker or one.marker.evaluate(mac)]
        assert all("0.62.1" in one for one in versions) and not all("0.63" in one for one in versions)
    assert project["tool"]["hatch"]["build"]["targets"]["wheel"]["dev-mode-exact"]


def test_installing_prints_nothing_where_the_commands_answer_goes(script, tmp_path, capfd):
    install = script()["install"]
    names, run = install.__globals__, install.__globals__["run"]
    names.update(
        VENV=tmp_path,
        PROGRAMS=tmp_path / "bin",
        venv=SimpleNamespace(create=lambda folder, **how: None),
        shutil=SimpleNamespace(which=lambda name, **_: name != "uv" and name),
        follow_pips_mirror=lambda: None,
        run=lambda command, *rest: run([sys.executable, "-c", "print('Collecting')"], *rest),
    )
    install(".")
    printed = capfd.readouterr()
    assert (printed.out, printed.err.count("Collecting")) == ("", 3)


@pytest.mark.parametrize(("machine", "processor"), [("arm64", "aarch64"), ("x86_64", "x86_64")])
def test_a_macs_bundle_takes_wheels_for_macos_12(script, machine, processor):
    main, installs = script()["main"], []
    main.__globals__.update(
        platform=SimpleNamespace(system=lambda: "Darwin", machine=lambda: machine),
        install=lambda *options: installs.append(" ".join(options)),
        run=lambda *_: None,
    )
    main(["bundle"])
    assert f"--python-platform {processor}-apple-darwin" in installs[0]
    assert main.__globals__["ENVIRONMENT"]["MACOSX_DEPLOYMENT_TARGET"] == "12.0"


def test_no_uvicorn_is_allowed_that_leaves_dead_sockets_unpinged(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))["project"]
    [uvicorn] = [one for one in map(Requirement, project["dependencies"]) if one.name == "uvicorn"]
    assert "0.43" not in uvicorn.specifier
