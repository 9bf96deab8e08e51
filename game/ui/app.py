"""The window and its event loop."""

import gc
from collections import deque
from pathlib import Path
from threading import Thread
from time import monotonic

import pygame
from pygame import Event, Rect

from game.engine import collector
from game.engine.errors import GameError
from game.render import art
from game.render.colours import INK
from game.ui.canvas import Action, Canvas, Point, Spot, sentence
from game.ui.field import Field
from game.ui.inputs import Input
from game.ui.settings import Settings
from game.ui.tips import draw_tip
from game.ui.toast import Toast

SMALLEST = (1280, 720)
FRAME_RATE = 60
LULL_MS = 700  # With no input for this long, a pause will hardly be noticed.
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_LOADED = pygame.event.custom_type()


class Screen:
    """A whole screen or, on the App's stack of dialogs, a layer over one."""

    scrolls = False  # Up and Down scroll it.
    takes_arrows = False  # It has another use for them. In any other dialog they go from button to button.

    def draw(self, c: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """True while something moves, so that frames must keep coming."""
        return False

    def interrupt(self, key: str) -> bool:
        """A key or (with "") a button is about to be pressed. True if that has changed what is shown."""
        return False

    def handle(self, event: Event, key: str) -> None:
        """An event that no spot wanted."""

    def close(self) -> None:
        """It is being left."""

    def opened(self) -> None:
        """It has come to the top as a dialog."""

    def leave(self, then: Action) -> None:
        """Go on to `then`, unless that would lose something and the player thinks better of it."""
        then()


class App:
    def __init__(self, size: Point | None = None) -> None:
        self.settings = Settings.load()
        desktop = pygame.display.get_desktop_sizes()[0]
        size = size or (max(SMALLEST[0], desktop[0] * 5 // 6), max(SMALLEST[1], desktop[1] * 5 // 6))
        self.window = pygame.Window("Undercroft", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST
        self.window.set_icon(art.icon("app", 64))
        pygame.key.set_repeat(350, 45)
        self.screen = Screen()
        self.dialogs: list[Screen] = []
        self.spots: list[Spot] = []
        self.pointer: Point = (-1, -1)
        self.focus = ""
        self.shift = False
        self.typing: Field | None = None
        self.task: Screen | None = None  # Work in the background, drawn over whatever is shown.
        self.held: Spot | None = None  # The spot that the mouse button went down on.
        self.running = True
        self.littered = False  # A game has been left. Its pictures are few objects, but many megabytes.
        self.hinting = False  # Only the player's own window shows hints; tests and tools must ask.
        self.events: deque[Event] = deque()
        self.loading: Thread | None = None  # It imports the rest of the program, behind the first screen.
        self._input, self._toast = Input(self), Toast()

    @property
    def top(self) -> Screen:
        return self.dialogs[-1] if self.dialogs else self.screen

    def show(self, screen: Screen) -> None:
        self.screen.close()
        self.screen, self.focus, self.typing = screen, "", None
        while self.dialogs:
            self.dismiss()

    def open(self, dialog: Screen) -> None:
        self.dialogs.append(dialog)
        self.focus, self.typing = "", None
        dialog.opened()

    def dismiss(self) -> None:
        self.dialogs.pop().close()
        self.focus, self.typing = "", None

    def toast(self, words: str) -> None:
        self._toast.show(sentence(words), len(self.dialogs))

    @property
    def toast_text(self) -> str:
        return self._toast.words

    def remember(self, **changes: object) -> None:
        self.settings = self.settings.model_copy(update=changes)
        try:
            self.settings.save()
        except OSError as error:
            self.toast(f"The settings cannot be saved: {error.strerror}.")

    def load_soon(self, imports: Action) -> None:
        """Once a frame has been shown. The pointer is followed meanwhile, but a press waits for it."""

        def load() -> None:
            with collector.making_to_last():
                imports()
            pygame.event.post(Event(_LOADED))

        self.loading = Thread(target=load, daemon=True)

    def _finish_loading(self) -> None:
        """Two threads that import modules which import each other may get them half made."""
        if self.loading and self.loading.ident:
            self.loading.join()
        self.loading = None

    def quit(self) -> None:
        self.screen.leave(lambda: setattr(self, "running", False))

    def corner(self, name: str, *, below: bool = False) -> Point:
        """Where a menu that belongs to a button opens."""
        rect = next((spot.rect for spot in self.spots if spot.id == name), Rect(self.pointer, (0, 0)))
        return (rect.x, rect.bottom + 4) if below else (rect.x, rect.y - 4)

    @property
    def density(self) -> float:
        """Pixels to a point of the window: more than 1 on a HiDPI screen."""
        return self.window.get_surface().width / self.window.size[0]

    def run(self) -> None:
        collector.put_off()
        clock, moving = pygame.Clock(), True
        while self.running:
            if not (moving or self.events):
                self._sleep()
                clock.tick()
            start = monotonic()
            try:
                moving = self.frame(min(clock.get_time() / 1000, 0.1) if moving else 0)
            except Exception:
                moving = self._survive()
            clock.tick(FRAME_RATE if moving and monotonic() - start < 1 else 0)
        self._finish_loading()
        self.show(Screen())

    def _sleep(self) -> None:
        """Until there is an event, or the toast must go."""
        toast_ms = self._toast.milliseconds_left
        tidying = (self.littered or collector.due()) and not toast_ms
        self.events.append(event := pygame.event.wait(LULL_MS if tidying else toast_ms))
        if tidying and event.type == pygame.NOEVENT:
            gc.collect()
            self.littered = False

    def frame(self, seconds: float) -> bool:
        """Take in the waiting events and draw. True if another frame should follow without waiting."""
        self.events.extend(pygame.event.get())
        while self.events:
            event = self.events.popleft()
            try:
                self._take(event)
            except GameError as error:
                self.toast(f"{error}.")
            if event.type in _PRESSES:
                break  # The next press must meet what this one has brought on screen.
        moving = self.top.update(seconds) | bool(self.task and self.task.update(seconds))
        self.draw()
        self.window.flip()
        if self.loading and not self.loading.ident:
            self.loading.start()
        return moving or self.top.update(0) or bool(self.events)

    @property
    def _scale(self) -> float:
        """Pixels to a unit. Larger windows get larger lettering, but more board as well."""
        (width, height), density = self.window.get_surface().size, self.density
        fit = min(width / SMALLEST[0], height / SMALLEST[1]) / density
        return density * max(1, fit * 0.88) * self.settings.text_size

    def draw(self) -> None:
        c = Canvas(self.window.get_surface(), self._scale, self.pointer)
        hovered = self.held or self.under(self.pointer)
        for depth, layer in enumerate((self.screen, *self.dialogs)):
            c.spots, c.tip = [], None  # Only the top layer can be clicked.
            if layer is self.top:
                c.hovered, c.focus = hovered.id if hovered else "", self.focus
            layer.draw(c)
            if depth == min(self._toast.depth, len(self.dialogs)):
                self._toast.draw(c)
        if self.task:
            self.task.draw(c)
        self.spots = c.spots
        self._draw_focus_and_tip(c)

    def _draw_focus_and_tip(self, c: Canvas) -> None:
        focused = next((spot for spot in self.spots if spot.id == self.focus), None)
        if focused:
            c.surface.blit(art.slab(focused.rect.size, (0, 0, 0, 0), INK, c.u(5), c.u(2)), focused.rect)
        spot = focused or self.under(self.pointer)
        if spot and not self.held and (tip := spot.told()):
            if not (tip.warning and sentence(tip.warning) == self.toast_text):  # It would cover its echo.
                draw_tip(c, tip, spot.rect)
        elif c.tip and (c.tip_at or not spot):
            draw_tip(c, c.tip, c.tip_at or self.pointer)

    def under(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.collidepoint(point)), None)

    def _take(self, event: Event) -> None:
        if event.type in (*_PRESSES, pygame.DROPFILE, _LOADED):
            self._finish_loading()
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._toast.hurry()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            from game.ui.launch import open_path

            self.screen.leave(lambda: open_path(self, Path(event.file)))
        else:
            self._input.take(event)

    def _survive(self) -> bool:
        self._finish_loading()
        from game.ui.faults import survive

        survive(self)
        return True
