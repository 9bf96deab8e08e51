"""The choices of a hero's turn, as rows for the menus."""

from collections.abc import Callable
from functools import partial

from game.board.grid import Square
from game.board.state import Figure, Piece, Prop
from game.render import art
from game.rules.delve import dice, layout
from game.rules.delve.choices import Act, effect_of, uses
from game.rules.delve.decks import printed
from game.rules.delve.events.choices import is_bound
from game.rules.delve.state import FLOOR_TRAPS, FoundTrap
from game.rules.telling import plural
from game.ui.canvas import Choice
from game.ui.delve import words
from game.ui.delve.errands import reach_of
from game.ui.delve.intents import Intents, disarmer
from game.ui.delve.orders import Go, Order
from game.ui.delve.pointing import Target
from game.ui.odds import percent

Gesture = Callable[[str, Order | None], None]


class Menus:
    def __init__(
        self,
        intents: Intents,
        gesture: Gesture,
        aim: Callable[[str], None],
        submenu: Callable[..., None],
        size: int,
        confirm: Callable[[str], None] | None = None,
    ) -> None:
        """`confirm` asks before it gives an answer that takes a hero out of the quest."""
        self.submenu, self._extras, self.intents = submenu, intents.extras, intents
        self.do, self.confirm = gesture, confirm or (lambda answer: gesture(answer, None))
        self.s, self.cards, self.acts, self.choices = intents.s, intents.cards, intents.acts, intents.choices
        self.hero, self.fight = intents.hero, intents.fight
        self._bound = is_bound(self.choices)
        self._aim, self._size = aim, size

    def _row(
        self, act: Act, label: str, about: str, icon: str = "", picture: str = "", why_not: str = ""
    ) -> Choice:
        emblem = art.emblem(picture, label, self._size) if picture else None
        answer = partial(self.do, act.id, None)
        return Choice(act.id, label, answer, icon, about=about, why_not=why_not, picture=emblem)

    def _errand(self, verb: str, thing: Piece | Prop, bar: str, label: str, about: str, icon: str) -> Choice:
        """A row that walks the hero there first, if it must."""
        row = self._row(Act(verb, thing.id), label, about, icon, why_not=words.WHY_NOT[bar])
        if self.acts.on(verb, thing.id):
            return row
        return row._replace(
            action=partial(self.do, "", Go(self.hero.id, reach_of(self.s, thing), verb, thing.id))
        )

    def candidates(self) -> list[Figure]:
        """Who might be sent to do something: out of a fight, any hero."""
        return [self.hero] if self.fight else self.s.heroes()

    def why_not(self, bar: str) -> str:
        """Out of a fight, the rest of the party and their later turns can be called on."""
        return "" if bar in ("acted", "hired") and not self.fight else words.WHY_NOT[bar]

    def sending(
        self, hero: Figure, act: Act, squares: frozenset[Square], label: str, about: str, icon: str
    ) -> Choice:
        """A row that brings a hero to some squares, over as many turns as it takes, to do something."""
        order = Go(hero.id, squares, act.verb, act.target, act.using)
        return Choice(act.id, label, partial(self.do, "", order), icon, about=about)

    def searches(self) -> list[Choice]:
        tile = self.choices.tile
        furniture = [prop for prop in layout.props_on(self.s, tile) if prop.treasure]
        rows = self._searches_of(tile) + [row for prop in furniture for row in self._searches_of(prop)]
        rows += [row for extra in self._extras for row in extra.searches(self)]
        rows.append(self._secret_doors())
        rows += [
            row for trap in self.s.traps.values() if trap.piece == tile.id for row in self._trap_card(trap)
        ]
        floor_traps = (prop for prop in layout.props_on(self.s, tile) if prop.kind in FLOOR_TRAPS)
        rows += [self._floor_trap(trap)[0] for trap in floor_traps]
        rows = [row for row in rows if not any(row.id in extra.supplants for extra in self._extras)]
        if self._bound:
            return [row if row.id == "seek" else row._replace(why_not=words.WHY_NOT["bound"]) for row in rows]
        return rows

    def _secret_doors(self) -> Choice:
        bonus = sum(source.secrets for source in dice.bonuses(self.s, self.cards, self.hero))
        about, why_not = words.secret_roll(bonus), words.WHY_NOT[self.choices.bars_secret()]
        return self._row(Act("secret"), "Look for secret doors", about, "secret", why_not=why_not)

    def _trap_card(self, trap: FoundTrap) -> list[Choice]:
        name, about = self.cards.treasure[trap.card].name, "Take the wound, and a treasure card."
        why_not = words.WHY_NOT[self.choices.bars_action()]
        return [
            self.disarming(trap.id, name, reach_of(self.s, self.choices.tile)),
            self._row(Act("spring", trap.id), f"Spring the {name}", about, "trap", why_not=why_not),
        ]

    def can_search(self) -> bool:
        return any(not row.why_not for row in self.searches())

    def _searches_of(self, thing: Piece | Prop) -> list[Choice]:
        no_search, no_check = self.choices.bars_search(thing), self.choices.bars_check(thing)
        if isinstance(thing, Piece):
            room = self.cards.rooms.get(printed(thing.card))
            name, count = "room", room.search if room else 1
        elif thing.kind == "corpse":
            return [self._errand("search", thing, no_search, f"Search {thing.name}", "", "loot")]
        else:
            name, count = thing.name, thing.treasure
        risk = "traps will not spring" if self.s.marked("checked", thing.id) else "it may be trapped"
        found = f"{plural(count, 'treasure card')}; {risk}."
        return [
            self._errand("search", thing, no_search, f"Search the {name}", found, "loot"),
            self._errand("check", thing, no_check, f"Check the {name} for traps", words.CHECK, "search"),
        ]

    def disarming(self, trap: str, name: str, squares: frozenset[Square], verb: str = "disarm") -> Choice:
        """By the active hero or, out of a fight, by whoever has the best chance."""
        hands = self.s.party() if trap in self.s.props and not self.fight else self.candidates()
        hero, odds = disarmer(self.s, self.cards, hands)
        row = Choice(f"{verb}:{trap}", f"Disarm the {name}", lambda: None, "trap")
        if not hero:
            return row._replace(why_not="It takes the Dwarf, or a Tool Kit.")
        return row._replace(
            action=partial(self.do, "", Go(hero.id, squares, verb, trap)),
            about=f"{hero.name}: {percent(odds)} to succeed; otherwise it springs.",
            why_not=self.why_not(self.choices.bars_action()),
        )

    def _floor_trap(self, trap: Prop) -> list[Choice]:
        walk = partial(self.do, "", Go(self.hero.id, frozenset(trap.squares)))
        disarm = self.disarming(trap.id, trap.name, reach_of(self.s, trap))
        return [disarm, Choice("walk-in", "Walk into it", walk, "warning")]

    def bars_spell(self, key: str) -> str:
        if any(act.using == key for act in self.acts["cast"]):
            return ""
        if self.choices.kit.acted or self._bound:
            return words.WHY_NOT["bound" if self._bound else "acted"]
        effect = self.cards.spells[key].effect
        if effect.target == "monster":
            return "No monster in sight that it would affect. Figures block the line."
        return "Nobody in sight is wounded." if effect.heal else "No hero in sight would gain by it."

    def spells(self) -> list[Choice]:
        rows = []
        for key in self.choices.spells:
            spell = self.cards.spells[key]
            name = spell.name if key in self.choices.kit.spells else f"{spell.name} (a scroll)"
            row = self._row(Act("cast", key), name, spell.text, "", f"spells/{key}", self.bars_spell(key))
            rows.append(row._replace(action=partial(self._aim, key)))
        return rows

    def spell_odds(self, act: Act) -> str:
        effect = effect_of(self.cards.spells[act.using], act.otherwise)
        target = self.s.figures.get(act.target)
        if target and effect.attack:
            return words.odds(dice.odds_against(self.s, self.cards, effect.attack, target), target.body) + "."
        if target and effect.damage:
            return words.odds(dice.spell_odds(effect.damage, effect.resist_dice), target.body) + "."
        if target and effect.condition and self.cards.conditions[effect.condition].until == "free":
            wakes = dice.break_free_odds(dice.mind(self.s, self.cards, target))
            return f"{percent(wakes)} that it breaks free, each try."
        return self.cards.spells[act.using].text

    def potions(self, hero: str, only: str = "") -> list[Choice]:
        """What a hero can drink: of everything, or of `only` one item."""
        rows, drinker = [], self.s.figures[hero]
        for key, item in dice.gear(self.s, self.cards, drinker).items():
            for second, effect in uses(item) if only in ("", key) else ():
                act, label = Act("drink", hero, key, second), f"{drinker.name}: drink the {item.name}"
                about = self.cards.conditions[effect.condition].text if effect.condition else item.text
                why_not = "" if act in self.acts["drink"] else "It would do him no good just now."
                rows.append(self._row(act, label, about, picture=f"items/{key}", why_not=why_not))
        return rows

    def items(self) -> list[Choice]:
        rows = [row for hero in self.s.heroes() for row in self.potions(hero.id)]
        rows += map(self._attack, self.acts["throw"])
        if len(dice.weapons(self.s, self.cards, self.hero)) > 1:
            rows += map(self._attack, self.acts["attack"])
        for friend in self.s.heroes():
            if gifts := self._gifts(friend.id):
                label = f"Hand something to {friend.name}"
                rows.append(Choice(f"hand:{friend.id}", label, partial(self.submenu, gifts), "give"))
        why_not = "Gifts go to an adjacent hero, and nobody has a potion."
        return rows or [self._row(Act("none"), "Nothing to use or give", "", "give", why_not=why_not)]

    def _attack(self, act: Act) -> Choice:
        weapon, target = dice.weapons(self.s, self.cards, self.hero)[act.using], self.s.figures[act.target]
        odds = words.odds(self.intents.losses(weapon, target, thrown=act.verb == "throw"), target.body)
        if act.verb == "throw":
            label = f"Throw the {weapon.name} at {target.name}"
            return self._row(act, label, f"{odds}. It is then lost.", picture=f"items/{act.using}")
        return self._row(act, f"Attack {target.name}: {weapon.name}", f"{odds}.", "swords")

    def _gifts(self, to: str) -> list[Choice]:
        rows = []
        for act in (*self.acts["give"], *self.acts["pay"]):
            if act.target == to:
                gift = f"the {self.cards.items[act.using].name}" if act.using else "gold"
                label = f"Give {self.s.figures[act.target].name} {gift}"
                rows.append(self._row(act, label, "", picture=f"items/{act.using or 'gold'}"))
        return rows

    def about(self, target: Target) -> list[Choice]:
        """Everything that can be done to one thing on the board."""
        rows = [row for extra in self._extras for row in extra.rows(self, target)]
        return rows if rows and isinstance(target, Prop) else rows + self._usual(target)

    def _usual(self, target: Target) -> list[Choice]:
        if isinstance(target, Prop):
            if target.kind in FLOOR_TRAPS:
                return self._floor_trap(target)
            return self._searches_of(target) if target.treasure else self.searches()
        if not (key := getattr(target, "id", "")):
            return self.searches()
        rows = [self._attack(act) for act in (*self.acts["attack"], *self.acts["throw"]) if act.target == key]
        for act in self.acts["cast"]:
            if act.target == key:
                label = f"Cast {self.cards.spells[act.using].name}"
                rows.append(self._row(act, label, self.spell_odds(act), picture=f"spells/{act.using}"))
        if target in self.s.heroes():
            rows += self.potions(key)
        return rows + self._gifts(key)
