"""The command. Its server is built but not run, except in the one test that starts a process."""

import asyncio
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
import segno
import uvicorn
from rich.console import Console

from tests.server.clients import get
from zhaniao.cli import main
from zhaniao.cli.commands import serve as serve_command
from zhaniao.server import hosting, network


@pytest.fixture
def serve(tmp_path, monkeypatch, capsys):
    """Gives the status, all that was printed, and the app's configuration."""

    def run(*arguments):
        found = SimpleNamespace(config=None)

        def instead(server, sockets):
            found.config = server.services.config
            server.services.store.close()

        monkeypatch.setattr(uvicorn.Server, "run", instead)
        status = main(
            ["serve", "--lang", "en", "--no-browser", "--port", "0", "--data", str(tmp_path), *arguments]
        )
        return status, "".join(capsys.readouterr()), found.config

    return run


def test_by_default_only_this_machine_can_connect(serve):
    status, printed, config = serve()
    assert status == 0 and "http://127.0.0.1:" in printed and "--lan" in printed and config.lan_url is None


def test_lan_prints_the_home_networks_address_and_its_qr_code(serve, monkeypatch):
    def adapter(name, *addresses):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address) for address in addresses])

    adapters = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1"), adapter("vpn", "10.8.0.2")]
    adapters += [adapter("wlan0", ("fe80::1", 0, 3), "169.254.1.1", "192.168.1.23")]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    _, printed, config = serve("--lan")
    assert re.findall(r"http://([\d.]+)", printed) == ["127.0.0.1", "192.168.1.23", "10.8.0.2", "172.17.0.1"]
    assert config.lan_url in printed and config.lan_url.startswith("http://192.168.1.23:") and "▄" in printed


def test_a_public_server_is_configured_as_typed(serve, monkeypatch):
    monkeypatch.setenv("ZHANIAO_PASSWORD", "sesame")
    _, printed, config = serve(
        "--public-url", "HTTPS://Mahjong.test:443/", "--trusted-proxy", "172.17.0.1/16"
    )
    assert (config.public_url, config.trusted_proxies) == ("https://mahjong.test", ("172.17.0.0/16",))
    assert config.password == "sesame" and "sesame" not in printed


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--public-url", "mahjong.test"),
        ("--public-url", "https://a.test/mj"),
        ("--trusted-proxy", "*"),
        ("--allow-host", "*"),
    ],
)
def test_a_bad_setting_is_named(serve, flag, value):
    status, printed, _ = serve(flag, value)
    assert status == 1 and flag in printed and value in printed


def test_a_port_in_use_gets_a_clear_message(serve):
    with network.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        status, printed, _ = serve("--port", str(port))
    assert status == 1 and f"Port {port} is in use" in printed


def test_backup_and_restore(serve, tmp_path, capsys):
    serve()
    assert main(["backup", str(tmp_path / "copy"), "--data", str(tmp_path)]) == 0
    assert main(["restore", str(tmp_path / "copy"), "--data", str(tmp_path)]) == 0
    assert "before-restore" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_process_serves_refuses_a_second_and_stops_quietly(serve, tmp_path):
    command = [sys.executable, "-m", "zhaniao", "--no-browser", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            running = SimpleNamespace(url=re.search(r"http://\S+", process.stdout.readline())[0])
            assert get(running, "/healthz").status_code == 200
            status, printed, _ = serve()
            assert status == 1 and "Another Zhaniao server" in printed
            process.send_signal(signal.SIGINT)
            assert process.communicate()[1] == ""
        finally:
            process.kill()


def test_further_names_are_taken_as_people_type_them(serve):
    _, _, config = serve("--allow-host", "Pai.LAN:8000", "--allow-host", " http://麻将.test/ ")
    assert config.names[:2] == ("pai.lan", "麻将.test".encode("idna").decode())


def test_on_windows_the_qr_code_is_spaces_and_the_loop_is_the_selector(serve, monkeypatch):
    for module in (serve_command, hosting):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.23"])
    monkeypatch.setattr(
        serve_command,
        "console",
        lambda: Console(force_terminal=True, color_system="standard", no_color=False),
    )
    _, printed, config = serve("--lan")
    rows = [re.findall(r"\[(\d+)m  ", line) for line in printed.splitlines() if "\x1b" in line]
    drawn = [tuple(colour == "40" for colour in row) for row in rows]
    assert drawn == list(segno.make_qr(config.lan_url).matrix_iter(border=2)) and "▄" not in printed
    assert hosting._settings(None, config, "on").get_loop_factory() is asyncio.SelectorEventLoop
