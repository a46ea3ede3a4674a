from pegs.app.rehearsal import rehearse
from tests.fake_page import FakePage


def test_the_rehearsal_selects_jumps_ends_a_game_and_undoes():
    scenes = []
    page = FakePage()
    page.spawn(rehearse(scenes.append))
    page.settle()
    ended = next(scene.game for scene in scenes if scene.game.is_over)
    assert {scene.game.cursor for scene in scenes if scene.selected is not None} == set(
        range(ended.cursor)
    )
    assert scenes[-1].game == ended.undo()
