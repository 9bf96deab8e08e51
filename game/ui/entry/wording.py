"""How each game words a roll or a draw that it asks for, and pictures the cards on offer."""

from functools import partial
from typing import Any, NamedTuple

from pygame import Surface

from game.board.grid import Square, bounds
from game.board.state import Piece
from game.content.schema import Pack
from game.engine.facts import Drew
from game.engine.hand import Throw, Turning
from game.render import art, large
from game.render.painter import tile_picture
from game.render.scene import Tile
from game.rules.castle import narration as castle_narration
from game.rules.castle import sheets, stock
from game.rules.castle import words as castle_words
from game.rules.castle.state import MONSTERS, TILES, TREASURE
from game.rules.delve import dice, layout
from game.rules.delve import narration as delve_narration
from game.rules.delve.decks import printed
from game.rules.delve.events.deck import is_mob
from game.rules.delve.perils.narration import event_card
from game.rules.delve.perils.state import EVENT_DECK
from game.rules.delve.state import MONSTER_DECK, PASSAGE_DECK, TREASURE_DECK
from game.rules.telling import combat_dice, named, plain_dice, plural
from game.ui.play.faces import treasure_card
from game.ui.play.match import Match


class Face(NamedTuple):
    name: str
    picture: Surface | None
    note: str = ""  # What tells it from others of its name.
    text: str = ""
    table: tuple[tuple[str, str], ...] = ()  # What a card with no picture says, line by line.
    by_kind: bool = False  # It is picked in two steps: by its name, and then by its note.


def _dice(throw: Throw) -> str:
    return combat_dice(throw.dice) if throw.die == "combat" else plain_dice(throw.dice, throw.sides)


def _worth(gold: int) -> str:
    return f"{gold} gold" if gold else ""


class Wording:
    def __init__(self, match: Match[Any]) -> None:
        self.match = match
        self.cards: Pack = match.cards

    def roll(self, throw: Throw, actor: str) -> str:
        s, thrown = self.match.view, _dice(throw)
        who = f"{s.figures[actor].name}: roll" if actor in s.figures else "Roll"
        return f"{who} {thrown} for {self.purpose(throw)}."

    def purpose(self, throw: Throw) -> str:
        raise NotImplementedError

    def draw(self, turning: Turning) -> str:
        raise NotImplementedError

    def face(self, drew: Drew, size: int) -> Face:
        raise NotImplementedError


_DELVE_DRAWS = {
    "RQ-6": "Draw a room card: the stairs will be in that room.",
    "RQ-7": "Draw a room card: the quest's goal will be in that room.",
    "RQ-Q0": "Draw Monster cards until three show one monster. The toughest is the guardian.",
    "RQ-11": "Draw a Passage card for the way in.",
    "RQ-12": "Draw a Passage card.",
    "RQ-16": "Turn the room card behind the door.",
    "RQ-9": "Draw a Monster card.",
    "RQ-41": "Turn the caster's top spell.",
    "RQ-45": "Draw a spare room card: the caster hides there.",
    "RQ-58": "Take a caster's card from the Monster deck.",
    "RQ-Q5": "Draw Monster cards until one shows a single monster. The bounty is on its kind.",
    "GS-11": "Draw one of the hero spells, for the scroll.",
    "GS-12": "Turn the room card that the map shows.",
    "GS-17": "Draw a magic item.",
    "EV-9": "Draw a magic item.",
    "EV-12": "Draw an Event card.",
    "EV-14": "Draw Event cards until an M comes, and shuffle the others back.",
    "SD-5": "Draw a spare room card for the secret door.",
}


