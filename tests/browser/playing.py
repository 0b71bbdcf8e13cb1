"""A seat at the table, played as a person would: by tapping what is on the screen."""

import json
import time

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.server.clients import post
from tests.server.running import PATIENCE
from tests.support.script import scripted_wall
from zhaniao.rules import get_rules


def remembered(server, **values):
    """A `storage_state` for `new_page`, in which the client has stored `values`."""
    items = [
        {"name": f"zhaniao.{key}", "value": json.dumps({"version": 1, "value": value})}
        for key, value in values.items()
    ]
    return {
        "cookies": [],
        "origins": [{"origin": f"http://mahjong.test:{server.port}", "localStorage": items}],
    }


class Seat:
    def __init__(self, page):
        self.page = page
        self.touch = page.evaluate("matchMedia('(hover: none)').matches")
        self.hint = page.locator("[data-hint]")
        self.result = page.locator("[data-result]")
        self.asked = page.locator("[data-prompt]")

    @classmethod
    def solo(
        cls,
        server,
        new_page,
        size=PHONE,
        preset="changsha",
        options=None,
        *,
        wall=None,
        hands=8,
        **page,
    ):
        """The dealer at a new table of bots. `wall` is the arguments of `scripted_wall`."""
        if wall is not None:
            server.walls.append(scripted_wall(get_rules(preset, options), **wall))
        request = {
            "solo": True,
            "rules": {"preset": preset, "options": options or {}},
            "pace": "fast",
            "hands": hands,
        }
        return cls.at(server, new_page, post(server, "/api/tables", request).json(), size, **page)

    @classmethod
    def at(cls, server, new_page, key, size=PHONE, *, settings=None, **page):
        """The seat that `key` opens, in a browser with these `settings`."""
        state = remembered(server, seats=[key | {"code": key["code"].split(".")[0]}], settings=settings or {})
        return cls(new_page(size, address=f"/#/t/{key['code']}", storage_state=state, **page))

    def tap(self, locator):
        locator.tap() if self.touch else locator.click()

    def button(self, action):
        return self.page.locator(f"[data-action={action}]")

    def tile(self, tile):
        return self.page.locator(f"[data-hand] [data-tile='{tile}']").last

    def panel(self, name):
        return self.page.locator(f"[data-panel={name}]")

    def prompt(self):
        """Wait until there is a prompt that takes taps; its id."""
        return self.asked.get_attribute("data-prompt")

    def answer(self, locator):
        """Tap something that answers the prompt, or leads to a question about it."""
        prompt = self.prompt()
        self.tap(locator)
        asks_more = self.page.locator("[data-choice], [data-sure]")
        answered = self.page.locator(f".table:not([data-prompt='{prompt}'])")
        expect(answered.or_(asks_more).first).to_be_attached()

    def press(self, action):
        self.answer(self.button(action))

    def lift(self, tile):
        self.prompt()
        self.tile(tile).tap() if self.touch else self.tile(tile).hover()
        expect(self.tile(tile)).to_have_attribute("aria-pressed", "true")

    def discard(self, tile):
        self.prompt()
        if self.tile(tile).get_attribute("aria-pressed") != "true":
            self.lift(tile)
        self.answer(self.tile(tile))

    def hold_time(self):
        """Stop the page's timers, so that what passes in a moment stays to be looked at on any machine."""
        self.prompt()
        self.page.clock.install()
        self.page.clock.pause_at(time.time() + 600)

    def run_until(self, locator):
        deadline = time.monotonic() + PATIENCE
        while not locator.count():
            assert time.monotonic() < deadline, f"never came: {locator}"
            self.page.clock.run_for(150)
        # One more frame, in which the page fits its words.
        self.page.clock.run_for(20)

    def let_time_go(self):
        self.page.clock.resume()

    def skip_finale(self):
        """Skip from the end of a hand to its settlement, as an impatient player does."""
        finale = self.page.locator("[data-finale]")
        while not self.result.count():
            expect(finale.or_(self.result).first).to_be_attached()
            finale.evaluate_all("steps => steps.forEach((step) => step.click())")

    def move(self):
        """Win if it can, and otherwise pass or throw the tile just drawn. False at the settlement."""
        ended = self.page.locator("[data-finale], [data-result]")
        expect(self.asked.or_(ended).first).to_be_attached()
        if ended.count():
            self.skip_finale()
            return False
        for action in ("win", "declare", "pass"):
            if self.page.locator(f"[data-action={action}][aria-disabled=false]").count():
                self.press(action)
                return True
        if self.panel("stake").count():
            self.answer(self.page.locator("[data-stake='0']"))
        else:
            self.discard(self.page.locator("[data-playable]").last.get_attribute("data-tile"))
        return True

    def play_out(self):
        while self.move():
            pass
