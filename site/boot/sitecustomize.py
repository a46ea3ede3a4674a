"""Python runs this as it starts in the browser, before Pyodide's own imports."""

import gc
import sys
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader
from zipimport import zipimporter

# Slow to import, and not used until an error is printed.
POSTPONED = ("_colorize",)


class Postponer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name in POSTPONED else None
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec


def compiled_file(archive: zipimporter, name: str) -> str:
    """The usual method loads the module's code to find this out, which doubles that work."""
    ending = "/__init__.pyc" if archive.is_package(name) else ".pyc"
    return f"{archive.archive}/{archive.prefix}{name.rpartition('.')[2]}{ending}"


zipimporter.get_filename = compiled_file  # type: ignore[method-assign, assignment]
sys.meta_path.insert(0, Postponer())
gc.disable()  # start-up makes little garbage; main.py turns collection on again
