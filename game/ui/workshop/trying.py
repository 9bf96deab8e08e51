"""Try it: the bot plays a quest many times, while the plots fill in."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import pygame
from pygame import Event, Rect

from game.content import installed
from game.content.schema import Pack
from game.engine.errors import GameError
from game.render.colours import BLACK, DIM, GOLD, INK
from game.rules.delve.layers import LAYERS
from game.rules.delve.options import LARGEST_PARTY, Options
from game.rules.telling import plural
from game.session.game import Game
from game.session.trial import Played, Trial
from game.ui import launch
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip, sentence
from game.ui.delve.briefing import Briefing
from game.ui.delve.setup import settings
from game.ui.dialogs import Reading
from game.ui.setup import refusal
from game.ui.workshop import keeping, offers, plots
from game.ui.workshop.bench import bar, draw_bench, plate, tray
from game.ui.workshop.chooser import Chooser

COUNTS = (50, 200, 1000)
_NOTE = "The computer plays it over and over, to show how hard it is. It is careful, but not perfect."
_NEWS = pygame.event.custom_type()


def usual_party(cards: Pack) -> list[str]:
    usual = Options().heroes
    return [hero for hero in usual if hero in cards.heroes] or list(cards.heroes)[: len(usual)]


def play(app: App, options: dict[str, Any]) -> None:
    options = {"heroes": usual_party(keeping.cards())} | options | keeping.options()
    game = Game.new("delve", **options)
    launch.begin(app, game, dict(settings.NOTES))
    if not app.dialogs:  # Trouble with the disk comes first.
        app.open(Briefing(app, game))
    if trouble := installed.trouble():
        app.toast(trouble)


def _wake() -> None:
    """The window sleeps until a game has finished."""
    with suppress(pygame.error):
        pygame.event.post(Event(_NEWS))


class Trying(Screen):
    def __init__(self, app: App, name: str, options: dict[str, Any], back: Action) -> None:
        self.app, self._name, self._back, self._count = app, name, back, COUNTS[1]
        self._heroes = offers.heroes(keeping.cards())
        self.options: dict[str, Any] = {"heroes": usual_party(keeping.cards())} | options
        self.trial: Trial | None = None
        self._left_out = installed.trouble()
        self._start()

    def close(self) -> None:
        if self.trial:
            self.trial.cancel()

    def _start(self, count: int = 0, **changes: object) -> None:
        self.close()
        self._count, self.options, self._refusal = count or self._count, self.options | changes, ""
        try:
            self.trial = Trial(self.options | keeping.options(), self._count, _wake)
        except GameError as error:
            self.trial, self._refusal = None, refusal(error)

    def _warning(self, failed: Sequence[Played]) -> str:
        warnings = [self._refusal]
        if self.trial and self.trial.trouble:
            warnings.append(sentence(f"{self.trial.trouble}."))
        if failed:
            stalled = sum(played.outcome == "unfinished" for played in failed)
            counts = {"went wrong": len(failed) - stalled, "stalled": stalled}
            faults = " and ".join(
                f"{plural(count, 'game')} {what}" for what, count in counts.items() if count
            )
            warnings.append(f"{faults}; the plots leave them out.")
        return " ".join(filter(None, [*warnings, self._left_out]))

    def _list(self, failed: Sequence[Played]) -> None:
        told = "\n".join(f"Seed {played.seed}: {played.error or 'it stalled.'}" for played in failed)
        self.app.open(Reading(self.app, "Games that did not finish", told))

    def _buttons(self, failed: Sequence[Played], *, running: bool) -> list[Choice]:
        which = Choice("faults", "Which?", partial(self._list, failed), "warning", "w")
        stop = Choice("stop", "Stop", self.close, "pause", "space")
        again = Choice("again", "Start again", self._start, "redo", "space")
        begin, about = partial(play, self.app, self.options), "With this party and these rules."
        return [
            *([which] if failed else []),
            Choice("back", "Back", self._back, key="escape"),
            stop if running else again,
            Choice("play", "Play it", begin, "play", "p", about, self._refusal, primary=True),
        ]

    def draw(self, c: Canvas) -> None:
        running = bool(self.trial and not self.trial.done)
        results = list(self.trial.results) if self.trial else []  # Another thread adds to them.
        finished, failed = [r for r in results if r.finished], [r for r in results if not r.finished]
        buttons = self._buttons(failed, running=running)
        body, _ = draw_bench(c, f"Trying {self._name}", [], buttons, _NOTE, self._warning(failed))
        side = Rect(body.topleft, (c.u(236), body.h))
        inside = tray(c, side)
        foot = Rect(inside.x, inside.bottom - c.u(92), inside.w, c.u(92))
        y = self._draw_party(c, inside)
        self._draw_rules(c, Rect(inside.x, y, inside.w, foot.y - y))
        self._draw_progress(c, foot, len(results), running=running)
        area, gap = Rect(side.right + c.u(14), body.y, body.w - side.w - c.u(14), body.h), c.u(12)
        top = Rect(area.topleft, (area.w, area.h * 47 // 100))
        low = Rect(area.x, top.bottom + gap, (area.w - gap) // 2, area.h - top.h - gap)
        plots.draw_wins(c, top, finished, self._count)
        plots.draw_lengths(c, low, finished)
        plots.draw_killers(c, low.move_to(right=area.right), finished)

    def _seat(self, at: int, hero: str | None) -> None:
        party = self.options["heroes"]
        self._start(heroes=[*party[:at], *([hero] if hero else []), *party[at + 1 :]])

    def _choose(self, at: int) -> None:
        party = self.options["heroes"]
        alone = "The party needs a hero." if len(party) == 1 else ""
        leave = [Choice("none", "Leave him behind", partial(self._seat, at, None), "close", why_not=alone)]
        held, seat = party[at : at + 1].copy, partial(self._seat, at)
        self.app.open(
            Chooser(self.app, "Who goes?", self._heroes, held, seat, leave if at < len(party) else [])
        )

    def _draw_party(self, c: Canvas, rect: Rect) -> int:
        """Returns the y below it."""
        party, wide = self.options["heroes"], (rect.w + c.u(5)) // 3
        tall = min(wide, rect.h // 8)
        y = c.text("The party", rect.topleft, 17, GOLD, "bold").bottom + c.u(3)
        for at in range(min(LARGEST_PARTY, len(party) + 1)):
            seat = Rect(rect.x + at % 3 * wide, y + at // 3 * tall, wide - c.u(5), tall - c.u(5))
            hero = self._heroes[party[at]] if at < len(party) else None
            tip = Tip(hero.name, hint="Click to change him.") if hero else Tip("Add a hero")
            plate(c, Spot(f"seat:{at}", seat, partial(self._choose, at), tip))
            if hero:
                c.blit(hero.picture(seat.h - c.u(8)), seat.center, "center")
            else:
                c.icon("plus", 22, seat.center, colour=DIM)
        return y + 2 * tall + c.u(2)

    def _draw_rules(self, c: Canvas, rect: Rect) -> None:
        y = c.text("Optional rules", rect.topleft, 17, GOLD, "bold").bottom + c.u(3)
        layers = [setting for setting in settings.OPTIONAL if setting.key in LAYERS]
        tall = min(c.u(40), (rect.bottom - y) // len(layers))
        for at, layer in enumerate(layers):
            on = bool(self.options.get(layer.key))
            flip = partial(self._start, 0, **{layer.key: not on})
            choice = Choice(layer.key, layer.name, flip, "check" if on else "plus", about=layer.about, on=on)
            c.button(choice, Rect(rect.x, y + at * tall, rect.w, tall - c.u(4)))

    def _draw_progress(self, c: Canvas, foot: Rect, played: int, *, running: bool) -> None:
        c.text("Games", foot.move(0, c.u(16)).topleft, 17, GOLD, "bold", "midleft")
        counts = [Choice(f"games:{n}", str(n), partial(self._start, n), on=n == self._count) for n in COUNTS]
        c.row(counts, Rect(foot.topleft, (foot.w, c.u(32))))
        track = Rect(foot.x, foot.y + c.u(46), foot.w, c.u(12))
        c.surface.fill(BLACK, track)
        bar(c, track, played / self._count)
        stopped = "You stopped at" if self.trial and not self.trial.trouble else "Stopped at"
        state = "Playing" if running else "Played" if played == self._count else stopped
        words = f"{state} {played} of {self._count}"
        c.text(words, (foot.centerx, track.bottom + c.u(8)), 16, INK, "text", "midtop")
