"""What a guild's people can do beyond the Delve's acts, as rows for the menus."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from game.board.grid import Square
from game.board.state import Figure
from game.board.ways import ways
from game.content.schema import Pack
from game.rules.delve import dice, goal, layout
from game.rules.delve.choices import Act
from game.rules.guild import costs, feats, words
from game.rules.guild.deals import first
from game.rules.guild.state import Campaign
from game.ui.canvas import Choice
from game.ui.delve.errands import around
from game.ui.delve.menus import Menus
from game.ui.delve.pointing import Target
from game.ui.delve.words import WHY_NOT
from game.ui.odds import percent

_HIRED = "A hireling only fights, opens doors and explores."


def passing(score: int) -> Fraction:
    """The chance of a test on a d12."""
    return Fraction(max(0, min(12, score)), 12)


def by_body(s: Campaign, body: Figure) -> frozenset[Square]:
    return frozenset([body.square, *ways(s).touching(body.square)]) - ways(s).blocked


def no_reagent(s: Campaign, cards: Pack, hero: str, spell: str) -> str:
    if not feats.lacks_reagent(s, cards, hero, spell):
        return ""
    item, _ = feats.reagent(s, cards, hero, spell)
    return f"It takes {cards.items[item].name}, and he has none."


class GuildMenus(Menus):
    s: Campaign

    @property
    def _acted(self) -> str:
        return WHY_NOT[self.choices.bars_action()]

    def searches(self) -> list[Choice]:
        if self.s.underground:
            return super().searches()
        return [self._row(Act("search"), "Search", "", "search", why_not=words.BARS["in-the-open"])]

    def bars_spell(self, key: str) -> str:
        return no_reagent(self.s, self.cards, self.hero.id, key) or super().bars_spell(key)

    def button(self) -> Choice:
        rows = self.feats()
        ready = [row.label for row in rows if not row.why_not]
        about = f"Now: {'; '.join(ready[:4])}." if ready else "Skills, taming, the fallen, going home alone."
        urgent = any(self.acts[verb] for verb in ("revive", "whirl", "tame"))
        return Choice("feats", "Feats", partial(self.submenu, rows, "feats"), "star", "m", about, on=urgent)

    def feats(self) -> list[Choice]:
        rows = list(self._skills())
        if self.choices.kit.employer:
            return rows or [self._row(Act("none"), "No feats", "", "star", why_not=_HIRED)]
        rows += [row for body in feats.lying(self.s) for row in self._with_body(body)]
        rows += [
            self._row(act, f"Put {self.s.fallen[act.target].name} down", "He moves freely again.", "hand")
            for act in self.acts["drop"]
        ]
        rows += [*self._doses(), self._taming()]
        return [*rows, self._departing()] if self.s.underground else rows

    def feats_on(self, target: Target) -> list[Choice]:
        if isinstance(target, Figure) and target.id == self.hero.id:
            return self.feats()
        if isinstance(target, Figure):
            aimed_at_him = [row for row in self.feats() if target.id in row.id.split(":")]
            return aimed_at_him + self.feats_on(target.square)
        lying = (body for body in feats.lying(self.s) if body.square == target)
        return [row for body in lying if not self.choices.kit.employer for row in self._with_body(body)]

    def _walking(self, act: Act, squares: frozenset[Square], label: str, about: str, icon: str) -> Choice:
        if act in self.acts[act.verb]:
            return self._row(act, label, about, icon)
        return self.sending(self.hero, act, squares, label, f"He walks there first. {about}", icon)

    def _skills(self) -> Iterator[Choice]:
        skills = self.s.people[self.hero.id].skills
        for skill, rows in (("berserk", self._berserk), ("whirl", self._whirls), ("medic", self._bandages)):
            if skill in skills:
                yield from rows()

    def _berserk(self) -> Iterator[Choice]:
        bar = (
            "He is berserk already."
            if "berserking" in self.hero.conditions
            else self._acted or "Only in a fight."
        )
        about = "For this round, one more Attack die in melee and one fewer to defend."
        yield self._row(
            Act("berserk"), "Go berserk", about, "swords", why_not="" if self.acts["berserk"] else bar
        )

    def _whirls(self) -> Iterator[Choice]:
        figures, about = self.s.figures, self.cards.guild_skills["whirl"].text
        for act in self.acts["whirl"]:
            label = f"Whirl at {figures[act.target].name} and {figures[act.using].name}"
            yield self._row(act, label, about, "rotate")
        if not self.acts["whirl"]:
            spent = "Once a fight." if "whirled" in self.hero.conditions else self._acted
            yield self._row(
                Act("whirl"), "Whirl", about, "rotate", why_not=spent or "It takes two foes beside him."
            )

    def _bandages(self) -> Iterator[Choice]:
        hurt = [friend for friend in self.s.party() if friend.body < friend.max_body]
        bar = first(
            ("bandaged" in self.hero.conditions, "Once an expedition."),
            (self.fight and self._acted, self._acted),
            (not hurt, "Nobody is wounded."),
        )
        if bar:
            yield self._row(Act("medic"), "Bind wounds", "", "plus", why_not=bar)
            return
        for friend in hurt:
            squares = frozenset([friend.square]) if friend is self.hero else around(self.s, friend)
            label, about = f"Bind {friend.name}'s wounds", self.cards.guild_skills["medic"].text
            yield self._walking(Act("medic", friend.id), squares, label, about, "plus")

    def _with_body(self, body: Figure) -> Iterator[Choice]:
        s, near, kit = self.s, by_body(self.s, body), self.s.kits[body.id]
        potion, act = self.cards.items[feats.RESTORATION].name, Act("revive", body.id, feats.RESTORATION)
        row = self._walking(act, near, f"Revive {body.name}", f"The {potion} gives him 1 Body.", "potion")
        bar = f"It takes a {potion}." if feats.RESTORATION not in self.choices.kit.items else ""
        yield row._replace(why_not=bar if feats.is_revivable(s, body) else "He has been dead too long.")
        about = "He then moves on one die."
        row = self._walking(Act("carry", body.id), near, f"Carry {body.name}", about, "hand")
        bar = "He carries a body already." if feats.burden(s, self.hero.id) else ""
        yield row._replace(why_not=bar if s.underground else "The winners bring their dead along.")
        row = self._walking(Act("strip", body.id), near, f"Take {body.name}'s goods", "All of them.", "loot")
        yield row._replace(why_not="" if kit.items or kit.gold else "Nothing is left on him.")

    def _doses(self) -> Iterator[Choice]:
        s = self.s
        for friend in (f for f in s.party() if costs.is_disciple(self.cards, s.people[f.id].rank)):
            doses = [act for act in self.acts["dose"] if act.target == friend.id]
            for act in doses:
                item = self.cards.items[act.using]
                label = f"Have {friend.name} drink the {item.name}"
                yield self._row(act, label, item.text, picture=f"items/{act.using}")
            if not doses:
                has = any(item.effect for item in dice.gear(s, self.cards, self.hero).values())
                bar = "None that he has would do any good." if has else "He has no potion."
                bar = bar if friend.square in self.choices.at_hand else "They must stand side by side."
                label = f"Give {friend.name} a potion"
                yield self._row(Act("dose", friend.id), label, "", "potion", why_not=bar)

    def _taming(self) -> Choice:
        s, bar = self.s, feats.bars_taming(self.s, self.cards, self.choices)
        if bar == "not-last":
            return self._row(Act("tame"), "Tame a monster", "", "follow", why_not=words.BARS[bar])
        (wild,) = self.choices.monsters
        odds = percent(passing(feats.to_pass(s, self.cards, self.hero.id, "tame")))
        about = f"{odds} that it serves him. Keeping it afterwards takes a Cage."
        row = self._walking(Act("tame", wild.id), around(s, wild), f"Tame {wild.name}", about, "follow")
        return row._replace(why_not=words.BARS[bar] if bar else self._acted)

    def _departing(self) -> Choice:
        s, about = self.s, "The others go on without him."
        row = Choice("depart", "Go home alone", partial(self.confirm, "depart"), "leave", about=about)
        if self.acts["depart"]:
            return row
        if len(s.heroes()) == 1:
            return row._replace(why_not="He is the last hero here. Turn back instead.")
        if not goal.quest_items(s).isdisjoint(self.choices.kit.items):
            return row._replace(why_not="Not with the quest's item in his pack.")
        way_out = "the entrance or the stairs" if layout.stairs(s) else "the entrance"
        return row._replace(why_not=f"Only from {way_out}.")
