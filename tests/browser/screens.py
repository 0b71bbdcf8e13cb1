"""The screens that the client is made for, and pictures of them."""

import os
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

_RESIZED = """async (width) => {
  const frame = () => new Promise(requestAnimationFrame);
  while (document.documentElement.clientWidth !== width) await frame();
  await frame();
  await frame();
}"""


def resize(page, size):
    if tuple(page.viewport_size.values()) != size:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate(_RESIZED, size[0])


def shoot(page, name, always=False, **options):
    """With ZHANIAO_SCREENSHOTS set, save the page for a person to look at, as screenshots/NAME-WIDTHxHEIGHT.png."""
    if not (always or os.environ.get("ZHANIAO_SCREENSHOTS")):
        return
    size = page.viewport_size
    page.screenshot(
        path=SCREENSHOTS / f"{name}-{size['width']}x{size['height']}.png", animations="disabled", **options
    )
