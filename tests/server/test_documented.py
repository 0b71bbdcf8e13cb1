import re
from pathlib import Path

from zhaniao.app.operations import OPERATIONS
from zhaniao.app.protocol.client import ClientMessage
from zhaniao.app.protocol.room import Motion
from zhaniao.app.protocol.server import ServerMessage

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "protocol.md").read_text(encoding="utf-8")


def test_the_example_plays_a_hand(server, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(example.replace(":8000", f":{server.port}"), {})
    points = re.findall(r"-?\d+", capsys.readouterr().out)
    assert len(points) == 4 and sum(map(int, points)) == 0


def test_every_message_is_named():
    for union in (ClientMessage, ServerMessage, Motion):
        assert [kind for kind in union.__args__ if f"`{kind.__struct_config__.tag}`" not in PAGE] == []


def test_the_nginx_recipe_lets_every_import_through():
    [megabytes] = re.findall(r"client_max_body_size (\d+)m;", (DOCS / "hosting.md").read_text("utf-8"))
    assert int(megabytes) << 20 >= max(operation.largest_body or 0 for operation in OPERATIONS)


def test_the_architecture_names_only_files_that_exist():
    folders = [
        DOCS.parent / folder for folder in ("", "src/zhaniao", "src/zhaniao/rules/changsha", "web/src")
    ]
    paths = re.findall(
        r"`([\w*./]+(?:/|\.(?:py|ts|toml|txt|json)))`", (DOCS / "architecture.md").read_text("utf-8")
    )
    assert len(paths) > 50
    assert [path for path in paths if not any(any(folder.glob(path)) for folder in folders)] == []
