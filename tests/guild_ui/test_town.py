"""The campaign between expeditions, worked through the window."""

from dataclasses import replace
from itertools import combinations
from typing import Any

import pytest

from game import Game
from game.engine.edits import Edit
from game.rules.guild import hiring
from game.rules.guild.edits import EDITS
from game.rules.guild.facts import CardTurned, Journeyed, OutingSet, SeasonBegan, SlotSet
from game.rules.guild.procedures import roster
from game.rules.guild.state import Journey, Outing, Step
from game.session.simulate import play_out
from game.ui import launch
from game.ui.canvas import Canvas
from game.ui.guild.town import stock
from game.ui.play.screen import Play

ONE, TWO, A, B = "guild-1", "guild-2", "hero-1", "hero-2"


class Visitor:
    def __init__(self, hands, monkeypatch):
        self.hands, self._monkeypatch = hands, monkeypatch

    def begin(self, **options):
        self.game = Game.new("guild", seed=3, **{"rooms": 2} | options)
        launch.begin(self.hands.app, self.game)
        self.hands.settle()
        return self

    def founded(self, **options):
        self.game = game = Game.new("guild", seed=3, **{"rooms": 2} | options)
        while not game.view().season:
            game.answer((game.prompt.find("base:highmarket") or game.prompt.options[0]).id)
        self.hands.app.show(Play(self.hands.app, game))
        self.hands.settle()
        return self

    def at(self, *steps, crowns=2000, rig=lambda t: None):
        """Straight to these steps of the first guild, whose heroes are just back from an expedition."""

        class Rig(Edit):
            async def run(self, t: Any) -> None:
                t.emit(SeasonBegan(1, (*(Step(step, ONE) for step in steps), Step("close"))))
                t.book(ONE, crowns - t.state.treasuries[ONE], "founding", rule="")
                for hero in t.state.heroes_of(ONE):
                    t.alter(hero.id, "returned", rule="", served=True)
                rig(t)

        self._monkeypatch.setitem(EDITS, "rig", Rig)
        self.hands.play.match.edit("rig")
        self.hands.settle()
        return self.read()

    def read(self):
        while self.page == "news":
            self.press("return")
        return self

    @property
    def s(self):
        return self.game.view()

    @property
    def town(self):
        return self.hands.play.controls.town

    @property
    def page(self):
        return self.town.desk.page

    @property
    def kind(self):
        return self.game.prompt.kind

    def click(self, *spots):
        for spot in spots:
            while not any(x.id == spot for x in self.hands.app.spots) and self.hands.offered("wares:next"):
                self.hands.click("wares:next")
            self.hands.click(spot)
        return self

    def press(self, *keys):
        for key in keys:
            self.hands.key(key)
        return self


@pytest.fixture
def v(hands, monkeypatch):
    return Visitor(hands, monkeypatch)


def hire(t, rank="henchman", **changes):
    person = hiring.hireling(t.cards, rank, f"hireling-{len(t.state.people) + 1}", ONE)
    roster.enrol(t, replace(person, employer=A, **{"going": True} | changes), ("Wat",), rule="")


def alter(t, key, **changes):
    t.alter(key, "returned", rule="", **changes)


def test_enter_alone_founds_a_guild_and_leads_it_to_a_dungeon(v):
    v.begin()
    pages = []
    while not v.s.venture:
        pages.append(v.page)
        v.press("return")
    assert pages == ["map", "create", "create", "town", "healer", "tavern", "hall", "map"]


def test_a_hero_is_made_as_he_is_clicked_and_keeps_the_name_typed(v):
    v.begin().click("site:ashford", "base:ashford")
    v.click("race:elf", "class:wardancer", "skill:leap", "raise:st", "raise:co", "lower:co", "hero-name")
    v.hands.type("Ysolde")
    v.click("advance", "race:human", "class:mage", "school:air", "spell:genie", "advance")
    dancer, mage = v.s.heroes_of(ONE)
    assert (v.s.called[A], dancer.race, dancer.skills) == ("Ysolde", "elf", ("leap",))
    assert dancer.score("st") > 4
    assert (mage.spells[0], v.s.guilds[ONE].bases) == ("genie", ("ashford",))
    assert v.s.called[B] != "Ysolde"


def test_an_evil_guild_picks_a_zone_and_its_guards_and_has_no_usurer(v):
    v.begin(guilds="evil", rivals=0).click("site:highmarket").press("return")
    assert "savage zone" in v.hands.app.toast_text
    v.click("site:black-fen", "site:black-fen", "guards:goblins").press("return", "return", "u")
    assert (v.s.guilds[ONE].guards, v.s.guilds[ONE].at, v.page) == ("goblins", "black-fen", "usurer")
    assert not any(spot.id.startswith("deposit") for spot in v.hands.app.spots)


