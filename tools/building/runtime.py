"""The files of PyScript and Pyodide that the site serves itself, and their licences."""

import json
from pathlib import Path
from typing import Any

from tools.building import NODE_MODULES, ROOT, Files

PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
PYODIDE = NODE_MODULES / "pyodide"
# PyScript and its plugins. A change to this set makes every player download the runtime again.
CHUNKS = (
    "core", "core-*", "error-*", "deprecations-manager-*", "donkey-*",
    "py-editor-*", "py-game-*", "py-terminal-*",
)  # fmt: skip
WASM, ENTRY, SNAPSHOT_WORKER = "pyodide.asm.wasm", "interpreter.js", "snapshot-worker.js"


def runtime_files(site: Path) -> Files:
    chunks = [path for pattern in CHUNKS for path in (PYSCRIPT / "dist").glob(f"{pattern}.js")]
    return {
        **{path.name: path.read_bytes() for path in sorted(chunks)},
        # Renamed, because many hosts send .mjs as text, which browsers refuse to run.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        WASM: (PYODIDE / WASM).read_bytes(),
        **{name: (site / "boot" / name).read_bytes() for name in (ENTRY, SNAPSHOT_WORKER)},
    }


def lock_file() -> dict[str, Any]:
    """Pyodide's index of packages, with none in it."""
    return {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }


def licences() -> bytes:
    parts = [("Peg Solitaire", (ROOT / "LICENSE").read_text("utf-8"))]
    # PyScript's bundle contains its own dependencies, so all of them are credited.
    for path, package in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        if path and not package.get("dev"):
            texts = sorted(
                p for p in (ROOT / path).iterdir() if p.name.upper().startswith("LICENSE")
            )
            title = f"{path.removeprefix('node_modules/')} {package['version']}"
            parts.append((title, texts[0].read_text("utf-8") if texts else package["license"]))
    # Pyodide's package comes without these.
    for path in sorted((ROOT / "tools" / "building" / "licences").iterdir()):
        parts.append((path.stem, path.read_text("utf-8")))
    return "\n\n".join(f"{'=' * 72}\n{title}\n\n{text.strip()}" for title, text in parts).encode()
