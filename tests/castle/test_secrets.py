"""Games that differ only in a secret look alike until it takes effect."""

from random import Random

import pytest

from game.engine.chance import Chance
from game.rules.castle import advice, narration
from game.rules.castle.facts import Concealed, Identified
from game.rules.castle.outline import summary
from game.session.game import Game
from tests.castle.keep import CARDS, HOARD, Keep, at

NAMES = Game.new("castle", seed=1).names


def shown(keep):
    """All that the window, a bot or an export is given. It takes the facts that are new."""
    prompt, view = keep.prompt, keep.s.view()
    log = [(fact, narration.narrate(fact, view, NAMES)) for fact in keep.history if not fact.secret]
    keep.history = []
    sheets = [
        (advice.stats(view, hero), advice.belongings(view, CARDS, hero), advice.way_out(view, hero))
        for hero in view.kits
    ]
    asked = prompt and [advice.describe(view, CARDS, prompt, option) for option in prompt.options]
    return view, log, prompt, asked, sheets, advice.barred(view), advice.decks(view), summary(view)


def wearing(amulet, keep):
    return keep.stack("amulet", amulet).search("amulet").do("yes")


@pytest.mark.parametrize("amulet", [key for key in CARDS.castle_amulets if key != "amulet-glass"])
def test_an_amulet_is_glass_until_its_first_effect(amulet):
    """DQ-45"""
    revealed = 0
    for seed in range(4):
        games, whim = [], Random(seed)
        for key in ("amulet-glass", amulet):
            keep = wearing(key, Keep("rohan", square=at(6, 7)))
            keep.chance, keep.table._chance = (Chance(seed),) * 2
            games.append(keep)
        glass, other = games
        for _ in range(40):
            if other.facts(Identified):
                revealed += 1
                break
            assert shown(glass) == shown(other)
            if glass.dead:
                break
            options = [option for option in glass.offers() if option != "resign"]
            bold = [option for option in options if option not in ("pass", "leave")]
            if glass.prompt.kind == "amulet":
                bold = ["no"]  # The next amulet cannot be the one he wears.
            choice = whim.choice(bold if glass.prompt.actor == "rohan" and bold else ["pass"])
            glass.do(choice), other.do(choice)
    assert revealed or amulet not in ("amulet-death", "amulet-frailty")


@pytest.mark.parametrize(
    ("tile", "square"), [("pit", at(9, 2)), ("bridge", at(9, 2)), ("portcullis", at(9, 2)), ("room", HOARD)]
)
def test_the_odds_shown_before_a_risk_do_not_tell_the_amulet(tile, square):
    """DQ-45, DD-32"""
    seen = []
    for amulet in CARDS.castle_amulets.keys() - {"amulet-death"}:
        keep = wearing(amulet, Keep().lay(at(9, 2), tile)).put(square).next_turn()
        seen.append(shown(keep))
    assert all(each == seen[0] for each in seen)
    assert any(told.chance for told in seen[0][3])


def test_dying_does_not_tell_the_amulet():
    """DQ-45"""
    one, other = (wearing(key, Keep()).next_turn().do("resign") for key in ("amulet-glass", "amulet-control"))
    assert shown(one) == shown(other)


@pytest.mark.parametrize(
    ("face", "tiles"),
    [(1, ("room-www", "corridor-wow")), (1, ("pit-wow", "web-ooo")), (6, ("room-www", "pit-wow"))],
)
def test_a_scouted_tile_shows_no_more_than_its_warning(face, tiles):
    """DQ-53"""
    one, other = (Keep("serellia", "room-wow").stack("tile-1-3-2", tile).load(scout=face) for tile in tiles)
    for option in ("pass", "go:north", "go:south"):
        assert shown(one) == shown(other) and one.s != other.s
        one.do(option), other.do(option)
    assert shown(one) == shown(other)


def test_the_games_own_log_and_view_hold_no_secret():
    """DQ-53"""
    game = Game.new("castle", seed=1, heroes="serellia")
    game.answer("north-west")
    assert len(game.view().scouted) == 2 and not game.view().secrets
    assert not any(isinstance(fact, Concealed) for _, fact in game.log())