class DelveWording(Wording):
    def purpose(self, throw: Throw) -> str:
        said, rows = delve_narration.ROLLS.get(throw.purpose, throw.purpose), self.match.tabletop.rows
        if throw.purpose == "defend" and rows and (attack := rows[-1][0]).purpose == "attack":
            marked = sum(roll.values[0] in roll.counted for roll in rows[-1][1:])
            return f"{said} against {plural(dice.showing('skull', attack.values) + marked, 'skull')}"
        return said

    def draw(self, turning: Turning) -> str:
        usual = "Draw a Monster card." if turning.pile == MONSTER_DECK else "Draw a Treasure card."
        if layout.holds_rooms(self.match.view, turning.pile):
            usual = "Turn the next room card of the way ahead."
        return _DELVE_DRAWS.get(turning.rule, usual)

    def face(self, drew: Drew, size: int) -> Face:
        cards, key = self.cards, printed(drew.card)
        if drew.deck == EVENT_DECK:
            name = event_card(drew.card, partial(named, self.match.game.names))
            picture = art.emblem("events/ambush" if is_mob(drew.card) else "cards/event", name, size)
            return Face(name, picture, "Monsters" if is_mob(drew.card) else "An event")
        if drew.deck == MONSTER_DECK:
            group = cards.monster_cards[key]
            return Face(group.name, art.emblem(f"figures/{group.monsters[0]}", group.name, size))
        if drew.deck == TREASURE_DECK:
            card = cards.treasure[key]
            picture = art.emblem(treasure_card(cards, key).art, card.name, size)
            return Face(card.name, picture, _worth(card.gold), card.text)
        if drew.rule == "RQ-41":
            spell = cards.chaos_spells[key]
            return Face(spell.name, art.emblem(f"spells/{key}", spell.name, size), text=spell.text)
        if drew.rule in ("GS-11", "GS-17"):
            item = cards.items[key]
            return Face(item.name, art.emblem(f"items/{key}", item.name, size), text=item.text)
        return self._tile(drew, size)

    def _tile(self, drew: Drew, size: int) -> Face:
        key, kind = printed(drew.card), "passage" if drew.deck == PASSAGE_DECK else "room"
        tile = self.cards.passages[key] if kind == "passage" else self.cards.rooms[key]
        squares = tuple(Square(1, 0, x, y) for x, y in tile.shape.cells)
        gaps = tuple((cell, port.side) for port in tile.shape.ports for cell in port.cells)
        _, _, wide, tall = bounds(tile.shape.cells)
        piece = Piece("", kind, key, tile.name, squares, 0, tile.tint)
        picture = tile_picture(Tile(piece, gaps), max(2, size // max(6, wide, tall)))
        return Face(named({key: tile.name}, drew.card), picture, f"{wide} by {tall}")


class CastleWording(Wording):
    def purpose(self, throw: Throw) -> str:
        stat, _, most = throw.die.partition(":")
        said, met = castle_words.ROLLS.get(throw.purpose, throw.purpose), self.match.view.encounter
        if most:
            return f"{said} ({stat.title()}: {most} or less)"
        return f"{said} ({met.name}: {met.body} LP)" if met and met.body else said

    def draw(self, turning: Turning) -> str:
        if turning.pile == TILES:
            return "Draw a tile from the bag. What kind is it?"
        if turning.pile == MONSTERS:
            return f"Draw a Monster card. What does it say for the {self.match.view.encounter.name}?"
        return f"Draw from the {castle_narration.deck_name(turning.pile)}."

    def face(self, drew: Drew, size: int) -> Face:
        if drew.deck == TILES:
            return self._tile(drew.card, size)
        if drew.deck == MONSTERS:
            return self._monster_card(int(drew.card))
        if drew.deck == TREASURE:
            picture, name, text, _ = sheets.treasure(self.cards, drew.card)
            gold = self.cards.castle_treasure[drew.card].gold
            return Face(name, art.emblem(picture, name, size), _worth(gold), text)
        _, name, text, picture = sheets.card_of(drew, self.cards) or ("", named({}, drew.card), "", "")
        card = self.cards.castle_cards.get(drew.card)
        return Face(name, art.emblem(picture, name, size), _worth(card.gold if card else 0), text)

    def _tile(self, card: str, size: int) -> Face:
        piece = stock.as_laid(self.cards, card, "", Square(1, 0, 0, 0))
        entry = stock.entry_of(self.cards, piece)
        exits = sheets.exits(entry.edges(stock.layout_of(card)))
        picture = large.tile_picture(Tile(piece), size)
        if entry.kind == "stairs":  # On the board they are a prop, so the tile alone is a bare room.
            picture, flight = picture.copy(), art.picture("props/stairs-down", size // 2, size // 2)
            art.centre_on(picture, flight, picture.get_rect().center)
        return Face(entry.name, picture, exits, entry.text, by_kind=True)

    def _monster_card(self, number: int) -> Face:
        """Its entry for the monster that has been met (DQ-34)."""
        cell = self.cards.castle_monsters[self.match.view.encounter.monster].cells[number - 1]
        table = [
            ("Attack", f"{cell.attack} LP" if cell.attack else "flees"),
            ("Wait", f"{cell.wait} LP" if cell.wait else "flees"),
            ("Escape", f"{cell.escape} LP" if cell.escape else "away"),
        ]
        if cell.damage != "0":
            table.append(("hits for", cell.damage))
        return Face(f"Card {number}", None, table=tuple(table))


WORDINGS: dict[str, type[Wording]] = {"delve": DelveWording, "castle": CastleWording}
