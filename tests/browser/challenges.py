"""The same deal, played by tapping."""

from playwright.sync_api import expect

from tests.browser.playing import Seat

DAY = "2027-03-21"
"""Its hands of 红中 are short."""
TODAYS_DEAL = f"#/deal/hongzhong/{DAY}"

# Noon in Beijing, on a table that keeps no pauses. Longer timers are time limits, and stay.
QUICKLY_ON_THE_DAY = f"""{{
  const [now, wait] = [Date.now, setTimeout];
  const shift = Date.parse('{DAY}T04:00Z') - now();
  Date.now = () => now() + shift;
  globalThis.setTimeout = (then, ms, ...given) => wait(then, ms < 2500 ? ms / 100 : ms, ...given);
}}"""


def play_to_the_result(page):
    for _ in range(4):
        Seat(page).play_out()
        page.locator("[data-next]").tap()
        expect(page.locator("[data-result]")).to_have_count(0)
    page.locator("[data-standings]").wait_for()


def standings(page):
    """Each player's name, with their points by hand and their total."""
    rows = page.locator("[data-standings] li").all_inner_texts()
    return {name: points for name, *points in (filter(None, row.splitlines()) for row in rows)}


def link_of(page, name):
    page.locator("[data-share]").tap()
    page.get_by_role("textbox", name="链接里的名字").fill(name)
    link = page.locator("[data-link]:not([inert]) input")
    link.tap()
    return link.input_value()
