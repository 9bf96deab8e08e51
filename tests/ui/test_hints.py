import pytest

from game import Game
from game.render.colours import BLUE
from game.rules.delve import goal
from game.ui import launch
from game.ui.hints.lessons import HINTS
from game.ui.settings import Settings
from tools.gallery.walk import walk


@pytest.fixture
def newcomer(hands):
    hands.app.hinting = True
    return hands


def shown(hands):
    guide = hands.play.guide
    return guide.hint.id if guide.box else None


def test_each_hint_is_one_short_sentence_with_an_id_of_its_own():
    assert len({hint.id for hint in HINTS}) == len(HINTS)
    assert all(len(hint.words) < 105 and hint.words.count(".") == 1 for hint in HINTS)


def test_there_are_none_unless_asked_for(hands, begin):
    begin()
    assert not shown(hands) and not hands.offered("hint-done")


def test_delves_are_taught_by_playing_them_and_no_button_or_figure_is_covered(newcomer, begin):
    lessons = {"move", "goal", "stance", "undo", "door", "fight", "dice", "search", "leave"}
    game, met = begin(rooms=2), set()
    for _ in range(300):
        if met >= lessons:
            break
        if game.over:
            game = begin(seed=game.header.seed + 1, rooms=2)
        if (hint := shown(newcomer)) and not newcomer.app.dialogs:
            assert hint not in newcomer.app.settings.hints_seen
            met.add(hint)
            box, table = newcomer.play.guide.box, newcomer.play.table
            others = [spot for spot in newcomer.app.spots if spot.action and not spot.id.startswith("hint")]
            assert not [spot.id for spot in others if spot.rect.colliderect(box)]
            assert not any(box.collidepoint(table.pixel(f.square)) for f in game.view().figures.values())
        newcomer.key("p") if goal.fighting(game.view()) else newcomer.take_a_gesture()
    assert met >= lessons
    assert len(met - set(Settings.load().hints_seen)) <= 2  # The last, and one that it may have cut in on.


def test_a_click_on_its_words_goes_to_the_board(newcomer, begin):
    begin()
    assert newcomer.app.under(newcomer.play.guide.box.move(20, 20).topleft) is None


def test_hints_are_dismissed_switched_off_and_brought_back(newcomer, begin):
    begin()
    first = shown(newcomer)
    newcomer.click("hint-done")
    assert not shown(newcomer) and Settings.load().hints_seen == [first]
    newcomer.take_a_gesture()
    assert shown(newcomer) not in (None, first)
    newcomer.click("hints-off")
    assert not shown(newcomer) and not Settings.load().hints
    for spot in ("menu", "settings", "hints-again", "close"):
        newcomer.click(spot)
    assert shown(newcomer) and Settings.load().hints_seen == []


@pytest.mark.parametrize(
    ("game", "first"), [("castle", "castle-move"), ("guild", "guild-turn"), ("table", "map-lay")]
)
def test_every_game_greets_a_newcomer(newcomer, game, first):
    launch.begin(newcomer.app, Game.new(game, seed=1))
    newcomer.settle()
    while game == "castle" and newcomer.play.game.prompt.kind != "turn":
        newcomer.key("p")
    assert shown(newcomer) == first
    newcomer.click("replay")
    assert shown(newcomer) == "replay"


def test_the_replays_hint_rings_the_whole_of_a_campaigns_timeline(hands):
    walk(hands, "@hint:replay, @guild-later, replay")
    track = next(spot.rect for spot in hands.app.spots if spot.id == "timeline")
    screen = hands.app.window.get_surface()
    assert [screen.get_at((x, track.centery))[:3] for x in (track.left - 2, track.right + 1)] == [BLUE] * 2
