"""Every prompt of a Delve survives closing, with the program's dice or real ones."""

from random import Random

import pytest

from game import Game
from game.bots import BOTS
from game.session import report
from game.session.simulate import play_out

PACK = """
[rooms.study]
name = "Study"
size = [4, 4]
count = 40
contents = [{ prop = "sorcerers-table", treasure = 1 }]
caster = true

[items.bell]
name = "Bell"

[quests.errand]
name = "Errand"
levels = 2
rooms = 2
bounty = 5
objectives = [
    { level = 1, item = "bell" },
    { monster = "warlock", drops = ["lens"], spawns = ["", "", "", "", "", "orc"] },
]
prizes = [{ name = "Gold", gold = 5 }, { name = "Boots", items = ["boots"] }]
"""


@pytest.fixture
def errand(tmp_path):
    """A pack's own quest, built from the parts of the others."""
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "errand.toml").write_text(PACK)
    return {"pack": tmp_path / "pack", "quest": "errand", "gold": 300, "between": "a"}


def test_it_reopens_at_each_new_prompt(errand, tmp_path):
    due = {"shop", "prize", "bounty", "learn", "forget", "door on level 2"}
    for seed in range(30):
        game = Game.new("delve", seed=seed, heroes="elf,elf,elf,elf", **errand)
        careful = BOTS["careful"](game.cards, seed)
        while due and (prompt := game.prompt):
            kind = f"door on level {game.view().brief.level}" if prompt.kind == "door" else prompt.kind
            rummage = [option.id for option in prompt.options if option.id.startswith("search:sorcerers")]
            answer = rummage[0] if rummage else careful(game.view(), prompt)
            if kind not in due:
                game.answer(answer)
                continue
            due.remove(kind)
            game.save_as(path := tmp_path / f"{kind}.dungeon")
            game.close()
            reopened = Game.open(path)
            assert (reopened.prompt, reopened.view(), reopened.notices) == (prompt, game.view(), [])
            twin = Game.open(path, salvage=True)
            for each in (reopened, twin):
                each.answer(answer)
            assert reopened.view() == twin.view() != game.view()
            reopened.close()
            game = twin
    assert not due


@pytest.mark.parametrize("resurface", "bc")
def test_real_dice_and_cards_are_asked_for_by_every_rule_and_reopen(resurface, errand, tmp_path):
    due = {"bounty", "sanctum", "spells", "hand", "victim", "spawn", "guile"}
    for seed in range(20):
        game = Game.new("delve", seed=seed, dice="table", guile=True, resurface=resurface, **errand)
        careful, table, asked = BOTS["careful"](game.cards, 0), Random(seed), {}
        while prompt := game.prompt:
            if prompt.by_hand:
                asked.setdefault(prompt.subject.partition(":")[0], (game.step, prompt))
            game.answer(
                table.choice(prompt.options[1:]).id if prompt.by_hand else careful(game.view(), prompt)
            )
        if asked.keys() >= due:
            break
    assert asked.keys() >= due
    assert all(entry["text"] for entry in report.log(game))
    game.save_as(tmp_path / "game.dungeon")
    game.close()
    with Game.open(game.path) as reopened:
        for step, prompt in asked.values():
            reopened.seek(step)
            assert (reopened.prompt, reopened.notices) == (prompt, [])


@pytest.mark.parametrize("resurface", "abc")
@pytest.mark.parametrize("quest", ["undead-keep", "elven-sword", "orc-raid", "bounty"])
def test_a_map_only_party_can_win_every_quest(quest, resurface):
    game = Game.new("delve", seed=1, quest=quest, rooms=2, map_only=True, resurface=resurface, between="a")
    play_out(game, most_steps=1000)
    assert game.view().outcome == "won" and not any(fact.type == "attacked" for _, fact in game.log())


def test_when_mapping_only_the_player_turns_a_casters_cards_and_rolls_for_a_boss(errand):
    game = Game.new("delve", seed=1, map_only=True, **errand)
    while not game.prompt.find("spawn"):
        game.answer(game.prompt.options[0].id)
    heroes = game.view().heroes()
    game.answer("spawn")
    game.answer(next(option.id for option in game.prompt.options if option.id.startswith("conjure")))
    types = [getattr(fact, "purpose", fact.type) for _, fact in game.log()]
    assert (types.count("spawn"), types.count("conjured"), game.view().heroes()) == (1, 1, heroes)