def test_the_market_shows_the_dice_before_it_sells_trains_and_builds(v):
    v.founded().at("market", crowns=3000).press("a")
    assert "Attack 2⅔ → 3⅔" in v.hands.spot(f"buy:{A}:broadsword").tip.lines
    v.click(f"buy:{A}:broadsword", "shelf:Sell", f"sell:{A}:shortsword", "has:broadsword")
    v.click(f"hand:{A}:broadsword:{B}").press("i", "right")
    v.click(f"train:{B}:th", "shelf:Skills", f"skill:{B}:hardy").press("backspace")
    v.click("door:builder", "build:barracks")
    assert v.town.sentence() == "Built: Barracks: -500 crowns."
    dwarf = v.s.people[B]
    assert (v.s.people[A].items, dwarf.items[-1]) == ((), "broadsword")
    assert (dwarf.steps, dwarf.skills[-1], v.s.guilds[ONE].structures) == (("th",), "hardy", ("barracks",))


def test_a_sheet_names_and_explains_each_of_its_figures(v):
    v.founded()
    tips = [spot.told() for spot in v.hands.app.spots if spot.id.startswith(("dice:", "count:", "stat:"))]
    assert {"Move 2d6", "Body 7/7", "Fame 0", "Weapon Skill", "Fate Points"} <= {tip.title for tip in tips}
    assert all(any(tip.lines) for tip in tips)


def test_a_mage_learns_and_a_base_is_built_away_from_home(v):
    v.founded(heroes=4).at("market", rig=lambda t: t.amend(ONE, "halted", rule="", at="ashford"))
    v.press("i").click("person:hero-4", "shelf:Spells", "learn:hero-4:genie:air")
    v.press("d").click("base:ashford")
    assert "genie" in v.s.people["hero-4"].spells
    assert "ashford" in v.s.guilds[ONE].bases


def test_what_is_barred_or_shut_says_why_and_does_nothing(v):
    v.founded().at("market", "healer", crowns=10).press("d")
    step = v.game.step
    assert v.click("build:barracks").hands.app.toast_text == "490 crowns short."
    assert v.press("h").click(f"buy:{A}:minor-heal").hands.app.toast_text == "Opens later this turn."
    assert v.game.step == step


def test_the_way_on_names_the_next_place_that_has_something_to_offer(v):
    assert v.founded().at("healer", "hiring").town.choices()[-1].label == "On to the tavern"
    v.founded().at("healer", "hiring", rig=lambda t: t.amend(ONE, "halted", rule="", at="ashford"))
    assert v.town.choices()[-1].label == "End the turn"


@pytest.fixture
def written(monkeypatch):
    written, write = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda c, words, *a, **k: written.append(words) or write(c, words, *a, **k)
    )
    return written


def test_the_map_counts_like_quests_and_shows_the_party_at_the_largest_text(v, written):
    def all_alike(t):
        for slot in list(t.state.slots.values()):
            t.emit(SlotSet(replace(slot, quest="explore"), rule=""))

    v.hands.app.settings.text_size = 1.3
    v.founded().at("market", rig=all_alike).press("3")
    assert {"Quests: Explore \N{MULTIPLICATION SIGN}3", "The party's health"} <= set(written)


def test_armour_says_what_it_replaces_and_what_it_costs_him(v):
    v.founded().at("market", rig=lambda t: alter(t, A, items=("leather-armour",)))
    desk = v.town.desk
    wares = {
        deal.what: stock.ware(desk, deal) for deal in desk.deals() if (deal.verb, deal.who) == ("buy", A)
    }
    plate = wares["plate-mail"]
    assert plate.text.endswith("Instead of his Leather Armour.") and "Instead" not in wares["helmet"].text
    assert plate.gain.startswith("Defend") and "Move" not in plate.gain and plate.loss.startswith("Move")


def test_nobody_is_said_to_lead_in_a_tie_or_after_the_end(v):
    assert "The lead is shared" in v.founded(rivals=2).at("bank", crowns=0).town.progress()
    game = Game.new("guild", seed=3, rooms=1, turns=1)
    play_out(game)
    v.hands.app.show(Play(v.hands.app, game))
    v.hands.settle()
    assert "The campaign is" in v.town.progress()


