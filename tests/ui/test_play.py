"""Through the real event loop, by posted mouse and key events."""

import secrets
from statistics import mean

import pygame
import pytest
from pygame import Vector2

from game import Game
from game.render.painter import door_card
from game.rules.delve import layout
from game.session.simulate import play_out
from game.ui.delve.placing import centre
from game.ui.home import Home
from game.ui.play.ending import Ending
from tools.gallery.walk import walk


def until(hands, wanted):
    for _ in range(400):
        if wanted():
            return
        hands.take_a_gesture()
    pytest.fail("it never came to pass")


def test_a_whole_dungeon_by_mouse_and_keys_dragging_and_rotating_a_tile(hands, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 3)
    hands.click("quick")
    game, controls = hands.play.game, hands.play.controls
    until(hands, lambda: controls.prompt.kind == "room" and len(controls.hand.rotations) > 1)

    hand = controls.hand
    wanted = next(o for o in controls.prompt.options if o.value.rotation != hand.held.value.rotation)
    start, end = hands.pixel(*centre(hand.held)), hands.pixel(*centre(wanted))
    hands.move(start)
    hands.press(start)
    hands.key("r")
    hands.move(end)
    hands.release(end)
    laid = layout.rooms(game.view())[-1]
    assert (laid.rotation, {square.cell for square in laid.squares}) == (
        wanted.value.rotation,
        set(wanted.value.shape.cells),
    )

    until(hands, lambda: game.over)
    assert isinstance(hands.app.top, Ending)
    assert Game.open(game.path, watch=True).view() == game.view()


def test_a_whole_dungeon_by_keyboard_alone(hands, begin):
    game = begin(rooms=3)
    while not game.over and hands.gestures < 400:
        onward = "x" if hands.offered("leave") else "p"
        hands.key(onward if hands.play.controls.intents else "return" if hands.play.controls.hand else "1")
    assert game.over


def test_a_default_game_takes_about_120_gestures(hands, begin):
    counts = []
    for seed in range(10):
        game = begin(seed)
        until(hands, lambda game=game: game.over)
        counts.append(hands.gestures)
    assert mean(counts) <= 125


def test_one_click_crosses_turns_and_one_undo_takes_it_back(hands, begin):
    game = begin()
    before, step = game.view(), game.step
    assert not hands.offered("undo")
    hands.click(hands.pixel(*door_card(layout.closed_doors(before)[0])))
    after = game.view()
    assert (game.prompt.kind, after.turn.round) == ("room", 2)
    hands.click("undo")
    assert (game.step, game.view()) == (step, before)
    hands.key("y")
    assert game.view() == after


def test_continue_comes_back_to_the_tile_in_hand(hands, begin):
    game = begin()
    hands.key("p")
    view, prompt = game.view(), game.prompt
    assert prompt.kind == "room"
    hands.app.show(Home(hands.app))
    hands.settle()
    hands.click("continue")
    assert hands.play.game is not game
    assert (hands.play.game.view(), hands.play.controls.hand.prompt) == (view, prompt)


def test_a_spot_that_will_not_do_says_why_and_lays_nothing(hands, begin):
    game = begin()
    hands.key("p")
    step = game.step
    hands.click(hands.point_at(game.view().figures["dwarf"].square.cell))
    assert game.step == step
    assert "overlap the T Junction" in hands.app.toast_text


def test_doors_and_furniture_can_be_placed_by_hand(hands, begin):
    game = begin(notes={"auto:doors": "no", "auto:furniture": "no", "auto:tiles": "yes"})
    edge = game.prompt.options[-1]
    hands.click(hands.pixel(*centre(edge)))
    assert [(door.square, door.side) for door in game.view().doors.values()] == [tuple(edge.value)]

    until(hands, lambda: game.prompt.kind == "furniture")
    hand = hands.play.controls.hand
    turned = hand.held.value.rotation
    hands.click("handle")
    spot = hand.held
    assert spot.value.rotation != turned
    hands.click(hands.pixel(*centre(spot)))
    assert (spot.value.squares, spot.value.rotation) in [
        (p.squares, p.rotation) for p in game.view().props.values()
    ]


