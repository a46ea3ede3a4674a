"""A press shows what its tap will do, and does nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegs.app.opening import open_link
from pegs.catalog import ENGLISH, TRIANGLE
from tests.fake_page import TRIANGLE_WIN, FakePage

LINKS = ["", "board=triangle", "puzzle=fireplace", "guide=5", "guide=1&stage=memory"]


def on_board(page):
    return page.scene.game, page.scene.selected


def traces(page):
    return dict(page.storage.items), len(page.spoken), len(page.events), page.celebrations


@pytest.mark.parametrize("link", LINKS)
@given(data=st.data())
def test_a_press_leaves_no_trace_and_never_shows_what_the_tap_would_not_do(link, data):
    page = FakePage(link=link)
    for _ in range(12):
        useful = [hole for jump in page.game.legal_jumps for hole in (jump.source, jump.target)]
        useful += ["undo", "redo"]
        button = data.draw(st.sampled_from([*useful * 8, *page.game.board.holes]))
        scene, before = page.scene, traces(page)
        page.session.press(button)
        shown, is_previewed = on_board(page), page.session.pressed == button
        assert traces(page) == before
        assert is_previewed == (page.scene != scene)
        if data.draw(st.integers(0, 3)) == 3:
            page.session.cancel_press()
            assert (page.scene, traces(page)) == (scene, before)
        else:
            (page.session.act if isinstance(button, str) else page.session.tap)(button)
            assert page.session.pressed is None
            assert on_board(page) == shown if is_previewed else page.game == scene.game


def test_the_last_jump_counts_only_once_it_is_tapped():
    page = FakePage(link="board=triangle")
    page.tap(TRIANGLE_WIN.removesuffix("-13"))
    page.session.press(TRIANGLE.hole("13"))
    assert (page.game.pegs_left, page.scene.record, page.celebrations) == (1, None, 0)
    assert page.reloaded().game.pegs_left == 2
    page.session.tap(TRIANGLE.hole("13"))
    assert (page.scene.record, page.celebrations) == (1, 1)


def test_an_abandoned_jump_keeps_the_redo_history():
    page = FakePage()
    page.tap("d2-d4 f3-d3")
    page.act("go_to", "0")
    page.tap("b4")
    page.session.press(ENGLISH.hole("d4"))
    page.session.cancel_press()
    page.act("redo")
    page.act("redo")
    assert page.game.cursor == 2


def test_undo_and_redo_show_their_step_and_take_it_once():
    page = FakePage()
    page.tap("d2-d4 f3-d3")
    for action, before, after in (("undo", 2, 1), ("undo", 1, 0), ("redo", 0, 1)):
        page.session.press(action)
        assert (page.game.cursor, page.reloaded().game.cursor) == (after, before)
        page.session.act(action)
        assert (page.game.cursor, page.reloaded().game.cursor) == (after, after)


def test_the_coach_answering_does_not_take_a_press_off_the_board():
    page = FakePage(link="board=triangle")
    page.tap("4")
    page.act("hint", wait=False)
    page.session.press(TRIANGLE.hole("1"))
    page.settle()
    assert page.scene.verdict.fewest == 1
    assert page.game.cursor == 1


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda session: open_link(session, "board=triangle"),
        lambda session: session.sync(),
        lambda session: session.tap(ENGLISH.hole("a3")),
        lambda session: session.act("redo"),
    ],
    ids=["another board", "another tab", "another hole", "a key"],
)
def test_an_interruption_ends_a_press(interrupt):
    page = FakePage()
    page.tap("d6")
    page.session.press(ENGLISH.hole("d4"))
    interrupt(page.session)
    assert (page.session.pressed, page.game.cursor) == (None, 0)
