"""Phones in circles."""

import json
import secrets

from tests.server.clients import Client, _http, start
from tests.server.scenes import QUIET, WINNING_HANDS, dealer_wins, script

CODE = "2345-6789-ABCD"
NAMES = ("Ann", "Bo", "Chen", "Di")


class Phone:
    def __init__(self, server, circle=None):
        self.server, self.circle, self.key = server, circle, secrets.token_urlsafe(24)

    def send(self, path, body=None, method=None, headers=None, **options):
        """A path that does not begin with "/api" lies under the circle's."""
        path = path if path.startswith("/api") else f"/api/circles/{self.circle}{path}"
        sent = {"content": body} if isinstance(body, bytes) else {"json": body}
        headers = {"Circle-Key": self.key, "Keeper-Code": CODE, **(headers or {})}
        method = method or ("GET" if body is None else "POST")
        return _http.request(method, self.server.url + path, headers=headers, **sent, **options)

    def ask(self, *request, **options):
        response = self.send(*request, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refusal(self, *request, **options):
        response = self.send(*request, **options)
        assert 400 <= response.status_code < 500, response.text
        return response.json()["key"].rpartition(".")[2]

    def change(self, kind, **fields):
        self.ask("/changes", {"type": kind, **fields})

    def refused_change(self, kind, **fields):
        return self.refusal("/changes", {"type": kind, **fields})

    @property
    def state(self):
        return self.ask("")

    def knock(self, link, **fields):
        self.circle, token = link.split(".")
        return self.send(f"/api/circle-doors/{self.circle}", {"token": token, **fields})

    def admit(self, name, person=None):
        phone = Phone(self.server)
        phone.knock(self.state["link"], name=name)
        self.change("admit_applicant", applicant=self.state["applicants"][-1]["id"], person=person)
        return phone

    def code_for(self, person):
        return self.ask(f"/people/{person}/code", {})["code"]

    def use(self, code):
        self.circle = self.ask("/api/circle-codes", {"code": code})["link"].split(".")[0]
        return self

    def at(self, code):
        return Client(self.server, code, circle_key=self.key)

    def add_book(self, book, people=(0, 1, 2, 3), evening="2026-03-14", book_id=None, over=0):
        book_id = book_id or secrets.token_hex(10)
        params = {"people": json.dumps(people), "evening": evening, "over": over}
        return book_id, self.send(f"/books/{book_id}", book, "PUT", params=params)

    def save(self, book_id, kind, **fields):
        save = {"id": secrets.token_hex(6), "change": {"type": kind, **fields}}
        return self.ask(f"/api/books/{book_id}/saves", save)

    def points(self, period=""):
        """By family, and then by name."""
        return {
            family["family"]: {row["who"]["name"] or "bots": row["points"] for row in family["rows"]}
            for family in self.ask("/standings", {"period": period})["families"]
        }

    def export(self):
        response = self.send("/file")
        assert response.is_success, response.text
        return response.content

    def imports(self, file):
        self.circle = self.ask("/api/circle-files", file)["link"].split(".")[0]
        return self


def found(server, name="Ann", zone="Asia/Shanghai", hands=8):
    phone = Phone(server)
    settings = {"name": "Saturdays", "zone": zone, "rules": {"options": QUIET}, "hands": hands}
    phone.circle = phone.ask("/api/circles", {"settings": settings, "name": name})["link"].split(".")[0]
    return phone


def four(server, **settings):
    keeper = found(server, **settings)
    return [keeper, *map(keeper.admit, NAMES[1:])]


def dealt(phones):
    """At a new table, where the first is about to win."""
    script(phones[0].server, WINNING_HANDS, "5s")
    code = phones[0].ask("/tables", {})
    players = [phones[0].at(code), *(phone.at(code).do("join", name="", sit=True) for phone in phones[1:])]
    players[0].do("fill_bots", level="novice")
    return start(players)


def played(phones):
    return dealer_wins(dealt(phones))


def book(*entries, people=NAMES, preset="changsha"):
    rules = {"type": "rules", "id": "rules", "preset": preset}
    return {"format": "zhaniao-book", "version": 1, "cover": {"people": people}, "entries": [rules, *entries]}


def paid(row, payee, payer, points, **fields):
    amounts = [{"person": payee, "points": points}, {"person": payer, "points": -points}]
    return {"type": "adjust", "id": row, "amounts": amounts, **fields}


def won(row, winner, giver=None, chips=None):
    winners = [{"person": winner, "chips": chips or {}}]
    how = "self_draw" if giver is None else "discard"
    return {"type": "win", "id": row, "winners": winners, "how": how, "giver": giver, "birds": [1, 2]}