def test_the_ledger_and_the_news_say_where_crowns_went(v, written):
    v.founded().at("living", "bank", crowns=500)
    for page in "46":
        written.clear()
        v.press(page)
        assert {f"{v.s.called[A]}'s cost of living", "\N{MINUS SIGN}40", "430"} <= set(written)


def test_the_usurer_takes_deposits_and_testaments_by_keyboard(v):
    v.founded().at("bank")
    for wanted in (f"deposit:{A}:100", f"withdraw:{A}:10", f"heir:{A}:{B}"):
        for _ in v.hands.app.spots:
            if v.hands.app.focus != wanted:
                v.press("tab")
        v.press("return")
    assert (v.s.accounts[A], v.s.people[A].heir) == (90, B)


def test_the_healer_warns_before_the_dead_are_left(v):
    def rig(t):
        alter(t, A, wounds=2, maims=("lost-leg",), ailments=("rotting",))
        alter(t, B, status="dead")

    v.founded().at("healer", rig=rig).press("return")
    assert v.hands.app.top.words == f"{v.s.called[B]} would be lost for good."
    assert not v.press("return").click(f"cure:{A}:rotting").s.people[A].ailments
    v.click(f"heal:{A}", f"limb:{A}:lost-leg", f"buy:{A}:minor-heal", f"resurrect:{B}")
    assert (v.s.people[A].wounds, v.s.people[A].maims, v.s.people[B].status) == (0, (), "alive")
    assert v.page == "news"


def test_no_card_moves_when_another_is_bought(v):
    v.founded().at("healer", rig=lambda t: [alter(t, hero, wounds=2) for hero in (A, B)])
    place = v.hands.spot(f"heal:{B}").rect
    assert v.click(f"heal:{A}").hands.spot(f"heal:{B}").rect == place
    assert not v.hands.offered(f"heal:{A}")


def test_the_tavern_hires_recruits_and_dismisses(v):
    v.founded().at("hiring").click(f"hire:{A}:henchman", "recruit", "cancel", "recruit", "advance")
    assert (len(v.s.heroes_of(ONE)), v.page) == (3, "tavern")
    v.click("shelf:Dismiss", "dismiss:hireling-3")
    assert v.s.hirelings_of(ONE)
    assert not v.press("y").s.hirelings_of(ONE)


def test_a_party_is_mustered_in_the_hall(v):
    v.founded(turns=0).at("muster", rig=hire).click(f"leave:{B}")
    assert not v.s.people[B].going
    v.press("right", "space").click("purse", f"purse:{B}:50", "rename")
    v.hands.type("Brokk")
    v.press("return").click("person:hireling-3", "dismiss:hireling-3", "anyway")
    assert [(v.s.called[p.id], p.purse) for p in v.s.travellers(ONE)][1:] == [("Brokk", 50)]
    assert v.click("resign", "anyway").game.over


def test_a_far_quest_is_remembered_along_the_road(v):
    quiet = ("road-ambush",) * 3 + ("bandits", "lost-way", "pedlar")

    def rig(t):
        for card in quiet:
            t.emit(CardTurned("travel", card, ONE))

    v.founded().at("muster", "award", rig=rig).press("3").click("site:ashford-2", "site:ashford-2")
    assert (v.page, v.kind) == ("news", "road")
    assert any(spot.id.startswith("card:") for spot in v.hands.app.spots)
    v.press("return", "return", "return", "return")
    assert v.s.venture.site == "ashford-2"


def test_a_lair_is_raided_from_the_map(v):
    v.founded().at("road", rig=lambda t: t.amend(ONE, "set-out", rule="", at="black-fen", abroad=True))
    assert v.click("site:black-fen", "raid:black-fen", "anyway").s.venture.kind == "raid"


def test_the_bot_is_sent_and_the_turn_goes_on_with_its_news(v):
    v.founded().press("3", "o")
    while v.hands.app.dialogs:
        v.press("return")
    assert (v.s.ventures, v.s.venture, v.page) == (1, None, "news")
    assert v.read().page == "map"
    assert v.kind == "return"
    assert v.press("return").kind == "bank"


def on_the_road(card):
    def rig(t):
        others = (key for key, c in t.cards.guild_cards.items() if c.deck == "travel" and key != card)
        for key in others:
            for _ in range(t.cards.guild_cards[key].count):
                t.emit(CardTurned("travel", key, ONE))
        t.emit(Journeyed(Journey(ONE, "saltmere", 1)))

    return rig


