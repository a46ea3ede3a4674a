"""A finger sees its peg lift or jump as it lands on the glass. Nothing is played until it lifts."""

from pyscript import window

from pegs.app.session import Session
from web.board_view import BoardView
from web.dom import Element, Event, listen, plain


class Touch:
    """Listens to touch events, which keys, mice and simulated clicks do not send."""

    def __init__(self, view: BoardView, session: Session) -> None:
        self._view, self._session = view, session
        self._has_mouse = window.matchMedia("(any-pointer: fine)")
        listen(view.stage, "touchstart", self._on_start, passive=True)
        listen(view.stage, "touchend", self._on_end)
        listen(view.stage, "touchcancel", lambda _: session.cancel_press())

    def _on_start(self, event: Event) -> None:
        if event.touches.length > 1:
            self._session.cancel_press()
        elif (hole := self._view.hole_of(event.target)) is not None:
            self._session.press(hole)

    def _on_end(self, event: Event) -> None:
        if (hole := self._session.pressed) is None:
            return
        button = self._view.buttons[hole]
        if not (event.cancelable and _is_near(button, event.changedTouches.item(0))):
            self._session.cancel_press()
            return
        event.preventDefault()  # or a click would follow, and tap again
        self._session.tap(hole)
        if self._has_mouse.matches:  # and so keys: they go on from here, as after a click
            button.focus(plain({"preventScroll": True, "focusVisible": False}))


def _is_near(button: Element, finger: Event) -> bool:
    """With some slack, since browsers give a touch beside a button to that button."""
    box = button.getBoundingClientRect()
    away = abs(finger.clientX - box.x - box.width / 2), abs(finger.clientY - box.y - box.height / 2)
    return bool(max(away) < box.width)
