"""Hands each key and click to the field being typed in, to a spot, or else to the top screen."""

from typing import TYPE_CHECKING

import pygame
from pygame import Event

from game.ui.canvas import Spot

if TYPE_CHECKING:
    from game.ui.app import App

_ONCE = ("return", "space", "escape")  # Holding these down does not repeat them.
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock")


def _key_name(event: Event) -> str:
    if event.type != pygame.KEYDOWN:
        return ""
    if getattr(event, "unicode", "") in ("?", "+", "-"):
        return str(event.unicode)
    name = pygame.key.name(event.key)
    name = name.strip("[]") or name  # The keypad's names are in brackets, but a bracket is a key too.
    return "return" if name == "enter" else name


def _is_click(event: Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT


class Input:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._shortcut = False  # The last key was one, so the letter that it sends next is not typing.
        self._key_down = ""
        self._last_clicked = ""  # A spot's id.

    def take(self, event: Event) -> None:
        app, key = self._app, _key_name(event)
        self._follow(event)
        if key.endswith(_MODIFIERS) or self._echoes(event, key) or self._type(event, key):
            return
        if (key or _is_click(event)) and app.top.interrupt(key):
            app.draw()
        if _is_click(event) and self._strays(event):
            return
        used = self._press_key(key) if key else self._use_pointer(event)
        if used:
            return
        if key == "?":
            from game.ui.keys import show_keys

            show_keys(app)
        else:
            app.top.handle(event, key)

    def _follow(self, event: Event) -> None:
        """The pointer and the shift key."""
        app = self._app
        if hasattr(event, "pos"):
            app.pointer = round(event.pos[0] * app.density), round(event.pos[1] * app.density)
            app.focus = ""
        elif event.type == pygame.WINDOWLEAVE and not app.held:
            app.pointer = (-1, -1)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            app.shift = bool(event.mod & pygame.KMOD_SHIFT)

    def _echoes(self, event: Event, key: str) -> bool:
        """Whether a key that must act once is repeating, as even a tap does after a slow frame."""
        if event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._key_down = ""
        elif key:
            before, self._key_down = self._key_down, key
            return key == before and key in _ONCE and not (self._app.typing and key == "space")
        return False

    def _strays(self, click: Event) -> bool:
        """Whether it is the second half of a double click, landing on what the first half brought there."""
        spot = self._app.under(self._app.pointer)
        first, self._last_clicked = self._last_clicked, spot.id if spot else ""
        return getattr(click, "clicks", 1) == 2 and first != self._last_clicked

    def _type(self, event: Event, key: str) -> bool:
        """Give an event to the field being typed in. True if that is all there is to it."""
        app, field = self._app, self._app.typing
        if key:
            self._shortcut = not field or key in ("tab", "return", "escape")
        if not field or (event.type == pygame.TEXTINPUT and self._shortcut):
            return False
        spot = app.under(app.pointer)
        clicked_away = _is_click(event) and not (spot and spot.id == field.name)
        if clicked_away or (key and self._shortcut):
            app.typing = None
            return key in ("return", "escape") and not app.dialogs
        field.handle(event)
        return bool(key)

    def _press_key(self, key: str) -> bool:
        app = self._app
        arrows_free = app.dialogs and not (app.top.scrolls or app.top.takes_arrows)
        if key == "tab" or (key in ("up", "down") and arrows_free):
            self._move_focus(back=key == "up" or (key == "tab" and app.shift))
            return True
        if key == "escape" and app.focus and not app.dialogs:
            app.focus = ""
            return True
        focused = [spot for spot in app.spots if spot.id == app.focus and key == "return"]
        if found := focused or [spot for spot in reversed(app.spots) if spot.key == key]:
            self._activate(found[0])
        return bool(found)

    def _move_focus(self, *, back: bool) -> None:
        app = self._app
        ids = [spot.id for spot in app.spots if spot.focusable and (spot.action or spot.tip)]
        if back:
            ids.reverse()
        following = ids.index(app.focus) + 1 if app.focus in ids else 0
        app.focus = ids[following % len(ids)] if ids else ""

    def _activate(self, spot: Spot) -> None:
        if spot.action:
            spot.action()
        elif (tip := spot.told()) and tip.warning:
            self._app.toast(tip.warning)

    def _use_pointer(self, event: Event) -> bool:
        app = self._app
        spot, held = app.under(app.pointer), app.held
        if event.type == pygame.MOUSEWHEEL:
            for each in reversed(app.spots):
                if each.wheel and each.rect.collidepoint(app.pointer):
                    each.wheel(getattr(event, "precise_y", event.y))
                    return True
        elif event.type == pygame.MOUSEBUTTONDOWN and spot:
            if _is_click(event):
                app.held = spot
                if spot.drag:
                    spot.drag(app.pointer)
            return True
        elif event.type == pygame.MOUSEMOTION and held:
            if held.drag:
                held.drag(app.pointer)
            return True
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and held:
            app.held = None
            if held.drag and held.action:
                held.action()
            elif spot and spot.id == held.id:
                self._activate(spot)
            return True
        return False
