"""The corrections of the Castle. docs/corrections.md says what each allows."""

from dataclasses import replace
from typing import get_args

from game.board.editing import Motion, find, motion, sorted_out
from game.board.facts import Moved, Rearranged
from game.board.grid import SIDES, Side, Square
from game.board.state import Edge, Figure, Piece, Prop
from game.content.shapes import COMPASS
from game.engine.driver import Command
from game.engine.edits import Edit
from game.engine.errors import IllegalEdit, unknown
from game.rules import corrections as shared
from game.rules.castle import layout, stock
from game.rules.castle.corrections import items
from game.rules.castle.corrections import tiles as relaying
from game.rules.castle.facts import Parted, Staged, StayChanged
from game.rules.castle.layout import DOWN, SIDED, STAIRS, UP
from game.rules.castle.procedures import (
    chamber,
    commands,
    decks,
    harm,
    monsters,
    stairways,
    tiles,
    traps,
    turns,
)
from game.rules.castle.procedures.table import Gone, Table
from game.rules.castle.sheets import thing_of
from game.rules.castle.state import DISCARDS, HELD_BY_TILE, TILES, Castle, Encounter, Stay
from game.rules.corrections import (
    BY_HAND,
    LONGEST_SUBJECT,
    NO_CHANGE,
    Corrected,
    Exchanged,
    called,
    figure_of,
    listed,
)

EDGES = {"open": "an opening", "wall": "a wall", "door": "a door", "portcullis": "a portcullis"}


class Move(shared.Move):
    async def correct(self, t: Table) -> None:
        s, things = t.state, [find(t.state, key) for key in dict.fromkeys(self.ids)]
        before, chosen = s.fork(), sorted_out(things)
        how = motion(things, self.dx, self.dy, self.turns, self.levels)
        pieces = {piece.id: piece for tile in chosen.pieces for piece in relaying.shaft(s, tile)}
        carried = {piece.squares[0] for piece in pieces.values()}
        t.emit(self.record(how.carry(chosen).each()))
        if pieces:
            laid = how.carry(sorted_out(pieces.values())).pieces
            relaying.relay(t, {piece.id: piece for piece in laid}, self.turns)
        for prop in chosen.props:
            if prop.squares[0] not in carried:
                self._stairs(t, prop, how)
        heroes = [hero for hero in chosen.figures if hero.square not in carried]
        for hero in heroes:
            self._hero(t, hero, how.to(hero.square))
        for hero in heroes:  # Only now, so that two may move in file.
            if other := layout.occupant(s, s.figures[hero.id].square, hero.id):
                raise IllegalEdit(f"{s.figures[other].name} is there, and only the Chamber holds two heroes")
        chamber.settle(t)
        if (s.pieces, s.props, s.figures) == (before.pieces, before.props, before.figures):
            raise IllegalEdit(NO_CHANGE)

    def _place(self, piece: Piece, place: int | None) -> int | None:
        """Which side of a divided tile: the one named or, for a turn, the other."""
        if self.side is None and self.turns and piece.kind in SIDED:
            return layout.far_side(piece, place)
        return relaying.footing(piece, place if self.side is None else self.side)

    def _hero(self, t: Table, hero: Figure, to: Square) -> None:
        """He is simply there: the tile draws no card."""
        s = t.state
        if not (piece := layout.tiles(s).get(to)):
            raise IllegalEdit(f"no tile has been laid there for {hero.name} to stand on")
        came = next((side for side in SIDES if to.beside(side) == hero.square), None)
        if to != hero.square:
            decks.end_stay(t, hero.id)
            traps.shut_hatches(t, hero.id)
            for condition in HELD_BY_TILE:
                t.condition(hero.id, condition, False, rule=BY_HAND)
            t.tally(hero.id, "stranded", 0, rule=BY_HAND)
            walked = came is not None and s.has_floor(hero.square) and hero.square not in piece.squares
            t.emit(StayChanged(hero.id, Stay("walk", hero.square if walked else None), rule=BY_HAND))
        place = self._place(piece, hero.place if to == hero.square else came)
        t.emit(Moved(hero.id, (to,), place, rule=BY_HAND))

    def _stairs(self, t: Table, prop: Prop, how: Motion) -> None:
        s, to = t.state, how.to(prop.squares[0])
        if prop.kind not in STAIRS:
            raise IllegalEdit("a marker stays with the tile or the stairs that it stands for")
        way, piece = STAIRS[prop.kind], layout.tiles(s).get(to)
        if not piece or piece.kind not in stairways.PERMITTED:
            raise IllegalEdit(f"the {piece.name} cannot have stairs" if piece else "stairs need a tile")
        if not layout.beyond(s, to, way):
            raise IllegalEdit("those stairs would lead out of the castle")
        relaying.lift_stairs(t, prop.squares[0], way)
        if layout.stairs(s, to, way):
            raise IllegalEdit(f"the {piece.name} has such stairs already")
        relaying.set_stairs(t, to, way, self._place(piece, prop.rotation), prop.name)


