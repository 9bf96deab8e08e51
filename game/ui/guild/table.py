"""The Delve's table with a campaign's figures on it, and the town in its place between ventures."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Rect

from game.board.grid import Square, bounds
from game.render.colours import GOLD, INK, PANEL
from game.render.painter import Painter
from game.rules.guild.board_facts import VentureBegan, VentureEnded
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Choice
from game.ui.delve.table import DelveTable
from game.ui.dialogs import Dialog
from game.ui.guild import figures, luck
from game.ui.guild.controls import GuildControls
from game.ui.guild.ending import FinalStandings
from game.ui.guild.homecoming import Homecoming, verdict
from game.ui.guild.match import GuildMatch
from game.ui.play.table import Away


class GuildTable(DelveTable):
    match: GuildMatch
    controls: GuildControls
    _venture = 0  # The one that the camera was set for.

    def _controls(self, app: App, game: Game) -> GuildControls:
        return GuildControls(GuildMatch(app, game))

    @property
    def away(self) -> Away | None:
        return None if self.match.shown.venture else self.controls.town

    def tell_news(self, watch: Callable[[int], None]) -> None:
        if self.match.returns:
            self.editor = None
            self.app.open(Homecoming(self.match, self.match.returns.pop(0), watch))
        else:
            self.controls.follow_up()

    def ending(self, choices: Sequence[Choice]) -> Dialog:
        return FinalStandings(self.controls.town.desk, choices)

    def _look(self, c: Canvas, rect: Rect) -> None:
        s = self.match.shown
        if s.pieces and s.ventures != self._venture:
            self._venture, self._framing = s.ventures, None
        super()._look(c, rect)
        if self.match.hurried:
            self.viewport.steered = True
            if not self.camera.seen.contains(whole := self.whole()):  # Each new zoom is a whole repaint.
                self.viewport.fit(whole.scale_by(1.4))
        elif s.pieces and not (self.controls.underground or self.viewport.steered):
            field = Rect(bounds(square.cell for square in self._interest()))
            self.viewport.fit(self.stack.place(self.stack.level, field.inflate(2, 2)))

    def _interest(self) -> list[Square]:
        if self.controls.underground and (prompt := self.controls.luck_prompt):
            here = self.match.shown.figures[prompt.actor].square
            return [here._replace(y=here.y + step) for step in (-1, 4)]  # The card lies below him.
        if self.controls.underground:
            return super()._interest()
        return [square for piece in self.match.shown.pieces.values() for square in piece.squares]

    def _draw_floor(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        super()._draw_floor(c, painters)
        if painter := painters.get(self.match.shown.brief.level):
            figures.draw_under(painter, self.match.shown, self.match.cards)

    def _draw_over(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        s, beat, prompt = self.match.shown, self.match.stage.beat, self.controls.luck_prompt
        if self.controls.underground:
            super()._draw_over(c, painters)
        else:  # There is no quest to track.
            self._draw_action(c, painters[self.stack.level])
            self._draw_events(c, self.viewport.rect)
        if prompt:
            if not self.tabletop_shown:
                self._draw_dice(c)
            luck.draw(c, self.viewport.rect, self.controls, prompt)
        elif beat and s.venture and isinstance(beat.fact, VentureBegan):
            self._draw_banner(c, beat.fact.title, s.called[s.venture.guild])
        elif beat and s.venture and isinstance(beat.fact, VentureEnded):
            self._draw_banner(c, verdict(s.venture, s), s.brief.title)

    def _draw_banner(self, c: Canvas, title: str, under: str) -> None:
        band = Rect(0, 0, self.viewport.rect.w + c.u(8), c.u(112)).move_to(center=self.viewport.rect.center)
        c.panel(band, (*PANEL, 232), GOLD, 0)
        c.text(title, band.move(0, -c.u(16)).center, 36, GOLD, "title", "center", band.w - c.u(40))
        c.text(under, band.move(0, c.u(28)).center, 18, INK, "italic", "center", band.w - c.u(40))
