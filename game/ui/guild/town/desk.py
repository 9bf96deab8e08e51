"""What every page of the town needs: whose turn it is, what is on offer, and how to take it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, cast

from game.engine.prompt import Prompt
from game.rules.guild import narration, offers, sheets, words, world
from game.rules.guild.deals import Deal
from game.rules.guild.edits import LONGEST_NAME
from game.rules.guild.state import Campaign, Guild, Person, Step, StepName
from game.rules.telling import named
from game.ui.canvas import Action, Canvas, Choice
from game.ui.dialogs import Ask, Message
from game.ui.play.controls import Controls

LATER = "Opens later this turn."
_LAPSE = "offers-lapse"  # It comes most turns and loses nobody, so Enter goes ahead.


class Desk:
    def __init__(self, controls: Controls[Any]) -> None:
        self.controls, self.match, self.app = controls, controls.match, controls.app
        self.cards = self.match.cards
        self.sheet = lru_cache(256)(partial(sheets.sheet, self.cards))
        self.cardless = world.ROAD_FIGHT not in self.cards.quests  # The save's cards could not be read.
        self.page = "hall"
        self.chosen = ""  # The person whose sheet is shown.
        self.prompt: Prompt | None = None
        self.moment: object = None
        self._asked_at: object = None
        self._deals: dict[str, list[Deal]] = {}

    def sync(self) -> None:
        """A prompt outlasts the frames between two dealings, so that nothing flickers."""
        stage, s = self.match.stage, self.s
        where = s.season, s.step, bool(s.draft), s.journey
        prompt = self.controls.prompt
        if not prompt and self.match.busy and not self.match.replaying and where == self._asked_at:
            prompt = self.prompt
        moment = self.match.game.history.line[stage.step], stage.told
        if moment != self.moment or prompt is not self.prompt:
            self._deals = {}
        self.moment, self.prompt, self._asked_at = moment, prompt, where

    @property
    def s(self) -> Campaign:
        return cast(Campaign, self.match.shown)

    @property
    def guild(self) -> Guild:
        """Whose turn it is. During a rival's, whose is next."""
        s = self.s
        return next(s.guilds[key] for key in (*(x.guild for x in s.agenda), *s.guilds) if key in s.guilds)

    @property
    def kind(self) -> str:
        """Of the prompt, or in a replay of the one that was asked here."""
        s = self.s
        if self.prompt:
            return self.prompt.kind
        if s.journey:
            return "pedlar" if s.journey.pedlar else "journey"
        return "create" if s.draft else s.step.name

    def name(self, key: str) -> str:
        return named(narration.all_names(self.s, self.match.game.names), key)

    def deals(self, kind: str = "") -> list[Deal]:
        """With the barred ones. Those of another step are there to be looked at."""
        if (kind := kind or self.kind) not in self._deals:
            self._deals[kind] = self._list(kind)
        return self._deals[kind]

    def _list(self, kind: str) -> list[Deal]:
        if kind not in offers.KINDS:
            return [option.value for option in self.prompt.options] if self.prompt else []
        if not self.guild.at and kind != "found":
            return []
        s = self.s.fork()
        s.agenda = (Step(cast(StepName, kind), self.guild.id), *s.agenda[1:])
        return offers.deals(s, self.cards, kind)

    def find(self, key: str) -> Deal | None:
        return next((deal for deal in self.deals() if deal.id == key), None)

    def eyed(self, c: Canvas, kind: str = "") -> Deal | None:
        """The one under the keyboard's focus or the pointer."""
        return next((deal for deal in self.deals(kind) if deal.id == (c.focus or c.hovered)), None)

    def body(self, person: Person) -> tuple[int, int]:
        """What he has left, and his most."""
        most = self.sheet(person).body
        return (0 if person.status == "dead" else max(1, most - person.wounds)), most

    def shut(self, kind: str) -> str:
        """Why the dealings of a step cannot be had just now."""
        guild = self.guild
        if not guild.at:
            return "The guild has no home yet."
        if kind == "bank" and not world.has_usurer(self.cards, guild):
            return "No usurer deals with an evil guild." if guild.evil else "There is no usurer in the wilds."
        if kind in ("market", "healer") and not world.has_shops(self.cards, guild):
            return "No city serves an evil guild."
        if kind == self.kind:
            return ""
        if kind == "hiring" and not (world.at_base(guild) or self.awaits(kind)):
            return "Hiring needs a base."
        return LATER if self._is_ahead(kind) else "Shut until next turn."

    def _is_ahead(self, kind: str) -> bool:
        return kind != self.kind and Step(cast(StepName, kind), self.guild.id) in self.s.agenda

    def awaits(self, kind: str) -> bool:
        """Whether a later step of this turn would have something to choose, as things stand."""
        return self._is_ahead(kind) and sum(not deal.bar for deal in self.deals(kind)) > 1

    def why_not(self, deal: Deal) -> str:
        if deal.bar == "poor":
            return f"{deal.price - self.s.treasuries[self.guild.id]} crowns short."
        return words.BARS[deal.bar] if deal.bar else ""

    def warnings(self, deal: Deal) -> str:
        told = [narration.tell_warning(each, self.s) for each in deal.warnings if each[0] != _LAPSE]
        if heroes := [self.name(key) for code, key in deal.warnings if code == _LAPSE]:
            told.append(words.WARNINGS[_LAPSE].format(who=" or ".join(heroes)))
        return " ".join(told)

    def taking(self, deal: Deal, label: str, answer: Callable[[str], object] | None = None) -> Action:
        """What a click does. A deal with a warning is confirmed first, by a button with `label`."""
        do = partial(answer or self.controls.do, deal.id)

        def take() -> None:
            if not self.prompt:
                if self.match.replaying:
                    self.app.toast("This is a replay. Choose Take over here to act.")
            elif self.controls.stale:
                return
            elif deal.warnings:
                self._confirm(deal, Choice("anyway", label, do, key="y"))
            else:
                do()

        return take

    def _confirm(self, deal: Deal, ahead: Choice) -> None:
        back = Choice("think-again", "Think again", lambda: None, key="n")
        mild = all(code == _LAPSE for code, _ in deal.warnings)
        other, usual = (back, ahead) if mild else (ahead._replace(icon="warning"), back)
        choices = [other, usual._replace(key="return", primary=True)]
        self.app.open(Message(self.app, "Are you sure?", self.warnings(deal), choices))

    def choice(self, deal: Deal, label: str, icon: str = "", key: str = "", about: str = "") -> Choice:
        chosen = deal.bar == "chosen"
        action = (lambda: None) if chosen else self.taking(deal, label)
        about = f"{about} {self.warnings(deal)}".strip()
        return Choice(
            deal.id, label, action, icon, key, about, "" if chosen else self.why_not(deal), on=chosen
        )

    def going_to(self, page: str) -> Action:
        def go() -> None:
            if not self.controls.stale:
                self.page = page

        return go

    def choosing(self, key: str) -> Action:
        return partial(setattr, self, "chosen", key)

    def person(self, among: list[Person]) -> Person | None:
        return next((person for person in among if person.id == self.chosen), among[0] if among else None)

    def renaming(self, key: str) -> Action:
        def ask() -> None:
            def rename(name: str) -> None:
                self.match.edit("rename", id=key, name=name)

            self.app.open(Ask(self.app, "A new name", self.name(key), rename, limit=LONGEST_NAME))

        return ask
