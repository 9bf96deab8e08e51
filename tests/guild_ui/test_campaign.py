"""A whole campaign in the window: its set-up, chapters, end and card in the library."""

from random import Random

import pytest

from game import Game, folders
from game.session.simulate import play_out
from game.ui import launch
from game.ui.guild.ending import FinalStandings
from game.ui.guild.homecoming import Homecoming
from tests.guild_ui.campaigns import at_venture, until
from tools import monkey


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    game = Game.new("guild", seed=1, turns=3, rooms=2, quests="cellars,cellars,cellars")
    play_out(game)
    game.save_as(path := tmp_path_factory.mktemp("campaign") / "Three turns.dungeon")
    game.close()
    return path


@pytest.fixture
def game(hands, played):
    folders.saves().mkdir(parents=True, exist_ok=True)
    (path := folders.saves() / played.name).write_bytes(played.read_bytes())
    launch.open_path(hands.app, path)
    hands.settle()
    return hands.play.game


def test_the_set_up_page_begins_the_campaign_that_it_shows(hands):
    hands.key("g")
    for spot in ("add-guild", "add-guild", "add-guild", "evil:1", "evil:2", "remove:0", "name:0"):
        hands.click(spot)
    hands.type("Fang")
    hands.key("return")
    assert not hands.offered("evil:2")  # The map has two lairs.
    for spot in (
        "Turns:6",
        "Rivals:2",
        "readings",
        "Quests in each city:4",
        "more",
        "Guile search:On",
        "begin",
    ):
        hands.click(spot)
    s = hands.play.game.view()
    assert [guild.evil for guild in s.guilds.values()] == [False, True, True]
    assert (s.called["guild-2"], s.terms.turns, len(s.rivals), len(s.slots)) == ("Fang", 6, 2, 16)
    assert hands.play.game.header.options["guile"]


def test_three_turns_by_the_main_button_and_the_bot(hands, show):
    game, told = show(Game.new("guild", seed=4, turns=3, rooms=2, quests="cellars,cellars,cellars")), []
    for _ in range(200):
        if isinstance(hands.app.top, FinalStandings):
            break
        if isinstance(hands.app.top, Homecoming):
            told.append(hands.app.top.title)
            hands.key("return")
        elif hands.app.dialogs:  # A warning, which is overruled.
            hands.click("anyway")
        else:
            hands.key("j" if game.view().venture else "return")
    assert isinstance(hands.app.top, FinalStandings)
    assert game.view().season == 3
    assert len(told) == game.view().ventures >= 2


def test_the_end_screen_names_the_winner_and_offers_no_next_quest(hands, game):
    s = game.view()
    assert hands.app.top.title == f"{s.called[s.winners[0]]} wins"
    assert hands.offered("again")
    assert not hands.offered("next-quest")


def test_chapters_are_listed_hovered_and_jumped_to(hands, game):
    hands.key("escape")
    openings = hands.play.match.chapters.openings
    assert [o.title for o in openings if not o.depth] == ["The founding", "Turn 1", "Turn 2", "Turn 3"]
    ventures = [o for o in openings if o.depth]
    assert len(ventures) == game.view().ventures
    hands.click("chapters")
    hands.click(f"chapter:{ventures[1].step}:1")
    assert game.view().venture.number == 2
    assert hands.offered("toggle") and hands.offered("play-on")
    hands.click(f"opening:{ventures[0].step}:1")
    assert game.view().venture.number == 1
    hands.move(next(spot for spot in hands.app.spots if spot.id == "timeline").rect.move(1, 0).midleft)
    assert hands.spot("timeline").tip().title == "The founding"


def test_chapters_open_on_the_real_dice_before_the_founding(hands, show):
    show(until(Game.new("guild", seed=1, dice="table"), lambda s, prompt: s.agenda))
    hands.play.match.seek(0)
    hands.click("chapters")
    assert hands.app.top.title == "Chapters"


def test_trails_keep_to_their_own_dungeon_and_the_graph_follows_worth(hands, game):
    end = game.view().worth("guild-1")
    hands.key("escape")
    for key in "ttguu":
        hands.key(key)
    hands.key("home")
    transport = hands.play.transport
    assert transport.unit == "Chapter"
    for step in range(0, game.steps, 9):
        hands.play.match.seek(step)
        hands.app.frame(0)
        s = game.view()
        floor = {square for piece in s.pieces.values() for square in piece.squares}
        assert floor.issuperset(transport.outline.trail("hero-1", step, 120, step))
    assert transport.outline.fortunes[-1][1][0].gold == end


def test_a_branch_has_its_own_chapters(hands, game):
    hands.key("escape")
    match = hands.play.match
    first = next(o for o in match.chapters.openings if o.depth)
    match.jump(first.step)
    until(game, lambda s, prompt: prompt.kind == "turn")
    match.jump(game.step)
    hands.settle()
    hands.key("h")
    hands.click("give-up")
    assert [o.title for o in match.chapters.openings if not o.depth] == ["The founding", "Turn 1"]


def test_the_library_tells_the_turn_of_a_campaign_in_town(hands):
    game = until(Game.new("guild", seed=1), lambda s, prompt: prompt.kind == "muster")
    folders.saves().mkdir(parents=True, exist_ok=True)
    game.save_as(folders.saves() / "Resting.dungeon")
    game.close()
    hands.key("l")
    assert hands.app.screen.listed[0].digest.when == "Turn 1 of 12"


def test_a_map_cannot_be_exported_before_the_first_venture(hands, show):
    show(Game.new("guild", seed=1))
    hands.click("menu")
    hands.click("export")
    assert (hands.offered("export.png"), hands.offered("export.dungeon")) == (False, True)


def test_random_input_on_the_board_breaks_nothing(hands, show):
    game, random = show(at_venture("road")), Random(3)
    start, play = len(game.history.steps), hands.play
    for _ in range(80):
        monkey.one_input(hands, random)
        if hands.app.top is play and play.match.replaying:  # A replay would take all the rest.
            hands.key("end")
            hands.key("r")
    assert len(game.history.steps) > start
    assert monkey.goes_home(hands)
