"""The screens that the client is made for, and pictures of them."""

from pathlib import Path

PHONE = (390, 664)
TALL_PHONE = (390, 844)
SMALL_PHONE = (360, 600)
LANDSCAPE = (844, 340)
SMALLEST = (320, 568)
SMALLEST_SIDEWAYS = (568, 320)
DESKTOP = (1280, 800)
SIZES = {"phone": PHONE, "small": SMALL_PHONE, "landscape": LANDSCAPE, "desktop": DESKTOP}

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"


def resize(page, size):
    if tuple(page.viewport_size.values()) != size:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.wait_for_function(f"() => document.documentElement.clientWidth === {size[0]}")
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def shoot(page, name, **options):
    """Save the page for a person to look at, as screenshots/NAME-WIDTHxHEIGHT.png."""
    size = page.viewport_size
    page.screenshot(
        path=SCREENSHOTS / f"{name}-{size['width']}x{size['height']}.png", animations="disabled", **options
    )
