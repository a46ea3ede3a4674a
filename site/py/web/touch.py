"""A finger sees its jump or undo as it lands on the glass. Nothing is played until it lifts."""

from math import dist

from pyscript import window

from pegs.app.session import Session
from pegs.view.layout import Point
from web.board_view import BoardView
from web.dom import Event, by_id, listen, plain

SLID_OFF_PX = 20


class Touch:
    """Listens to touch events, which keys, mice and simulated clicks do not send."""

    def __init__(self, view: BoardView, session: Session) -> None:
        self._view, self._session = view, session
        self._has_mouse = window.matchMedia("(any-pointer: fine)")
        self._landed: Point = (0, 0)
        for area in (view.stage, by_id("undo"), by_id("redo")):
            listen(area, "touchstart", self._on_start)
            listen(area, "touchend", self._on_end)
            listen(area, "touchcancel", lambda _: session.cancel_press())

    def _on_start(self, event: Event) -> None:
        self._landed = _place(event)
        self._session.cancel_press()
        # A touch that stops a coasting page is no tap. Only an active listener can tell it apart.
        if event.touches.length > 1 or not event.cancelable:
            return
        if action := event.currentTarget.getAttribute("data-action"):
            self._session.press(action)
        elif (hole := self._view.hole_of(event.target)) is not None:
            self._session.press(hole)

    def _on_end(self, event: Event) -> None:
        if (pressed := self._session.pressed) is None:
            return
        if not event.cancelable or dist(_place(event), self._landed) > SLID_OFF_PX:
            self._session.cancel_press()
            return
        event.preventDefault()  # or a click would follow, and tap again
        if self._has_mouse.matches:  # and so keys: they go on from here, as after a click
            button = event.target.closest("button")
            button.focus(plain({"preventScroll": True, "focusVisible": False}))
        if isinstance(pressed, str):
            self._session.act(pressed)
        else:
            self._session.tap(pressed)


def _place(event: Event) -> Point:
    finger = event.changedTouches.item(0)
    return finger.clientX, finger.clientY
