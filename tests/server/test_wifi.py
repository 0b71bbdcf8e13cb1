"""The switch that lets the Wi-Fi in, and the address that friends are given."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.clients import get, post
from zhaniao.server import network

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="a second loopback address stands for the Wi-Fi"
)


def turn(server, to, **headers):
    switch = get(server, "/api/host").json()["switch"]
    return httpx.post(f"{switch}/{to}", headers={"Origin": server.url} | headers, trust_env=False)


@pytest.fixture
def addresses(monkeypatch):
    found = ["127.0.0.2"]
    monkeypatch.setattr(network, "lan_addresses", lambda: list(found))
    return found


@linux_only
def test_turning_it_off_cuts_off_those_who_were_let_in(own_server, addresses):
    server = own_server()
    for _ in range(2):
        assert turn(server, "on").json()["urls"] == [f"http://127.0.0.2:{server.port}"]
        with connect(f"ws://127.0.0.2:{server.port}/ws", proxy=None) as friend:
            assert turn(server, "on").json()["on"] and friend.ping().wait()
            assert turn(server, "off").json() == {"on": False, "urls": [], "qr": None}
            with pytest.raises(ConnectionClosed):
                friend.recv()
        with pytest.raises(ConnectionRefusedError):
            connect(f"ws://127.0.0.2:{server.port}/ws", proxy=None)


@linux_only
def test_it_follows_the_machine_to_another_network_but_never_onto_the_internet(
    own_server, addresses, monkeypatch
):
    server = own_server()
    addresses.clear()
    assert turn(server, "on").json() == {"on": True, "urls": [], "qr": None}
    opened, listen = [], network.listen
    monkeypatch.setattr(network, "listen", lambda host, port: opened.append(host) or listen(host, port))
    addresses += ["11.0.0.1", "127.0.0.3"]
    assert turn(server, "on").json()["urls"] == [f"http://127.0.0.3:{server.port}"] and opened == [
        "127.0.0.3"
    ]


def test_what_a_tunnel_can_reach_does_not_turn_it_whatever_the_headers(own_server, addresses):
    server = own_server()
    for host in (server.url, server.services.wifi.origin):
        headers = {"Origin": server.url, "Host": host.removeprefix("http://")}
        assert post(server, "/wifi/on", {}, headers=headers).status_code == 404
    assert get(server, "/api/host", headers={"Host": "mahjong.test"}).json() == {"switch": None}
    assert not server.services.wifi.on


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", ""])
def test_no_other_page_on_the_hosts_machine_turns_it(server, addresses, origin):
    refused = turn(server, "on", Origin=origin)
    assert refused.status_code == 404 and "access-control-allow-origin" not in refused.headers
    assert not server.services.wifi.on


def test_a_public_server_has_no_switch(own_server):
    assert get(own_server(public_url="https://mahjong.test"), "/api/host").json() == {"switch": None}


ROUTES = {
    "linux": "Iface\tDestination\n"
    "tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0\n"
    "wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0\n",
    "darwin": "   route to: default\n    gateway: 10.0.0.1\n  interface: wlan0\n",
    "win32": "活动路由:\r\n          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.7     35\r\n",
}


@pytest.mark.parametrize("platform", ROUTES)
def test_the_default_routes_address_comes_first(monkeypatch, platform):
    names = {"bridge100": "192.168.64.1", "ZeroTier One": "192.168.191.2", "tun0": "10.0.0.2"}
    names |= {
        "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
        "eth1": "192.168.9.9",
        "wlan0": "10.0.0.7",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in names.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "_routing_table", lambda: ROUTES[platform])
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform=platform))
    assert network.lan_addresses()[:2] == ["10.0.0.7", "192.168.9.9"]


LAPTOP = """
import sys
from pathlib import Path
from tests.server.running import Running
from tests.server.test_wifi import turn
with Running(Path(sys.argv[1]), bots={}) as server:
    print(server.port, server.services.wifi.listener.getsockname()[1], flush=True)
    for line in sys.stdin:
        print(*turn(server, line.strip()).json()["urls"], flush=True)
"""
PHONE = """
import http.client, sys
try:
    line = http.client.HTTPConnection("10.77.0.2", int(sys.argv[1]))
    line.request("GET", "/api/host", headers={"Host": "127.0.0.1"})
    print(line.getresponse().read().decode())
except ConnectionRefusedError:
    print("refused")
"""


@pytest.fixture
def machines():
    """A laptop with a wire to a phone, each in a network namespace. Gives the command prefix of each."""
    names = [f"zhaniao-{os.getpid()}-{name}" for name in ("laptop", "phone")]
    with ExitStack() as stack:
        for name in names:
            if (
                not shutil.which("ip")
                or subprocess.run(["ip", "netns", "add", name], capture_output=True).returncode
            ):
                pytest.skip("Network namespaces need Linux, iproute2 and root.")
            stack.callback(subprocess.run, ["ip", "netns", "delete", name])
        laptop, phone = names
        for command in (
            f"{laptop} link add wlan0 type veth peer name wlan0 netns {phone}",
            f"{laptop} link add eth1 type veth peer name eth2",
            f"{laptop} address add 10.77.0.2/24 dev wlan0",
            f"{laptop} address add 192.168.9.9/24 dev eth1",
            f"{phone} address add 10.77.0.1/24 dev wlan0",
            *(f"{laptop} link set {link} up" for link in ("lo", "wlan0", "eth1", "eth2")),
            f"{phone} link set wlan0 up",
            f"{laptop} route add default via 10.77.0.1",
        ):
            subprocess.run(["ip", "-n", *command.split()], check=True)
        yield [["ip", "netns", "exec", name, sys.executable, "-c"] for name in names]


def test_a_phone_on_the_network_gets_in_only_while_it_is_on(machines, tmp_path, pytestconfig):
    on_laptop, on_phone = machines

    def phone(port):
        return subprocess.check_output([*on_phone, PHONE, port], text=True).strip()

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": pytestconfig.rootpath}
    with subprocess.Popen([*on_laptop, LAPTOP, tmp_path], **pipes) as laptop:

        def switch(to):
            print(to, file=laptop.stdin, flush=True)
            return laptop.stdout.readline().split()

        port, switch_port = laptop.stdout.readline().split()
        assert phone(port) == "refused"
        assert switch("on") == [f"http://10.77.0.2:{port}", f"http://192.168.9.9:{port}"]
        assert (phone(port), phone(switch_port)) == ('{"switch":null}', "refused")
        assert (switch("off"), phone(port)) == ([], "refused")
