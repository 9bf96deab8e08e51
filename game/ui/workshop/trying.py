"""Try it: the bot plays a quest many times, while the plots fill in."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

import pygame
from pygame import Event, Rect

from game.engine.errors import GameError
from game.render.colours import BLACK, DIM, EDGE, GOLD, HOVER, INK, RAISED
from game.rules.delve.layers import LAYERS
from game.rules.delve.options import LARGEST_PARTY, Options
from game.rules.telling import plural
from game.session.game import Game
from game.session.trial import Trial
from game.ui import launch
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip, sentence
from game.ui.delve.briefing import Briefing
from game.ui.delve.setup import settings
from game.ui.dialogs import Reading
from game.ui.workshop import keeping, offers, plots
from game.ui.workshop.bench import bar, draw_bench, tray
from game.ui.workshop.chooser import Chooser

COUNTS = (50, 200, 1000)
_NEWS = pygame.event.custom_type()


def _usual_party() -> list[str]:
    heroes = keeping.cards().heroes
    return [hero for hero in Options().heroes if hero in heroes] or list(heroes)[:4]


def play(app: App, options: dict[str, Any]) -> None:
    options = {"heroes": _usual_party()} | options | keeping.options()
    game = Game.new("delve", **options)
    launch.begin(app, game, dict(settings.NOTES))
    if not app.dialogs:  # Trouble with the disk comes first.
        app.open(Briefing(app, game))


def refusal(error: GameError) -> str:
    """Without the name of the option at fault, which the window does not show."""
    return sentence(re.sub(r"^[a-z_]+(=.*)?: ", "", f"{error}."))


def _wake() -> None:
    """The window sleeps until a game has finished."""
    with suppress(pygame.error):
        pygame.event.post(Event(_NEWS))


class Trying(Screen):
    def __init__(self, app: App, name: str, options: dict[str, Any], back: Action) -> None:
        self.app, self._name, self._back, self._count = app, name, back, COUNTS[1]
        self._heroes = offers.heroes(keeping.cards())
        self.options: dict[str, Any] = {"heroes": _usual_party()} | options
        self.trial: Trial | None = None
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

    def draw(self, c: Canvas) -> None:
        trial = self.trial
        results, running = list(trial.results) if trial else [], bool(trial and not trial.done)
        finished, failed = [r for r in results if r.finished], [r for r in results if not r.finished]
        stalled = sum(played.outcome == "unfinished" for played in failed)
        faults = [
            f"{plural(n, 'game')} {what}"
            for n, what in ((len(failed) - stalled, "went wrong"), (stalled, "stalled"))
            if n
        ]
        warnings = [self._refusal, sentence(f"{trial.trouble}.") if trial and trial.trouble else ""]
        warnings += [f"{' and '.join(faults)}; the plots leave them out."] * bool(faults)
        told = "\n".join(f"Seed {played.seed}: {played.error or 'it stalled.'}" for played in failed)
        buttons = [
            *[
                Choice(
                    "faults",
                    "Which?",
                    lambda: self.app.open(Reading(self.app, "Games that did not finish", told)),
                    "warning",
                    "w",
                )
            ]
            * bool(failed),
            Choice("back", "Back", self._back, key="escape"),
            Choice("stop", "Stop", self.close, "pause", "space")
            if running
            else Choice("again", "Start again", self._start, "redo", "space"),
            Choice(
                "play",
                "Play it",
                partial(play, self.app, self.options),
                "play",
                "p",
                "With this party and these rules.",
                self._refusal,
                primary=True,
            ),
        ]
        note = "The bot is a careful player, not a perfect one."
        body, _ = draw_bench(c, f"Trying {self._name}", [], buttons, note, " ".join(warnings).strip())
        side = Rect(body.topleft, (c.u(236), body.h))
        self._draw_choices(c, tray(c, side), len(results), running=running)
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
        alone = "The party needs a hero." * (len(party) == 1)
        leave = [Choice("none", "Leave him behind", partial(self._seat, at, None), "close", why_not=alone)]
        held, seat = party[at : at + 1].copy, partial(self._seat, at)
        self.app.open(Chooser(self.app, "Who goes?", self._heroes, held, seat, leave * (at < len(party))))

    def _draw_choices(self, c: Canvas, rect: Rect, played: int, *, running: bool) -> None:
        party, wide = self.options["heroes"], (rect.w + c.u(5)) // 3
        tall = min(wide, rect.h // 8)
        y = c.text("The party", rect.topleft, 17, GOLD, "bold").bottom + c.u(3)
        for at in range(min(LARGEST_PARTY, len(party) + 1)):
            seat = Rect(rect.x + at % 3 * wide, y + at // 3 * tall, wide - c.u(5), tall - c.u(5))
            hero = self._heroes[party[at]] if at < len(party) else None
            tip = Tip(hero.name, hint="Click to change him.") if hero else Tip("Add a hero")
            lit = c.spot(Spot(f"seat:{at}", seat, partial(self._choose, at), tip))
            c.panel(seat, HOVER if lit else RAISED, GOLD if lit else EDGE, 6)
            if hero:
                c.blit(hero.picture(seat.h - c.u(8)), seat.center, "center")
            else:
                c.icon("plus", 22, seat.center, colour=DIM)
        y = c.text("Optional rules", (rect.x, y + 2 * tall + c.u(2)), 17, GOLD, "bold").bottom + c.u(3)
        foot = Rect(rect.x, rect.bottom - c.u(92), rect.w, c.u(92))
        worded = {setting.key: setting for setting in settings.OPTIONAL}
        switches = (key for key in LAYERS if key in Options.model_fields)
        layers = [
            worded.get(key) or settings.Setting(key, sentence(key.replace("_", " ")), "") for key in switches
        ]
        tall = min(c.u(40), (foot.y - y) // len(layers))
        for at, layer in enumerate(layers):
            on = bool(self.options.get(layer.key))
            flip = partial(self._start, 0, **{layer.key: not on})
            choice = Choice(layer.key, layer.name, flip, "check" * on, about=layer.about, on=on)
            c.button(choice, Rect(rect.x, y + at * tall, rect.w, tall - c.u(4)))
        c.text("Games", foot.move(0, c.u(16)).topleft, 17, GOLD, "bold", "midleft")
        counts = [Choice(f"games:{n}", str(n), partial(self._start, n), on=n == self._count) for n in COUNTS]
        c.row(counts, Rect(foot.topleft, (foot.w, c.u(32))))
        track = Rect(foot.x, foot.y + c.u(46), foot.w, c.u(12))
        c.surface.fill(BLACK, track)
        bar(c, track, played / self._count)
        state = "Playing" if running else "Played" if played == self._count else "Stopped at"
        c.text(
            f"{state} {played} of {self._count}",
            (foot.centerx, track.bottom + c.u(8)),
            16,
            INK,
            "text",
            "midtop",
        )
