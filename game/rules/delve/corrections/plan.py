"""A dungeon being rearranged. Layers and far sides are settled only when it is put back on the board."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import count

from game.board.editing import Motion, Thing, sorted_out, squares_of
from game.board.facts import PropHidden, PropPlaced, Rearranged
from game.board.grid import SIDES, Cell, Square, beside, connected, opposite, outline, turned
from game.board.state import Door, Figure, Joint, Piece, Prop
from game.board.ways import floor
from game.engine.errors import IllegalEdit
from game.engine.facts import Fact
from game.rules.corrections import BY_HAND, called
from game.rules.delve.facts import Surveyed
from game.rules.delve.state import HAZARDS, HEROES, SHARED_SQUARES, Delve, Site

Link = Door | Joint
LITTER = ("corpse", "item")  # These may lie on other props.
FURTHEST = 2000  # From 0, that a `Coordinate` may be.


def cells(thing: Thing) -> list[Cell]:
    return [square.cell for square in squares_of(thing)]


def ahead(link: Link) -> list[Cell]:
    return [beside(cell, link.side) for cell in cells(link)]


def facing(end: Joint) -> Joint:
    """The end that would meet this one."""
    return Joint("", tuple(square.beside(end.side) for square in end.squares), opposite(end.side))


def obstructs(prop: Prop) -> bool:
    return prop.blocks or prop.kind in HAZARDS


class Plan:
    """The party's level. Each tile but the first, and a secret chamber, hangs from a door or an end."""

    def __init__(self, s: Delve) -> None:
        self.s, under, level = s, floor(s), s.brief.level
        self.tiles = {key: piece for key, piece in s.pieces.items() if piece.level == level}
        things: dict[str, Thing] = {**s.doors, **s.joints, **s.props, **s.hidden, **s.figures}
        self.things = {key: thing for key, thing in things.items() if squares_of(thing)[0].level == level}
        self.on = {key: under[squares_of(thing)[0]].id for key, thing in self.things.items()}
        here = sorted_out(self.things.values())
        self.hangs = {under[door.beyond].id: door.id for door in here.doors if door.beyond}
        self.hangs |= {under[end.beyond[0]].id: end.id for end in here.joints if end.beyond}
        self._entrances = {self.on[end.id]: end.id for end in here.joints if end.state == "entrance"}

    def way_in(self, tile: str) -> str | None:
        return self.hangs.get(tile) or self._entrances.get(tile)

    def link(self, key: str) -> Link:
        link = self.things[key]
        assert isinstance(link, Link)
        return link

    def behind(self, link: str) -> str | None:
        return next((tile for tile, key in self.hangs.items() if key == link), None)

    def upon(self, tile: str) -> list[Thing]:
        return [thing for key, thing in self.things.items() if self.on[key] == tile]

    def branch(self, tile: str) -> list[str]:
        """A tile and all that hang from it."""
        found = [tile]
        for parent in found:
            found += [child for child, link in self.hangs.items() if self.on[link] == parent]
        return found

    def joined(self) -> list[str]:
        """The tiles that can be reached from the first, by a hatch too."""
        ways = [p for p in sorted_out(self.things.values()).props if p.leads in self.on]
        found = self.branch(next(iter(self.tiles)))
        for tile in found:
            for far in (self.on[way.leads] for way in ways if self.on[way.id] == tile):
                found += [other for other in self.branch(far) if other not in found]
        return found

    def put(self, thing: Thing, tile: str) -> None:
        self.things[thing.id], self.on[thing.id] = thing, tile

    def carry(self, tile: str, motion: Motion) -> None:
        """A tile, with everything on it and beyond it."""
        branch = self.branch(tile)
        load = [*(self.tiles[key] for key in branch), *(t for key in branch for t in self.upon(key))]
        for thing in motion.carry(sorted_out(load)).each():
            if isinstance(thing, Piece):
                self.tiles[thing.id] = thing
            else:
                self.things[thing.id] = thing

    def follow(self, was: Link) -> None:
        """Whatever hung from a door or an end goes to where that now is."""
        if tile := self.behind(was.id):
            now = self.link(was.id)
            turns = (now.side - was.side) % 4
            (x, y), (left, top) = min(cells(now)), min(turned(cell, turns) for cell in cells(was))
            self.carry(tile, Motion(turns, x - left, y - top))

    def gaps(self, tile: str) -> list[tuple[Cell, int]]:
        """The stretches of a tile's wall that can be passed, or will be."""
        here = sorted_out(self.upon(tile))
        links: list[Link] = [*here.doors, *(end for end in here.joints if end.state != "closed")]
        found = [(cell, link.side) for link in links for cell in cells(link)]
        if tile in self.hangs:
            way_in = self.link(self.hangs[tile])
            found += [(cell, opposite(way_in.side)) for cell in ahead(way_in)]
        return found

    def faults(self, tile: str, secrets: Container[str] = ()) -> Iterator[str]:
        """Why a tile could not be played on. Hidden traps count only if named, so none is given away."""
        piece, gaps = self.tiles[tile], self.gaps(tile)
        here = sorted_out(t for t in self.upon(tile) if t.id not in self.s.hidden or t.id in secrets)
        ground, doorways = set(cells(piece)), {cell for cell, _ in gaps}
        if not set(gaps) <= set(outline(ground)):
            yield f"a door of the {piece.name} would not be in a wall"
        if len(set(gaps)) < len(gaps):
            yield f"the {piece.name} would have two ways through one stretch of wall"
        for thing in here.each():
            if not ground.issuperset(cells(thing)):
                yield f"{called(thing)} would be in a wall"
        under: dict[Cell, Prop] = {}
        for prop in sorted(here.props, key=lambda prop: prop.kind in LITTER):
            for cell in cells(prop):
                other = under.setdefault(cell, prop)
                if other is not prop and (other.blocks or prop.kind not in LITTER):
                    yield f"{called(prop)} and {called(other)} would be on one square"
                if cell in doorways and obstructs(prop):
                    yield f"{called(prop)} would cover a doorway"
        yield from _crowding(here.figures, under)
        solid = {cell for cell, prop in under.items() if prop.blocks or prop.kind == "block-trap"}
        if not connected(ground - solid):
            yield f"the {piece.name} would be cut in two"
        for prop in here.props:
            near = {beside(cell, side) for cell in cells(prop) for side in SIDES}
            if prop.treasure and near.isdisjoint(ground - solid):
                yield f"nobody could reach {called(prop)}"

    def facts(self) -> list[Fact]:
        """What makes the board like this. Raises IllegalEdit for a fault that the board did not have."""
        s, before = self.s, Plan(self.s)
        self._vet(before)
        tiles = self._layered()
        now = {key: self._settled(thing, tiles) for key, thing in self.things.items()}
        changed = [thing for key, thing in now.items() if thing != before.things.get(key)]
        gone = [thing for key, thing in before.things.items() if key not in now]
        added = [thing for thing in changed if isinstance(thing, Prop) and thing.id not in before.things]

        def seen(things: Iterable[Thing]) -> list[Thing]:
            return [thing for thing in things if thing.id not in s.hidden and thing not in added]

        stirred = [trap for key, trap in s.hidden.items() if key in before.things and now.get(key) != trap]
        facts: list[Fact] = [PropHidden(trap, gone=True, rule=BY_HAND) for trap in stirred]
        if seen(gone):
            facts.append(Rearranged("removed", *sorted_out(seen(gone)), rule=BY_HAND))
        if moved := [*(tile for key, tile in tiles.items() if tile != s.pieces[key]), *seen(changed)]:
            facts.append(Rearranged("changed", *sorted_out(moved), rule=BY_HAND))
        facts += [PropPlaced(prop, rule=BY_HAND) for prop in added]
        facts += [PropHidden(p, rule=BY_HAND) for p in sorted_out(changed).props if p.id in s.hidden]
        sites = ((tile, self._site(tile, now, tiles)) for tile in tiles)
        return facts + [Surveyed(tile, site, rule=BY_HAND) for tile, site in sites if site != s.sites[tile]]

    def _vet(self, before: "Plan") -> None:
        joined = set(self.joined())
        if lost := next((tile for tile in before.joined() if tile not in joined), None):
            raise IllegalEdit(f"the {self.tiles[lost].name} would be cut off")
        for tile in self.tiles:
            if self._state_of(tile) != before._state_of(tile):
                if new := Counter(self.faults(tile)) - Counter(before.faults(tile)):
                    raise IllegalEdit(next(iter(new)))
                self._weed_traps(tile)

    def _state_of(self, tile: str) -> object:
        return self.tiles[tile], self.upon(tile), self.gaps(tile)

    def _weed_traps(self, tile: str) -> None:
        """A hidden trap that is in the way is no more, as when a door is set on one (RQ-17)."""
        kept, known = [], set(self.faults(tile))
        for trap in self.upon(tile):
            if trap.id in self.s.hidden:
                kept.append(trap.id)
                if not known.issuperset(self.faults(tile, kept)):
                    del self.things[kept.pop()]

    def _layered(self) -> dict[str, Piece]:
        """Each tile that has moved goes on the lowest layer with space for it (RQ-19)."""
        was = self.s.pieces
        moved = [key for key, tile in self.tiles.items() if cells(tile) != cells(was[key])]
        taken = {square for key in was if key not in moved for square in was[key].squares}
        tiles = {}
        for key, tile in self.tiles.items():
            if any(max(map(abs, cell)) > FURTHEST for cell in cells(tile)):
                raise IllegalEdit(f"the {tile.name} would be off the edge of the map")
            free = (n for n in count() if taken.isdisjoint(self._on_layer(cells(tile), n)))
            squares = self._on_layer(cells(tile), next(free) if key in moved else was[key].layer)
            tiles[key] = replace(tile, squares=squares)
            taken.update(squares)
        return tiles

    def _settled(self, thing: Thing, tiles: dict[str, Piece]) -> Thing:
        squares = self._on_layer(cells(thing), tiles[self.on[thing.id]].layer)
        if isinstance(thing, Figure):
            return replace(thing, square=squares[0], place=None)
        if not isinstance(thing, Link):
            return replace(thing, squares=squares)
        far = self.behind(thing.id)
        beyond = self._on_layer(ahead(thing), tiles[far].layer) if far else ()
        if isinstance(thing, Door):
            return replace(thing, square=squares[0], beyond=beyond[0] if beyond else None)
        return replace(thing, squares=squares, beyond=beyond)

    def _site(self, tile: str, now: dict[str, Thing], tiles: dict[str, Piece]) -> Site:
        if not (way_in := self.way_in(tile)):
            return Site(tiles[tile].squares[0])
        link = now[way_in]
        if isinstance(link, Door):
            assert link.beyond
            return Site(link.beyond, link.secret)
        assert isinstance(link, Joint)
        return Site((link.beyond or link.squares)[0])

    def _on_layer(self, where: Iterable[Cell], layer: int) -> tuple[Square, ...]:
        return tuple(Square(self.s.brief.level, layer, *cell) for cell in where)


def _crowding(figures: Iterable[Figure], under: dict[Cell, Prop]) -> Iterator[str]:
    standing: dict[Cell, Figure] = {}
    for figure in figures:
        prop, other = under.get(figure.square.cell), standing.setdefault(figure.square.cell, figure)
        if prop and prop.blocks:
            yield f"{figure.name} would be inside {called(prop)}"
        shared = prop and prop.kind in SHARED_SQUARES and figure.side == other.side == HEROES
        if other is not figure and not shared:
            yield f"{other.name} and {figure.name} would be on one square"
