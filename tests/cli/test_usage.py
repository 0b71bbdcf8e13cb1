import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from zhaniao import __version__
from zhaniao.cli.dispatch import COMMANDS
from zhaniao.locales import LANGUAGES, text
from zhaniao.rules import PRESETS, get_rules, resolved

COMMAND = [sys.executable, "-m", "zhaniao"]


def test_no_command_serves(zhaniao, monkeypatch):
    ports = []

    monkeypatch.setattr("zhaniao.cli.commands.serve.serve.callback", lambda port, **_: ports.append(port))
    assert zhaniao("").status == zhaniao("--port 9000").status == 0
    assert ports == [8000, 9000]


def test_version(zhaniao):
    assert zhaniao("--version").out == f"zhaniao {__version__}\n"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_the_users_language(zhaniao, command, language):
    summary = "".join(text(language, f"cli.commands.{command}").split())
    assert summary in "".join(zhaniao(f"{command} --help --lang {language}").out.split())
    assert summary in "".join(zhaniao(f"--lang={language} --help").out.split())


@pytest.mark.parametrize("line", ["help", "help help", "help --help"])
def test_help_on_help_lists_the_commands(zhaniao, line):
    assert zhaniao(line).out == zhaniao("--help").out


@pytest.mark.parametrize(
    ("variable", "tag", "word"),
    [
        ("LANG", "zh_CN.UTF-8", "清一色 1 2 个大胡"),
        ("LC_ALL", "zh_TW.UTF-8", "2 個大胡"),
        ("ZHANIAO_LANG", "zh-Hans-HK", "2 个大胡"),
        ("LANG", "de_DE.UTF-8", "One suit"),
    ],
)
def test_the_language_comes_from_the_environment(zhaniao, monkeypatch, variable, tag, word):
    monkeypatch.setenv(variable, tag)
    assert word in zhaniao("score 11122233344466m").words


@pytest.mark.parametrize(
    ("line", "status", "told"),
    [
        ("score 1m --from 对家", 2, "or a name such as “Opposite dealer”"),
        ("scroe", 2, "nearest is “score”"),
        ("score --wim 1m", 2, "nearest is --win"),
        ("score 1m --winner x", 2, "--winner takes a seat"),
        ("score 1m --fa x", 2, "--fa takes a whole number"),
        ("score 1m --win", 2, "--win needs a value"),
        ("score 1m --json=yes", 2, "--json takes no value"),
        ("serve --port 99999", 2, "--port takes a whole number from 0 to 65535"),
        ("serve --port 99999 --lang zh", 2, "--port 要写 0 到 65535 的整数"),
        ("rules changsha suanfan --lang zh", 2, "用不上“suanfan”"),
        ("delete cat 1", 2, "KIND takes one of: table, circle"),
        ("clear --only cats", 2, "--only takes one of: tables, matches, books, circles"),
        ("duel greedy", 2, "B is missing"),
        ("score", 1, "Give either a hand"),
        ("score 123m --lang fr", 1, "no language “fr”"),
        ("score {bold}1m", 1, "“{bold}” at position 1"),
        ("score 11122233344466m --piao a", 1, "piao: This takes"),
        ("score --batch nowhere.jsonl", 1, "no such file or folder: nowhere.jsonl"),
        ("score --batch .", 1, "Cannot use ."),
        ("rules changsa", 1, "nearest is “changsha”"),
        ("rules ours.toml", 1, "no such file or folder: ours.toml"),
        ("rules --option birds", 1, "KEY=VALUE"),
        ("simulate --option brids=2", 1, "nearest is “birds”"),
        ("simulate --bots random,random", 1, "seat 4 players, but 2"),
        ("simulate --hands 0", 1, "number of hands"),
        ("simulate --bots random,random,random,random --jobs 0", 1, "number of jobs"),
        ("duel gready random", 1, "gready"),
    ],
)
def test_a_mistake_gets_a_sentence(zhaniao, line, status, told):
    done = zhaniao(line)
    assert (done.status, done.out) == (status, "")
    assert told in done.err


@pytest.mark.parametrize("language", LANGUAGES)
def test_rules_lists_every_preset_and_option(zhaniao, language):
    out = zhaniao(f"rules --lang {language}").out
    described = zhaniao(f"rules --json --lang {language}").json
    for preset, family in PRESETS.items():
        options = resolved(get_rules(preset))
        assert all(name in out for name in (preset, *options))
        assert described["presets"][preset]["options"] == json.loads(json.dumps(options))
        assert described["meanings"][family].keys() == options.keys()


def test_rules_written_as_a_file_serve_as_rules(zhaniao):
    written = zhaniao("rules changsha-basic --option base=3 --toml").out
    Path("规矩.toml").write_text(written, encoding="utf-8-sig", newline="\r\n")
    options = zhaniao("rules 规矩.toml --option birds=6 --json").json["options"]
    assert (options["base"], options["birds"], options["cap"]) == (3, 6, None)


def test_score_imports_nothing_heavy():
    code = "import sys, zhaniao.cli; zhaniao.cli.main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", code, "score", "11122233344466m"], capture_output=True, check=True
    )
    assert b"+38" in done.stdout
    assert not {b"numba", b"numpy", b"pydantic", b"litestar", b"zhaniao.server"} & set(done.stderr.split())


@pytest.mark.parametrize(("encoding", "word"), [("ascii", "x 2"), ("gbk", "清一色")])
def test_a_console_that_is_not_utf8(encoding, word):
    environment = os.environ | {"PYTHONIOENCODING": encoding, "ZHANIAO_LANG": "zh"}
    done = subprocess.run(
        [*COMMAND, "score", "11122233344466m"], capture_output=True, check=True, env=environment
    )
    assert word in done.stdout.decode(encoding)
    request = '{"hand": "🀇梅"}'.encode()
    done = subprocess.run(
        [*COMMAND, "waits", "--batch", "-"], input=request, capture_output=True, env=environment
    )
    assert "梅" in json.loads(done.stdout.decode("ascii"))["error"]


@pytest.mark.parametrize("arguments", [["rules"], ["rules", "--json"], ["--version"]])
def test_a_closed_pipe_is_no_error_to_print(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
