"""Whatever is corrected, and whenever, the cards add up and the careful bot finishes the game."""

import pytest

from tests.corrections.meddling import meddle
from tests.corrections.moments import at_a_chamber, reach

CASES = [
    ("delve", 1, {"quest": "cellars"}),
    ("delve", 2, {"heroes": "barbarian,elf"}),
    ("delve", 3, {"heroes": "dwarf,wizard,elf", "rooms": 12}),
    ("delve", 4, {"map_only": True}),
    ("castle", 1, {"heroes": "azoth,serellia,fhyll,farendil", "levels": 3}),
    ("castle", 2, {"heroes": "ulv,rohan,rildo", "levels": 2}),
    ("castle", 3, {"heroes": "thargrim,tori-jima,ironhand", "levels": 1}),
]


@pytest.mark.parametrize(("name", "seed", "options"), CASES)
def test_random_corrections_leave_a_sound_game(name, seed, options, tmp_path):
    tally = meddle(name, seed, tmp_path / "game.dungeon", 120, **options)
    assert min(tally["move"], tally["swap"], tally["refused"]) > 0


MOMENTS = {
    "a deeper level": (lambda s: s.brief.level == 2, {"levels": 2, "resurface": "b"}),
    "a retraced level": (lambda s: s.brief.retraced, {"levels": 2, "resurface": "c"}),
    "mercenaries": (lambda s: len(s.party()) > 4, {"gold": 100}),
    "a fugitive": (lambda s: s.fugitives, {"monsters": "warlock:30", "escaped": "hides"}),
    "a map": (lambda s: "mapped" in s.unentered.values(), {"guile": True}),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_and_so_they_do_with(moment, tmp_path):
    wanted, options = MOMENTS[moment]
    game = reach("delve", wanted, rooms=4, **options)
    tally = meddle("delve", 1, tmp_path / "game.dungeon", 60, game)
    assert min(tally["move"], tally["refused"]) > 0


def test_and_so_they_do_with_a_chamber(tmp_path):
    game = at_a_chamber()
    tally = meddle("delve", 1, tmp_path / "game.dungeon", 100, game)
    assert min(tally["move"], tally["refused"]) > 0
