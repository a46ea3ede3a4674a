import pytest
from playwright.sync_api import expect

from tests.browser.player import KEEP_PYODIDE, PATH

IS_FROM_SNAPSHOT = "Boolean(pyodide._api.config._loadSnapshot)"
# As a failing disk would: the length and the headers stay as they were.
OVERWRITE_THE_MIDDLE = """async ([cacheName, pattern]) => {
    const cache = await caches.open(cacheName);
    const keys = (await cache.keys()).filter(({ url }) => new RegExp(pattern).test(url));
    for (const key of keys) {
        const response = await cache.match(key);
        const bytes = new Uint8Array(await response.arrayBuffer());
        bytes.fill(65, bytes.length * 0.2, bytes.length * 0.3);
        await cache.put(key, new Response(bytes, { headers: response.headers }));
    }
    return keys.length;
}"""


def damage(player, pattern):
    return player.page.evaluate(OVERWRITE_THE_MIDDLE, [f"pegs:/{PATH}", pattern])


@pytest.mark.cached
def test_each_kind_of_damage_heals_unprompted(visit, host, new_context, errors):
    host.headers["Cache-Control"] = "no-store"  # so that there is no second copy to heal from
    context = new_context()
    context.add_init_script(KEEP_PYODIDE)
    player = visit(context=context)
    page = player.page
    player.tap("d2-d4")
    page.wait_for_selector("html[data-snapshot]")
    assert not page.evaluate(IS_FROM_SNAPSHOT)

    assert damage(player, r"asm\.|/interpreter-|library-|app/game-|european-|index\.html") == 7
    player.reload().wait_until_cached().shows(pegs=31)
    assert page.evaluate(IS_FROM_SNAPSHOT)
    errors[:] = [error for error in errors if "MIME type" not in error]  # of the deflated script

    host.stop()
    assert damage(player, r"snapshot-\w+$") == 1
    player.reload().tap("f3-d3")
    assert not page.evaluate(IS_FROM_SNAPSHOT)
    page.wait_for_selector("html[data-offline=ready][data-snapshot]")

    assert damage(player, "european-") == 1
    player.reload().shows(pegs=30)
    assert page.evaluate(IS_FROM_SNAPSHOT)
    expect(page.locator("html")).to_have_attribute("data-offline", "failed")
