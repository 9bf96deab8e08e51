"""Each correction of a Delve, and what it refuses."""

import pytest

from game import Game, folders
from game.board.grid import outline
from game.board.ways import floor, ways
from game.rules.delve import goal, layout
from game.rules.delve.corrections.plan import Plan
from tests.corrections.meddling import check_delve
from tests.corrections.moments import at_a_chamber, chronicle, offers, reach, refused, towards


def delve(wanted=lambda s: True, **options):
    return reach("delve", wanted, **options)


def chest(s):
    return next((prop for prop in s.props.values() if prop.kind == "chest"), None)


def bare(s, tile):
    doorways = {square for square, _ in layout.openings(s)}
    return [sq for sq in layout.free(s, tile.squares) if sq not in doorways and sq not in ways(s).props]


def tiles(s, card):
    return [piece for piece in s.pieces.values() if piece.card == card]


def test_a_figure_is_moved_without_using_its_turn():
    game = delve()
    s = game.view()
    to = bare(s, layout.entrance(s))[0]
    game.edit("move", ids=["elf"], **towards(s.figures["elf"].square, to))
    assert (game.view().figures["elf"].square, game.view().turn) == (to, s.turn)
    assert chronicle(game) == ["Correction: moved Elf."]
    game.undo()
    assert game.view() == s


def test_a_figure_needs_a_free_square():
    game = delve(chest)
    s = game.view()
    elf = s.figures["elf"].square
    refused(game, "no floor there for Elf", "move", ids=["elf"], dx=90)
    refused(game, "on one square", "move", ids=["elf"], **towards(elf, s.figures["dwarf"].square))
    refused(game, "inside the Chest", "move", ids=["elf"], **towards(elf, chest(s).squares[0]))
    refused(game, "only the level that the party is on", "move", ids=["elf"], levels=1)
    refused(game, "nothing", "move", ids=["elf"])


def test_furniture_is_moved_swapped_and_removed_but_never_covers_a_doorway():
    game = delve(chest)
    s = game.view()
    box, room = chest(s), floor(s)[chest(s).squares[0]]
    refused(game, "cover a doorway", "move", ids=[box.id], **towards(box.squares[0], s.sites[room.id].entry))
    game.edit("swap", id=box.id, card="throne")
    throne = game.view().props[box.id]
    assert (throne.kind, throne.squares, throne.treasure) == ("throne", box.squares, box.treasure)
    to = bare(s, layout.entrance(s))[0]
    game.edit("move", ids=[box.id], **towards(box.squares[0], to))
    assert game.view().props[box.id].squares == (to,)
    game.edit("delete", ids=[box.id])
    assert box.id not in game.view().props
    refused(game, "quest needs the Entrance", "delete", ids=["entrance-1"])
    refused(game, "holds the dungeon together", "delete", ids=[room.id])


def test_furniture_may_not_cut_a_passage_in_two():
    game = delve(lambda s: chest(s) and layout.entrance(s).card == "straight")
    s = game.view()
    box, passage = chest(s), layout.entrance(s)
    free = bare(s, passage)
    upper = next(sq for sq in free if sq.beside(2) in free)
    game.edit("swap", id=box.id, card="bookcase")
    refused(
        game, "in a wall", "move", ids=[box.id], turns=1 - box.rotation % 2, **towards(box.squares[0], upper)
    )
    plan = Plan(s)
    for key, square in (("one", upper), ("other", upper.beside(2))):
        plan.put(type(box)(key, "chest", "Chest", (square,), blocks=True), passage.id)
    assert "the Straight Passage would be cut in two" in plan.faults(passage.id)


def test_a_turned_room_keeps_its_hidden_traps_and_a_way_in():
    game = delve(lambda s: s.hidden)
    s = game.history.state.fork()
    room = floor(s)[next(iter(s.hidden.values())).squares[0]]
    game.edit("move", ids=[room.id], turns=2)
    now = game.history.state
    assert now.pieces[room.id].rotation == (room.rotation + 2) % 4
    moved = dict(zip(room.squares, now.pieces[room.id].squares, strict=True))
    assert now.hidden and all(
        p.squares[0] == moved[s.hidden[key].squares[0]] for key, p in now.hidden.items()
    )
    assert not any(trap in repr(list(game.log(game.step))) for trap in s.hidden)
    check_delve(game)


