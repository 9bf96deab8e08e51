"""Whole games, with the room cards counted at every step."""

import pytest

from game.content import loader
from game.engine.facts import Dealt
from game.rules.delve.decks import room_stock
from game.rules.delve.procedures import arrivals, hands
from tests.rules.scene import Scene
from tools import soak
from tools.soaks import delves
from tools.soaks.delves import PARTIES, Result, Trial, odd_rules, play
from tools.soaks.stock import check_decks, check_room_cards


@pytest.mark.parametrize("heroes", PARTIES)
@pytest.mark.parametrize("quest", ["explore", "cellars"])
def test_careful_finishes_and_random_breaks_nothing(quest, heroes):
    """RQ-24"""
    careful = play({}, Trial("careful", 2, quest, heroes))
    assert careful.outcome in (("won", "lost") if heroes == "barbarian" else ("won",)), careful
    assert not play({}, Trial("random", 1, quest, heroes), most_steps=500).error


@pytest.mark.parametrize("quest", loader.built_in().quests)
def test_a_starting_party_can_win_every_quest(quest):
    games = (play({"rooms": 3}, Trial("careful", n, quest, PARTIES[1], "guile=1")) for n in range(9))
    assert next(result for result in games if result.outcome != "lost").outcome == "won"


@pytest.mark.parametrize("seed", range(12))
def test_odd_rules_break_nothing(seed):
    quest = list(loader.built_in().quests)[seed % 6]
    trial = Trial("random", seed, quest, PARTIES[seed % 3], odd_rules(seed))
    assert not play({}, trial, most_steps=300).error


@pytest.mark.parametrize("deck", ["monsters", "passages", "treasure", "chaos"])
def test_the_count_notices_a_card_gone_from_any_deck(deck):
    scene = Scene().settle()
    scene.run(lambda t: hands.deal(t, arrivals.appear(t, "warlock", "", scene.s.heroes()[0].square, "").id))
    check_decks(scene.s, scene.table.cards, scene.table.options)
    scene.run(lambda t: t.draw(deck, rule=""))
    with pytest.raises(AssertionError, match=f"{deck} lost"):
        check_decks(scene.s, scene.table.cards, scene.table.options)


@pytest.mark.parametrize("options", [{"rooms": 1}, {"rooms": 14, "shortage": "wait"}])
def test_the_smallest_and_largest_cellars(options):
    result = play(options, Trial("careful", 2, "cellars", PARTIES[2]))
    assert (result.outcome, result.rooms) == ("won", options["rooms"])


def test_rooms_left_when_the_passages_run_out_are_found_by_secret_doors(tmp_path):
    """RQ-23, RQ-24"""
    corner = 'name = "Corner"\nrows = ["###A", "###A", "##..", "EE.."]\ndoors = [0, 0, 0, 0, 0, 0]\n'
    keys = Scene().table.cards.passages
    (tmp_path / "few.toml").write_text(
        "".join(f"[passages.{k}]\n{corner}count = {int(k == 'corner')}\n" for k in keys)
    )
    result = play({"pack": tmp_path, "rooms": 4}, Trial("careful", 1, "cellars", PARTIES[2]))
    assert (result.outcome, result.rooms) == ("won", 4)


@pytest.mark.parametrize(
    ("mishap", "complaint"),
    [
        (lambda piles: {"door-1": ()}, r"lost: \['@"),
        (lambda piles: {"secret-pool": ("crypt",)}, r"doubled: \['crypt'"),
        (lambda piles: {"secret-pool": piles["spares"][:1], "spares": piles["spares"][1:]}, "9 room cards"),
        (lambda piles: {"door-1": (), "entrance": piles["door-1"]}, "out of reach"),
    ],
)
def test_the_count_notices_a_card_astray(mishap, complaint):
    scene = Scene().settle()
    stock = room_stock(scene.table.cards, scene.table.quest)
    check_room_cards(scene.s, scene.prompt, stock)
    Dealt(mishap(scene.s.piles)).apply(scene.s)
    with pytest.raises(AssertionError, match=complaint):
        check_room_cards(scene.s, scene.prompt, stock)


@pytest.mark.parametrize(
    ("bot", "outcome", "status"),
    [("careful", "lost", 0), ("careful", "stalled", 1), ("random", "stalled", 0), ("random", "error", 1)],
)
def test_the_exit_status(monkeypatch, capsys, bot, outcome, status):
    monkeypatch.setattr(delves, "play", lambda _, trial, most_steps: Result(trial, outcome))
    assert soak.main(["delve", "--careful=0", "--random=0", f"--{bot}=1"]) == status
    assert (f"{outcome} {bot} 0 explore" in capsys.readouterr().out) == (outcome != "lost")
