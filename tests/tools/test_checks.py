"""What `python run.py test` chooses to run, and how it reports."""

import sys
from pathlib import Path

from tools import checks


def lines(planned):
    return [" ".join(command) for command, _ in planned]


def test_types_are_checked_for_three_systems_each_with_its_own_cache():
    typed = [line.split() for line in lines(checks.plan([])[1]) if line.startswith("mypy")]
    assert {words[2] for words in typed} == {"linux", "win32", "darwin"}
    assert len({words[4] for words in typed}) == 3


def test_the_quick_folders_exist():
    [(command, folder)] = checks.plan(["quick"])[0]
    folders = [folder / word for word in command if word.startswith("tests/")]
    assert folders and all(any(one.glob("test_*.py")) for one in folders)


def test_a_path_goes_to_the_runner_of_its_language(monkeypatch):
    monkeypatch.chdir(checks.ROOT)
    (vitest, pytest), beside = checks.plan(["tests/rules", "web/src/lib", "-k", "a or b"])
    assert Path(vitest[0][-1]) == checks.WEB / "src/lib" and beside == []
    assert pytest[0] == ["pytest", "-q", "tests/rules", "-k", "a or b"]


def test_a_quiet_check_is_heard_only_if_it_fails_and_then_fails_the_run(tmp_path, capfd):
    def saying(word, status):
        return [sys.executable, "-c", f"print('{word}'.upper()); exit({status})"], tmp_path

    assert checks.check([saying("shown", 0)], [saying("fine", 0)]) == 0
    assert checks.check([saying("shown", 0)], [saying("wrong", 1), saying("later", 1)]) == 1
    assert checks.check([saying("shown", 1)], []) == 1
    printed = capfd.readouterr().out
    assert [word in printed for word in ("SHOWN", "FINE", "WRONG", "LATER")] == [True, False, True, True]
