"""Sets of files held in memory: reading, naming, zipping and writing them reproducibly."""

import base64
import hashlib
import io
import shutil
import zipfile
from pathlib import Path

from tools.building import Files


def read_folder(folder: Path, pattern: str = "*") -> Files:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def fingerprint(files: Files) -> str:
    listing = "".join(name + integrity(content) for name, content in sorted(files.items()))
    return hashlib.sha256(listing.encode()).hexdigest()[:10]


def add_data(files: Files, name: str, content: bytes, ending: str = "bin") -> dict[str, object]:
    """Under a name that changes with it. Returns what the start-up script needs to fetch it."""
    path = f"{name}-{fingerprint({name.rpartition('/')[2]: content})}.{ending}"
    files[path] = content
    return {"url": path, "size": len(content)}


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980, whenever it is built
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, method, 9)
    return buffer.getvalue()
