"""A campaign's ventures, played through the window."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game import Game
from game.rules.delve import dice, layout
from game.rules.guild import creation, feats, world
from game.rules.guild.state import Lore
from game.rules.telling import plural
from game.ui.guild.homecoming import Homecoming
from game.ui.guild.luck import question
from game.ui.odds import percent
from tests.guild_ui.campaigns import at_venture, until

A, B = "hero-1", "hero-2"


@pytest.fixture
def gifted(monkeypatch):
    """Every hero is made with these changes."""

    def gifted(**changes):
        make = creation.hero
        monkeypatch.setattr(creation, "hero", lambda *args: replace(make(*args), **changes))

    return gifted


def spawn(game, *kinds):
    """Beside the active hero."""
    for kind in kinds:
        s = game.view()
        here = s.figures[s.turn.actor].square
        free = layout.free(s, [sq for piece in s.pieces.values() for sq in piece.squares])
        square = min(free, key=lambda sq: abs(sq.x - here.x) + abs(sq.y - here.y))
        game.edit("figure", kind=kind, x=square.x, y=square.y)
    return game.view().monsters()


def rows(hands):
    hands.key("m")
    return {row.id: row for row in hands.app.top.choices}


@pytest.mark.parametrize("kind", ["quest", "road", "duel"])
def test_pressing_on_plays_any_venture_to_a_marked_end(hands, show, kind):
    joint = {"guilds": "good,good", "heroes": 1, "rooms": 1, "wanted": ("ally",)} if kind == "quest" else {}
    game = show(at_venture(kind, **joint))
    assert len({game.view().people[key].guild for key in game.view().kits}) == 1 + bool(joint)
    number = game.view().ventures
    for _ in range(250):
        if isinstance(hands.app.top, Homecoming):
            break
        if hands.app.dialogs:
            hands.click(next(filter(hands.offered, ("leave", "give-up")), None) or "close")
        else:
            hands.click(next(filter(hands.offered, ("fate", "dodge", "leave", "suggested", "advance"))))
    assert hands.app.top._venture.number == number
    hands.key("return")
    assert not hands.app.dialogs


def test_the_bot_runs_an_expedition_as_one_gesture_that_can_be_stopped_and_watched(hands, show):
    game = show(at_venture())
    start = game.step
    hands.key("j", settle=False)
    hands.app.frame(0.02)
    assert "The bot leads" in hands.play.controls.sentence()
    hands.key("space")
    assert game.view().venture
    assert not hands.play.match.hurried
    hands.key("z")
    assert game.step == start

    hands.click("hand-over")
    assert isinstance(hands.app.top, Homecoming)
    assert not game.view().venture
    end = game.step
    hands.click("watch", settle=False)
    assert hands.play.match.replaying
    assert hands.play.match.stage.step == start
    hands.key("end")
    hands.key("r")
    assert (game.step, hands.app.dialogs) == (end, [])
    hands.key("z")
    assert game.step == start


def test_turning_back_walks_to_the_entrance_and_says_that_the_dungeon_waits(hands, show):
    game = show(until(at_venture(), lambda s, p: layout.rooms(s) and not s.monsters() and p.kind == "turn"))
    hands.key("h")
    assert "will wait" in hands.app.top.words
    hands.click("give-up")
    assert hands.app.top.title == "The party turns back"
    assert len(game.view().trails) == 1


def test_a_second_homecoming_counts_only_its_own_rounds_and_foes(hands, show):
    game = until(at_venture(), lambda s, p: s.fallen and not s.monsters() and p.kind == "turn")
    show(game)
    hands.key("h")
    hands.click("give-up")
    first = hands.app.top._s
    show(until(game, lambda s, p: s.venture and s.venture.expeditions == 2 and p.kind == "turn"))
    hands.click("hand-over")
    second = hands.app.top._s
    rounds, slain = second.turn.round - first.turn.round, second.fallen.keys() - first.fallen.keys()
    told = f": {plural(rounds, 'round')}, {plural(len(slain - second.kits.keys()), 'foe')} slain."
    assert hands.app.top.told[0].endswith(told)


def test_a_marked_die_is_lit_only_when_it_scores_and_says_what_it_needs(hands, show):
    game = at_venture()

    def marked(s, prompt):
        return any(getattr(fact, "purpose", "") == "attack-marked" for fact in game.history.head.facts)

    show(until(game, marked))
    tray = hands.play.match.tabletop
    roll = next(fact for fact in game.history.head.facts if getattr(fact, "purpose", "") == "attack-marked")
    lit = [face for face in range(1, 7) if tray.counts(roll, face, game.view())]
    assert lit in ([4, 5], [6])
    tray.clear()
    tray.see(roll)
    hands.move((0, 0))
    assert tray.label(tray.rows[0], game.view()).endswith(" attacks")
    (tip,) = (spot.tip for spot in hands.app.spots if spot.id.startswith("marked:"))
    assert tip.lines == [f"It scores only on a {'black' if lit == [6] else 'white'} shield."]


def test_a_spell_without_its_reagent_is_dimmed_and_says_why(hands, show, gifted):
    gifted(lore=(Lore("ball-of-flame", "fire"),))
    game = at_venture()
    for key, kit in game.view().kits.items():
        for _ in range(kit.items.count("reagent")):
            game.edit("item", id=key, item="reagent", count=-1)
    show(game)
    spells = [spot.tip() for spot in hands.app.spots if spot.id.startswith("spells:")]
    assert spells
    assert all(tip.warning.endswith("and he has none.") and not tip.hint for tip in spells)


def test_the_briefing_tells_the_pay_by_level_and_the_menace(hands, show, monkeypatch):
    monkeypatch.setattr(world, "menace", lambda *_: 5)
    monkeypatch.setattr(world, "pays_by_level", lambda _: True)
    game = show(at_venture())
    hands.key("g")
    told = {term.name: term.words for term in hands.app.top.terms}
    crowns = world.tariff(game.cards).level_reward * game.view().brief.levels
    assert told["Reward"].startswith(f"{crowns} crowns, and ")
    assert told["Menace"].endswith("+1⅔ Attack and +1 Body.")


def test_leaving_alone_asks_first(hands, show):
    game = show(at_venture())
    assert not rows(hands)["depart"].why_not
    hands.click("depart")
    assert A in game.view().figures
    hands.click("depart")
    assert A in game.view().gone


def test_a_body_is_stripped_carried_dropped_and_revived(hands, show, gifted):
    gifted(items=("shortsword", feats.RESTORATION))
    game = at_venture()
    game.edit("change", id=B, body=0)
    show(game)
    square = game.view().fallen[B].square
    hands.move(hands.point_at(square.cell))
    assert hands.play.table.intent().tip.title.endswith("'s body")
    for verb in ("strip", "carry", "drop"):
        assert not rows(hands)[f"{verb}:{B}"].why_not
        hands.click(f"{verb}:{B}")
        assert bool(feats.burden(game.view(), A)) == (verb == "carry")
    assert not game.view().kits[B].items
    hands.click(hands.point_at(game.view().fallen[B].square.cell), 3)
    hands.click(f"revive:{B}:{feats.RESTORATION}")
    assert game.view().figures[B].body == 1


def test_a_body_that_would_be_left_behind_is_warned_of(hands, show):
    game = at_venture()
    game.edit("change", id=B, body=0)
    spawn(game, "orc")
    show(game)
    hands.key("h")
    assert f"{game.view().called[B]} would be left behind" in hands.app.top.words
    hands.click("give-up")
    assert game.view().people[B].status == "lost"


def test_skills_are_offered_or_say_why_not(hands, show, gifted):
    gifted(skills=("berserk", "whirl", "medic"))
    game = show(at_venture(heroes=1))
    assert all(row.why_not for row in rows(hands).values())
    hands.key("escape")
    game.edit("change", id=A, body=3)
    spawn(game, "orc", "orc")
    hands.play.match.seek(game.step)
    hands.settle()
    rows(hands)
    hands.click("berserk")
    assert "berserking" in game.view().figures[A].conditions
    before = game.step
    for verb, mark in (("medic", "bandaged"), ("whirl", "whirled")):
        hands.click(next(key for key, row in rows(hands).items() if key.startswith(verb) and not row.why_not))
        assert any(getattr(fact, "condition", "") == mark for _, fact in game.log(before + 1))
        hands.key("z")


def test_taming_shows_its_odds(hands, show):
    game = at_venture(heroes=1, wanted=("advance",))
    (orc,) = spawn(game, "orc")
    show(game)
    wits = game.view().people[A].score("in")
    assert rows(hands)[f"tame:{orc.id}"].about.startswith(percent(Fraction(wits - 2, 12)))
    hands.click(f"tame:{orc.id}")
    assert any(fact.type == "tested" and fact.what == "tame" for _, fact in game.log())


def test_a_disciple_is_given_a_potion(hands, show, gifted):
    gifted(fame=5, items=("shortsword", "minor-heal"))
    game = Game.new("guild", seed=1, rooms=2, heroes=1, quests="cellars")
    until(game, lambda s, p: s.venture and p.kind == "turn", (f"hire:{A}:captain",))
    captain = next(p.id for p in game.view().people.values() if p.rank == "captain")
    game.edit("change", id=captain, body=1)
    show(game)
    rows(hands)
    hands.click(f"dose:{captain}:minor-heal")
    assert game.view().figures[captain].body == 3


def test_the_odds_against_the_undead_count_the_fear_test(hands, show):
    game = at_venture(heroes=1)
    (zombie,) = spawn(game, "zombie")
    show(game)
    s, cards, intents = game.view(), game.cards, hands.play.controls.intents
    weapon = dice.weapons(s, cards, intents.hero)["shortsword"]
    firm = dice.weapon_dice(s, cards, intents.hero, weapon)
    unhurt = [dice.odds_against(s, cards, rolled, zombie)[0] for rolled in (firm, firm - 1)]
    bold = Fraction(s.people[A].score("co"), 12)
    assert intents.losses(weapon, zombie)[0] == bold * unhurt[0] + (1 - bold) * unhurt[1]


@pytest.fixture
def dying():
    game = at_venture(heroes=1)
    game.edit("change", id=A, body=2)
    spawn(game, "gargoyle", "chaos-warrior")
    while game.prompt.kind != "fate":
        game.answer("end")
    return game


def test_fate_gives_what_its_card_promises(hands, show, dying):
    game = show(dying)
    asked, step = question(game.view(), game.cards, game.prompt, hands.play.match.recent), game.step
    hands.key("1")
    restored = next(f for _, f in game.log(step + 1) if f.type == "body-changed" and f.cause == "fate")
    assert f"leaves him {restored.body} Body" in asked.stake


def test_a_failed_test_is_told_with_the_roll_that_was_needed(hands, show, gifted):
    gifted(stats=(5, 5, 4, 4, 5, 1, 5, 4, 3))
    game = at_venture(heroes=1, fate="always")
    (zombie,) = spawn(game, "zombie")
    game.answer(
        next(option.id for option in game.prompt.options if option.id.startswith(f"attack:{zombie.id}"))
    )
    show(game)
    (rolled,) = next(fact.values for _, fact in game.log() if getattr(fact, "purpose", "") == "test-fear")
    asked = question(game.view(), game.cards, game.prompt, hands.play.match.recent)
    assert asked.stake.startswith(f"He rolled {rolled}, and needed 1 or less.")


def test_fate_can_be_asked_more_or_less(hands, show, dying):
    game = show(dying)
    pool = game.view().people[A].pool
    hands.click("habits")
    hands.click("fate:always")
    assert game.view().fate_always
    hands.click("habits")
    hands.click("fate:never")
    assert not game.view().fate_always
    assert game.view().people[A].pool < pool


def test_dodge_is_asked_until_it_is_left_to_itself(hands, show, gifted):
    gifted(skills=("dodge",))
    game = at_venture(heroes=1, wanted=("advance",))
    spawn(game, "gargoyle")
    while game.prompt.kind != "dodge":
        game.answer("end")
    show(game)
    assert hands.offered("dodge")
    hands.key("3")
    hands.click("dodge:habit")
    assert any(getattr(fact, "condition", "") == "dodged" for _, fact in game.log())


def test_real_dice_and_cards_are_entered_in_town_and_below(hands, show):
    game, seen = show(Game.new("guild", seed=2, dice="table", rooms=2, turns=1, heroes=1)), set()
    match = hands.play.match
    while not game.over:
        try:
            until(game, lambda s, p: p.by_hand and _asked(s, p) not in seen)
        except LookupError:
            break
        seen.add(_asked(game.view(), game.prompt))
        match.seek(step := game.step)
        hands.app.dialogs.clear()
        hands.app.frame(0)
        hands.click(
            next(s.id for s in hands.app.spots if s.id.startswith(("result:", "card:"))), settle=False
        )
        assert game.step > step
    assert {(False, "roll"), (False, "draw"), (True, "roll"), (True, "draw")} == {key[:2] for key in seen}


def _asked(s, prompt):
    about = prompt.options[0].value
    return bool(s.venture), prompt.kind, getattr(about, "purpose", None) or about.rule
