"""Opening a door, and what stands behind it."""

from collections import Counter
from fractions import Fraction

import pytest

from game.board.grid import bounds, connected
from game.board.ways import floor, ways
from game.rules.delve import layout
from game.rules.delve.facts import ObjectiveSet
from game.rules.delve.state import Objective
from tests.rules.scene import CARDS, Scene, cards_with

ROOMS = CARDS.rooms


def behind(card, picture="B+", **more):
    return Scene(picture, **more).pile("door-1", card)


def opened(scene):
    return scene.do("open:door-1").settle()


def with_objectives(scene, card):
    boss = Objective("boss", "boss", card, "fimir", "Fimir", 2)
    return scene.edit(ObjectiveSet(Objective("stairs", "stairs", card)), ObjectiveSet(boss))


def test_the_opener_lays_the_room_and_its_furniture():
    """RQ-16"""
    scene = behind("storeroom").load(monsters=[6]).stack("monsters", "orc").do("open:door-1")
    assert (scene.prompt.kind, scene.prompt.actor, len(scene.offers())) == ("room", "barbarian", 7)
    scene.do("1,0,0", "1,3,2")
    room, (cupboard,) = scene.s.pieces["room-2"], scene.props("cupboard")
    assert bounds(square.cell for square in room.squares) == (1, 0, 3, 4)
    assert ([square.cell for square in cupboard.squares], cupboard.treasure) == ([(1, 3), (2, 3), (3, 3)], 1)
    assert scene.at("orc-1") == (3, 2) and "door-1" not in scene.s.piles and (1, 0) in scene.moves()


def test_one_card_may_hold_the_stairs_a_boss_and_its_own_contents():
    """RQ-8, RQ-17: in that order, and monsters last."""
    scene = opened(with_objectives(behind("crypt"), "crypt").load(monsters=[6]).stack("monsters", "orc"))
    placed = [
        getattr(fact, "prop", None) or fact.figure
        for fact in scene.history
        if fact.type in ("prop-placed", "appeared")
    ]
    assert [thing.kind for thing in placed] == ["stairs", "fimir", "tomb", "orc"]
    assert bounds(square.cell for square in placed[0].squares)[2:] == (2, 2)


def test_furniture_gives_way_to_the_stairs():
    """RQ-17"""
    scene = opened(with_objectives(behind("cell"), "cell").load(furniture=[3]))
    assert [prop.kind for prop in scene.s.props.values()] == ["stairs"] and scene.monsters() == ["fimir"]


@pytest.mark.parametrize("card", sorted(ROOMS))
def test_however_a_room_is_filled_it_can_be_walked_and_searched(card):
    """RQ-17"""
    for choice in range(12):
        scene = behind(card).pile("secret-pool", "cell")
        if choice % 2:
            with_objectives(scene, card)
        scene.load(
            furniture=[3 + choice % 4], floor_trap=(6, 6), trap_square=(1 + choice % 3, 1), monsters=[6]
        )
        scene.stack("monsters", *["warlock"] * ROOMS[card].caster, "orc", "goblin").do("open:door-1")
        while scene.prompt.kind != "turn":
            scene.do(scene.offers()[choice * 7 % len(scene.offers())])
        s, props = scene.s, [*scene.s.props.values(), *scene.s.hidden.values()]
        solid = {at for prop in props if prop.blocks or prop.kind == "block-trap" for at in prop.squares}
        free = set(s.pieces["room-2"].squares) - solid
        under = [at for prop in props for at in prop.squares]
        assert {at for at, _ in layout.openings(s)}.isdisjoint(under)
        assert len(under) == len(set(under)) and solid.isdisjoint(m.square for m in s.monsters())
        assert connected({at.cell for at in free})
        for prop in (prop for prop in props if prop.blocks):
            assert any(near in free for at in prop.squares for near in ways(s).touching(at))


def test_no_chest_may_wall_in_another():
    """RQ-17"""
    scene = behind("treasury").do("open:door-1", "1,0,0", "4,3,0", "4,2,0")
    assert "2,3,0" in scene.offers() and "3,3,0" not in scene.offers()


