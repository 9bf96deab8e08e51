"""An event's card, held up large."""

from pygame import Rect, Surface

from game.content.schema import Pack
from game.engine.facts import Fact
from game.render import art, text
from game.render.cache import kept
from game.render.colours import GOLD, INK, PANEL, SEPIA
from game.rules.delve.events.facts import Befell, Bolted, ObstacleSet
from game.rules.delve.perils.narration import BEYOND
from game.rules.delve.secrets.doors import BOUNTY
from game.rules.delve.secrets.facts import DoorTyped
from game.ui.canvas import Canvas, sentence
from game.ui.play.tabletop import Card, turning

MOB = Card("event", "Monsters!", "They have found the party.", "events/ambush")
TURNING = 0.45  # Seconds.
_DOORS = (
    ("events/door", f"Its guards hold {BOUNTY} gold for each hero, and it has a way out."),
    ("events/ambush", "Its guards hold a magic item and treasure, and it has a way out."),
    ("cards/room", "A room card lies behind the door."),
    ("props/short-cut", "It leads where you choose: to a known place, or to a room not yet seen."),
    ("items/treasure-chest", "It holds one treasure, and entering may draw an event."),
    (
        "events/daylight",
        "Click it to gather the party there. It can then leave, or come back in by the entrance.",
    ),
)


def door_card(face: int) -> Card:
    picture, told = _DOORS[face - 1]
    return Card("event", sentence(BEYOND[face - 1]), told, picture)


def source_card(cards: Pack, key: str) -> Card:
    """Of an event, or of a condition that has set something off."""
    source = cards.events.get(key) or cards.conditions.get(key)
    return Card("event", source.name, source.text, source.art or "events/runes") if source else MOB


def card_of(fact: Fact, cards: Pack) -> Card | None:
    match fact:
        case Befell():
            return source_card(cards, fact.event)
        case DoorTyped():
            return door_card(fact.face)
        case ObstacleSet(how="fell"):
            return Card("event", "The Roof Falls", "Nobody under it lives.", "events/cave-in")
        case ObstacleSet(how="held"):
            return Card("event", "The Roof Holds", "Stones rain on all who are under it.", "events/cave-in")
        case Bolted():
            return Card("event", "Escape", "A hero strikes out alone.", "events/lost")
    return None


def reading_time(card: Card) -> float:
    return 1.3 if card is MOB else min(6, 1.8 + len(card.words) / 36)


@kept(3)
def large_face(card: Card, height: int) -> Surface:
    face = art.picture("cards/face", height, height).copy()
    room, middle = round(face.width * 0.8), face.width // 2
    picture = art.emblem(card.art, card.name, round(height * 0.38))
    face.blit(picture, picture.get_rect(center=(middle, height * 0.27)))
    y = height * 0.48
    # Each with its lettering's size and the foot of its space, as shares of the card's height.
    parts: list[tuple[str, text.Face, float, float]] = [
        (card.name, "title", 0.066, 0.64),
        (card.words, "text", 0.05, 0.94),
    ]
    for words, style, share, bottom in parts:
        size, space = round(height * share), height * bottom - y
        while size > height * 0.03 and (
            len(text.wrapped(words, size, room, style)) * size * 1.15 > space
            or any(text.width(word, size, style) > room for word in words.split())
        ):
            size -= 1
        for line in filter(None, text.wrapped(words, size, room, style, max(1, int(space // (size * 1.15))))):
            ink = text.line(text.shortened(line, size, room + 2, style), size, SEPIA, style)
            face.blit(ink, ink.get_rect(midtop=(middle, y)))
            y += size * 1.15
        y += height * 0.025
    return face


def draw_turning(c: Canvas, board: Rect, card: Card, seconds: float, caption: str) -> None:
    """It has been turning for so many `seconds`."""
    height, centre = min(c.u(400), board.h - c.u(90)), (board.centerx, board.centery - c.u(18))
    c.blit(art.glow(height * 3 // 2), centre, "center")
    under = c.blit(
        turning(large_face(card, height), "event", seconds / TURNING), centre, "center"
    ).bottom + c.u(8)
    if not caption:
        return
    plaque = Rect(0, 0, c.width(caption, 16) + c.u(28), c.u(30)).move_to(midtop=(board.centerx, under))
    c.panel(plaque, PANEL, GOLD)
    c.text(caption, plaque.center, 16, INK, "text", "center")
