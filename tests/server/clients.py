"""A client that keeps what a browser would, and every message that it was sent."""

import json

import httpx
from websockets.sync.client import connect

from tests.server.running import PATIENCE
from zhaniao.codec import decode, plain
from zhaniao.engine.events import Sighting
from zhaniao.engine.observer import Observer

OPEN = []
"""Every socket, for a fixture to close."""

_http = httpx.Client(
    timeout=PATIENCE, trust_env=False, verify=False, limits=httpx.Limits(max_keepalive_connections=0)
)


def get(server, path, **options):
    return _http.get(server.url + path, **options)


def post(server, path, body=None, **options):
    return _http.post(server.url + path, json=body, **options)


def open_socket(server, table=None, **options):
    url = f"ws://127.0.0.1:{server.port}/ws" + (f"?table={table}" if table else "")
    socket = connect(
        url, proxy=None, max_queue=None, open_timeout=PATIENCE, close_timeout=1, **options
    ).__enter__()
    OPEN.append(socket)
    return socket


class Client:
    def __init__(self, server, code, secret=None, recovery=None, **hello):
        """`code` is the table's link, or its digits alone."""
        self.server, self.code, self.secret, self.recovery = server, code, secret, recovery
        self.hello = hello
        self.texts, self.messages = [], []
        self.connect()

    def connect(self):
        self.socket = open_socket(self.server, "".join(filter(str.isdigit, self.code)))
        self.send("hello", code=self.code, secret=self.secret, **self.hello)
        return self.next("welcome")

    def close(self):
        self.socket.close()

    def reconnect(self):
        self.close()
        return self.connect()

    def rejoined(self):
        self.reconnect()
        return self

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self, timeout=PATIENCE):
        self.texts.append(self.socket.recv(timeout))
        message = json.loads(self.texts[-1])
        self.messages.append(message)
        match message:
            case {"type": "granted"}:
                self.secret, self.recovery = message["secret"], message["recovery"]
            case {"type": "room_changed"}:
                self.room, self.you = message["room"], message["you"]
            case {"type": "welcome"}:
                self.room, self.you = message["room"], message["you"]
                self._take_hand(message["hand"])
            case {"type": "hand_began"}:
                self._take_hand(message["hand"])
            case {"type": "update"}:
                assert message["start"] == len(self.events)
                self.events = self.events + message["events"]
                self.prompt = message["prompt"]
            case {"type": "hints"}:
                self.hints = message
        return message

    def _take_hand(self, hand):
        hand = hand or {"info": None, "events": [], "seat": None, "prompt": None}
        self.info, self.events, self.seat, self.prompt = (
            hand[key] for key in ("info", "events", "seat", "prompt")
        )
        self.hints = None

    @property
    def view(self):
        """What its feed adds up to."""
        if self.info is None:
            return None
        tiles, players = self.info["facts"]["tiles"], self.info["facts"]["players"]
        observer = Observer(self.seat, tiles, players, len(self.info["members"]) - players)
        observer.hear(decode(json.dumps(self.events), list[Sighting]))
        return plain(observer.view())

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "problem", message
        return message

    def until(self, holds):
        while not holds(self):
            assert (message := self.receive())["type"] != "problem", message
        return self

    def sync(self):
        """Take in all that was sent before now. The keys of any problems among it."""
        start = len(self.messages)
        self.send("ping")
        while self.receive()["type"] != "pong":
            pass
        return [message["key"] for message in self.messages[start:] if message["type"] == "problem"]

    def do(self, kind, **fields):
        self.send(kind, **fields)
        assert self.sync() == []
        return self

    def refusal(self, kind, **fields):
        self.send(kind, **fields)
        [key] = self.sync()
        return key.removeprefix("server.")

    def asked(self):
        return self.until(lambda me: me.prompt).prompt

    def offered(self, kind):
        return [offer for offer in self.asked()["offers"] if offer["type"] == kind]

    def act(self, kind, /, **fields):
        return self.do("act", prompt=self.asked()["id"], action={"type": kind, **fields})

    def propose(self, kind, **fields):
        return self.do("propose", motion={"type": kind, **fields})

    def vote(self, agree=True):
        self.sync()
        return self.do("vote", proposal=self.room["proposal"]["id"], agree=agree)

    def match(self):
        """The page of the match at its table."""
        return get(self.server, f"/api/matches/{self.room['match_id']}").json()

    @property
    def hands(self):
        """Where the records of that match are."""
        return f"/api/matches/{self.room['match_id']}/hands"

    @property
    def key(self):
        return {"code": self.code, "secret": self.secret}

    def heard(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    def saw(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def id(self):
        return self.you["member"]

    @property
    def me(self):
        return self.member(self.id)

    def member(self, number):
        return next(member for member in self.room["members"] if member["id"] == number)


def greeting(server, code, secret=None, **fields):
    """The first answer to a hello."""
    opened = open_socket(server)
    opened.send(json.dumps({"type": "hello", "code": code, "secret": secret, **fields}))
    return json.loads(opened.recv(PATIENCE))


def host(server, preset="changsha", options=None, **request):
    body = {"name": "Ann", "rules": {"preset": preset, "options": options or {}}, **request}
    response = post(server, "/api/tables", body)
    assert response.status_code == 201, response.text
    return Client(server, **response.json())


def guest(owner, name, sit=False):
    return Client(owner.server, owner.code).do("join", name=name, sit=sit)


def friends(server, *args, **request):
    """Four people in the order of their chairs, who are not yet ready."""
    first = host(server, *args, **request)
    return [first, *(guest(first, name, sit=True) for name in ("Bo", "Chen", "Di"))]


def start(players):
    players[0].sync()
    number = len(players[0].room["results"]) + 1
    for player in players:
        player.do("ready")
    for player in players:
        player.until(lambda me: me.info and me.info["number"] == number)
    return players


def keen(prompt):
    """Win if possible, and otherwise take the last offer, which is a pass or a discard."""
    return {"type": "win"} if {"type": "win"} in prompt["offers"] else prompt["offers"][-1]


def play_hand(players, choose=keen, each_round=lambda: None):
    """Answer every prompt until the hand has been counted."""
    played = len(players[0].room["results"])
    while any(len(player.room["results"]) == played for player in players):
        for player in players:
            player.sync()
            if player.prompt and not player.prompt["forced"]:
                player.send("act", prompt=player.prompt["id"], action=choose(player.prompt))
                assert player.sync() == []
        each_round()
