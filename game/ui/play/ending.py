"""How it turned out."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.board.facts import Died
from game.board.state import Board
from game.engine.errors import GameError
from game.render import art
from game.render.colours import DIM, GOLD, INK, RED, TABLE
from game.render.levels import level_name
from game.render.map import Sheet
from game.render.scene import levels
from game.render.tokens import portrait
from game.rules.ruleset import Member
from game.rules.telling import named, plural
from game.session import branches
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Choice
from game.ui.dialogs import Dialog
from game.ui.play.controls import Controls
from game.ui.play.party import HeroCard


class Aftermath(Dialog):
    """A board as it was left, beside a few words and the party's fortunes."""

    def __init__(
        self, app: App, title: str, s: Board, told: tuple[str, str], choices: Sequence[Choice]
    ) -> None:
        super().__init__(app, title)
        self._board, self.told, self._choices = s, told, choices
        self._level: int | None = None  # The one on the map, unless all are.
        self._map: tuple[object, Surface] | None = None

    def _draw_party(self, c: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 1140, c.u(470))
        body = Rect(inside.topleft, (inside.w, inside.h - c.u(50)))
        self._draw_map(c, Rect(body.x + c.u(330), body.y, body.w - c.u(330), body.h), self._board)
        y = c.paragraph(self.told[0], body.topleft, c.u(316), 17)
        y = c.paragraph(self.told[1], (body.x, y), c.u(316), 15, DIM) + c.u(10)
        self._draw_party(c, Rect(body.x, y, c.u(316), body.bottom - y))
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
        if not self._map or self._map[0] != (chart.size, self._level):
            try:
                picture = Sheet([s], self._level, chart.inflate(-8, -8).size, c.u(40)).picture(s)
            except GameError:  # It is too spread out to draw at this size.
                picture = Surface((0, 0))
            self._map = (chart.size, self._level), picture
        c.blit(self._map[1], chart.center, "center")


def honesty(game: Game) -> str:
    return f"{'Undo' if branches.rewound(game) else 'No undo'} was used past a revealed card or roll."


class Ending(Aftermath):
    def __init__(self, controls: Controls[Any], choices: Sequence[Choice]) -> None:
        game, (title, told) = controls.match.game, controls.verdict()
        self.honesty, look = honesty(game), Choice("board", "Look at the board", lambda: None, "fit")
        super().__init__(controls.app, title, game.view(), (told, self.honesty), [look, *choices])
        self._party, self._deaths = game.rules.summary(game.view()).party, _deaths(game)
        self._cards = {card.figure.id: card for card in controls.party(1)}

    def _draw_party(self, c: Canvas, rect: Rect) -> None:
        tall = min(c.u(74), rect.h // max(1, len(self._party)))
        for number, member in enumerate(self._party):
            self._draw_hero(
                c, Rect(rect.x, rect.y + number * tall, rect.w, tall), member, self._cards[member.id]
            )

    def _draw_hero(self, c: Canvas, rect: Rect, hero: Member, card: HeroCard) -> None:
        face, line = portrait(hero.kind, hero.name, max(8, min(c.u(58), rect.h - c.u(6)))), rect.y + c.u(36)
        x = c.blit(face if hero.alive else art.faded(face, 0.35), rect.topleft).right + c.u(10)
        name = c.text(hero.name, (x, rect.y), 18, GOLD if hero.alive else INK, "bold", room=c.u(160))
        if not hero.alive:
            c.text("died", (name.right + c.u(8), rect.y + c.u(3)), 15, RED, "italic")
            last = "\n".join(
                c.lines(self._deaths.get(hero.id, ""), rect.right - x, 14)[: max(1, rect.h // c.u(18) - 1)]
            )
            c.paragraph(last, (x, rect.y + c.u(22)), rect.right - x + c.u(4), 14, DIM)
            return
        c.text(plural(hero.kills, "kill"), (name.right + c.u(8), rect.y + c.u(3)), 15, DIM, "italic")
        x = c.stats([("gold", str(hero.gold))], (x, line), 16)
        for thing in card.things[: (rect.right - x) // c.u(22)]:
            x = c.blit(art.emblem(thing.art, thing.name, c.u(22)), (x, line), "midleft").right


def _deaths(game: Game) -> dict[str, str]:
    """When each figure died, and of what."""
    view, rounds, told = game.view(), 0, {}
    for _, fact in game.log():
        rounds += game.rules.opens_round(fact)
        if isinstance(fact, Died):
            slayer = view.figures.get(fact.cause) or view.fallen.get(fact.cause)
            cause = slayer.name if slayer else named(game.names, fact.cause)
            told[fact.figure] = f"In round {rounds}" + f": {cause}" * bool(cause) + "."
    return told
