"""Measures the page in Chromium: `python build.py bench`. docs/performance.md has the method."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, Playwright

from tools.building.browsers import installed_chromium

NOTE_READY = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { attributeFilter: ["data-state"], subtree: true });
"""


@contextmanager
def new_profile(playwright: Playwright, slowdown: int = 1) -> Iterator[Page]:
    """A browser of its own, with the disk caches that a private window would lack."""
    with tempfile.TemporaryDirectory() as profile, opened(playwright, profile, slowdown) as page:
        yield page


@contextmanager
def opened(playwright: Playwright, profile: str, slowdown: int) -> Iterator[Page]:
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=installed_chromium(),
        viewport={"width": 360, "height": 640},
        device_scale_factor=2,
        has_touch=True,
    )
    context.set_default_timeout(180_000)
    context.add_init_script(NOTE_READY)
    page = context.pages[0]
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.wait_for_timeout(1500)  # the browser's own start is no part of any page's
    yield page
    context.close()


def seconds_to_ready(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    page.wait_for_selector("html[data-state=ready]", state="attached")
    return float(page.evaluate("readyAt")) / 1000


def wait_until_cached(page: Page) -> None:
    page.wait_for_selector("html[data-offline=ready][data-snapshot=ready]")
    page.wait_for_timeout(1500)  # the browser writes its own code cache meanwhile


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]