class Swap(shared.Swap):
    side: Side | None = None  # With it, `card` is what that edge of the tile becomes.

    async def correct(self, t: Table) -> None:
        piece = find(t.state, self.id)
        if not isinstance(piece, Piece):
            raise IllegalEdit("in the Castle, only tiles and their edges can be swapped")
        column = relaying.shaft(t.state, piece)
        if self.side is None:
            self._tile(t, *column)
        else:
            self._edge(t, piece, self.side)

    def _edge(self, t: Table, piece: Piece, side: int) -> None:
        new: Edge | None = next((edge for edge in get_args(Edge) if edge == self.card), None)
        if not new:
            raise IllegalEdit(unknown("edge", self.card, EDGES))
        if piece.kind in SIDED:
            raise IllegalEdit(f"the edges of a {piece.name} are its sides, and cannot change")
        if piece.edge(side) == new:
            raise IllegalEdit(NO_CHANGE)
        facings = [(printed + piece.rotation) % 4 for printed in SIDES]
        north, east, south, west = (new if facing == side else piece.edge(facing) for facing in facings)
        t.emit(
            Corrected("swapped", f"the {COMPASS[side]} edge of {called(piece)}"[:LONGEST_SUBJECT], EDGES[new])
        )
        t.emit(Rearranged("changed", (replace(piece, edges=(north, east, south, west)),), rule=BY_HAND))

    def _tile(self, t: Table, piece: Piece, *twins: Piece) -> None:
        s, card, (square,) = t.state, self.card, piece.squares
        if card == piece.card:
            raise IllegalEdit(NO_CHANGE)
        if card not in stock.tiles(t.cards):
            raise IllegalEdit(unknown("tile", card, dict.fromkeys(stock.tiles(t.cards))))
        entry, kind = t.cards.castle_tiles[stock.printed(card)], tiles.kind_on(t, card, square)
        if not (holder := shared.holders(s, (TILES, DISCARDS)).get(card)):
            raise IllegalEdit(f"every {entry.name} like that is on the board already")
        t.emit(Corrected("swapped", called(piece), f"the {entry.name} {stock.layout_of(card).upper()}"))
        t.emit(Exchanged(holder, card, piece.card, rule=BY_HAND))
        kept = [space for space in s.scouted if s.secrets.get(layout.tile_id(space)) == card]
        for space in kept[stock.held(s, TILES)[card] :]:  # The bag can no longer honour these.
            tiles.unscout(t, space, rule=BY_HAND)
        new = stock.as_laid(t.cards, card, piece.id, square, piece.rotation, kind)
        relaying.relay(t, {piece.id: new} | {twin.id: None for twin in twins})
        for way in (UP, DOWN):
            if piece.kind == "stairs" != kind and not _paired(t, square, way):
                relaying.lift_stairs(t, square, way)
            elif kind == "stairs" != piece.kind:
                relaying.set_stairs(t, square, way)


def _paired(t: Table, square: Square, way: int) -> bool:
    return bool(layout.stairs(t.state, layout.far_end(square, way), -way))


class Change(shared.Change):
    async def correct(self, t: Table) -> None:
        s = t.state
        body = self.rescore(t, figure_of(s, self.id), s.kits[self.id].gold)
        if self.gold is not None:
            items.set_gold(t, self.id, self.gold)
        if not body:
            harm.bury(t, self.id, "", rule=BY_HAND)
            chamber.settle(t)
            if s.turn.actor == self.id:
                await turns.finish(t, self.id)


