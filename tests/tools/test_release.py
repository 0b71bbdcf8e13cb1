"""The steps of a release, with the programs that they start left out, and the workflow that calls them."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml

from bundle import make
from tools import release
from zhaniao.version import __version__

ROOT, TAG = release.ROOT, f"v{__version__}"
WORKFLOW = yaml.safe_load((ROOT / ".github/workflows/build.yml").read_bytes())
STEPS = [step for job in WORKFLOW["jobs"].values() for step in job["steps"]]


@pytest.fixture
def ran(tmp_path, monkeypatch):
    """Each command that a step runs, and its input, in a checkout with only a version and a changelog."""
    (tmp_path / "src/zhaniao").mkdir(parents=True)
    (tmp_path / "src/zhaniao/version.py").write_text('__version__ = "1.2.0"')
    (tmp_path / "CHANGELOG.md").write_text("## 1.2.0\n\n### 新\n\n- more\n\n## 1.1.0\n\n- less\n", "utf-8")
    (tmp_path / "dist").mkdir()
    commands = []
    monkeypatch.setattr(release, "ROOT", tmp_path)
    monkeypatch.setattr(
        release, "run", lambda *words, given="": commands.append((list(map(str, words)), given))
    )
    return commands


def test_this_version_can_be_released():
    assert release.notes_of(release.version_of(TAG))
    assert f"version: {__version__}\n" in (ROOT / "CITATION.cff").read_text("utf-8")


def test_another_tag_is_refused_by_a_python_that_has_nothing_installed():
    command = [sys.executable, "-I", "-S", ROOT / "tools/release.py", "wheel", "v0.0.1"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode and __version__ in done.stderr


def test_a_version_that_the_changelog_lacks_builds_nothing(ran, tmp_path):
    (tmp_path / "CHANGELOG.md").write_text("## 1.2.01\n\n- other\n")
    with pytest.raises(SystemExit, match="CHANGELOG"):
        release.wheel("v1.2.0")
    assert ran == []


def test_a_command_that_fails_ends_the_step():
    with pytest.raises(SystemExit, match="failed"):
        release.run(sys.executable, "-c", "exit(input() == 'secret')", given="secret")


@pytest.mark.parametrize(("name", "suffix"), [("windows", "zip"), ("linux-x64", "tar.gz")])
def test_a_bundle_is_tried_and_packed_as_one_folder(ran, tmp_path, name, suffix):
    (tmp_path / "dist/Zhaniao").mkdir()
    (tmp_path / "dist/Zhaniao/README.txt").write_text("read me")
    release.bundle(name)
    assert [command[1] for command, _ in ran] == ["run.py", "bundle/check.py"]
    shutil.unpack_archive(tmp_path / f"dist/Zhaniao-{name}.{suffix}", tmp_path / "out")
    assert (tmp_path / "out/Zhaniao/README.txt").read_text() == "read me"


def test_a_bundle_has_time_zones_on_every_system():
    assert "--collect-all=tzdata" in make.options("work")


def test_the_image_is_tried_before_anything_is_published(ran, tmp_path, monkeypatch):
    for name, value in {"GITHUB_REPOSITORY": "A/Zhaniao", "GITHUB_ACTOR": "a", "GH_TOKEN": "token"}.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "dist/a.whl").touch()
    release.publish("v1.2.0")
    assert [command[1] for command, _ in ran] == ["build", "run", "--fail", "login", "push", "release"]
    assert ran[0][0][3].endswith("/a/zhaniao:1.2.0")
    assert ran[3][1] == "token" and not any("token" in command for command, _ in ran)
    assert str(tmp_path / "dist/a.whl") in ran[5][0] and ran[5][1] == "### 新\n\n- more"


def test_the_workflow_only_calls_our_own_commands():
    commands = [step["run"] for step in STEPS if "run" in step]
    assert len(commands) > 4
    for command in commands:
        assert not re.search(r"[\n|&;`]|\$\(", command), command
        program, *rest = shlex.split(command.removeprefix("python "))
        assert (ROOT / program).is_file(), command
        assert program != "tools/release.py" or rest[0] in release.STEPS


def test_the_workflow_uses_no_retired_runner_or_node():
    first_on_node_24 = {
        "checkout": 5,
        "setup-node": 5,
        "setup-python": 6,
        "upload-artifact": 6,
        "download-artifact": 7,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    text = "".join(path.read_text("utf-8") for path in (ROOT / ".github").rglob("*.yml"))
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", text)
    assert used and [name for name, major in used if int(major) < first_on_node_24[name]] == []
    assert "ubuntu-22" not in text


def test_the_server_imports_nothing_of_ours_that_a_bundle_leaves_out():
    ours = [name for name in make.LEFT_OUT if name.startswith("zhaniao")]
    code = f"import sys; sys.modules |= dict.fromkeys({ours}); import zhaniao.cli, zhaniao.server.hosting"
    assert ours and subprocess.run([sys.executable, "-c", code]).returncode == 0
