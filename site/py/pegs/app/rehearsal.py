"""A short game played out of sight, so that the player's first jump is as quick as the rest.

Chromium optimises the interpreter for the code it has run so far. Other code makes it compile the
interpreter again, and the tap that meets such code takes several times as long.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from pegs.app.page import Look, Page
from pegs.app.session import Session
from pegs.catalog import TRIANGLE
from pegs.saves.store import MemoryStorage, Store
from pegs.view.scene import Scene


class _UnseenPage:
    """Ignores everything but painting."""

    def __init__(self, paint: Callable[[Scene], None]) -> None:
        self._paint = paint

    def paint(self, scene: Scene, look: Look) -> None:
        self._paint(scene)

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *_, **__: None


async def rehearse(paint: Callable[[Scene], None]) -> None:
    page = cast(Page, _UnseenPage(paint))
    session = Session(page, Store(MemoryStorage(), page.notify))
    session.show_board(TRIANGLE)
    while jumps := session.activity.scene().game.legal_jumps:
        for hole in (jumps[0].source, jumps[0].target):
            await asyncio.sleep(0)  # the player's own taps go first
            session.press(hole)
            session.tap(hole)
    session.press("undo")
    session.act("undo")
