"""The few DOM idioms that the other modules share."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

Element = Any
Event = Any
root: Element = document.documentElement
boot: Any = window.pegsBoot  # what the start-up script offers to Python
_JSON = window.JSON


def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(target: Element, event: str, handler: Callable[[Event], object]) -> None:
    """For the life of the page. A proxy made for each event would leak."""
    target.addEventListener(event, create_proxy(handler))


def plain(value: object) -> Any:
    """The same data as plain JavaScript objects and arrays."""
    return _JSON.parse(json.dumps(value))


def set_attributes(element: Element, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, value in new.items():
        if old.get(name) != value:
            element.setAttribute(name, value)


def focus_board() -> None:
    document.querySelector('#board [tabindex="0"]').focus(plain({"preventScroll": True}))


@contextmanager
def keeping_focus(container: Element) -> Iterator[None]:
    """While buttons are replaced, focus moves to the same button, or else stays nearby."""
    focused = document.activeElement
    had_focus = container.contains(focused)
    yield
    if had_focus:
        name, value = focused.getAttribute("data-action"), focused.getAttribute("data-value")
        buttons = list(container.querySelectorAll("[data-action]"))
        alike = [each for each in buttons if each.getAttribute("data-action") == name]
        same = [each for each in alike if each.getAttribute("data-value") == value]
        if successors := same or alike or (buttons if container.closest("dialog") else []):
            successors[0].focus(plain({"preventScroll": True}))
        elif not container.closest("dialog"):
            focus_board()