def test_only_placings_that_overlap_nothing_are_offered():
    """RQ-19"""
    scene = behind("cell", "..B+ ...|.").do("open:door-1")
    assert scene.prompt.kind != "room" and scene.s.pieces["room-3"].layer == 0
    assert bounds(square.cell for square in scene.s.pieces["room-3"].squares) == (3, -2, 3, 3)


def test_a_room_with_no_space_lies_above_and_joins_only_at_its_door():
    """RQ-19"""
    scene = opened(behind("cell", "B+o.").load(furniture=[1]))
    room = scene.s.pieces["room-3"]
    assert room.layer == 1 and not scene.offers("attack")
    assert set(ways(scene.s).distances(scene.s.figures["barbarian"].square)) == {
        *room.squares,
        *scene.s.pieces["tile-1"].squares,
    }


def test_the_program_keeps_clear_of_another_door():
    """RQ-20: whichever side of the first door the second is on."""
    for picture, door, clear in ((".+ . . B+", "door-2", 0), ("B+ . . .+", "door-1", 3)):
        scene = Scene(picture).pile(door, "square-chamber").do(f"open:{door}").settle()
        assert min(abs(square.y - clear) for square in scene.s.pieces["room-2"].squares) == 3


def test_a_plain_rooms_furniture():
    """RQ-56"""

    def furniture(scene):
        return tuple((prop.kind, prop.treasure) for prop in opened(scene).s.props.values())

    assert behind("cellar").odds(furniture, "furniture") == {
        (): Fraction(1, 3),
        **{
            (piece,): Fraction(1, 6)
            for piece in (("table", 0), ("bookcase", 1), ("cupboard", 1), ("chest", 2))
        },
    }


def test_only_two_rooms_may_have_a_way_onward():
    """RQ-57"""

    def doors(scene):
        return [door.secret for door in opened(scene).s.doors.values()] == [False, False]

    for card in ROOMS:
        odds = behind(card).pile("secret-pool", "cell").odds(doors, "onward")
        assert odds.get(True, 0) == (0.5 if card in ("guardroom", "great-hall") else 0), card


def test_the_gallerys_two_traps():
    """RQ-57"""

    def traps(scene):
        return tuple(trap.kind for trap in opened(scene).s.hidden.values())

    each = {"pit-trap": Fraction(1, 2), "spear-trap": Fraction(1, 3), "block-trap": Fraction(1, 6)}
    both = {(first, second): each[first] * each[second] for first in each for second in each}
    assert behind("trapped-gallery").odds(traps, "floor-trap") == both


def test_the_chasms_chest_is_beyond_its_pits():
    """RQ-57"""
    for placing in behind("chasm").do("open:door-1").offers():
        scene = behind("chasm").do("open:door-1", placing)
        near = ways(scene.s).spread([scene.s.sites["room-2"].entry], avoid=layout.hazards(scene.s))
        assert len(scene.props("pit")) == 4 and scene.prompt.subject == "chest"
        assert near.keys().isdisjoint(option.value.squares[0] for option in scene.prompt.options)


def test_the_abyss_stops_feet_but_not_sight():
    """RQ-57"""
    scene = behind("abyss").do("open:door-1", "1,-2,0")
    hero, w = scene.s.figures["barbarian"].square, ways(scene.s)
    assert {square.cell for square in w.blocked} == {(3, 0), (4, 0), (3, 1), (4, 1)}
    assert w.sees(hero, hero._replace(x=6)) and w.distances(hero)[hero._replace(x=6)] == 8


def test_the_crypts_monsters_start_by_the_tomb():
    """RQ-57, RQ-18"""
    scene = behind("crypt").load(monsters=[5]).stack("monsters", "orc").do("open:door-1", "1,0,0", "1,1,0")
    orc = scene.s.figures["orc-1"].square
    assert set(ways(scene.s).touching(orc)) & set(scene.props("tomb")[0].squares)


def test_a_custom_room_is_played_as_written():
    """RQ-1"""
    den = {"name": "Den", "size": [7, 3], "monsters": "2+M6", "contents": [{"prop": "throne", "treasure": 4}]}
    scene = opened(behind("den", cards=cards_with(rooms={"den": den})).stack("monsters", "orc", "mummy"))
    assert Counter(piece.name for piece in floor(scene.s).values())["Den"] == 21
    assert (scene.monsters(), scene.props("throne")[0].treasure) == (["orc", "mummy"], 4)