def test_the_hero_can_be_dragged_and_empty_space_pans(hands, begin):
    game = begin()
    goal = next(option.value.path[-1] for option in game.prompt.options if len(option.value.path) == 2)
    hands.drag(hands.point_at(game.view().figures["barbarian"].square.cell), hands.point_at(goal.cell))
    assert game.view().figures["barbarian"].square == goal

    camera, step = hands.play.table.camera, game.step
    origin = Vector2(camera.origin)
    hands.drag((250, 100), (300, 130))
    assert (camera.origin - origin, game.step) == ((50, 30), step)

    under, cell = camera.to_board((300, 130)), camera.cell
    hands.post(pygame.MOUSEWHEEL, x=0, y=2)
    hands.settle()
    assert camera.cell > cell
    assert camera.to_board((300, 130)).distance_to(under) < 0.05


def test_a_followers_spell_is_cast_from_his_card(hands, begin):
    game = begin()
    hands.click("spells:elf:rock-skin")
    hands.click(hands.point_at(game.view().figures["elf"].square.cell))
    assert game.view().figures["elf"].conditions == ("rock-skin",)
    assert game.prompt.actor == "barbarian"


def test_a_hero_who_holds_stays_behind_and_the_stance_is_saved(hands, begin):
    game = begin()
    start = {hero.id: hero.square for hero in game.view().heroes()}
    hands.click("stance:wizard")
    hands.click("stance=hold")
    hands.click(hands.point_at(max(layout.open_ends(game.view())).cell))
    assert game.view().figures["wizard"].square == start["wizard"]
    assert game.view().figures["barbarian"].square != start["barbarian"]
    assert Game.open(game.path, watch=True).history.notes["stance:wizard"] == "hold"


def test_loot_room_searches_the_room_and_its_furniture(hands, begin):
    game = begin()
    until(hands, lambda: hands.offered("loot"))
    room = layout.rooms(game.view())[0]
    assert any(prop.treasure for prop in layout.props_on(game.view(), room))
    until(hands, lambda: not game.view().monsters() and not hands.offered("loot"))
    assert not any(prop.treasure for prop in layout.props_on(game.view(), room))
    assert sum(game.view().marked("searched", room.id, hero) for hero in game.view().kits) == 1


def test_hovering_a_monster_gives_the_exact_odds(hands, begin):
    game = begin(quest="orc-raid", heroes="barbarian")
    until(hands, lambda: game.view().monsters())
    hands.move(hands.point_at(game.view().monsters()[0].square.cell))
    assert "Barbarian's attack: 75% to kill." in hands.play.table.intent().tip.lines


def test_an_unavailable_action_says_why(hands, begin):
    begin()
    hands.click("cast")
    assert hands.app.toast_text == "Barbarian has no spells."


def test_any_key_skips_the_animation_without_acting_on_what_was_not_seen(hands, begin):
    game = begin(notes={"auto:tiles": "yes"})
    hands.app.settings.speed = 1
    hands.key("p", settle=False)
    assert hands.play.match.busy
    hands.key("space", settle=False)
    assert not hands.play.match.busy
    assert hands.play.match.shown.figures == game.view().figures
    assert (game.prompt.actor, game.view().turn.round) == ("barbarian", 2)


def test_animated_play_gives_the_same_game(hands, begin):
    logs = []
    for speed in (0, 4):
        hands.app.settings.speed = speed
        game = begin(rooms=2)
        until(hands, lambda game=game: game.over)
        logs.append(list(game.log()))
    assert logs[0] == logs[1]


