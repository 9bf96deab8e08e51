"""The decks, the packet of objectives and the starting passage."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from game import Game, GameError
from game.board.ways import ways
from game.engine.chance import Chance
from game.engine.facts import Drew
from game.rules.delve.decks import room_stock
from game.rules.delve.options import Options, monster_deck
from game.rules.delve.procedures import setup
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import Delve
from tests.rules.scene import Scene, cards_with

QUESTS = {
    "down": {"name": "Down"},
    "fetch": {"name": "Fetch", "objectives": [{"item": "helmet"}]},
    "both": {"name": "Both", "objectives": [{"item": "helmet"}, {"monster": "fimir"}]},
}
CARDS = cards_with(quests=QUESTS)
TRIALS = 1200


def finish(rule):
    with pytest.raises(StopIteration) as stop:
        rule.send(None)
    return stop.value.value


def stacked(quest, rooms, seed):
    """The room deck from the top, and the cards of the stairs and of each objective."""
    t = Table(Delve(), Chance(seed), CARDS, Options(quest=quest, rooms=rooms))
    finish(setup.begin_quest(t))
    finish(setup.stack_rooms(t))
    deck = [finish(t.draw("rooms", rule="")) for _ in t.state.piles["rooms"]]
    return deck, *(objective.card for objective in t.state.objectives.values())


def by_hand(objectives, rooms, rng):
    """The same, as the rulebook has it done with real cards."""
    deck = rng.sample(room_stock(CARDS, CARDS.quests["down"]), rooms)
    stairs = rng.choice(deck)
    kept = rng.sample(deck, objectives) or [stairs]
    rest = [card for card in deck if card not in kept]
    packet = kept + rest[:5]
    rng.shuffle(packet)
    return rest[5:] + packet, stairs, *kept[:objectives]


def assert_fits(counts, chances):
    """Every count is within four standard deviations, and nothing impossible happened."""
    assert counts.keys() == chances.keys()
    for key, chance in chances.items():
        expected = counts.total() * chance
        assert abs(counts[key] - expected) < 4 * (expected * (1 - chance)) ** 0.5, (key, counts)


@pytest.mark.parametrize(("quest", "rooms"), [("fetch", 10), ("fetch", 6), ("down", 12)])
def test_the_objective_is_anywhere_in_the_last_six(quest, rooms):
    """RQ-6, RQ-7"""
    deals = [stacked(quest, rooms, seed) for seed in range(TRIALS)]
    places = Counter(deal[0].index(deal[-1]) + 1 for deal in deals)
    assert_fits(places, dict.fromkeys(range(rooms - 5, rooms + 1), Fraction(1, 6)))
    if quest == "fetch":
        same = Counter(stairs == objective for _, stairs, objective in deals)
        assert_fits(same, {True: Fraction(1, rooms), False: 1 - Fraction(1, rooms)})


def test_piles_of_bags_deal_as_real_shuffling_does():
    """RQ-5, RQ-6, RQ-7: where the stairs and two objectives lie, and which card is on top."""
    rng = random.Random(1)
    ours = [stacked("both", 9, seed) for seed in range(TRIALS)]
    real = [by_hand(2, 9, rng) for _ in range(10 * TRIALS)]
    for measure in (
        lambda deck, stairs, first, second: deck.index(stairs),
        lambda deck, stairs, first, second: deck.index(first),
        lambda deck, stairs, first, second: abs(deck.index(first) - deck.index(second)),
    ):
        seen = Counter(measure(*deal) for deal in real)
        chances = {key: count / len(real) for key, count in seen.items()}
        assert_fits(Counter(measure(*deal) for deal in ours), chances)
    stock = room_stock(CARDS, CARDS.quests["both"])
    assert_fits(Counter(deal[0][0] for deal in ours), dict.fromkeys(stock, Fraction(1, len(stock))))


@pytest.mark.parametrize("rooms", [1, 8, 26])
def test_n_rooms_are_taken_and_the_rest_are_spares(rooms):
    """RQ-5"""
    deck, stairs, objective = stacked("fetch", rooms, seed=3)
    assert len(set(deck)) == len(deck) == rooms and {stairs, objective} <= set(deck)
    assert len(Scene(rooms=rooms).s.piles.get("spares", ())) == 26 - rooms


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rooms": 0}, "rooms=0"),
        ({"rooms": 27}, "1 to 26 rooms"),
        ({"rooms": 15, "quest": "cellars"}, "1 to 14 rooms"),
        ({"heroes": ""}, "1 to 6 heroes"),
        ({"heroes": "elf," * 7}, "1 to 6 heroes"),
        ({"heroes": "dwarve"}, "did you mean 'dwarf'"),
        ({"levels": 6}, "levels=6"),
        ({"levels": 2, "quest": "undead-keep"}, "always has 3"),
        ({"elements": "fyre"}, "did you mean 'fire'"),
        ({"elements": "air," * 5}, "at most 4, not 5"),
        ({"monsters": "ork:2"}, "did you mean 'orc'"),
        ({"monsters": "orc:1", "quest": "undead-keep"}, "does not use the card Orc"),
        ({"monsters": "orc:0,two-orcs:0", "quest": "orc-raid"}, "1 to 500 cards, not 0"),
        ({"monsters": "orc:0", "quest": "orc-raid", "map_only": True, "guile": True}, "map_only"),
    ],
)
def test_the_limits_of_a_game(options, cause):
    """RQ-3, RQ-5"""
    with pytest.raises(GameError, match=cause):
        Game.new("delve", **options)


def test_by_default_four_heroes_explore_eight_rooms():
    """RQ-5, RQ-38, RQ-45, RQ-52, RQ-53, RQ-Q0"""
    game = Game.new("delve", seed=1)
    brief, options = game.view().brief, game.header.options
    assert (brief.quest, brief.rooms, brief.levels, len(game.view().heroes())) == ("explore", 8, 1, 4)
    chosen = [options[key] for key in ("shortage", "between", "resurface", "escaped", "guile", "timer")]
    assert chosen == ["redraw", "d", "a", "gone", False, False]


def test_the_heroes_as_they_start():
    """HQ-1"""
    s, items = Scene().s, CARDS.items
    assert {
        key: (
            items[kit.items[0]].attack,
            s.profiles[key].defend,
            s.figures[key].body,
            s.profiles[key].mind,
            kit.items,
            len(kit.spells),
            kit.gold,
        )
        for key, kit in s.kits.items()
    } == {
        "barbarian": (3, 2, 8, 2, ("broadsword",), 0, 0),
        "dwarf": (2, 2, 7, 3, ("shortsword",), 0, 0),
        "elf": (2, 2, 6, 4, ("shortsword",), 3, 0),
        "wizard": (1, 2, 4, 6, ("dagger",), 9, 0),
    }


def test_six_wizards_each_have_their_own_spells():
    """RQ-3"""
    kits = Scene(heroes="wizard," * 6).s.kits
    assert [len(kit.spells) for kit in kits.values()] == [9] * 6


def test_the_decks_are_on_the_table():
    """RQ-1, RQ-2, RQ-9: all but the first passage and the guardian."""
    s = Scene().s
    assert [len(s.piles[deck]) for deck in ("passages", "monsters", "treasure")] == [22, 37, 24]
    assert len(set(s.piles["monsters"])) == 1 and s.piles["monsters"][0].startswith("@")


def test_there_is_no_chaos_deck_until_a_caster_comes():
    """RQ-10"""
    decks = {pile for pile in Scene().settle().s.piles if not pile.startswith(("door-", "end-"))}
    assert decks == {"monsters", "passages", "treasure", "spares"}


@pytest.mark.parametrize(
    ("quest", "heroes", "cards", "rooms"),
    [
        ("explore", "elf,elf", 38, 26),
        ("explore", "elf", 29, 26),
        ("undead-keep", "elf,elf", 10, 26),
        ("orc-raid", "elf,elf", 9, 26),
        ("cellars", "elf,elf", 38, 14),
        ("bounty", "elf", 38, 26),
    ],
)
def test_the_decks_of_each_quest(quest, heroes, cards, rooms):
    """RQ-57, RQ-59"""
    assert len(monster_deck(CARDS, Options(quest=quest, heroes=heroes))) == cards
    assert len(room_stock(CARDS, CARDS.quests[quest])) == rooms


def test_the_player_edits_the_monster_deck():
    """RQ-9"""
    deck = Counter(Scene(quest="cellars", monsters="orc:1,warlock:0,gargoyle:3").s.bags["monsters~0"])
    assert [deck[card] for card in ("orc", "warlock", "gargoyle", "goblin")] == [1, 0, 3, 6]


def test_casters_pick_their_elements_and_may_repeat_them():
    """RQ-3"""
    kits = Scene(heroes="elf,dwarf,wizard", elements="water,fire,fire").s.kits
    elements = {
        key: Counter(CARDS.spells[spell].element for spell in kit.spells) for key, kit in kits.items()
    }
    assert elements == {"elf": {"water": 3}, "dwarf": {}, "wizard": {"fire": 6, "water": 3}}


def test_a_lone_hero_meets_no_groups_and_no_gargoyle():
    """RQ-59, RQ-9"""
    s = Scene(heroes="elf", quest="cellars").s
    deck = set(s.bags["monsters~0"])
    assert len(s.piles["monsters"]) == 29
    assert deck == {"goblin", "orc", "fimir", "skeleton", "zombie", "mummy", "chaos-warrior"}


@pytest.mark.parametrize("seed", range(12))
def test_the_party_starts_at_the_entrance_of_a_passage_without_monsters(seed):
    """RQ-11"""
    scene = Scene(seed=seed, heroes="dwarf," * 6).settle()
    s, (passage,) = scene.s, scene.s.pieces.values()
    steps = ways(s).spread(s.joints["entrance"].squares)
    assert sorted(steps[hero.square] for hero in s.heroes()) == [0, 0, 1, 1, 2, 2]
    assert len({hero.square for hero in s.heroes()}) == 6 and not scene.rolled("monsters")
    assert len(s.doors) in CARDS.passages[passage.card].doors


def test_players_know_the_cards_but_not_where_they_lie():
    """RQ-8"""
    scene = Scene(rooms=12).settle()
    view = scene.s.view()
    named = [draw.card for draw in scene.facts(Drew) if draw.deck == "rooms"]
    assert [objective.card for objective in view.objectives.values()] == named and len(named) == 2
    assert all(slot.startswith("@") for pile in view.piles.values() for slot in pile)
