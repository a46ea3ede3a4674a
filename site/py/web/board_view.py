"""Paints the board, touching only the holes that changed."""

from pyscript import document

from pegs.board import Board, Hole
from pegs.view.board_markup import HoleAttributes, arrows_markup, hole_attributes, stage_markup
from pegs.view.scene import Scene
from web.dom import Element, by_id, focus_board, set_attributes


class BoardView:
    scene: Scene
    buttons: list[Element]
    pegs: list[Element]
    _tab_stop: Hole
    _holes: list[HoleAttributes]
    _arrows: str | None

    def __init__(self) -> None:
        self.stage: Element = by_id("stage")
        self._board: Board | None = None
        self._drawn: object = None

    def paint(self, scene: Scene) -> None:
        board = scene.game.board
        if board is not self._board:
            self._take_over(scene)
        self.scene, drawn = scene, (scene.game, scene.selected, scene.playable, scene.marks)
        if drawn == self._drawn:
            return
        self._drawn = drawn
        holes = hole_attributes(scene)
        for button, old, new in zip(self.buttons, self._holes, holes, strict=True):
            if old != new:
                set_attributes(button, old, new)
        self._holes = holes
        self._fill_tray(scene.game.cursor)
        if (arrows := arrows_markup(scene)) != self._arrows:
            self.stage.querySelector(".arrow").innerHTML = self._arrows = arrows

    def hole_of(self, element: Element) -> Hole | None:
        button = element.closest("#board [data-hole]")
        return self.scene.game.board.hole(button.getAttribute("data-hole")) if button else None

    def make_tab_stop(self, hole: Hole) -> None:
        if hole != self._tab_stop:
            self.buttons[self._tab_stop].tabIndex = -1
            self.buttons[hole].tabIndex = 0
            self._tab_stop = hole

    def _take_over(self, scene: Scene) -> None:
        """Keeps the nodes of the first paint where it can, so that focus and presses survive."""
        self._board = board = scene.game.board
        self._tab_stop = board.default_hole
        if by_id("board").getAttribute("data-board") != board.name:
            had_focus = self.stage.contains(document.activeElement)
            self.stage.innerHTML = stage_markup(scene)
            if had_focus:
                focus_board()
        self.buttons = list(self.stage.querySelectorAll("[data-hole]"))
        self.pegs = list(self.stage.querySelectorAll(".peg"))
        self._tray: list[Element] = list(self.stage.querySelectorAll(".tray circle"))
        self._arrows = None
        self._captured: int = self.stage.querySelectorAll(".tray .full").length
        unknown: HoleAttributes = {"data-selected": "?", "data-movable": "?"}
        self._holes = [unknown] * len(self.buttons)

    def _fill_tray(self, captured: int) -> None:
        fewer, more = sorted((captured, self._captured))
        for slot in self._tray[fewer:more]:
            slot.classList.toggle("full", captured == more)
        self._captured = captured
