from game import Game
from game.render.painter import door_card
from game.rules.delve import layout
from game.ui import launch
from game.ui.delve.setup import DelveSetup
from game.ui.entry.wording import CastleWording
from game.ui.tiles.editor import TileEditor


def until(hands, game, kind, subject=""):
    for _ in range(400):
        if game.prompt.kind == kind and game.prompt.subject.startswith(subject):
            return
        hands.key("r" if game.prompt.by_hand else "return" if hands.play.controls.hand else "p")
    raise AssertionError(f"no {kind} prompt came")


def test_a_roll_takes_one_key_and_one_undo(hands, begin):
    game = begin(dice="table", cards="app", heroes="elf")
    until(hands, game, "roll", "move")
    hands.key("7")
    assert game.view().turn.steps == 7
    hands.key("z")
    hands.key("1")
    hands.key("3")
    assert "cannot show 13" in hands.app.toast_text
    hands.key("1")
    hands.key("2")
    assert game.view().turn.steps == 12


def test_an_order_carries_on_after_each_roll(hands, begin):
    game = begin(dice="table", cards="app", heroes="elf")
    until(hands, game, "roll", "move")
    hands.click("result:2")
    (hero,) = game.view().heroes()
    goal = max(game.view().pieces["passage-1"].squares, key=lambda square: square.x)
    goal = goal._replace(x=goal.x - 1)
    hands.click(hands.point_at(goal.cell))
    assert game.prompt.kind == "roll"
    for _ in range(6):
        if game.view().figures[hero.id].square != goal:
            hands.key("2")
    assert game.view().figures[hero.id].square == goal


def test_a_fight_is_entered_and_the_menu_hands_the_dice_back(hands, begin):
    game = begin(dice="table", cards="app", heroes="barbarian")
    until(hands, game, "roll", "attack")
    hands.key("9")
    assert "cannot show 9 skulls" in hands.app.toast_text
    hands.click("result:1")
    assert game.prompt.subject == "defend"
    hands.click("menu")
    hands.click("real:dice")
    assert next(fact.skulls for _, fact in game.log() if fact.type == "attacked") == 1
    assert not game.prompt.by_hand


def test_a_card_is_found_by_name_or_made_on_the_spot(hands, begin):
    game = begin(cards="table")
    card = game.prompt.options[-1].id
    hands.key("s")
    hands.type(game.names[card.partition("#")[0]])
    assert not hands.offered(f"card:{game.prompt.options[1].id}")
    hands.click(f"card:{card}")
    assert game.view().objectives["stairs"].card == card
    until(hands, game, "draw", "door-")
    hands.click("unlisted")
    editor = hands.app.top
    assert isinstance(editor, TileEditor)
    sheet = hands.spot("sheet").rect
    hands.key("x")
    hands.drag(sheet.move(sheet.w // 8, sheet.h // 8).topleft, sheet.move(-9, -9).center)
    hands.click("name")
    hands.type("Snug")
    hands.click("save")
    hands.key("return")
    assert [room.name for room in layout.rooms(game.view())] == ["Snug"]


def test_the_castle_asks_for_its_tiles_and_dice(hands):
    launch.begin(hands.app, game := Game.new("castle", seed=1, dice="table"))
    hands.settle()
    for _ in range(40):
        if game.prompt:
            hands.key("1" if game.prompt.by_hand else "p")
    assert {"roll", "draw"} <= {fact.prompt for _, fact in game.log() if fact.type == "chose"}


def test_a_castle_tile_is_picked_by_kind_and_then_exits_clear_of_the_hero(hands):
    launch.begin(hands.app, game := Game.new("castle", seed=1, heroes="ironhand", cards="table"))
    hands.settle()
    hands.click("south-west")
    hands.key("w")
    hero = hands.play.table.pixel(game.view().figures["ironhand"].square)
    assert not hands.offered("card:room-oow")
    for button in ("kind:Corridor", "kinds", "kind:Room", "card:room-oow"):
        assert not hands.spot("picker").rect.collidepoint(hero)
        hands.click(button)
    assert "room-oow" in {piece.card for piece in game.view().pieces.values()}


def test_a_monster_card_shows_what_it_says_for_the_monster_met(hands):
    game = Game.new("castle", seed=1, heroes="ironhand", cards="table")
    for answer in ("north-west", "go:east", "room-ooo", "orc", "attack"):
        game.answer(answer)
    launch.begin(hands.app, game)
    hands.settle()
    face = CastleWording(hands.play.match).face(game.prompt.find("1").value, 50)
    assert dict(face.table) == {"Attack": "flees", "Wait": "6 LP", "Escape": "5 LP", "hits for": "d6"}


def test_a_map_only_game_is_set_up_and_won_by_clicks(hands):
    hands.app.show(DelveSetup(hands.app, {"rooms": 3, "quest": "cellars"}))
    hands.settle()
    for spot in ("at-table", "Keep track of:Map only", "Table size:48 by 32", "begin"):
        hands.click(spot)
    options = hands.play.game.header.options
    launch.begin(hands.app, game := Game.new("delve", seed=2, **options))
    hands.settle()
    for _ in range(80):
        s = game.view()
        if game.over:
            break
        if hands.play.controls.hand:
            hands.key("return")
        elif s.monsters():
            hands.click(hands.point_at(s.monsters()[0].square.cell))
        elif hands.offered("leave"):
            hands.key("x")
        elif doors := layout.closed_doors(s):
            hands.click(hands.pixel(*door_card(doors[0])))
        elif ends := layout.open_ends(s):
            hands.click(hands.point_at(min(ends).cell))
        else:
            hands.key("p")
    assert (game.view().outcome, game.view().boundary.width) == ("won", 48)
    assert game.view().fallen
