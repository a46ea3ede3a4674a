"""`build.py test`, `smoke` and `bench`: the pinned tools, and what is run with them."""

import os
import subprocess
import sys
import venv

from tools.building import ROOT, BuildError, node
from tools.building.browsers import ensure_chromium, ensure_other_browsers

ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"])


def run_checks(pytest_arguments: list[str]) -> int:
    _prepare()
    # Without stealing, one worker is dealt all the browser tests while the other stands idle.
    everything = [*LINTERS, ["pytest", "-q", "--numprocesses=2", "--dist=worksteal"]]
    steps = [["pytest", *pytest_arguments]] if pytest_arguments else everything
    return next(filter(None, map(_run, steps)), 0)


def run_smoke() -> int:
    _prepare()
    ensure_other_browsers()
    return _run(["pytest", "-v", "tests/browser/smoke.py"])


def run_benchmark(arguments: list[str]) -> int:
    _prepare()
    return _run(["tools.bench_page", *arguments])


def _prepare() -> None:
    node.install_packages()
    wanted, installed = ROOT / "requirements-dev.txt", ENVIRONMENT / "installed.txt"
    if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
        print(f"Installing the test tools in {ENVIRONMENT}…", flush=True)
        try:
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            raise BuildError("Python's venv module is needed: install python3-venv.") from None
        if _run(["pip", "install", "--quiet", "-r", str(wanted)]):
            raise BuildError(f"pip could not install {wanted.name}.")
        installed.write_bytes(wanted.read_bytes())
    ensure_chromium(PYTHON)


def _run(module_and_arguments: list[str]) -> int:
    print("$", *module_and_arguments, file=sys.stderr, flush=True)
    return subprocess.run([PYTHON, "-m", *module_and_arguments], cwd=ROOT).returncode
