"""How soon a tap is painted."""

import random
import time
from collections.abc import Callable
from statistics import median

from playwright.sync_api import CDPSession, Page, Playwright

from pegs.catalog import ENGLISH
from pegs.game import Game
from pegs.solver import solve
from tools.bench_page import new_profile, percentile
from tools.building import Files
from tools.hosts import Host

Times = dict[str, float]
Point = dict[str, float]
Touch = Callable[[CDPSession, Point, int], None]
FINGER, INSTANT = (3, 8), (0, 0)  # frames on the glass
# Locators are avoided throughout: they add touch listeners, which change how tasks are scheduled.
WAIT_UNTIL_CACHED = """async () => {
  while (document.documentElement.dataset.snapshot !== "ready") {
    await new Promise((done) => setTimeout(done, 200));
  }
}"""
CENTRES = """(selectors) => selectors.map((selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
})"""
# A task posted from a frame callback runs once that frame has been painted. Two are raced: a
# message may queue behind other work, and Chromium holds postTask back while a finger is down.
NOTE_TIMES = """() => {
  window.taps = [];
  addEventListener("pointerdown", ({ timeStamp }) => taps.push({ landed: timeStamp }), true);
  addEventListener("pointerup", ({ timeStamp }) => (taps.at(-1).lifted = timeStamp), true);
  const isSeen = (change) => change.target.id !== "status" && change.attributeName !== "tabindex";
  const painted = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
    scheduler.postTask(done, { priority: "user-blocking" });
  }));
  new MutationObserver(async (changes) => {
    const tap = taps.at(-1);
    if (!tap || !changes.some(isSeen)) return;
    await painted();
    tap.lastPaint = performance.now();
    tap.firstPaint ??= tap.lastPaint;
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""
BARE_PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width">
<button style="width:100%;height:98vh;touch-action:manipulation"
  onpointerup="innerText++">0</button>"""


def report(playwright: Playwright, site: Files) -> None:
    host = Host({**site, "bare.html": BARE_PAGE})
    for slowdown in (1, 4):
        for how, touch in (("synthesized", _synthesize), ("queued", _dispatch)):
            print(f"Tap to paint at {slowdown}x CPU, touches {how}")
            with new_profile(playwright, slowdown) as page:
                _measure(page, host.url, touch)
    host.stop()


def _measure(page: Page, url: str, touch: Touch) -> None:
    line = solve(Game.new(ENGLISH)).line
    holes = [f"[data-hole={ENGLISH.names[h]}]" for j in line for h in (j.source, j.target)]
    page.goto(url)
    page.evaluate(WAIT_UNTIL_CACHED)
    time.sleep(1.5)  # the browser writes its own code cache meanwhile
    page.evaluate(NOTE_TIMES)
    game = _tap(page, touch, holes, FINGER)
    _print("Holes", game)
    _print("Holes, from the finger landing", game, "landed", "firstPaint")
    _print("Undo", _tap(page, touch, ["#undo"] * len(line), FINGER))
    _print("Holes, with no time on the glass", _tap(page, touch, holes, INSTANT))
    if page.evaluate("document.querySelector('[data-stat=pegs]').textContent") != "1":
        raise RuntimeError("The taps did not play the game to its end.")
    page.goto(f"{url}bare.html")
    page.evaluate(NOTE_TIMES)
    _print("A bare JavaScript button", _tap(page, touch, ["button"] * len(line), FINGER))


def _tap(page: Page, touch: Touch, selectors: list[str], held: tuple[int, int]) -> list[Times]:
    """With a finger's uneven pauses, which cannot fall into step with the frames."""
    devtools, chance = page.context.new_cdp_session(page), random.Random(1)
    for point in page.evaluate(CENTRES, selectors):
        touch(devtools, point, chance.randint(*held))
        time.sleep(chance.uniform(0.35, 0.75))
    return list(page.evaluate("taps.splice(0)"))


def _synthesize(devtools: CDPSession, point: Point, frames: int) -> None:
    """The touch reaches the page at once, but the browser makes no click of it."""
    # The lift is sent by a 60 Hz timer and backdated, so it must fall due just before a tick.
    duration = max(0, frames * 1000 // 60 - 1)
    gesture = {**point, "duration": duration, "gestureSourceType": "touch"}
    devtools.send("Input.synthesizeTapGesture", gesture)


def _dispatch(devtools: CDPSession, point: Point, frames: int) -> None:
    """DevTools holds each end of the touch until the page has drawn a frame. That is counted."""
    landed = time.time()
    lifted = landed + frames / 60
    for kind, points, when in (("touchStart", [point], landed), ("touchEnd", [], lifted)):
        time.sleep(max(0, when - time.time()))
        event = {"type": kind, "touchPoints": points, "timestamp": when}
        devtools.send("Input.dispatchTouchEvent", event)


def _print(label: str, taps: list[Times], since: str = "lifted", until: str = "lastPaint") -> None:
    delays = [tap[until] - tap[since] for tap in taps]
    figures = f"median {median(delays):.1f}, p95 {percentile(delays, 0.95):.1f}"
    print(f"  {label}: {figures}, slowest {max(delays):.1f} ms")
