"""Scripts through esbuild and styles through Lightning CSS, for the oldest supported browsers."""

import json
from pathlib import Path

from tools.building import BuildError, node

OLDEST_BROWSERS = {"Chrome": "112", "Firefox": "121", "Safari": "16.4"}
SCRIPTS = ("boot/look.js", "boot/start.js", "sw.js")
MODULES = INTERPRETER, SNAPSHOT_WORKER = "boot/interpreter.js", "boot/snapshot-worker.js"
BROWSER_CHECK = "boot/browser-check.js"
# Inlined in the first response: only what shows before Python arrives.
FIRST_STYLES = ("base", "board", "frame", "game")

Bundles = dict[str, str]  # by the path of the source, within site/


def bundle(site: Path) -> Bundles:
    browsers = [f"{name.lower()} {version}" for name, version in OLDEST_BROWSERS.items()]
    syntax = [browser.replace(" ", "") for browser in browsers]
    job = {
        "site": str(site),
        "scripts": {**dict.fromkeys(SCRIPTS + MODULES, syntax), BROWSER_CHECK: ["es5"]},
        "modules": MODULES,
        "styles": sorted(path.relative_to(site).as_posix() for path in site.glob("style/**/*.css")),
        "browsers": browsers,
    }
    printed = node.run("node", str(Path(__file__).with_name("bundle.mjs")), json.dumps(job))
    return dict(json.loads(printed))


def stylesheet(bundles: Bundles, *names: str) -> str:
    return "".join(bundles[f"style/{name}.css"] for name in names)


def later_styles(bundles: Bundles) -> str:
    """All of style/later/, which arrives with Python: the shared sheets, then the rest by name."""
    known = {f"style/{name}.css" for name in (*FIRST_STYLES, "embedding")}
    others = [path for path in bundles if path.endswith(".css") and path not in known]
    if strays := [path for path in others if not path.startswith("style/later/")]:
        raise BuildError(f"Move site/{strays[0]} to site/style/later/, or add it to FIRST_STYLES.")
    others.sort(key=lambda path: Path(path).stem not in ("pages", "sheets"))
    return "".join(bundles[path] for path in others)
