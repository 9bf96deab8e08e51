"""How it turned out."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.board.facts import Died
from game.board.state import Board
from game.engine.errors import GameError
from game.render import art
from game.render.colours import DIM, GOLD, INK, RED, TABLE, Rgb
from game.render.levels import level_name
from game.render.map import Sheet
from game.render.scene import levels
from game.render.tokens import portrait
from game.rules.telling import named, plural
from game.session import branches
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog
from game.ui.play.controls import Controls
from game.ui.play.party import Thing

COLUMN = 316  # Units, for the words and the party.


class Fortune(NamedTuple):
    """How one of the party came out of it."""

    kind: str
    name: str
    kills: int
    lost: bool = False
    words: str = ""  # Without any, his gold and belongings are shown.
    ink: Rgb = INK
    gold: int = 0
    things: Sequence[Thing] = ()


class Aftermath(Dialog):
    """A board as it was left, beside a few words and the party's fortunes."""

    def __init__(
        self,
        app: App,
        title: str,
        s: Board,
        told: tuple[str, str],
        party: Sequence[Fortune],
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(app, title)
        self._board, self.told, self.party, self._choices = s, told, party, choices
        self._level: int | None = None  # The one on the map, unless all are.
        self._map: tuple[object, Surface] | None = None

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 1140, c.u(470))
        body, column = Rect(inside.topleft, (inside.w, inside.h - c.u(50))), c.u(COLUMN)
        self._draw_map(
            c, Rect(body.x + column + c.u(14), body.y, body.w - column - c.u(14), body.h), self._board
        )
        y = c.paragraph(self.told[0], body.topleft, column, 17)
        y = c.paragraph(self.told[1], (body.x, y), column, 15, DIM) + c.u(10)
        tall = min(c.u(70), (body.bottom - y) // max(1, len(self.party)))
        for number, fortune in enumerate(self.party):
            _draw_fortune(c, Rect(body.x, y + number * tall, column, tall), fortune)
        c.row([*map(self.closing, self._choices)], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36)))

    def _draw_map(self, c: Canvas, chart: Rect, s: Board) -> None:
        c.panel(chart, TABLE)
        if len(numbers := list(levels(s))) > 1:
            named_levels = {None: "All levels"} | {n: level_name(s, n) for n in numbers}
            tabs = [
                Choice(f"level:{n or 'all'}", name, partial(setattr, self, "_level", n), on=n == self._level)
                for n, name in named_levels.items()
            ]
            c.row(tabs, Rect(chart.x + c.u(6), chart.y + c.u(6), chart.w - c.u(12), c.u(28)), align="left")
            chart = Rect(chart.x, chart.y + c.u(36), chart.w, chart.h - c.u(36))
            if s.extents:
                legend = "Where both ends of a staircase are shown, they share a letter and colour."
                chart.h -= c.u(22)
                c.text(legend, (chart.centerx, chart.bottom + c.u(8)), 14, DIM, "italic", "center")
        if not self._map or self._map[0] != (chart.size, self._level):
            try:
                picture = Sheet([s], self._level, chart.inflate(-8, -8).size, c.u(40)).picture(s)
            except GameError:  # It is too spread out to draw at this size.
                picture = Surface((0, 0))
            self._map = (chart.size, self._level), picture
        c.blit(self._map[1], chart.center, "center")


def _draw_fortune(c: Canvas, rect: Rect, fortune: Fortune) -> None:
    face = portrait(fortune.kind, fortune.name, max(8, rect.h - c.u(8)))
    x = c.blit(art.faded(face, 0.35) if fortune.lost else face, rect.midleft, "midleft").right + c.u(10)
    apart = min(c.u(11), rect.h // 4)
    upper, lower = rect.centery - apart, rect.centery + apart
    ink = INK if fortune.lost else GOLD
    name = c.text(fortune.name, (x, upper), 17, ink, "bold", "midleft", rect.right - x - c.u(60))
    c.text(plural(fortune.kills, "kill"), (name.right + c.u(8), upper), 14, DIM, "italic", "midleft")
    if fortune.words:
        c.text(fortune.words, (x, lower), 15, fortune.ink, "text", "midleft", rect.right - x)
        return
    x, size = c.stats([("gold", str(fortune.gold))], (x, lower), 16), 2 * apart
    for thing in fortune.things[: (rect.right - x) // size]:
        place = c.blit(art.emblem(thing.art, thing.name, size), (x, lower), "midleft")
        c.spot(Spot(thing.id, place, tip=Tip(thing.name, [thing.text]), focusable=False))
        x = place.right


def honesty(game: Game) -> str:
    if branches.rewound(game):
        return "Undo took back a card or roll already seen."
    return "No card or roll was taken back with Undo."


class Ending(Aftermath):
    def __init__(self, controls: Controls[Any], choices: Sequence[Choice]) -> None:
        game, (title, told) = controls.match.game, controls.verdict()
        deaths, things = _deaths(game), {card.figure.id: card.things for card in controls.party(1)}
        party = [
            Fortune(hero.kind, hero.name, hero.kills, gold=hero.gold, things=things[hero.id])
            if hero.alive
            else Fortune(hero.kind, hero.name, hero.kills, True, deaths.get(hero.id, "Died."), RED)
            for hero in game.rules.summary(game.view()).party
        ]
        look = Choice("board", "Look at the board", lambda: None, "fit")
        super().__init__(controls.app, title, game.view(), (told, honesty(game)), party, [look, *choices])


def _deaths(game: Game) -> dict[str, str]:
    """When each figure died, and of what."""
    view, rounds, told = game.view(), 0, {}
    for _, fact in game.log():
        rounds += game.rules.opens_round(fact)
        if isinstance(fact, Died):
            slayer = view.figures.get(fact.cause) or view.fallen.get(fact.cause)
            cause = slayer.name if slayer else named(game.names, fact.cause)
            told[fact.figure] = f"Died in round {rounds}: {cause}." if cause else f"Died in round {rounds}."
    return told
