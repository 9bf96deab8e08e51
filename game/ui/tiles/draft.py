"""A tile while it is being made, and what is still wrong with it."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from game.board.grid import Cell, bounds, connected, outline
from game.board.placing import Shape
from game.content import shapes
from game.content.schema import Content, Passage, Room
from game.content.shapes import Wall
from game.ui.canvas import sentence

Kind = Literal["room", "passage"]
TINTS: dict[Kind, str] = {"room": "#a89272", "passage": "#85859a"}


def kind_of(card: Room | Passage) -> Kind:
    return "room" if isinstance(card, Room) else "passage"


@dataclass(frozen=True)
class Draft:
    kind: Kind
    cells: frozenset[Cell] = frozenset()
    exits: tuple[Wall, ...] = ()  # In the order marked: a junction is entered by the first.
    name: str = ""
    count: int = 1
    monsters: str = "M6"
    doors: tuple[int, ...] = (1, 1, 1, 1, 2, 2)
    furnishing: str | None = "plain"
    contents: tuple[Content, ...] = ()
    search: int = 1
    traps: int = 0
    tint: str = ""
    features: tuple[tuple[str, Cell], ...] = ()  # Written by hand, and kept on their squares.

    @classmethod
    def of(cls, card: Room | Passage) -> Self:
        """In the middle of the sheet, with space to grow on every side."""
        left, top, width, height = bounds(card.shape.cells)
        dx, dy = (shapes.WIDEST - width) // 2 - left, (shapes.WIDEST - height) // 2 - top
        shape = card.shape.moved(0, dx, dy)
        exits = tuple((cell, port.side) for port in shape.ports for cell in port.cells)
        draft = cls(kind_of(card), frozenset(shape.cells), exits, card.name, card.count, card.monsters)
        if isinstance(card, Passage):
            return replace(draft, tint=card.tint, doors=card.doors)
        return replace(
            draft,
            tint=card.tint,
            furnishing=card.furnishing,
            contents=card.contents,
            search=card.search,
            traps=card.traps,
            features=tuple((f.prop, (f.at[0] + dx, f.at[1] + dy)) for f in card.features),
        )

    @property
    def walls(self) -> list[Wall]:
        return list(outline(sorted(self.cells)))

    @property
    def shape(self) -> Shape:
        return Shape(tuple(sorted(self.cells)), shapes.ends(self.exits))

    def painted(self, cells: list[Cell], floor: bool) -> Self:
        """An exit goes when its wall does."""
        now = self.cells.union(cells) if floor else self.cells.difference(cells)
        walls = set(outline(now))
        return replace(self, cells=now, exits=tuple(wall for wall in self.exits if wall in walls))

    def opening(self, wall: Wall) -> list[Wall]:
        """What one click opens or closes: across a passage two squares wide, the whole end."""
        run = shapes.stretch(wall, self.walls)
        return [(cell, wall[1]) for cell in run] if self.kind == "passage" and len(run) == 2 else [wall]

    def toggled(self, wall: Wall) -> Self:
        walls = self.opening(wall)
        rest = tuple(other for other in self.exits if other not in walls)
        return replace(self, exits=rest if wall in self.exits else (*rest, *walls))

    @property
    def unplayable(self) -> str:
        if self.kind == "room":
            return shapes.room_unplayable(self.shape)
        return shapes.passage_unplayable(self.shape)

    @property
    def fault(self) -> str:
        """Why it cannot be saved yet."""
        ends = self.shape.ports
        if not self.cells:
            return f"Paint the {self.kind}'s floor on the squares."
        if not connected(set(self.cells)):
            return "The floor is in pieces: join them side to side, or rub one out."
        if len(self.exits) > shapes.MOST_EXITS:
            return f"A tile has at most {shapes.MOST_EXITS} squares of exit: close some."
        if self.kind == "passage":
            if len(ends) < 2:
                return f"Choose Exits and click {'its other end' if ends else 'each end of the passage'}."
            try:
                shapes.check_ends(ends)
            except ValueError as error:
                return sentence(f"{error}.")
        if self.count and (why := self.unplayable):
            return f"{sentence(why)}. Change it, or set Quantity to zero for maps only."
        return "" if self.name.strip() else "Give it a name."

    def fields(self) -> dict[str, Any]:
        """As a pack writes them. None stands for a field left out."""
        left, top, width, height = bounds(self.cells)
        rows = [
            "".join("#" if (x, y) in self.cells else "." for x in range(left, left + width))
            for y in range(top, top + height)
        ]
        common = {
            "name": self.name.strip(),
            "count": self.count,
            "rows": rows,
            "exits": [[x - left, y - top, shapes.COMPASS[side]] for (x, y), side in self.exits] or None,
            "monsters": self.monsters,
            "tint": self.tint or TINTS[self.kind],
        }
        if self.kind == "passage":
            return common | {"doors": list(self.doors)}
        return common | {
            "furnishing": self.furnishing,
            "contents": [c.model_dump(mode="json", exclude_defaults=True) for c in self.contents] or None,
            "features": [{"prop": prop, "at": [x - left, y - top]} for prop, (x, y) in self.features] or None,
            "search": self.search,
            "traps": self.traps,
            "plain": not (self.contents or self.traps or self.features),
        }

    def changes(self, since: "Draft") -> dict[str, Any]:
        now, before = self.fields(), since.fields()
        changed = {field: value for field, value in now.items() if value != before[field]}
        if changed.keys() & {"rows", "exits", "features"}:  # They count from one corner, so go together.
            changed |= {field: now.get(field) for field in ("size", "rows", "exits", "features")}
        return changed

    def card(self) -> Room | Passage:
        fields = {field: value for field, value in self.fields().items() if value is not None}
        return Room.model_validate(fields) if self.kind == "room" else Passage.model_validate(fields)