def test_a_room_slid_along_its_passage_finds_its_door_and_cannot_leave_it():
    game = delve(layout.rooms)
    s = game.view()
    room = layout.rooms(s)[0]
    door = next(door for door in s.doors.values() if door.beyond)
    refused(game, "cut off", "move", ids=[room.id], dx=60)
    along = {"dy": 1} if door.side % 2 else {"dx": 1}
    game.edit("move", ids=[room.id], **along)
    now = game.view()
    assert now.pieces[room.id].squares[0] == room.squares[0].beside(2 if door.side % 2 else 1)
    assert now.doors[door.id].beyond == now.sites[room.id].entry
    check_delve(game)


def test_the_first_passage_takes_the_whole_dungeon_along():
    game = delve(lambda s: len(layout.rooms(s)) > 2)
    s = game.view()
    game.edit("move", ids=[layout.entrance(s).id], dx=7, dy=-3)
    assert {sq.cell for sq in floor(game.view())} == {(sq.x + 7, sq.y - 3) for sq in floor(s)}
    check_delve(game)


def test_a_corner_laid_the_other_way_round_swings_what_lies_beyond_it():
    def corner(s):
        return next(
            (p for p in tiles(s, "corner") if p.id != "passage-1" and len(Plan(s).branch(p.id)) > 2), None
        )

    game = delve(corner)
    s = game.view()
    tile = corner(s)
    (end,) = (end for end in s.joints.values() if end.squares[0] in tile.squares)
    refused(game, "must meet the end of a passage", "move", ids=[tile.id], dx=50)
    flip = offers(game, tile.id)[0]
    game.edit(flip.edit, **flip.arguments)
    assert game.view().joints[end.id].side == (end.side + 2) % 4
    check_delve(game)


def test_a_door_goes_to_another_wall_and_keeps_its_card():
    game = delve(layout.closed_doors)
    s = game.view()
    door = layout.closed_doors(s)[0]
    tile = floor(s)[door.square]
    edge = next(edge for edge in layout.door_edges(s, tile) if edge.side != door.side)
    game.edit("move", ids=[door.id], side=edge.side, **towards(door.square, edge.square))
    now = game.view()
    assert (now.doors[door.id].square, now.doors[door.id].side, now.piles) == (*edge, s.piles)
    inward = next(
        side for side in range(4) if (edge.square.cell, side) not in outline(sq.cell for sq in tile.squares)
    )
    refused(game, "must be in a wall", "move", ids=[door.id], side=inward)


def test_the_room_behind_a_door_made_secret_is_a_secret_room():
    game = delve(layout.rooms)
    door = next(door for door in game.view().doors.values() if door.beyond)
    game.edit("swap", id=door.id, card="secret-door")
    assert game.view().sites[layout.rooms(game.view())[0].id].secret
    assert chronicle(game) == ["Correction: swapped the door for the secret door."]
    refused(game, "only for a", "swap", id=door.id, card="chest")


def test_a_room_can_become_any_other_and_the_cards_still_add_up():
    game = delve(layout.rooms)
    room, figures = layout.rooms(game.view())[0], set(game.view().figures)
    swaps = [offer for offer in offers(game, room.id) if offer.group == "Swap for"]
    assert len(swaps) > 5
    for offer in swaps:
        game.edit(offer.edit, **offer.arguments)
        new, entry = game.view().pieces[room.id], game.cards.rooms[offer.arguments["card"]]
        assert new.name.startswith(entry.name) and len(new.squares) == entry.size[0] * entry.size[1]
        assert set(game.view().figures) == figures
        check_delve(game)
        game.undo()
    refused(game, "only for another room", "swap", id=room.id, card="corner")


