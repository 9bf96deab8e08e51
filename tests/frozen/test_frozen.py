"""Saves of every released format, with what each held when it was written. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest

from game import Game
from game.engine.facts import PutAway, facts_in
from game.rules.delve import chaos_facts, level_facts
from game.rules.delve.facts import SpellsChanged
from game.rules.delve.guile import facts as guile_facts
from game.session import branches, report
from game.session.games import GAMES
from game.session.simulate import play_out

HERE = Path(__file__).parent
FROZEN = sorted(HERE.glob("format-*/*.dungeon"))
every_save = pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: f"{path.parent.name}-{path.stem}")


def test_every_game_has_one_in_the_format_that_is_written_today():
    today = f"format-{Game.new('table').header.format}"
    assert {path.stem for path in FROZEN if path.parent.name == today} == set(GAMES)


@every_save
def test_it_opens_whole(frozen):
    held, game = json.loads(frozen.with_suffix(".json").read_text()), Game.open(frozen, watch=True)
    assert game.step == held["boards"][0]["step"]
    assert [branch.steps for branch in branches.branches(game)] == held["branches"]
    assert list(game.history.bookmarks.values()) == held["bookmarks"]
    assert {key: figure.body for key, figure in game.view().figures.items()} == held["bodies"]
    for board in held["boards"]:
        game.seek(board["step"])
        assert json.loads(json.dumps(report.board(game))).items() >= board.items()


@every_save
def test_it_can_be_played_on(frozen, tmp_path):
    with Game.open(copy := shutil.copy(frozen, tmp_path)) as game:
        left_at = game.step
        if game.rules.name == "table":
            game.edit("figure", kind="orc", x=0, y=0)
        else:
            play_out(game)
            assert game.over
        end = game.view()
    with Game.open(copy) as game:
        assert game.step > left_at
        assert game.view() == end


def test_a_format_1_delve_plays_on_from_any_turn_with_its_own_cards_and_types_of_fact(tmp_path):
    newer = {fact.type for fact in (*facts_in(chaos_facts, level_facts, guile_facts), PutAway, SpellsChanged)}
    with Game.open(shutil.copy(HERE / "format-1" / "delve.dungeon", tmp_path)) as game:
        for step in range(game.step, 3, -1):
            game.seek(step)
            assert game.prompt and (game.step, game.notices) == (step, [])
        play_out(game)
        assert game.over and game.header.format == 1 and not game.cards.chaos_spells
        assert newer.isdisjoint(fact.type for _, fact in game.log())
