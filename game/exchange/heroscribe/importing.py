"""Lays a quest out on a table map, by the same edits that a player would make."""

import re
from collections import Counter
from collections.abc import Iterator
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from game.board.grid import SIDES, Cell, beside, block, opposite
from game.engine.errors import GameError
from game.exchange.heroscribe import catalogue
from game.exchange.heroscribe.catalogue import HEIGHT, WIDTH, Listing
from game.exchange.heroscribe.reading import Item, Quest, read
from game.rules.telling import first_few
from game.session.game import Game

_EAST, _SOUTH = 1, 2
_LONGEST_NOTE = 20_000
_MOST_COPIES = 8  # Of a note, on pins of one letter.
_LETTERED = re.compile(r"\(?([A-Z])(?: ?[.:)]| [-\u2013] )")
_BARE_LETTER = re.compile(r"([B-HJ-Z](?=\s)|[AI](?=\s+[^\sa-z]))")  # "A trap..." is only English.
_PLURALS = {"hero": "heroes", "furniture": "furniture"}


class Imported(NamedTuple):
    game: Game  # In memory.
    account: list[str]


def import_quest(path: Path) -> Imported:
    quest = read(path)
    try:
        table = _Table(quest, quest.name or path.stem)
    except GameError as error:  # It is more than a map may hold.
        raise GameError(f"cannot import {path.name}: {error}") from error
    return Imported(table.game, table.account())


def _corner(column: int, row: int) -> Cell:
    """A square is left between boards, for their bridges and outer doors."""
    return column * (WIDTH + 1), row * (HEIGHT + 1)


def _parts(cells: set[Cell]) -> Iterator[set[Cell]]:
    """Dark squares may cut a room or a corridor in two."""
    while cells:
        part, edge = set[Cell](), {min(cells)}
        while edge:
            part |= edge
            edge = {beside(cell, side) for cell in edge for side in SIDES} & cells - part
        cells = cells - part
        yield part


def _listed(counts: Counter[str]) -> str:
    names = [f"{name[:60]} x{count}" if count > 1 else name[:60] for name, count in counts.items()]
    return first_few(names, 12)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else _PLURALS.get(noun, noun + 's')}"


