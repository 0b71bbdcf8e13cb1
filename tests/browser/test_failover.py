"""Four phones play through the proxy while their server fails. With -s it prints how long each failure held them up."""

import signal
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Seat
from tests.browser.rooms import short_wall, shown, take_over, tiles_in_hand
from tests.browser.voices import give_voice
from tests.server.clients import Client, get, guest, start
from tests.server.running import Running, eventually
from tests.server.several import Process, Relay, connected_at, table_away_from
from tests.server.sounds import fetched, wav


@pytest.fixture
def nodes(built_client, database, tmp_path):
    with (
        Relay(database) as relay,
        Running(tmp_path, database=database) as spare,
        Process(relay.url) as theirs,
    ):
        yield SimpleNamespace(theirs=theirs, spare=spare, relay=relay)


@pytest.fixture
def server(nodes, proxy_for):
    return proxy_for(nodes.theirs, nodes.spare)


def test_a_hand_outlasts_its_server_being_frozen_cut_off_and_killed(new_page, server, nodes, faults):
    faults.allow("WebSocket connection|status of 50[23]")
    spare, process = nodes.spare, nodes.theirs.process
    spare.walls.append(short_wall("1m 1m 1m 1m 9s 8s"))
    opener = Client(spare, **table_away_from(spare, server))
    players = start([opener, *(guest(opener, name, sit=True) for name in ("Bo", "Chen", "Di"))])
    code = opener.room["code"]
    for player in players:
        player.server = server
        player.close()
    east, south, west, north = seats = [Seat(take_over(new_page, player)) for player in players]
    give_voice(east.page, pung=wav(0.5))

    def phones_at_the_spare():
        live = spare.services.app.rooms.live.get(code)
        return len(live.connections.presence(live.room).online) if live else 0

    def back_to_their_server():
        def is_back():
            if get(nodes.theirs, "/healthz").is_success:
                Client(server, opener.code).close()
            return code not in connected_at(spare)

        eventually(is_back)
        eventually(lambda: len(spare.services.app.rooms.live.presences.elsewhere(code).online) == 4)

    def outlast(failure, fail, seat):
        back_to_their_server()
        prompt, held = seat.prompt(), tiles_in_hand(seat.page)
        began = time.monotonic()
        fail()
        eventually(lambda: phones_at_the_spare() == 4)
        print(f"{failure}: all four phones were back after {time.monotonic() - began:.1f} s")
        assert (seat.prompt(), tiles_in_hand(seat.page)) == (prompt, held)
        seat.discard("1m")

    outlast("frozen", lambda: process.send_signal(signal.SIGSTOP), east)
    south.prompt()
    process.send_signal(signal.SIGCONT)
    outlast("cut off", nodes.relay.passing.clear, south)
    west.prompt()
    nodes.relay.passing.set()
    outlast("killed", process.kill, west)
    listener = Client(spare, **players[1].key)
    eventually(lambda: wav(0.5) in fetched(listener).values())
    listener.close()
    north.discard("1m")
    east.discard("9s")
    south.press("win")
    for seat in seats:
        expect(seat.result).to_be_visible()
        expect(shown(seat.page, "room.offline")).to_have_count(0)
