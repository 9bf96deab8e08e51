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
from game.render.colours import GOLD, INK
from game.ui.canvas import Action, Canvas, Point, Spot, sentence
from game.ui.field import Field
from game.ui.settings import Settings
from game.ui.tips import draw_tip

SMALLEST = (1280, 720)
FRAME_RATE = 60
TOAST_SECONDS = 4.5
LULL_MS = 700  # With no input for this long, a pause will hardly be noticed.
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_LOADED = pygame.event.custom_type()
_ONCE = ("return", "space", "escape")
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock")


class Screen:
    """A whole screen or, on the App's stack of dialogs, a layer over one."""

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


def key_name(event: Event) -> str:
    if event.type != pygame.KEYDOWN:
        return ""
    if getattr(event, "unicode", "") in ("?", "+", "-"):
        return str(event.unicode)
    name = pygame.key.name(event.key).strip("[]") or pygame.key.name(event.key)
    return "return" if name == "enter" else name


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
        self._shortcut = False  # The last key was one, so the letter that it sends next is not typing.
        self.held: Spot | None = None
        self.running = True
        self.littered = False  # A game has been left. Its pictures are few objects, but many megabytes.
        self.hinting = False  # Only the player's own window shows hints; tests and tools must ask.
        self.events: deque[Event] = deque()
        self.toast_text = ""
        self._toast_until = 0.0
        self._pressed = self._down = ""
        self.loading: Thread | None = None  # It imports the rest of the program, behind the first screen.
        self._toast_depth = 0  # A menu that is opened later covers it.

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
        self.toast_text, self._toast_until = sentence(words), monotonic() + TOAST_SECONDS
        self._toast_depth = len(self.dialogs)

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
        toast_ms = max(1, int((self._toast_until - monotonic()) * 1000) + 1) if self.toast_text else 0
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
                self._dispatch(event)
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

    def draw(self) -> None:
        surface = self.window.get_surface()
        # Larger windows get larger lettering, but more board as well.
        density = self.density
        fit = min(surface.width / SMALLEST[0], surface.height / SMALLEST[1]) / density
        scale = density * max(1, fit * 0.88) * self.settings.text_size
        hovered = self.held or self.under(self.pointer)
        c = Canvas(surface, scale, self.pointer, hovered.id if hovered else "", self.focus)
        for depth, layer in enumerate((self.screen, *self.dialogs)):
            c.spots, c.tip = [], None
            c.hovered, c.focus = (
                (hovered.id if hovered else "", self.focus) if layer is self.top else ("", "")
            )
            layer.draw(c)
            if depth == min(self._toast_depth, len(self.dialogs)):
                self._draw_toast(c)
        if self.task:
            self.task.draw(c)
        self.spots = c.spots
        focused = next((spot for spot in self.spots if spot.id == self.focus), None)
        if focused:
            c.surface.blit(art.slab(focused.rect.size, (0, 0, 0, 0), INK, c.u(5), c.u(2)), focused.rect)
        if (spot := focused or self.under(self.pointer)) and spot.tip and not self.held:
            tip = spot.tip() if callable(spot.tip) else spot.tip
            if not (tip.warning and sentence(tip.warning) == self.toast_text):  # It would cover its echo.
                draw_tip(c, tip, spot.rect)
        elif c.tip and (c.tip_at or not spot):
            draw_tip(c, c.tip, c.tip_at or self.pointer)

    def under(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.collidepoint(point)), None)

    def _draw_toast(self, c: Canvas) -> None:
        if monotonic() >= self._toast_until:
            self.toast_text = ""
        elif self.toast_text:
            room = min(c.width(self.toast_text, 17), c.u(620))
            height = len(c.lines(self.toast_text, room, 17)) * c.leading(17)
            rect = Rect(0, 0, room + c.u(32), height + c.u(18)).move_to(
                midbottom=(c.rect.centerx, c.rect.bottom - c.u(106))
            )
            c.panel(rect, rim=GOLD)
            c.paragraph(self.toast_text, (rect.centerx, rect.y + c.u(9)), room, 17, anchor="midtop")

    def _dispatch(self, event: Event) -> None:
        if event.type in (*_PRESSES, pygame.DROPFILE, _LOADED):
            self._finish_loading()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
            return
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):  # The player has moved on.
            self._toast_until = min(self._toast_until, monotonic() + 1)
        if event.type == pygame.DROPFILE:
            from game.ui.launch import open_path

            self.screen.leave(lambda: open_path(self, Path(event.file)))
        elif hasattr(event, "pos"):
            self.pointer = round(event.pos[0] * self.density), round(event.pos[1] * self.density)
            self.focus = ""
        elif event.type == pygame.WINDOWLEAVE and not self.held:
            self.pointer = (-1, -1)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.shift = bool(event.mod & pygame.KMOD_SHIFT)
        key = key_name(event)
        if key.endswith(_MODIFIERS) or self._echoes(event, key) or self._type(event, key):
            return
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == 1
        if (key or pressed) and self.top.interrupt(key):
            self.draw()
        if pressed and self._strays(event):
            return
        if self._press_key(key) if key else self._use_pointer(event):
            return
        if key == "?":
            from game.ui.keys import show_keys

            show_keys(self)
        else:
            self.top.handle(event, key)

    def _echoes(self, event: Event, key: str) -> bool:
        """Whether a key that must act once is repeating, as even a tap does after a slow frame."""
        if event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._down = ""
        elif key:
            before, self._down = self._down, key
            return key == before and key in _ONCE and not (self.typing and key == "space")
        return False

    def _strays(self, press: Event) -> bool:
        """Whether it is the second half of a double click, landing on what the first half brought there."""
        spot = self.under(self.pointer)
        first, self._pressed = self._pressed, spot.id if spot else ""
        return getattr(press, "clicks", 1) == 2 and first != self._pressed

    def _type(self, event: Event, key: str) -> bool:
        """Give an event to the field being typed in. True if that is all there is to it."""
        field, spot = self.typing, self.under(self.pointer)
        if key:
            self._shortcut = not field or key in ("tab", "return", "escape")
        if not field or (event.type == pygame.TEXTINPUT and self._shortcut):
            return False
        clicked_away = (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == 1
            and not (spot and spot.id == field.name)
        )
        if clicked_away or (key and self._shortcut):
            self.typing = None
            return key in ("return", "escape") and not self.dialogs
        field.handle(event)
        return bool(key)

    def _press_key(self, key: str) -> bool:
        if key == "tab" or (self.dialogs and key in ("up", "down") and not hasattr(self.top, "scroll")):
            ids = [spot.id for spot in self.spots if spot.focusable and (spot.action or spot.tip)]
            back = key == "up" or (key == "tab" and self.shift)
            at = ids.index(self.focus) if self.focus in ids else 0 if back else -1
            self.focus = ids[(at + (-1 if back else 1)) % len(ids)] if ids else ""
            return True
        if key == "escape" and self.focus and not self.dialogs:
            self.focus = ""
            return True
        focused = [spot for spot in self.spots if spot.id == self.focus and key == "return"]
        for spot in focused or [spot for spot in reversed(self.spots) if spot.key == key]:
            self._activate(spot)
            return True
        return False

    def _activate(self, spot: Spot) -> None:
        if spot.action:
            spot.action()
        elif (tip := spot.tip() if callable(spot.tip) else spot.tip) and tip.warning:
            self.toast(tip.warning)

    def _use_pointer(self, event: Event) -> bool:
        spot, held = self.under(self.pointer), self.held
        if event.type == pygame.MOUSEWHEEL:
            for each in reversed(self.spots):
                if each.wheel and each.rect.collidepoint(self.pointer):
                    each.wheel(getattr(event, "precise_y", event.y))
                    return True
        elif event.type == pygame.MOUSEBUTTONDOWN and spot:
            if event.button == 1:
                self.held = spot
                if spot.drag:
                    spot.drag(self.pointer)
            return True
        elif event.type == pygame.MOUSEMOTION and held:
            if held.drag:
                held.drag(self.pointer)
            return True
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1 and held:
            self.held = None
            if held.drag and held.action:
                held.action()
            elif spot and spot.id == held.id:
                self._activate(spot)
            return True
        return False

    def _survive(self) -> bool:
        self._finish_loading()
        from game.ui.faults import survive

        survive(self)
        return True
