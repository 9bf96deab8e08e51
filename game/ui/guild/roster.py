"""The heroes' cards beside a venture, with their Fate and talents."""

from functools import partial

from game.board.state import Figure
from game.ui.delve.roster import Roster
from game.ui.guild import figures
from game.ui.guild.match import GuildMatch
from game.ui.guild.menus import GuildMenus, no_reagent
from game.ui.play.party import HeroCard

_USED = (":berserk", ":whirl", ":medic")  # The skills that wait to be called on.


class GuildRoster(Roster):
    match: GuildMatch

    def _stamps(self) -> list[int]:
        return [*super()._stamps(), self.match.shown.people.stamp]

    def _card(self, hero: Figure, picture_size: int) -> HeroCard:
        s, cards, card = self.match.shown, self.match.cards, super()._card(hero, picture_size)
        fate = "fate", str(s.people[hero.id].pool)
        stats = [fate if stat[0] == "mind" else stat for stat in card.stats]
        talents = list(figures.talents(s, cards, hero))
        # A talent that works through a condition is shown once. Berserk's says that he is berserk just now.
        names = {talent.name for talent in talents} - {"Berserk"}
        things = [thing for thing in card.things if not (thing.lasting and thing.name in names)]
        bars = {
            f"spells:{hero.id}:{key}": no_reagent(s, cards, hero.id, key) for key in s.kits[hero.id].spells
        }
        things = [thing._replace(why_not=bars.get(thing.id, "")) for thing in things]
        opens = partial(self._show_feats, hero.id)
        used = [
            talent._replace(hint="Click for his feats.", action=opens)
            if talent.id.endswith(_USED)
            else talent
            for talent in talents
        ]
        return card._replace(stats=stats, things=[*used, *things])

    def _show_feats(self, hero: str) -> None:
        menus = self.controls.menus
        if isinstance(menus, GuildMenus) and menus.hero.id == hero:
            self.controls.menu(menus.feats())
        else:
            self._call_up(hero)
