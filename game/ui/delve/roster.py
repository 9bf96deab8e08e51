"""The heroes' cards beside a Delve, and what a click on them does."""

from functools import partial
from typing import TYPE_CHECKING

from game.board.state import Figure
from game.rules.delve.state import Delve
from game.ui.canvas import Choice
from game.ui.delve import words
from game.ui.delve.belongings import belongings
from game.ui.delve.orders import Await
from game.ui.delve.tips import figure_tip
from game.ui.play.party import ESCAPED, FALLEN, HeroCard

if TYPE_CHECKING:
    from game.ui.delve.controls import DelveControls


class Roster:
    def __init__(self, controls: "DelveControls") -> None:
        self.controls, self.match = controls, controls.match
        self._made: tuple[object, list[HeroCard]] = (None, [])

    def cards(self, picture_size: int) -> list[HeroCard]:
        s = self.match.shown
        key = (picture_size, s.turn.actor, *self._stamps(), *self.match.game.history.notes.values())
        if self._made[0] != key:
            self._made = key, self._cards(s, picture_size)
        return self._made[1]

    def _stamps(self) -> list[int]:
        """Of the tables that the cards are made from."""
        s = self.match.shown
        return [table.stamp for table in (s.figures, s.kits, s.profiles, s.props, s.holds)]

    def _cards(self, s: Delve, picture_size: int) -> list[HeroCard]:
        return [
            self._card(s.figures[key], picture_size)
            if key in s.figures
            else HeroCard(s.anyone(key), FALLEN if key in s.fallen else ESCAPED)
            for key in s.roster()
            if key in s.figures or not s.kits[key].employer
        ]

    def _card(self, hero: Figure, picture_size: int) -> HeroCard:
        s, cards = self.match.shown, self.match.cards
        kit, tip = s.kits[hero.id], figure_tip(s, cards, hero, picture_size, self.match.extras)
        legend = ", ".join(words.STATS.get(icon, icon.title()) for icon, _ in tip.stats)
        tip = tip._replace(lines=[f"Above: {legend}.", *tip.lines])
        stats = [
            *(stat for stat in tip.stats if stat[0] in ("attack", "defend", "mind")),
            ("gold", str(kit.gold)),
        ]
        things = list(belongings(s, cards, hero, partial(self._use, hero.id)))
        things += [thing for extra in self.match.extras for thing in extra.things(s, hero)]
        if s.brief.map_only:  # Turns, spells and potions are the table's business.
            shown = [thing._replace(hint="", action=None) for thing in things]
            return HeroCard(hero, stats=stats, things=shown, tip=tip)
        label, icon, about = words.STANCES.get(self.match.pilot.stance(s, hero.id), words.STANCES["play"])
        stance = Choice(
            f"stance:{hero.id}",
            f"Stance: {label}",
            partial(self._choose_stance, hero.id),
            icon,
            about=f"{about} Click to change.",
        )
        return HeroCard(
            hero,
            active=hero.id == s.turn.actor,
            stats=stats,
            things=things,
            tip=tip,
            action=partial(self._call_up, hero.id),
            button=stance,
            minor=bool(kit.employer),
        )

    def _choose_stance(self, hero: str) -> None:
        controls, now = self.controls, self.match.pilot.stance(self.match.view, hero)
        if not controls.may_set_stance():
            return
        take = partial(controls.set_stance, hero)
        rows = [
            Choice(f"stance={key}", label, partial(take, key), icon, about=about, on=key == now)
            for key, (label, icon, about) in words.STANCES.items()
        ]
        controls.menu(rows, f"stance:{hero}")

    def _call_up(self, hero: str) -> None:
        controls = self.controls
        if controls.aiming and (act := controls.aimed_at(hero)):
            controls.do(act.id)
        elif controls.intents and hero != controls.intents.hero.id:
            if controls.intents.fight:
                controls.app.toast("In a fight, heroes take their turns in order.")
            else:
                controls.do("", Await(hero))

    def _use(self, hero: str, section: str, key: str) -> None:
        controls = self.controls
        if not (controls.menus and controls.intents):
            return
        if section == "items":
            controls.menu(controls.menus.potions(hero, key))
        elif hero == controls.intents.hero.id:
            controls.aim(key)
        else:
            controls.wanted_spell = ("", "") if controls.intents.fight else (hero, key)
            self._call_up(hero)