def test_the_pedlar_sells_and_bandits_are_paid_or_fought(v):
    v.founded().at("return", rig=on_the_road("pedlar")).click(f"buy:{A}:minor-heal", "advance")
    assert ("minor-heal" in v.s.people[A].items, v.s.guilds[ONE].at) == (True, "saltmere")
    v.founded(city_cards=False).at("return", "bank", crowns=100, rig=on_the_road("bandits"))
    assert v.click("advance").s.treasuries[ONE] == 60
    assert v.press("z").read().click("fight").s.venture.kind == "bandits"


def test_a_grumbler_and_a_resting_hireling_are_paid_or_let_go(v):
    def unrest(t):
        hire(t)
        for key, card in t.cards.guild_cards.items():
            for _ in range(card.count * (card.deck == "campaign" and key != "unrest")):
                t.emit(CardTurned("campaign", key, ONE))

    assert v.founded().at("card", "bank", crowns=100, rig=unrest).kind == "unrest"
    assert v.press("return").s.treasuries[ONE] == 85

    def resting(t):
        t.amend(ONE, "built", rule="", structures=("barracks",))
        hire(t, going=False)

    assert v.founded().at("wages", "bank", crowns=72, rig=resting).kind == "wages"
    assert not v.click("dismiss", "anyway").s.hirelings_of(ONE)


def test_the_player_chooses_who_pays_his_way_first(v):
    v.founded().at("living", "bank", crowns=45).click(f"pay:{B}")
    assert v.s.called[A] in v.hands.app.top.words
    assert [hero.id for hero in v.click("anyway").s.heroes_of(ONE)] == [B]


def test_an_evil_guild_picks_its_defenders(v):
    v.founded(guilds="evil").at("defend").click(f"leave:{B}", f"leave:{A}")
    assert v.hands.app.toast_text == "One hero must stand."
    v.click(f"take:{B}", f"leave:{A}", "advance", "anyway")
    assert v.s.venture.party == (B,)


def test_hot_seat_guilds_join_part_and_take_turns(v):
    v.founded(guilds="good,good").click("joint", f"ally:{TWO}")
    assert len(v.s.travellers(ONE)) == 4
    v.click("joint", f"part:{TWO}").press("return", "r")
    assert (v.town.desk.guild.id, v.page) == (TWO, "hall")
    assert v.town.sentence().startswith(v.s.called[TWO])


@pytest.mark.parametrize(
    ("answer", "shares"),
    [("advance", [50, 50]), ("dice", [0, 100]), (f"cede:{TWO}", [0, 100]), ("duel", [0, 0])],
)
def test_spoils_are_shared_by_a_card(v, answer, shares):
    def rig(t):
        heroes = tuple(t.state.people)
        for key in heroes:
            alter(t, key, served=True)
        t.emit(
            OutingSet(Outing(ONE, "highmarket-1", "won", 1, 9, 100, 0, 0, heroes, heroes, (ONE, TWO)), "back")
        )

    v.founded(guilds="good,good").at("shares", "bank", crowns=200, rig=rig).click(answer)
    assert sorted(crowns - 200 for crowns in v.s.treasuries.values()) == shares
    assert bool(v.s.venture) == (answer == "duel")


def test_a_replay_follows_the_story_and_cannot_be_acted_in(v):
    v.founded().press("t", "3").click("site:highmarket-2", "site:highmarket-2")
    assert "replay" in v.hands.app.toast_text
    assert not v.s.venture
    assert v.press("home").page == "map"
    v.hands.play.match.seek(1)
    v.hands.settle()
    assert v.page == "create"


def test_no_buttons_overlap_at_the_largest_text_on_any_page_at_any_step(v):
    v.hands.app.settings.text_size = 1.3
    game = Game.new("guild", seed=5, guilds="good,evil", rivals=3, rooms=1, turns=1, heroes=4)
    play_out(game)
    v.hands.app.show(Play(v.hands.app, game))
    match, seen = v.hands.play.match, set()
    match.replaying = True
    for step in range(game.steps + 1):
        match.seek(step)
        s = match.shown
        if s.venture or (where := (s.season, s.step, bool(s.draft))) in seen:
            continue
        seen.add(where)
        for page in ("hall", "town", "map", "ledger", "standings", "news", "usurer", "trainer", "tavern"):
            v.hands.app.draw()
            v.town.desk.page = page
            v.hands.app.draw()
            buttons = [x for x in v.hands.app.spots if x.action and x.focusable and x.id != "timeline"]
            for one, other in combinations(buttons, 2):
                apart = not one.rect.inflate(-6, -6).colliderect(other.rect)
                assert apart or one.rect.contains(other.rect), (where, one.id, other.id)
    assert len(seen) > 12
