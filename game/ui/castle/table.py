"""What is drawn over the Castle's tiles, and what a click there means."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise

from pygame import Rect, Vector2

from game.board.grid import Square, outline
from game.board.state import Prop
from game.board.ways import floor
from game.render import art, large, text
from game.render.colours import BLACK, GOLD, GREEN, INK, RED
from game.render.levels import dashed
from game.render.painter import Painter
from game.render.scene import scene
from game.rules.castle import advice
from game.rules.castle.layout import STAIRS
from game.rules.telling import jointly
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Tip
from game.ui.castle import hud
from game.ui.castle.controls import CastleControls
from game.ui.castle.match import CastleMatch
from game.ui.castle.tray import draw_tray
from game.ui.play.pointing import Intent
from game.ui.play.table import CURSOR_KEYS, Table


class CastleTable(Table[CastleMatch, CastleControls]):
    usual_view = "side"
    framed = True

    def __init__(self, app: App, game: Game) -> None:
        match = CastleMatch(app, game)
        super().__init__(match, CastleControls(match))
        # Larger text leaves the spaces as they are, or the hoard would be out of sight from a Tower.
        self.usual_cell = round((64 if len(match.view.extents) <= 2 else 42) / app.settings.text_size)

    def _interest(self) -> list[Square]:
        here = self._actor_square()
        if self.match.stage.beat:
            return super()._interest()
        if not here or not self.match.shown.turn.round:
            return list(self.controls.targets)
        return [here._replace(x=here.x + step, y=here.y + step) for step in (-1, 1)]

    def _make_room(self, c: Canvas, rect: Rect) -> Rect:
        strip, controls = Rect(rect.topleft, (rect.w, c.u(54))), self.controls
        inside = bool(controls.watched and self.match.shown.turn.round)
        fleeing = bool(controls.prompt and controls.prompt.kind == "flee")
        hud.draw_strip(c, strip, self.match.shown, controls.way_out, inside=inside, fleeing=fleeing)
        return Rect(strip.bottomleft, (rect.w, rect.h - strip.h))

    def _pointed_square(self) -> Square | None:
        pointed = self.pointed()
        return pointed.square if pointed and self.stack.area.collidepoint(pointed.square.cell) else None

    def _options_at(self, square: Square) -> list[str]:
        """Where another level is not shown, a click on the space above or below it may mean that one."""
        hidden = (
            to for to in self.controls.targets if to.cell == square.cell and to.level not in self.stack.shown
        )
        return [key for to in (square, *hidden) for key in self.controls.targets.get(to, ())]

    def intent(self) -> Intent:
        if not (square := self._pointed_square()):
            return Intent()
        s, controls, piece = self.match.shown, self.controls, floor(self.match.shown).get(square)
        markers = [prop.name + self._one_way(prop) for prop in s.props.values() if square in prop.squares]
        tip = Tip("Unexplored", [", ".join(markers)])
        if piece and (tile := scene(s, square.level).tile_at(square.cell)):
            picture = large.tile_picture(tile, self.picture_size * 3 // 2 // max(tile.rect.size))
            tip = Tip(
                piece.name, [advice.about_tile(s, self.match.cards, piece), *tip.lines], picture=picture
            )
        if here := [hero.name for hero in s.figures.values() if hero.square == square]:
            tip = tip._replace(lines=[*tip.lines, f"{jointly(here, 'stand')} here."])
        options = [controls.choice(key) for key in self._options_at(square)]
        if len(options) == 1:
            hint = f"Click: {options[0].label}. {options[0].about}"
            return Intent(tip._replace(hint=hint), answer=options[0].id)
        if options:
            labels = ", ".join(option.label for option in options)
            return Intent(tip._replace(hint=f"Click to choose: {labels}."))
        return Intent(tip._replace(warning=controls.barred.get(square, "")))

    def _one_way(self, prop: Prop) -> str:
        """Stairs to a space that was explored first have no far end (DD-15)."""
        twins = sum(other.name == prop.name for other in self.match.shown.props.values())
        return " (no stairs lead back)" if prop.kind in STAIRS and twins == 1 else ""

    def _click(self) -> None:
        square = self._pointed_square()
        if square and len(self._options_at(square)) > 1 and not self.controls.stale:
            self._right_click()
        else:
            super()._click()

    def _right_click(self) -> None:
        if square := self._pointed_square():
            self.controls.menu([self.controls.choice(key) for key in self._options_at(square)])

    def _carries(self) -> bool:
        here = self._actor_square()
        return here is not None and here == self._pointed_square()

    def _key(self, key: str) -> None:
        """A way that is open has its own button, so a direction that gets here is barred."""
        if key in CURSOR_KEYS and (here := self._actor_square()):
            dx, dy = CURSOR_KEYS[key]
            if why := self.controls.barred.get(here._replace(x=here.x + dx, y=here.y + dy)):
                self.app.toast(why)

    def _draw_floor(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        s, hero = self.match.shown, self.controls.watched
        if hero and not self.match.busy:
            self._draw_way_out(painters, hero.square)
        here = hero.square if hero and s.turn.round else None
        marked = [square for square in (hero and hero.square, self._pointed_square()) if square]
        for level, painter in painters.items():
            lit = [
                square.cell for square in self.controls.targets if square.level == level and square != here
            ]
            painter.light([cell for cell in lit if Square(level, 0, *cell) not in floor(s)])
            for cell in lit:
                painter.trace(list(outline([cell])), GOLD)
            # The same spaces on the other levels, so that the eye can line them up.
            for cell in (square.cell for square in marked if square.level != level):
                if cell not in lit and scene(s, level).rect.collidepoint(cell):
                    painter.trace(list(outline([cell])), INK, dashed=True)

    def _draw_way_out(self, painters: Mapping[int, Painter], here: Square) -> None:
        way, thick = self.controls.way_out, max(2, self.camera.cell // 24)
        for start, end in pairwise((here, *way.path) if way else ()):
            if start != end and start.level == end.level and (painter := painters.get(start.level)):
                dashed(painter.surface, Vector2(self.pixel(start)), Vector2(self.pixel(end)), GREEN, thick)

    def _draw_over(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        controls, rect, here = self.controls, self.viewport.rect, self._actor_square()
        for square, options in controls.targets.items():
            chances = [controls.advice[key].chance for key in options]
            if square.level in painters and square != here and None not in chances:
                _draw_chance(c, painters[square.level], square, max(chance or 0 for chance in chances))
        # Real dice and cards have their own panel, whose heading names the monster.
        if not (self.match.prompt and self.match.prompt.by_hand):
            draw_tray(
                c, rect, self.pixel(here) if here else rect.topleft, controls.tray, self.match.shown.encounter
            )


def _draw_chance(c: Canvas, painter: Painter, square: Square, chance: Fraction | int) -> None:
    words = text.line(f"{float(chance):.0%}", c.u(12), RED if chance < 0.5 else INK, "numerals")
    for picture in (art.slab((words.width + c.u(5), words.height), BLACK, GOLD, c.u(4)), words):
        painter.centred(picture, square.x + 0.5, square.y + 0.5)
