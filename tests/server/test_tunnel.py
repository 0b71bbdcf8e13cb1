"""The switch for friends elsewhere, with a stand-in for `cloudflared` in front of the real proxy."""

import os
import signal
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from tests.server.circles import Phone, book, found
from tests.server.clients import Client, get, host, post
from tests.server.cloudflared_stand_in import install
from tests.server.running import eventually
from zhaniao.server import cloudflared, tunnel

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")


@pytest.fixture
def home(own_server, proxy_for, monkeypatch):
    """A server on a machine where the real program cannot be found."""
    monkeypatch.setattr(cloudflared, "shutil", SimpleNamespace(which=lambda _: None))
    monkeypatch.setenv("no_proxy", "*")
    return own_server()


def switch(server, turn=None):
    url = f"{server.services.wifi.origin}/tunnel" + (f"/{turn}" if turn else "")
    headers = {"Origin": server.url, "Accept-Language": "zh-CN"}
    return httpx.request(
        "POST" if turn else "GET", url, headers=headers, trust_env=False, verify=False
    ).json()


def turned_on(server, **stand_in):
    install(server.config.data, **stand_in)
    assert [switch(server, "on")["stage"] for _ in range(2)] == ["starting"] * 2
    eventually(lambda: server.services.tunnel.stage != "starting")
    return switch(server)


def program_of(server):
    return int((server.config.data / "pid").read_text())


def test_friends_play_through_it_but_nothing_from_there_passes_for_the_host(home):
    state = turned_on(home, name=cloudflared.download_into(Path()).file)
    outside = SimpleNamespace(url=state["url"], port=urlsplit(state["url"]).port)
    owner = host(home)
    invite = get(home, f"/api/tables/{owner.code}/invite").json()
    assert invite["reachable"] and invite["url"] == f"{state['url']}/#/t/{owner.code}"
    assert Client(outside, owner.code).do("join", name="Bo", sit=True).me["chair"] == 1

    keeper, settings = found(home), {"name": "Sundays", "zone": "Asia/Shanghai", "rules": {}, "hands": 8}
    member = Phone(outside, keeper.circle)
    member.key = keeper.key
    own = {"Host": home.url.removeprefix("http://"), "Origin": home.url, "X-Forwarded-For": "127.0.0.1"}
    for headers in (own, {"Host": "quiet-fox.tunnel.test"}):
        for request in (
            ("/api/tables", {"solo": True}, "POST"),
            ("/api/books/" + "a" * 20, book(), "PUT"),
            ("/api/circles", {"settings": settings, "name": "Bo"}, "POST"),
            ("/api/circle-files", keeper.export(), "POST"),
            ("/tables", {}, "POST"),
        ):
            assert member.refusal(*request, headers) == "host_starts"
        assert get(outside, "/api/host", headers=headers).json() == {"switch": None}
        for path in ("/tunnel/off", "/wifi/on"):
            assert post(outside, path, {}, headers=headers).status_code == 404

    assert switch(home, "off") == {"stage": "off", "url": None, "qr": None, "problem": None, "download": None}
    assert not psutil.pid_exists(program_of(home))
    assert not get(home, f"/api/tables/{owner.code}/invite").json()["reachable"]


def test_a_program_that_stops_is_noticed_and_one_that_runs_ends_with_the_server(home):
    turned_on(home)
    os.kill(program_of(home), signal.SIGTERM)
    eventually(lambda: home.services.tunnel.stage == "off")
    assert "cloudflared 停了" in switch(home)["problem"] and switch(home)["url"] is None
    assert turned_on(home)["stage"] == "on"
    home.stop()
    assert not psutil.pid_exists(program_of(home))


@pytest.mark.parametrize(("behaviour", "told"), [("offline", "no such host"), ("unreachable", "连不通")])
def test_no_address_is_given_out_that_has_not_answered(home, monkeypatch, behaviour, told):
    if behaviour == "unreachable":
        monkeypatch.setattr(tunnel, "_answers", partial(once_only, tunnel._answers))
    state = turned_on(home, behaviour=behaviour)
    assert (state["stage"], state["url"]) == ("off", None) and told in state["problem"]
    assert not psutil.pid_exists(program_of(home))


def once_only(answers, url):
    """Time runs out at the first check that fails."""
    if url and not answers(url):
        raise TimeoutError
    return bool(url)


def test_a_file_that_is_no_program_is_named(home):
    (home.config.data / "cloudflared").write_text("<html>")
    switch(home, "on")
    eventually(lambda: home.services.tunnel.stage == "off")
    assert str(home.config.data / "cloudflared") in switch(home)["problem"]


@pytest.mark.parametrize(
    ("system", "machine", "file"),
    [
        ("win32", "AMD64", "cloudflared-windows-amd64.exe"),
        ("darwin", "arm64", "cloudflared-darwin-arm64.tgz"),
        ("darwin", "x86_64", "cloudflared-darwin-amd64.tgz"),
        ("linux", "aarch64", "cloudflared-linux-arm64"),
    ],
)
def test_without_the_program_it_says_what_to_fetch_and_where_to_put_it(
    home, monkeypatch, system, machine, file
):
    monkeypatch.setattr(cloudflared, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(cloudflared, "platform", SimpleNamespace(machine=lambda: machine))
    state = switch(home, "on")
    wanted = state["download"]
    assert (state["stage"], wanted["file"], wanted["folder"]) == ("off", file, str(home.config.data))
    assert wanted["url"].endswith(f"/latest/download/{file}") and wanted["packed"] == (system == "darwin")
