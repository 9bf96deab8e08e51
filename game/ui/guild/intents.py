"""The odds that are shown for an attack by one of a guild's people."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest
from typing import cast

from game.board.state import Figure
from game.content.magic import Item
from game.rules.delve import dice
from game.rules.guild import feats
from game.rules.guild.feats import tab
from game.rules.guild.state import Campaign
from game.ui.delve.errands import posts, route
from game.ui.delve.intents import Intents
from game.ui.guild.menus import passing


class GuildIntents(Intents):
    def losses(self, weapon: Item, monster: Figure, *, thrown: bool = False) -> Sequence[Fraction]:
        """With the fear test, Aim and Charge that the attack will bring."""
        s, hero, ranged = cast(Campaign, self.s), self.hero, weapon.shoots or thrown
        moved = tab(s, hero.id, "steps")
        if not self.acts.on("attack", monster.id) and not thrown:
            walk = route(s, self.acts, goals) if (goals := posts(s, self.cards, self.acts, monster)) else None
            moved += len(walk.path) if walk else 0
        boons = feats.boons(s.people[hero.id].skills, moved, ranged=ranged)

        def odds(*held: str) -> Sequence[Fraction]:
            he = replace(hero, conditions=(*hero.conditions, *held))
            rolled = dice.weapon_dice(s, self.cards, he, weapon, monster, ranged=thrown)
            return dice.odds_against(s, self.cards, rolled, monster)

        courage = feats.fear_test(s, self.cards, hero.id, monster.id)
        bold = Fraction(1) if courage is None else passing(courage)
        pairs = zip_longest(odds(*boons), odds(*boons, "flinching"), fillvalue=Fraction(0))
        return [bold * firm + (1 - bold) * shaken for firm, shaken in pairs]
