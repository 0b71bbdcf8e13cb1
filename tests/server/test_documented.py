import re
from pathlib import Path

from zhaniao.app.protocol.client import ClientMessage
from zhaniao.app.protocol.room import Motion
from zhaniao.app.protocol.server import ServerMessage

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


def test_the_example_plays_a_hand(server, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(example.replace(":8000", f":{server.port}"), {})
    points = re.findall(r"-?\d+", capsys.readouterr().out)
    assert len(points) == 4 and sum(map(int, points)) == 0


def test_every_message_is_named():
    for union in (ClientMessage, ServerMessage, Motion):
        assert [kind for kind in union.__args__ if f"`{kind.__struct_config__.tag}`" not in PAGE] == []