class _Table:
    def __init__(self, quest: Quest, title: str) -> None:
        self.game, self._quest, self._title = Game.new("table"), quest, title[:200]
        self._floor, self._remarks = set[Cell](), list[str]()
        self._roles, self._unknown, self._artless = Counter[str](), Counter[str](), Counter[str]()
        self._places = [(n % quest.size[0], n // quest.size[0]) for n in range(len(quest.boards))]
        self._items = [
            item._replace(x=item.x + _corner(*place)[0], y=item.y + _corner(*place)[1])
            for place, board in zip(self._places, quest.boards, strict=True)
            for item in board.items
        ]
        self._lettered, self._loose_notes = self._sorted_notes()
        self._pinned = Counter[str]()
        self.game.edit("title", title=self._title)
        self._lay_boards()
        self._lay_bridges()
        # Many files give everything the same zorder, so what is large goes underneath.
        for item in sorted(self._items, key=lambda item: (-self._overlay(item), item.zorder)):
            self._place(item)
        self._pin_notes()

    def _edit(self, edit: str, cell: Cell, /, **arguments: Any) -> None:
        self.game.edit(edit, joined=True, x=cell[0], y=cell[1], **arguments)

    @staticmethod
    def _overlay(item: Item) -> int:
        """The area of a marker that other things may stand on, or 0."""
        found = catalogue.listing(item.name)
        return prod(found.size) if found and found.role == "marker" and found.size != (1, 1) else 0

    def _tile(self, cells: set[Cell], kind: str, name: str) -> None:
        left, top = min(x for x, _ in cells), min(y for _, y in cells)
        self._edit(
            "tile", (left, top), kind=kind, name=name, cells=sorted((x - left, y - top) for x, y in cells)
        )
        self._floor |= cells

    def _lay_boards(self) -> None:
        quest, tiles = self._quest, list[tuple[set[Cell], str, str]]()
        if (claimed := quest.size[0] * quest.size[1]) != len(quest.boards):
            self._remarks.append(f"The file claims {_counted(claimed, 'board')} and has {len(quest.boards)}.")
        if quest.board_name.lower() not in ("", "heroquest"):
            self._remarks.append(
                f"Its board, {quest.board_name[:60]}, is not the standard one, so no rooms or walls are laid."
            )
            return
        for place, board in zip(self._places, quest.boards, strict=True):
            (dx, dy), taken = _corner(*place), set(board.dark)
            for kind, name, boxes in (
                ("passage", "Corridor", catalogue.CORRIDORS),
                ("room", "Room", catalogue.ROOMS),
            ):
                for left, top, width, height in boxes:
                    cells = set(block(width, height, left, top)) - taken
                    taken |= cells
                    tiles += [({(x + dx, y + dy) for x, y in part}, kind, name) for part in _parts(cells)]
            off = Counter(i.name for i in board.items if not self._is_on_a_board(i))
            if off:
                self._remarks.append(f"Off the board, and left there: {_listed(off)}.")
        # A prop is drawn with the tile under its corner, so those with overlays are laid first.
        corners = {(item.x, item.y) for item in self._items if self._overlay(item)}
        for tile in sorted(tiles, key=lambda tile: corners.isdisjoint(tile[0])):
            self._tile(*tile)

    @staticmethod
    def _is_on_a_board(item: Item) -> bool:
        first = 0 if catalogue.listing(item.name) == Listing("door") else 1
        return first <= item.x <= WIDTH and first <= item.y <= HEIGHT

    def _lay_bridges(self) -> None:
        for column, row, across, position in dict.fromkeys(self._quest.bridges):
            here = column - 1, row - 1
            there = beside(here, _EAST if across else _SOUTH)
            if {here, there} <= {*self._places} and 1 <= position <= (HEIGHT if across else WIDTH):
                x, y = _corner(*here)
                cell = (x + WIDTH + 1, y + position) if across else (x + position, y + HEIGHT + 1)
                self._tile({cell}, "passage", "Bridge")
            else:
                self._remarks.append(
                    f"The bridge from board {column},{row} at {position} joins no two boards: left out."
                )

    def _place(self, item: Item) -> None:
        found = catalogue.listing(item.name)
        role, kind, size = found or Listing("marker")
        cell, name = (item.x, item.y), catalogue.spaced(item.name)
        self._roles[role] += 1
        if role == "marker":
            (self._artless if found else self._unknown)[item.name] += 1
        if role == "door":
            self._door(item)
        elif role == "secret door":
            self._edit("door", cell, side=item.turns, secret=True)
        elif sign := catalogue.sign(item.name):
            self._pinned[sign] += 1
            text = self._lettered.get(sign, "")
            if text and self._pinned[sign] > _MOST_COPIES:
                text = f"See the first pins marked {sign}."
            self._edit("prop", cell, kind="pin" if len(sign) <= 2 else "label", name=sign, text=text)
        elif kind:
            upright = size[0] < size[1]
            turns = (item.turns + upright) % 4
            self._edit("prop", cell, kind=kind, name=name, size=size[::-1] if upright else size, turns=turns)
        else:
            if role == "marker" or size != (1, 1):  # A figure holds one square, so a large one gets a base.
                self._edit(
                    "prop", cell, kind="marker", name=name, size=size[::-1] if item.turns % 2 else size
                )
            if role != "marker":
                self._figure(cell, name, hero=role == "hero")

    def _door(self, item: Item) -> None:
        cell, side = (item.x, item.y), _EAST if item.turns % 2 else _SOUTH
        if cell not in self._floor and beside(cell, side) in self._floor:  # So that it moves with its tile.
            cell, side = beside(cell, side), opposite(side)
        self._edit("door", cell, side=side, open=item.name == "OpenDoor")
        if item.name not in ("Door", "OpenDoor"):  # We draw one kind of door.
            self._edit("prop", cell, kind="pin", name=catalogue.spaced(item.name))

    def _figure(self, cell: Cell, name: str, *, hero: bool) -> None:
        kind, cards = name.lower().replace(" ", "-"), self.game.cards
        card = cards.heroes.get(kind) if hero else cards.monsters.get(kind)
        side = "heroes" if hero else "monsters"
        self._edit("figure", cell, kind=kind, name=name, side=side, body=card.body if card else 1)

    def _sorted_notes(self) -> tuple[dict[str, str], list[str]]:
        """The text of each letter on the board, and the notes that belong to none."""
        signs, notes = {catalogue.sign(item.name) for item in self._items}, self._quest.notes
        certain = {found[1] for note in notes if (found := _LETTERED.match(note))}
        lettered, loose = dict[str, str](), list[str]()
        for note in notes:
            bare = _BARE_LETTER.match(note)
            found = _LETTERED.match(note) or (bare if bare and bare[1] not in certain else None)
            whole = f"{lettered.get(found[1], '')}\n\n{note}".strip() if found else ""
            if found and found[1] in signs and len(whole) <= _LONGEST_NOTE:
                lettered[found[1]] = whole
            else:
                loose.append(note)
        return lettered, loose

    def _pin_notes(self) -> None:
        """In columns to the left of the board."""
        named = [("Speech", words) for words in self._quest.speeches]
        named += [(f"Note {number}", words) for number, words in enumerate(self._loose_notes, 1)]
        pins = [
            (f"{name}, continued" if start else name, words[start : start + _LONGEST_NOTE])
            for name, words in named
            for start in range(0, len(words), _LONGEST_NOTE)
        ]
        for number, (name, words) in enumerate(pins):
            self._edit(
                "prop", (-1 - number // HEIGHT, 1 + number % HEIGHT), kind="pin", name=name, text=words
            )

    def account(self) -> list[str]:
        quest, kinds = self._quest, Counter(piece.kind for piece in self.game.view().pieces.values())
        roles = ", ".join(_counted(count, role) for role, count in self._roles.most_common())
        on_letters = len(quest.notes) - len(self._loose_notes)
        lines = [
            f"{self._title}: {_counted(len(quest.boards), 'board')}, {_counted(kinds['room'], 'room')}.",
            _counted(len(self._items), "object") + (f": {roles}." if roles else "."),
        ]
        if quest.notes or quest.speeches:
            speech = " and the speech" if quest.speeches else ""
            lines.append(
                f"{_counted(len(quest.notes), 'note')}{speech}: "
                f"{on_letters} on letters, {len(self._loose_notes) + len(quest.speeches)} on pins "
                "left of the board."
            )
        for words, counts in (
            ("Unknown, so labelled markers of one square", self._unknown),
            ("No picture, so labelled markers", self._artless),
            ("Elements that were not understood, and are left out", quest.unread),
        ):
            if counts:
                lines.append(f"{words}: {_listed(counts)}.")
        return lines + self._remarks
