"""Works the window through posted mouse and key events alone, for tests, screenshots and benchmarks."""

from random import Random

import pygame
from pygame import Event, Vector2

from game.board.ways import ways
from game.render.painter import door_card
from game.rules.delve import goal, layout
from game.ui.app import App
from game.ui.canvas import Point, Spot
from game.ui.delve import toil
from game.ui.delve.controls import DelveControls
from game.ui.delve.perils.questions import Question
from game.ui.delve.placing import centre
from game.ui.play.screen import Play


class Hands:
    def __init__(self, size: Point = (1280, 720), speed: float = 0) -> None:
        pygame.display.init()
        pygame.event.clear()
        self.app = App(size)
        self.app.settings.speed = speed
        self.gestures = 0

    def close(self) -> None:
        self.app.screen.close()
        self.app.window.destroy()

    @property
    def play(self) -> Play:
        assert isinstance(self.app.screen, Play)
        return self.app.screen

    def settle(self, most_frames: int = 3000) -> None:
        for _ in range(most_frames):
            if not self.app.frame(1 / 30):
                return
        raise TimeoutError("the window never came to rest")

    def _gestured(self, settle: bool) -> None:
        self.gestures += 1
        if settle:
            self.settle()
        else:
            self.app.frame(0)

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(Event(kind, fields))

    def move(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
        self.app.frame(0)

    def press(self, at: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.app.frame(0)

    def release(self, at: Point, button: int = 1, *, settle: bool = True) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)
        self._gestured(settle)

    def click(self, what: str | Point, button: int = 1, *, settle: bool = True) -> None:
        at = self.spot(what).rect.center if isinstance(what, str) else what
        self.move(at)
        self.press(at, button)
        self.release(at, button, settle=settle)

    def drag(self, start: Point, end: Point) -> None:
        self.move(start)
        self.press(start)
        self.move(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2))
        self.move(end)
        self.release(end)

    def key(self, name: str, mod: int = 0, *, settle: bool = True) -> None:
        code = pygame.K_SLASH if name == "?" else pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=name * (len(name) == 1))
        self.post(pygame.KEYUP, key=code, mod=0)
        self._gestured(settle)

    def type(self, words: str) -> None:
        for letter in words:
            self.post(pygame.KEYDOWN, key=pygame.K_a, mod=0, unicode=letter)
            self.post(pygame.TEXTINPUT, text=letter)
        self.settle()

    def spot(self, name: str) -> Spot:
        return {spot.id: spot for spot in self.app.spots}[name]

    def offered(self, name: str) -> bool:
        return any(spot.id == name and spot.action for spot in self.app.spots)

    def pixel(self, x: float, y: float, level: int = 1) -> Point:
        """Where a point of the board is on screen, after panning to it if it is hidden."""
        pane = self.play.table.stack.pane(level)
        for _ in range(40):
            at = self.play.table.painter(level).at(x, y)
            if pane.inflate(-20, -20).collidepoint(at) and not self.app.under(at):
                return at
            start = pane.center
            end = Vector2(start).move_towards(2 * Vector2(start) - at, 250)
            self.press(start, 2)
            self.move((round(end.x), round(end.y)))
            self.release((round(end.x), round(end.y)), 2)
        raise LookupError(f"cannot bring {x}, {y} into view")

    def point_at(self, cell: tuple[int, int], level: int = 1) -> Point:
        return self.pixel(cell[0] + 0.5, cell[1] + 0.5, level)

    def _enter_one(self) -> None:
        """What a real die or card showed: any of those on offer, at random."""
        shown = [spot.id for spot in self.app.spots if spot.id.startswith(("result:", "card:"))]
        self.click(Random(self.play.game.step).choice(shown))

    def take_a_gesture(self, *, loot: bool = True) -> None:
        """What a plain player would do next: fight what is near, loot, and open the nearest door."""
        play, controls = self.play, self.play.controls
        assert isinstance(controls, DelveControls)
        s, step = controls.match.view, play.game.step
        level = s.brief.level
        if self.offered("account"):
            self.click("account")
        if play.entry.prompt:
            self._enter_one()
        elif controls.hand:
            x, y = centre(controls.hand.suggested)
            self.click(self.pixel(x, y, level))
        elif not controls.intents and isinstance(self.app.top, Question):
            self.key("1")
        elif not controls.intents:
            self.key("return" if self.app.dialogs or self.offered("panel") else "1")
        elif self.app.dialogs:
            self.click(next(filter(self.offered, ("leave", "escape", "give-up"))))
        elif self.offered("leave"):
            self.click("loot" if loot and self.offered("loot") else "leave")
        elif toil.next_step(s, controls.match.cards, controls.intents.acts) and not controls.intents.fight:
            self.click("advance")
        elif foes := goal.foes(s, controls.intents.hero):
            steps = ways(s).distances(controls.intents.hero.square)
            self.click(self.point_at(min(foes, key=lambda m: steps.get(m.square, 999)).square.cell, level))
        elif loot and self.offered("loot"):
            self.click("loot")
        elif (errand := controls.intents.nearest_errand()) and errand.target:
            self.click(self.pixel(*door_card(s.doors[errand.target]), level))
        elif errand and layout.open_ends(s):
            self.click(self.point_at(min(errand.goals).cell, level))
        if play.game.step == step and not self.app.dialogs:
            self.click("advance" if self.offered("advance") and not toil.fighting(s) else "end")
