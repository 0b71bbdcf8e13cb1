"""Someone who does each exercise by tapping what is on the screen, and knows the answers."""

from playwright.sync_api import expect

from tests.browser.playing import Seat
from zhaniao.codec import plain
from zhaniao.learning.courses import courses


def steps_of(family, lesson):
    return [plain(step.posed(family)) for step in courses()[family][lesson].steps]


class Learner(Seat):
    def __init__(self, page, look=lambda name: None):
        """`look` is called with a name for each screen, before and after it is answered."""
        super().__init__(page)
        self.look = look
        self.speech = page.locator(".speech")

    def touch_at(self, selector):
        self.tap(self.page.locator(selector))

    def go_on(self):
        self.touch_at("[data-next]")

    def take_lesson(self, family, lesson):
        for step in steps_of(family, lesson):
            self.solve(step, f"{lesson}-{step['id']}")
            self.go_on()
        expect(self.page.locator(f"[data-done={lesson}]")).to_be_visible()

    def solve(self, exercise, name):
        expect(self.page.locator(f"[data-exercise={exercise['id']}]")).to_be_attached()
        if exercise["type"] == "play_hand":
            return self.play(exercise["cues"], name)
        self.look(name)
        if exercise["type"] == "choose_move":
            self.make(exercise["answers"][0])
        for selector in taps_for(exercise):
            self.touch_at(selector)
        expect(self.speech).to_have_attribute("data-speech", "true")
        return self.look(f"{name}-why")

    def play(self, cues, name):
        onward = self.page.locator("[data-next]")
        for cue in cues:
            asked = self.page.locator(f"[data-prompt^='{cue['id']}.']")
            expect(asked.or_(onward)).to_be_attached()
            if onward.count():
                self.go_on()
            expect(asked).to_be_attached()
            self.look(f"{name}-{cue['id']}")
            self.make(cue["action"])
        finale = self.page.locator("[data-finale]")
        while not onward.count():
            expect(onward.or_(finale).first).to_be_attached()
            self.page.evaluate("document.querySelector('[data-finale]')?.click()")
        if self.result.count():
            self.touch_at("[data-seen]")
        expect(self.speech).to_have_attribute("data-speech", "true")
        self.look(f"{name}-why")

    def make(self, action):
        if action["type"] == "discard":
            self.discard(action["tile"])
        elif action["type"] == "stake":
            self.answer(self.page.locator(f"[data-stake='{action['points']}']"))
        else:
            self.press(f"kong-{action['style']}" if action["type"] == "kong" else action["type"])
        if self.panel("sure").count():
            self.prompt()
            self.touch_at("[data-sure]")


def taps_for(exercise):
    match exercise:
        case {"type": "find_tiles", "answer": tiles}:
            return [f"[data-key='{tile}']" for tile in tiles]
        case {"type": "pick_answer", "answer": option} | {"type": "count_value", "score": {"value": option}}:
            return [f"[data-option='{option}']"]
        case {"type": "hear_phrases", "phrases": phrases, "tiles": tiles}:
            return [f"[data-phrase='{phrase}']" for phrase in phrases + tiles]
        case {"type": "break_wall", "seat": seat, "stack": stack}:
            return [f"[data-side='{seat}']", f"[data-stack='{stack}']"]
        case {"type": "judge_win", "score": score}:
            return [f"[data-option={'yes' if score else 'no'}]"]
        case {"type": "name_waits", "waits": waits}:
            return [*(f"[data-key='{wait['tile']}']" for wait in waits), "[data-check]"]
        case {"type": "name_payments", "payments": payments, "options": options}:
            owed = {seat: options.index(-gain) for seat, gain in enumerate(payments) if gain <= 0}
            return [
                *(f"[data-payer='{seat}'] label >> nth={at}" for seat, at in owed.items()),
                "[data-check]",
            ]
    return []
