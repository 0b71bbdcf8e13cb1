"""A new version takes over whole or not at all, and only when no hand is in play."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.static_site import run_python, started
from phone.build import write_listing
from tests.browser.phone.visiting import HOST_IS_DOWN, HURRY, WIN_AT_ONCE, another_tab, deal, installed, tiles
from tests.browser.playing import Seat
from tests.browser.rooms import press, said, shown


@pytest.fixture
def publish(host, tmp_path):
    """Puts a new version on the host, in which the named files have these bytes, and gives its name."""
    site = tmp_path / "site"

    def published(changed):
        old, page = json.loads((site / "edition.json").read_bytes())["version"], site / "index.html"
        (site / "edition.json").unlink()
        page.write_bytes(page.read_bytes().replace(old.encode(), b"EDITION"))
        for name, data in changed.items():
            (site / name).write_bytes(data)
        write_listing(site)
        host.sent.clear()
        return json.loads((site / "edition.json").read_bytes())["version"]

    return published


def version(page):
    return page.locator("meta[name=edition]")


def update_waits(page):
    press(page, "phone.backup")
    expect(shown(page, "phone.update.waiting")).to_be_visible()
    press(page, "ui.close")


def test_a_new_version_waits_for_the_hand_to_end_and_keeps_the_match(new_phone, host, publish):
    page = installed(new_phone(), host.url)
    me = deal(page, hands=2, script=WIN_AT_ONCE)
    before, old = tiles(me), version(page).get_attribute("content")
    new = publish({"licences.txt": b"A later text."})

    # Closing every tab is what makes a browser replace a service worker.
    page = page.context.new_page()
    me.page.close()
    page.goto(host.url)
    update_waits(page)
    assert {name for name, _ in host.sent} - {"service-worker.js"} == {
        "edition.json",
        "index.html",
        "licences.txt",
    }
    run_python(page, HURRY)
    page.evaluate("dispatchEvent(new Event('online'))")
    page.get_by_role("link", name=said(page, "home.carry_on")).click()
    me = Seat(page)
    assert (tiles(me), version(page).get_attribute("content")) == (before, old)
    me.play_out()
    page.evaluate("location.hash = '#/'")
    expect(version(page)).to_have_attribute("content", new)
    page.get_by_role("link", name=said(page, "home.carry_on")).click()
    expect(me.result).to_be_attached()


def test_the_expert_comes_while_an_update_waits(new_phone, host, publish, tmp_path):
    page = installed(new_phone(), host.url)
    deal(page, hands=1).prompt()
    expert = (tmp_path / "site/expert/expert.bin").read_bytes()
    # The same contents, with another time in the gzip header.
    new = publish({"expert/expert.bin": expert[:4] + b"\1" + expert[5:]})
    page.goto(host.url)
    update_waits(page)
    press(page, "phone.expert.title")
    expect(shown(page, "phone.expert.updates")).to_be_visible()
    press(page, "phone.expert.download")
    expect(page.get_by_role("radio", name="高手")).to_be_attached()
    expect(version(page)).to_have_attribute("content", new)


def test_a_version_whose_files_another_tab_has_dropped_never_takes_over(new_phone, host, publish, faults):
    first = installed(new_phone(), host.url)
    deal(first, hands=1).prompt()
    old = version(first).get_attribute("content")
    publish({"licences.txt": b"The second."})
    first.goto(host.url)
    update_waits(first)
    third = publish({"licences.txt": b"The third."})
    second = another_tab(first)
    update_waits(second)
    host.close()
    faults.allow(HOST_IS_DOWN)

    press(first, "phone.backup")
    press(first, "phone.update.now")
    press(first, "phone.update.now")
    expect(shown(first, "phone.update.waiting")).to_have_count(0)
    first.reload()
    expect(version(first)).to_have_attribute("content", old)
    first.close()

    # As removing the table from the home page does. Its hand then holds up nothing.
    second.evaluate("localStorage.removeItem('zhaniao.seats'), dispatchEvent(new Event('online'))")
    expect(version(second)).to_have_attribute("content", third)


def test_python_starts_with_no_network_though_the_expert_and_another_file_are_missing(
    new_phone, host, faults
):
    page = installed(new_phone(), host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)
    page.evaluate("""async () => {
      localStorage.setItem('zhaniao.phone-expert', '{"value": true}');
      await (await caches.open((await caches.keys())[0])).delete('licences.txt', { ignoreSearch: true });
    }""")
    page.reload()
    expect(page.get_by_role("button", name=said(page, "phone.expert.title"))).to_be_visible()
    press(page, "ui.close", within=page.get_by_role("alert"))
    started(page)
    expect(page.get_by_role("alert")).to_have_count(0)
