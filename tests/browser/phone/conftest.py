"""The phone edition, built once, on a static host under a path of its own."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from filelock import FileLock

from benchmarks.static_site import WATCH_WORKER, StaticHost, build_site
from tests.browser.conftest import PATIENCE_MS, REPORT_VIOLATIONS
from tests.browser.screens import PHONE


@pytest.fixture(scope="session")
def site(built_client, tmp_path_factory):
    """Built once for all workers of pytest-xdist, unless ZHANIAO_SITE names one."""
    if "ZHANIAO_SITE" in os.environ:
        return Path(os.environ["ZHANIAO_SITE"])
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "edition.json").exists():
            build_site(folder)
    return folder


@pytest.fixture
def host(site, tmp_path):
    with closing(StaticHost(shutil.copytree(site, tmp_path / "site"))) as opened:
        yield opened


@pytest.fixture
def new_phone(browser, host, faults):
    """Opens a page, yet to be pointed anywhere, in a browser of its own. `options` go to its context."""

    def opened(**options):
        size = {"width": PHONE[0], "height": PHONE[1]}
        touch = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        context = contexts.enter_context(
            browser.new_context(viewport=size, locale="zh-CN", **touch | options)
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS + WATCH_WORKER)
        context.on("page", faults.watch)
        return context.new_page()

    with ExitStack() as contexts:
        yield opened
    faults.seen = [fault for fault in faults.seen if not fault.startswith(f"foreign request: {host.url}")]
