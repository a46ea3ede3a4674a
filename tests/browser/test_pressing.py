"""What a finger or a mouse button sees between going down and coming up."""

import time

import pytest
from playwright.sync_api import expect

NOTE_ANIMATIONS = """() => {
    const animate = Element.prototype.animate;
    window.animated = 0;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        queueMicrotask(() => (animated += animation.playState !== "idle"));  // not a warm-up
        return animation;
    };
}"""
UNDO_UNDER_THE_FINGER = """() => {
    document.body.style.height = "50000px";
    undo.style.cssText = "position: fixed; top: 0; left: 0; z-index: 1";
    undo.addEventListener("pointerdown", () => (window.touchedUndo = true));
}"""


class Finger:
    def __init__(self, player):
        self.player = player
        self.devtools = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *places):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, *holes):
        self.send("touchStart", *map(self.player.centre, holes))

    def down_on(self, control):
        box = self.player.page.locator(f"#{control}").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.send("touchStart", (x, y))
        return x, y

    def move(self, hole):
        self.send("touchMove", self.player.centre(hole))

    def flick(self):
        """Stamped here, so that a busy machine cannot slow the finger down."""
        began = time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
            points = [] if kind == "touchEnd" else [{"x": 2, "y": 600 - 100 * step}]
            touch = {"type": kind, "touchPoints": points, "timestamp": began + step / 100}
            self.devtools.send("Input.dispatchTouchEvent", touch)

    def up(self):
        self.send("touchEnd")


class Mouse:
    def __init__(self, player):
        self.player, self.up = player, player.page.mouse.up

    def down(self, hole):
        self.move(hole)
        self.player.page.mouse.down()

    def move(self, hole):
        self.player.page.mouse.move(*self.player.centre(hole))


def marks(player, hole, attribute):
    expect(player.hole(hole)).to_have_attribute(attribute, "")


@pytest.mark.parametrize("kind", [Finger, Mouse])
def test_a_press_shows_the_jump_and_letting_go_plays_it(visit, kind):
    player = visit(has_touch=kind is Finger)
    hand, stored = kind(player), player.stored()
    hand.down("d6")
    marks(player, "d4", "data-target")
    hand.up()
    player.says("d6 selected", "#status")

    player.hole("d4").evaluate("hole => hole.style.touchAction = 'none'")  # nothing to scroll
    hand.down("d4")
    player.shows(pegs=31)
    hand.move("g4")
    hand.up()
    player.shows(pegs=32)
    marks(player, "d6", "data-selected")

    player.page.evaluate(NOTE_ANIMATIONS)
    hand.down("d4")
    player.shows(pegs=31)
    player.page.wait_for_timeout(1200)  # so long that a browser may send no click
    assert player.stored() == stored
    hand.up()
    player.says("31 pegs left", "#status")
    assert player.page.evaluate("animated") == 2  # the peg and its capture, begun once
    assert player.stored() != stored


def test_the_system_a_second_finger_or_a_scroll_calls_a_press_off(visit):
    player = visit(has_touch=True)
    finger, stored = Finger(player), player.stored()
    player.tap("d2")
    for interrupt, end in (
        (lambda: finger.send("touchCancel"), lambda: None),
        (lambda: finger.down("d4", "b5"), finger.up),
        (lambda: finger.move("d1"), finger.up),
    ):
        finger.down("d4")
        player.shows(pegs=31)
        interrupt()
        player.shows(pegs=32)
        end()
    assert player.page.evaluate("scrollY") > 0
    assert player.stored() == stored


def test_a_touch_beside_the_holes_does_not_play_what_the_mouse_holds(visit):
    player = visit()  # a laptop's touch screen
    finger, stored = Finger(player), player.stored()
    player.tap("d2")
    Mouse(player).down("d4")
    player.shows(pegs=31)
    finger.send("touchStart", (player.centre("a3")[0], player.centre("c1")[1]))
    finger.up()
    player.shows(pegs=32)
    assert player.stored() == stored


def test_a_touch_on_undo_or_redo_shows_one_step_and_lifting_takes_it(visit):
    player = visit(has_touch=True)
    finger = Finger(player)
    player.tap("d2-d4 f3-d3")
    for control, left in (("undo", 31), ("undo", 32), ("redo", 31), ("redo", 30)):
        stored = player.stored()
        finger.down_on(control)
        player.shows(pegs=left)
        assert player.stored() == stored
        finger.up()
        player.page.wait_for_timeout(150)  # for any click that follows
        player.says(f"{left} pegs left", "#status")
        assert player.stored() != stored


def test_a_scroll_that_begins_on_undo_takes_nothing_back(visit):
    player = visit(has_touch=True)
    finger = Finger(player)
    player.tap("d2-d4")
    stored = player.stored()
    x, y = finger.down_on("undo")
    player.shows(pegs=32)
    finger.send("touchMove", (x, y - 120))
    player.shows(pegs=31)
    finger.up()
    player.page.wait_for_function("() => scrollY > 0")
    assert player.stored() == stored


def test_a_touch_that_stops_a_coasting_page_takes_nothing_back(visit):
    player = visit(has_touch=True)
    finger = Finger(player)
    player.tap("d2-d4")
    stored = player.stored()
    player.page.evaluate(UNDO_UNDER_THE_FINGER)
    finger.flick()
    player.page.wait_for_function("() => scrollY > 600")
    finger.down_on("undo")
    finger.up()
    player.page.wait_for_timeout(150)
    assert player.page.evaluate("touchedUndo")
    assert player.stored() == stored


def test_a_touch_is_one_tap_and_keys_go_on_from_it(visit):
    player = visit()  # a laptop's touch screen
    finger = Finger(player)
    for hole, selected in (("d2", "d2"), ("d2", ""), ("b4", "b4"), ("c4", ""), ("d2", "d2")):
        finger.down(hole)
        finger.up()
        player.page.wait_for_timeout(150)  # for any click that follows
        assert player.holes("[data-selected]") == selected
    assert (player.holes(":focus"), player.holes(":focus-visible")) == ("d2", "")
    for key in ("l", "Enter"):
        player.page.keyboard.press(key)
    player.shows(pegs=31)


def test_a_finger_that_slides_without_scrolling_must_lift_near_its_hole(visit):
    """Chromium says that such a touch is no tap. Other browsers may leave that to the page."""
    player = visit(has_touch=True)
    player.tap("d2")
    for lifts_on, left in (("f4", 32), ("d4", 31)):
        for kind, hole in (("touchstart", "d4"), ("touchend", lifts_on)):
            x, y = player.centre(hole)
            fingers = [{"identifier": 0, "clientX": x + 15, "clientY": y}]
            player.hole("d4").dispatch_event(kind, {"touches": fingers, "changedTouches": fingers})
        player.shows(pegs=left)
    player.says("31 pegs left", "#status")


def test_a_simulated_click_is_one_tap_whatever_comes_before_it(visit):
    """Screen readers differ in the pointer events that they send."""
    player = visit(has_touch=True)
    for pointer, jump, left in (("", "d2-d4", 31), ("mouse", "f3-d3", 30), ("touch", "e1-e3", 29)):
        for hole in jump.split("-"):
            for kind in ("pointerdown", "pointerup") if pointer else ():
                player.hole(hole).dispatch_event(kind, {"pointerType": pointer, "isPrimary": True})
            player.hole(hole).dispatch_event("click")
        player.says(f"{left} pegs left", "#status")
        assert player.holes("[data-selected]") == ""