def test_a_passage_made_a_fork_shares_its_cards_and_gets_them_back():
    game = delve(lambda s: layout.entrance(s).card == "straight")
    ahead = len(game.view().piles["end-1"])
    game.edit("swap", id="passage-1", card="junction")
    assert [len(game.view().piles[end]) for end in ("end-1", "end-2")] == [ahead - ahead // 2, ahead // 2]
    check_delve(game)
    game.edit("swap", id="passage-1", card="corner")
    assert len(game.view().piles["end-1"]) == ahead
    check_delve(game)


def test_body_and_gold():
    game = delve()
    game.edit("change", id="elf", body=2, gold=75)
    assert (game.view().figures["elf"].body, game.view().kits["elf"].gold) == (2, 75)
    assert chronicle(game) == ["Correction: Elf has 2 Body (was 6), 75 gold (was 0)."]
    game.edit("change", id="elf", max_body=1)
    assert (game.view().figures["elf"].body, game.view().figures["elf"].max_body) == (1, 1)
    refused(game, "cannot have 5 out of 3", "change", id="elf", body=5, max_body=3)


def test_no_body_kills_and_the_turn_passes_on():
    game = delve()
    hero = game.prompt.actor
    game.edit("change", id=hero, body=0)
    assert hero in game.view().fallen and game.prompt.actor != hero
    refused(game, "out of the game", "change", id=hero, body=3)
    for other in game.view().heroes():
        game.edit("change", id=other.id, body=0)
    assert game.view().outcome == "lost"


def test_killing_the_boss_meets_the_goal():
    game = delve(lambda s: any(m.boss for m in s.monsters()), quest="explore")
    assert not game.view().marked("reached")
    game.edit("change", id=next(m.id for m in game.view().monsters() if m.boss), body=0)
    assert goal.met(game.view()) and "The goal is met." in chronicle(game)


def test_items_and_spells():
    game = delve()
    game.edit("item", id="dwarf", item="helmet", count=1)
    assert "helmet" in game.view().kits["dwarf"].items
    game.edit("item", id="wizard", item="genie", count=-1)
    assert "genie" not in game.view().kits["wizard"].spells
    assert chronicle(game) == ["Correction: took the Genie spell from Wizard."]
    refused(game, "Wizard has no Genie", "item", id="wizard", item="genie", count=-1)


def test_the_quest_item_is_found_when_given_and_never_lost(tmp_path):
    (tmp_path / "quest.toml").write_text(
        '[quests.fetch]\nname = "Fetch"\nobjectives = [{ item = "helmet" }]\n'
    )
    game = delve(pack=str(tmp_path), quest="fetch")
    game.edit("item", id="elf", item="helmet", count=1)
    assert "The goal is met." in chronicle(game)
    game.edit("item", id="elf", item="helmet", count=-1)
    assert not goal.met(game.view()) and [p.item for p in game.view().props.values() if p.item] == ["helmet"]
    game.edit("item", id="dwarf", item="helmet", count=1)
    assert goal.met(game.view()) and not any(prop.item for prop in game.view().props.values())


def test_a_monster_is_added_fights_and_is_removed():
    game = delve(lambda s: not s.monsters())
    to, elf = bare(game.view(), layout.entrance(game.view()))[0], game.view().figures["elf"].square
    refused(game, "on one square", "figure", kind="orc", x=elf.x, y=elf.y)
    game.edit("figure", kind="orc", x=to.x, y=to.y, name="Ignored", side="monsters", body=9, turns=1)
    (orc,) = game.view().monsters()
    assert (orc.square, orc.body) == (to, game.cards.monsters["orc"].body)
    while not any(fact.type == "targeted" for _, fact in game.log(game.step)):
        game.answer("end")
    game.edit("delete", ids=[orc.id])
    assert not game.view().monsters() and not any(kit.kills for kit in game.view().kits.values())
    refused(game, "hero cannot be removed", "delete", ids=["elf"])


def test_removing_the_last_of_a_group_returns_its_card():
    game = delve(lambda s: s.groups and s.monsters(), quest="cellars")
    game.edit("delete", ids=[monster.id for monster in game.view().monsters()])
    assert not game.view().groups
    check_delve(game)


def test_a_correction_in_the_middle_of_an_action_takes_it_back():
    game = reach("delve", layout.rooms, prompt="furniture")
    rooms = len(layout.rooms(game.view()))
    game.edit("item", id="elf", item="dagger", count=1)
    assert len(layout.rooms(game.view())) == rooms - 1 and "dagger" in game.view().kits["elf"].items
    assert game.prompt.kind == "turn" and "taken back" in game.notices[0]


def test_nothing_is_corrected_during_the_set_up():
    refused(Game.new("castle", seed=1), "still being set up", "change", id="ulv", body=1)


@pytest.mark.parametrize("name", ["delve", "castle"])
def test_every_offer_has_a_picture(name):
    game = reach(name, lambda s: len(s.pieces) > 8 and s.props)
    s = game.view()
    icons = {o.icon for key in (*s.pieces, *s.doors, *s.props, *s.figures) for o in offers(game, key)}
    paths = [folders.ASSETS / "art" / f"{icon if '/' in icon else f'icons/{icon}'}.svg" for icon in icons]
    assert len(paths) > 10 and [path.name for path in paths if not path.exists()] == []


def test_corrections_made_while_a_movement_roll_is_awaited_are_plain_steps():
    game = Game.new("delve", seed=1, dice="table")
    while not (game.prompt.kind == "roll" and game.view().turn.actor):
        game.answer(game.prompt.options[0].id)
    before, prompt = game.step, game.prompt
    game.edit("change", id="elf", gold=5)
    game.edit("change", id="elf", body=2)
    assert (game.step, len(game.history.steps), game.notices) == (before + 2, before + 3, [])
    assert game.prompt == prompt


def test_only_the_partys_level_is_corrected():
    game = delve(lambda s: s.brief.level == 2, levels=2, rooms=2)
    s = game.view()
    above = next(piece for piece in s.pieces.values() if piece.level == 1 and piece.kind == "room")
    refused(game, "only the level", "move", ids=[above.id], turns=1)
    x, y = bare(s, layout.entrance(s))[0].cell
    refused(game, "only the level", "figure", kind="orc", x=x, y=y, level=1)
    game.edit("figure", kind="warlock", x=x, y=y, level=2)
    (warlock,) = game.view().monsters()
    assert warlock.square.level == 2 and f"hand:{warlock.id}" in game.view().piles
    game.edit("delete", ids=[warlock.id])
    assert len(game.view().piles["chaos"]) == 12


def test_a_mercenary_is_wounded_but_given_nothing():
    """HQ-25"""
    game = delve(gold=100)
    refused(game, "only heroes carry gold", "change", id="swordsman-1", gold=5)
    refused(game, "only heroes carry items", "item", id="swordsman-1", item="helmet", count=1)
    assert {offer.edit for offer in offers(game, "swordsman-1")} == {"change"}
    game.edit("change", id="swordsman-1", body=0)
    assert "swordsman-1" in game.view().fallen


def test_the_way_to_a_chamber_is_moved_but_never_removed():
    game = at_a_chamber()
    s = game.view()
    hatch, ladder = (next(p for p in s.props.values() if p.kind == kind) for kind in ("hatch", "ladder"))
    refused(game, "the quest needs", "delete", ids=[hatch.id])
    assert not offers(game, hatch.id)
    to = next(square for square in bare(s, floor(s)[hatch.squares[0]]))
    game.edit("move", ids=[hatch.id], **towards(hatch.squares[0], to))
    assert ladder.squares[0] in ways(game.view())[to]


def test_a_chamber_cannot_hold_the_only_way_to_itself():
    game = at_a_chamber()
    s = game.view()
    hatch, ladder = (next(p for p in s.props.values() if p.kind == kind) for kind in ("hatch", "ladder"))
    elsewhere = {square.cell for square in floor(s) if square.layer != ladder.squares[0].layer}
    inside = next(sq for sq in bare(s, floor(s)[ladder.squares[0]]) if sq.cell not in elsewhere)
    refused(game, "would be cut off", "move", ids=[hatch.id], **towards(hatch.squares[0], inside))