class ChangeItem(shared.ChangeItem):
    async def correct(self, t: Table) -> None:
        s, hero = t.state, figure_of(t.state, self.id)
        if self.item == items.MISSILES:
            if not t.cards.castle_heroes[hero.kind].missiles or s.tally(hero.id, "missiles") + self.count < 0:
                raise IllegalEdit(f"{hero.name} has no missiles")
            t.emit(self.record(hero, "a missile"))
            t.add(hero.id, "missiles", self.count, rule=BY_HAND)
            return
        held = {item.card: item for item in s.kits[hero.id].items}
        if not (item := (items.available(s, t.cards) if self.count > 0 else held).get(self.item)):
            nobody = f"no {self.item!r} is left to give"
            raise IllegalEdit(nobody if self.count > 0 else f"{hero.name} has no {self.item!r}")
        name = f"{item.gold} gold" if item.kind == "gold" else f"the {thing_of(t.cards, item).name}"
        t.emit(self.record(hero, name))
        if self.count > 0:
            items.give(t, hero.id, item)
        else:
            decks.give_up(t, hero.id, [item], "dropped", rule=BY_HAND)
            if not s.kits[hero.id].find("amulet", "levitation"):
                t.condition(hero.id, "levitating", False, rule=BY_HAND)
        if s.kits[hero.id].gold < 0:
            items.set_gold(t, hero.id, 0)


class AddFigure(shared.AddFigure):
    """No monster stands on this board, so it meets the hero whose turn it is."""

    async def correct(self, t: Table) -> None:
        s, square = t.state, Square(self.level, 0, self.x, self.y)
        if not (monster := t.cards.castle_monsters.get(self.kind)):
            raise IllegalEdit(unknown("monster", self.kind, t.cards.castle_monsters))
        if not (hero := s.figures.get(s.turn.actor)) or square not in layout.tile_of(s, hero.id).squares:
            raise IllegalEdit(
                "the Castle's monsters do not stand on the board: put it on the hero whose turn it is"
            )
        t.emit(Corrected("added", f"the {monster.name}", to=square))
        monsters.appear(t, hero.id, self.kind, monster.name, rule=BY_HAND)


class Delete(shared.Delete):
    def cutting_short(self, now: Castle, before: Castle) -> Edit | None:
        drawn = now.encounter and not before.encounter and self.ids == (now.encounter.monster,)
        return SendAway(ids=self.ids) if drawn else None

    async def correct(self, t: Table) -> None:
        s, met = t.state, t.state.encounter
        if met and self.ids == (met.monster,):
            if met.monster not in t.cards.castle_monsters:
                raise IllegalEdit(f"the {met.name} is a card's hazard, which only undo takes back")
            t.emit(Corrected("removed", f"the {met.name}"))
            t.emit(Parted(met.hero, met.monster, "over", rule=BY_HAND))
            return
        things = [find(s, key) for key in dict.fromkeys(self.ids)]
        t.emit(Corrected("removed", listed(things)))
        for thing in things:
            if isinstance(thing, Figure):
                raise IllegalEdit(f"a hero cannot be removed: give {thing.name} 0 LP if he has died")
            if not isinstance(thing, Prop) or thing.kind not in STAIRS:
                raise IllegalEdit(f"{called(thing)} cannot be removed: only stairs can")
            square, way = thing.squares[0], STAIRS[thing.kind]
            relaying.lift_stairs(t, square, way)
            t.remove(layout.stairs_id(layout.far_end(square, way), -way), rule=BY_HAND)


class SendAway(Delete):
    """A monster that a card brought. The move that drew the card stands, and ends the hero's turn."""

    async def correct(self, t: Table) -> None:
        await super().correct(t)
        await turns.finish(t, t.state.turn.actor)


def next_command(t: Table) -> Command | None:
    """The rules finish their own encounters within a command, so one that is waiting was added by hand."""
    met = t.state.encounter
    if met and not t.state.outcome and met.monster in t.cards.castle_monsters:
        return _encounter(t, met)
    return commands.next_command(t)


async def _encounter(t: Table, met: Encounter) -> None:
    try:
        stage = await monsters.meet(t, met.hero, met.monster, sneak=False)
    except Gone:
        stage = "over"
    if stage == "over":
        await turns.finish(t, met.hero)
    elif stage:
        t.emit(Staged(stage, rule="DQ-5"))


EDITS: dict[str, type[Edit]] = {
    "move": Move,
    "swap": Swap,
    "change": Change,
    "item": ChangeItem,
    "figure": AddFigure,
    "delete": Delete,
}