def test_a_chronicle_line_jumps_to_its_moment_or_opens_its_rule(hands, begin):
    game = begin()
    until(hands, lambda: game.view().fallen)
    index, line = [
        (n, line) for n, line in enumerate(hands.play.chronicle.lines) if line.fact.type == "attacked"
    ][-1]
    hands.move(hands.spot(f"line:{index}").rect.center)
    hands.click(f"rule:{index}")
    assert hands.app.top.rule == "HQ-10"
    hands.key("escape")
    hands.click(f"line:{index - 1}")
    assert game.step == hands.play.chronicle.lines[index - 1].step <= line.step


def test_set_up_chooses_the_quest_the_party_and_the_length(hands):
    for button in ("delve", "quest:cellars", "remove:2", "add-hero", "add:dwarf", "Length:Short", "begin"):
        hands.click(button)
    hands.click("onward")
    view = hands.play.game.view()
    assert (view.brief.quest, view.brief.rooms) == ("cellars", 5)
    assert list(view.kits) == ["barbarian", "dwarf", "wizard", "dwarf-2"]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (2560, 1080)])
def test_the_board_has_most_of_the_window_and_six_heroes_fit(size, hands, begin):
    hands.app.window.size = size
    begin(heroes="wizard,wizard,elf,elf,dwarf,barbarian")
    board = hands.play.table.camera.rect
    assert board.w * board.h >= 0.6 * size[0] * size[1]
    cards = [spot.rect for spot in hands.app.spots if spot.id.startswith("hero:")]
    assert len(cards) == 6
    assert max(card.bottom for card in cards) <= board.bottom


def test_a_hero_who_is_hemmed_in_is_not_told_to_move(hands):
    walk(hands, "@delve-fight")
    controls = hands.play.controls
    assert controls.match.view.turn.steps
    assert not controls.intents.acts["move"]
    assert controls.sentence() == "Elf is hemmed in, but may still act."


def test_the_room_deck_counts_the_cards_still_face_down_even_while_doors_are_placed(hands):
    walk(hands, "@delve-door")
    decks, s = hands.play.match.tabletop.decks, hands.play.match.view
    assert (decks(s)[0].size, layout.rooms_left(s)) == (8, 0)
    game = Game.new("delve", seed=3, levels=2, rooms=3, resurface="b", secret_doors=True)
    while game.prompt:
        if game.prompt.kind == "turn":
            assert decks(game.view())[0].size == layout.rooms_left(game.view())
        play_out(game, most_steps=game.step + 1)
    assert max(piece.level for piece in game.view().pieces.values()) > 1


@pytest.mark.parametrize("seed", range(6))
def test_the_tile_in_hand_is_in_view(hands, begin, seed):
    begin(seed, rooms=4)
    held = 0
    while held < 3 and not hands.play.game.over:
        if hand := hands.play.controls.hand:
            held += 1
            assert hands.play.table.camera.seen.contains(hand.area)
        hands.key("p" if not hands.offered("leave") else "x")
    assert held


def test_with_animation_off_the_cameras_jump_is_drawn_before_the_window_rests(hands, begin):
    begin()
    table = hands.play.table
    table.viewport.follow(pygame.Rect(60, 60, 1, 1))
    assert hands.play.update(0) and not hands.play.update(0)
    assert table.camera.seen.collidepoint(60, 60)


def test_once_only_leaving_is_left_one_button_heads_home(hands):
    walk(hands, "@delve-homeward")
    game = hands.play.game
    assert layout.closed_doors(game.view()) or layout.ends(game.view())
    rooms = len(layout.rooms(game.view()))
    for _ in range(20):
        if not hands.offered("leave"):
            hands.click("advance")
    hands.click("leave")
    assert game.view().outcome == "won" and len(layout.rooms(game.view())) == rooms


@pytest.mark.parametrize("way_back", ["^end, play-on", "^space, menu, leave-replay"])
def test_the_replay_of_a_victory_leads_back_to_the_next_quest(hands, way_back):
    walk(hands, f"@delve-won, watch, {way_back}")
    assert isinstance(hands.app.top, Ending) and hands.offered("next-quest")
