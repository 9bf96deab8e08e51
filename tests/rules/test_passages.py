"""Passages, their doors, and the room pile that travels along them."""

from fractions import Fraction

import pytest

from game.board.facts import JointSet
from game.board.grid import NORTH, bounds
from game.board.state import Joint
from game.board.ways import floor
from game.rules.delve import layout
from tests.rules.scene import CARDS, Scene, cards_with, sq

FIVE = ("A", "B", "C", "D", "E")


def ahead(*passages, rooms=FIVE, picture="B.> ..>"):
    return Scene(picture, passages=[1]).pile("passages", *passages).pile("end", *rooms)


def piles(scene, kind):
    return ["".join(cards) for name, cards in sorted(scene.s.piles.items()) if name.startswith(kind)]


def test_reaching_an_open_end_lays_the_next_passage_and_he_walks_on():
    """RQ-12"""
    scene = ahead("quiet-straight", "corner", "straight").load(monsters=[5])
    assert max(x for x, _ in scene.moves()) == 1
    scene.do("move:1,0").settle()
    assert bounds(square.cell for square in scene.s.pieces["passage-2"].squares) == (2, 0, 6, 2)
    assert (scene.s.turn.steps, scene.s.piles["passages"]) == (7, ("corner", "straight"))
    scene.load(monsters=[6]).do("move:7,0")
    assert scene.prompt.kind == "passage" and len(scene.offers()) == 2  # A left turn or a right.
    scene.settle()
    assert {floor(scene.s)[monster.square].id for monster in scene.s.monsters()} == {"passage-3"}


def test_each_door_takes_the_top_card_and_the_rest_move_on():
    """RQ-13, RQ-14"""
    scene = ahead("busy-straight", "corner").do("move:1,0")
    assert set(scene.offers()) == {f"{x},{edge}" for x in range(2, 8) for edge in ("0,n", "1,s")}
    scene.do("4,0,n")
    assert "4,0,n" not in scene.offers()
    scene.do("7,1,s")
    assert (piles(scene, "door"), piles(scene, "end")) == (["A", "B"], ["CDE"])
    assert [door.square.cell for door in layout.closed_doors(scene.s)] == [(4, 0), (7, 1)]
    assert layout.open_ends(scene.s).keys() == {sq(7, 0), sq(7, 1)}


def test_an_empty_pile_gives_no_door_and_a_dead_end():
    """RQ-13, RQ-14"""
    scene = ahead("busy-straight", "corner", rooms="A").do("move:1,0").settle().do("move:7,0")
    assert (len(scene.s.doors), len(scene.s.pieces), scene.s.piles["passages"]) == (1, 2, ("corner",))


@pytest.mark.parametrize(
    ("rooms", "odds"),
    [("XABCDE", {("ACE", "BD"): 0.5, ("BD", "ACE"): 0.5}), ("XA", {("A", ""): 0.5, ("", "A"): 0.5})],
)
def test_a_t_splits_what_its_door_leaves(rooms, odds):
    """RQ-15"""

    def arms(scene):
        scene.do("move:1,0").settle()
        assert piles(scene, "door") == ["X"]
        return tuple("".join(scene.s.piles.get(end, ())) for end in ("end-1", "end-2"))

    assert ahead("junction", "corner", rooms=tuple(rooms)).odds(arms, "arms") == odds


def test_a_later_t_splits_only_its_own_pile():
    """RQ-15"""
    scene = ahead("junction", "junction", "corner", rooms=tuple("XABCDE")).load(arms=(1, 1))
    x, y = scene.do("move:1,0").settle().s.joints["end-1"].squares[0].cell
    scene.do("end", f"move:{x},{y}").settle()
    assert (piles(scene, "door"), sorted(piles(scene, "end"))) == (["X", "A"], ["BD", "C", "E"])


def test_a_starting_t_splits_the_deck():
    """RQ-15"""
    scene = next(s for seed in range(99) if (s := Scene(seed=seed)).s.pieces["passage-1"].card == "junction")
    ends = [cards for name, cards in scene.settle().s.piles.items() if name.startswith("end")]
    assert sorted(map(len, ends)) == [3, 4]


def test_after_the_last_passage_the_piles_become_the_secret_pool():
    """RQ-23: the oldest on top."""
    scene = ahead("quiet-straight").edit(JointSet(Joint("older", (sq(0, 1),), NORTH))).pile("older", "Y", "Z")
    scene.do("move:1,0").settle()
    assert (piles(scene, "door"), piles(scene, "secret-pool")) == (["A"], ["YZBCDE"])
    assert not layout.open_ends(scene.s)


def test_a_passage_with_no_doors_passes_on_its_whole_pile():
    """RQ-24"""
    scene = ahead("corner", "corner").load(doors=[1]).do("move:1,0").settle()
    assert (piles(scene, "door"), piles(scene, "end")) == ([], ["ABCDE"])


@pytest.mark.parametrize(("picture", "doors"), [("B.> ..>", ["A"]), ("B.> ..> .+", [])])
def test_the_last_passage_gets_a_door_only_if_the_level_has_none(picture, doors):
    """RQ-24"""
    assert piles(ahead("corner", picture=picture).load(doors=[1]).do("move:1,0").settle(), "door") == doors


def test_the_doors_of_the_whole_deck():
    """RQ-55"""
    least = most = mean = 0
    for key, card in CARDS.passages.items():
        odds = ahead(key, "corner").odds(lambda twin: len(twin.do("move:1,0").settle().s.doors), "doors")
        least, most = least + card.count * min(odds), most + card.count * max(odds)
        mean += card.count * sum(doors * chance for doors, chance in odds.items())
    assert (least, most, mean) == (20, 35, Fraction(80, 3))


def test_a_crossroads_deals_three_piles():
    """RQ-15"""
    cross = {
        "name": "Cross",
        "rows": ["..BB..", "..##..", "A####C", "A####C", "..##..", "..EE.."],
        "doors": [0] * 6,
    }
    scene = Scene("B.> ..>", passages=[1], cards=cards_with(passages={"cross": cross}))
    scene.pile("passages", "cross", "corner").pile("end", *FIVE).do("move:1,0").settle()
    assert sorted(piles(scene, "end")) == ["AD", "BE", "C"]
