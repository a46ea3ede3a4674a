"""Pyodide's large files, and the licences of all that the site ships."""

import json
import os
import zlib
from typing import Any

from tools.building import CACHE, NODE_MODULES, ROOT, packages
from tools.building.files import fingerprint

PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
PYODIDE = NODE_MODULES / "pyodide"
LARGE_FILES = {"wasm": "pyodide.asm.wasm", "glue": "pyodide.asm.mjs"}


def deflated(name: str) -> bytes:
    """Many hosts compress nothing. The result is kept, since making it takes seconds."""
    content = (PYODIDE / name).read_bytes()
    kept = CACHE / "deflated" / fingerprint({name: content})
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        partial = kept.with_suffix(f".{os.getpid()}")  # another build may be doing the same
        partial.write_bytes(zlib.compress(content, 9))
        partial.replace(kept)
    return kept.read_bytes()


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
    parts.append(packages.shipped_licence())
    # Pyodide's package comes without these.
    for path in sorted((ROOT / "tools" / "building" / "licences").iterdir()):
        parts.append((path.stem, path.read_text("utf-8")))
    return "\n\n".join(f"{'=' * 72}\n{title}\n\n{text.strip()}" for title, text in parts).encode()
