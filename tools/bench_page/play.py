"""The `play` part: taps, then whether memory grows."""

from playwright.sync_api import Page, Playwright

from tools.bench_page import new_profile, seconds_to_ready, taps, wait_until_cached
from tools.building import Files
from tools.hosts import Host

JUMP_AND_UNDO = """async (times) => {
  for (let done = 0; done < times; done++) {
    for (const target of ['[data-hole="d2"]', '[data-hole="d4"]', "#undo"]) {
      document.querySelector(target).click();
    }
    if (done % 50 === 0) await new Promise(requestAnimationFrame);
  }
}"""


def report(playwright: Playwright, site: Files) -> None:
    taps.report(playwright, site)
    host = Host(site)
    with new_profile(playwright) as page:
        seconds_to_ready(page, host.url)
        wait_until_cached(page)
        for times, label in ((500, "after 500 to warm up"), (10_000, "after 10,000 more")):
            page.evaluate(JUMP_AND_UNDO, times)
            print(f"Jumps and undos, {label}: {_memory(page)}")
    host.stop()


def _memory(page: Page) -> str:
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):  # Python's objects are freed only after their JavaScript proxies are
        devtools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(400)
    wasm = page.evaluate("pegsBoot.memoryBytes()") / 1e6
    script = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    return f"WebAssembly {wasm:.1f} MB, JavaScript {script:.1f} MB, {nodes} nodes"
