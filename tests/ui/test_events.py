"""Events and secret doors, through the real event loop."""

import pytest

from game.board.ways import floor
from game.render import fixtures
from game.render.map import map_picture
from game.rules.delve import layout
from game.rules.delve.events import draws, mobs, script, watch
from game.rules.delve.events.facts import PowerRolled
from game.rules.delve.facts import Gained
from game.rules.delve.perils import routes
from game.rules.delve.procedures import arrivals
from game.rules.delve.procedures.table import Table
from game.rules.delve.secrets import choices as secrets
from game.ui.delve.perils.questions import Question
from game.ui.delve.perils.stakes import stakes
from game.ui.delve.setup import DelveSetup
from game.ui.dialogs import Menu, Message
from tools.soaks import window as window_soak


class Stage:
    """A party in an empty room, to which only the events and rolls that a test names will come."""

    def __init__(self, hands, begin, monkeypatch):
        self.hands, self._begin, self.due, self.faces, self.gifts = hands, begin, [], {}, []
        self.orcs, d6 = [], Table.d6

        async def nothing(*_, **__):
            return []

        async def power_roll(t):
            t.emit(PowerRolled(4, 5))
            while self.gifts:
                t.emit(Gained(*self.gifts.pop()))
            while self.orcs:
                mobs.named(t, "orc", self.orcs.pop(), rule="EV-13")
            while self.due:
                await script.befall(t, *self.due.pop(0))
                await watch.tidy(t)

        async def loaded(t, purpose, *more, **rule):
            face = await d6(t, purpose, *more, **rule)
            return self.faces.get(purpose, face)

        monkeypatch.setattr(arrivals, "bring", nothing)
        monkeypatch.setattr(draws, "first_entries", nothing)
        monkeypatch.setattr(draws, "power_roll", power_roll)
        monkeypatch.setattr(Table, "d6", loaded)

    def begin(self, **options):
        self.game = self._begin(3, {"auto:tiles": "yes"}, events=True, secret_doors=True, wounds=4, **options)
        self.hands.click("advance")
        (self.room,) = layout.rooms(self.s)
        self.hands.click(self.hands.point_at(self.room.squares[len(self.room.squares) // 2 - 3].cell))
        self.hands.click("end-round")
        assert {layout.tile_of(self.s, hero).id for hero in self.s.heroes()} == {self.room.id}
        return self

    @property
    def s(self):
        return self.game.view()

    def befall(self, event, hero="barbarian", **settle):
        self.due.append((event, hero))
        self.hands.key("e", **settle)

    def at(self, kind):
        prop = next(prop for prop in layout.props(self.s) if prop.kind == kind)
        return self.hands.pixel(*fixtures.middle(prop))

    def tip(self, at):
        self.hands.move(at)
        return self.hands.play.table.intent().tip

    def tasks(self):
        match = self.hands.play.match
        return [task.words for extra in match.extras for task in extra.tasks(self.s, match.cards)]


@pytest.fixture
def stage(hands, begin, monkeypatch):
    return Stage(hands, begin, monkeypatch).begin()


def test_a_press_puts_the_card_down_and_its_effects_are_still_played_and_told(hands, stage):
    hands.app.settings.speed, match = 1, hands.play.match
    stage.befall("deep-pit", "dwarf", settle=False)
    while not match.reading:
        assert hands.app.frame(1 / 30)
    assert match.reading.name == "Deep Pit"
    step = stage.game.step
    hands.key("space", settle=False)
    assert (match.reading, match.busy, stage.game.step) == (None, True, step)
    hands.settle()
    assert "Dwarf falls in." in [line for line, _ in match.account.lines]
    assert stage.tasks() == ["In a Pit: Dwarf"]
    hands.click("end-round")
    assert not hands.offered("account")
    assert not routes.holding(stage.s, match.cards, "dwarf"), "a follower climbs out unbidden"


def test_a_choice_is_asked_on_its_card_with_its_odds_and_can_be_put_aside(hands, stage):
    stage.befall("stranger")
    assert isinstance(hands.app.top, Question)
    attack = stakes(stage.s, stage.game.cards, stage.game.prompt.options[1].value)
    assert [line.partition(":")[0] for line in attack.splitlines()] == ["50%", "8.3%", "41.7%"]
    hands.key("escape")
    hands.click("panel")
    hands.key("1")
    assert (hands.app.dialogs, stage.game.prompt.kind) == ([], "turn")


def test_the_click_that_puts_a_card_down_does_not_answer_it_and_a_replay_runs_through_it(hands, stage):
    hands.app.settings.speed, match = 1, hands.play.match
    stage.befall("stranger", settle=False)
    while not match.reading:
        assert hands.app.frame(1 / 30)
    hands.click((800, 270))
    assert hands.app.under((800, 270)).id.startswith("answer:") and stage.game.prompt.kind == "event"
    hands.app.settings.speed = 0
    hands.key("1")
    hands.key("t")
    match.seek(stage.game.steps - 2)
    hands.key("space")
    assert (stage.game.step, hands.app.dialogs) == (stage.game.steps, [])


def test_a_portcullis_says_why_not_and_the_key_opens_it_from_across_the_room(hands, stage):
    stage.befall("portcullis")
    assert "A portcullis bars a way" in stage.tasks()
    hands.click(stage.at("portcullis"))
    assert isinstance(hands.app.top, Menu), "the Genie is not spent unasked"
    assert {row.why_not for row in hands.app.top.choices} == {
        "",
        "The party has no key for it.",
        "Picking it takes a Tool Kit.",
    }
    hands.key("escape")
    stage.gifts.append(("wizard", "portcullis-key"))
    hands.click("end-round")
    hands.click(stage.at("portcullis"))
    assert not stage.s.obstacles


def test_one_click_sets_the_best_digger_to_work_until_the_rubble_is_gone(hands, stage):
    stage.gifts.append(("dwarf", "dwarf-pick"))
    stage.faces["breakage"] = 6
    stage.befall("sliding-wall")
    hands.key("2")
    assert "Dwarf: dig with the Dwarf Pick. 9 a turn." in stage.tip(stage.at("rubble")).lines
    hands.click(stage.at("rubble"))
    assert not stage.s.obstacles


@pytest.mark.parametrize("button", ["advance", "end-round"])
def test_nobody_is_left_under_a_falling_roof(hands, stage, button):
    stage.faces["cave-in"] = 1
    before = map_picture(stage.s, (400, 400)).get_buffer().raw
    stage.befall("cave-in")
    assert map_picture(stage.s, (400, 400)).get_buffer().raw != before
    assert stage.tip(hands.point_at(layout.free(stage.s, stage.room.squares)[0].cell)).warning.startswith(
        "16.7% that everyone under it dies"
    )
    assert not hands.offered("loot")
    while routes.doomed(stage.s):
        hands.click(button)
    assert len(stage.s.heroes()) == 4
    assert [prop.kind for _, prop in routes.obstacles(stage.s)] == ["rubble"]


def test_a_held_hero_is_told_what_he_can_do_and_an_escape_roll_asks_first(hands, stage):
    stage.befall("deep-pit")
    assert hands.play.controls.sentence().startswith("Barbarian: In a Pit. He can use the rope")
    step = stage.game.step
    hands.click(hands.point_at(stage.room.squares[0].cell))
    assert hands.app.toast_text.startswith("Cannot move")
    hands.key("o")
    hands.click("escape")
    assert isinstance(hands.app.top, Message) and "16.7%" in hands.app.top.words
    assert stage.game.step == step
    stage.faces["escape"] = 6
    hands.click("escape")
    assert "barbarian" in stage.s.gone


def test_a_monster_that_is_shut_away_is_no_fight(hands, stage):
    stage.orcs.append(layout.doorway(stage.s)[0])
    stage.befall("portcullis")
    (orc,), round_ = stage.s.monsters(), stage.s.turn.round
    assert stage.tip(hands.point_at(orc.square.cell)).warning == "It is shut away from him."
    assert hands.offered("loot")
    hands.click("end")
    assert (stage.s.turn.round, stage.s.turn.actor) == (round_ + 1, "barbarian"), "the others only follow"


def test_everyone_searches_and_the_short_cut_is_led_by_a_click_on_the_board(hands, stage):
    stage.faces |= {"seek": 3}
    hands.key("q")
    assert "secret" not in [row.id for row in hands.app.top.choices]
    round_ = stage.s.turn.round
    stage.faces |= {"seek": 6, "door-type": 4}
    hands.click("comb")
    assert stage.game.prompt.kind == "short-cut" and stage.s.turn.round == round_
    hands.click("board")
    entrance = layout.entrance(stage.s)
    hands.click(hands.point_at(layout.free(stage.s, entrance.squares)[0].cell))
    ends = {floor(stage.s)[prop.squares[0]].id for prop in layout.props(stage.s) if prop.kind == "short-cut"}
    assert ends == {entrance.id, stage.room.id}
    assert not secrets.untyped(stage.s)


def test_a_forced_grating_is_a_way_out_that_asks_before_giving_up(hands, stage):
    stage.faces["force"] = 5
    stage.befall("daylight")
    assert "33.3% a try" in stage.tip(stage.at("daylight")).lines[-1]
    hands.click(stage.at("daylight"))
    assert "Way out" in [choice.label for choice in hands.play.controls.choices()]
    hands.click(stage.at("daylight"))
    hands.click(next(row.id for row in hands.app.top.choices if row.id.startswith("give-up")))
    hands.click("give-up")
    assert stage.s.outcome == "given-up"


def test_sub_options_unfold_with_their_layer(hands):
    hands.app.show(DelveSetup(hands.app, {}))
    hands.settle()
    hands.key("o")
    assert not hands.offered("Event table:Choose")
    hands.click("Events:On")
    hands.click("Event table:Choose")
    hands.click("pick:the-depths")
    assert hands.app.screen.options["event_table"] == "the-depths"


@pytest.mark.parametrize(("seed", "real"), [(2, "app"), (3, "app"), (6, "app"), (6, "table")])
def test_a_plain_player_gets_through_with_every_layer_on(hands, seed, real):
    game = window_soak.play(hands, seed, dice=real, cards=real, rooms=3, heroes="barbarian,wizard")
    told = {fact.type for step in game.history.steps for fact in step.facts}
    assert game.over and "power-rolled" in told
