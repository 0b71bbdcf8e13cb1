"""The phone edition, built once, on a static host under a path of its own."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from filelock import FileLock

from benchmarks.static_site import WATCH_WORKER, StaticHost, build_site
from tests.browser.conftest import PATIENCE_MS, ROOT
from tests.browser.screens import PHONE
from zhaniao.server.routes.client_files import FOLDER


def last_changed():
    """When a file that goes into the site was last changed."""
    patterns = (
        "web/*.*",
        "web/src/**/*",
        "web/public/**/*",
        "phone/*.*",
        "phone/licences/*",
        "src/zhaniao/**/*.*",
    )
    made = {"generated", "__pycache__"}
    paths = (path for pattern in patterns for path in ROOT.glob(pattern) if not made & set(path.parts))
    return max(path.stat().st_mtime for path in paths if FOLDER not in path.parents)


@pytest.fixture(scope="session")
def site(built_client, pytestconfig):
    """Kept from one run to the next, and built by one worker when it is stale, unless ZHANIAO_SITE names one."""
    if "ZHANIAO_SITE" in os.environ:
        return Path(os.environ["ZHANIAO_SITE"])
    folder = pytestconfig.cache.mkdir("site")
    with FileLock(f"{folder}.lock"):
        listing = folder / "edition.json"
        if not listing.exists() or listing.stat().st_mtime < last_changed():
            shutil.rmtree(folder)
            build_site(folder)
    return folder


@pytest.fixture
def host(site, tmp_path):
    with closing(StaticHost(shutil.copytree(site, tmp_path / "site"))) as opened:
        yield opened


@pytest.fixture
def new_phone(browser, host, faults, first_script):
    """Opens a page, yet to be pointed anywhere, in a browser of its own. `options` go to its context."""

    def opened(**options):
        size = {"width": PHONE[0], "height": PHONE[1]}
        touch = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        context = contexts.enter_context(
            browser.new_context(viewport=size, locale="zh-CN", **touch | options)
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(first_script + WATCH_WORKER)
        context.on("page", faults.watch)
        return context.new_page()

    with ExitStack() as contexts:
        yield opened
    faults.seen = [fault for fault in faults.seen if not fault.startswith(f"foreign request: {host.url}")]
