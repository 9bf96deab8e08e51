"""What a hero may do on his turn and, where he may not, why. Reasons are codes that narration words."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.board.grid import Square
from game.board.state import Figure, Piece, Prop
from game.board.ways import standing, ways
from game.content.effects import Effect
from game.content.magic import Item, Spell
from game.content.schema import Pack
from game.engine.prompt import Option
from game.rules.delve import dice, goal, layout
from game.rules.delve.reach import Path, reach
from game.rules.delve.state import FLOOR_TRAPS, Delve


class Act(NamedTuple):
    verb: str
    target: str = ""
    using: str = ""  # A weapon, spell or item.
    otherwise: bool = False  # The card's second use.
    path: Path = ()

    @property
    def id(self) -> str:
        parts = self.verb, self.target, self.using, "or" if self.otherwise else ""
        return ":".join(filter(None, parts))


END = Act("end")


class Acts(dict[str, list[Act]]):
    """A prompt's options by verb. Any verb may be looked up."""

    def __init__(self, options: Iterable[Option]) -> None:
        for _, act in options:
            self.setdefault(act.verb, []).append(act)

    def __missing__(self, verb: str) -> list[Act]:
        return []

    def on(self, verb: str, target: str) -> Act | None:
        return next((act for act in self[verb] if act.target == target), None)


def as_options(acts: Iterable[Act]) -> list[Option]:
    return [Option(act.id, act) for act in acts]


@lru_cache(maxsize=4096)
def move_along(path: Path) -> Option:
    """Cached, as most of a turn's options are moves, and each is offered again after every act."""
    _, layer, x, y = path[-1]
    act = Act("move", f"{x},{y},{layer}" if layer else f"{x},{y}", path=path)
    return Option(act.id, act)


def effect_of(card: Spell | Item, otherwise: bool) -> Effect:
    effect = card.otherwise if otherwise else card.effect
    assert effect
    return effect


def uses(card: Spell | Item) -> list[tuple[bool, Effect]]:
    return [(second, effect) for second, effect in ((False, card.effect), (True, card.otherwise)) if effect]


def heals(effect: Effect | None) -> bool:
    return bool(effect and (effect.heal or effect.heal_dice))


def sees_a_monster(s: Delve, figure: Figure) -> bool:
    figures = standing(s)
    return any(ways(s).sees(figure.square, monster.square, figures) for monster in s.monsters())


def reaches(s: Delve, weapon: Item, start: Square, target: Square, figures: dict[Square, str]) -> bool:
    """Whether a weapon can strike from one square to another (HQ-17, HQ-18)."""
    adjacent = target in ways(s)[start]
    if weapon.shoots:
        return not adjacent and ways(s).sees(start, target, figures)
    diagonal = weapon.diagonal and abs(start.x - target.x) == abs(start.y - target.y) == 1
    return adjacent or (diagonal and ways(s).sees(start, target, figures))


def rustable(s: Delve, cards: Pack, hero: Figure) -> str | None:
    """His dearest plain sword or Helmet. Rust spares a quest item."""
    gear = dice.gear(s, cards, hero)
    plain = (key for key, item in gear.items() if item.rusts and key not in goal.quest_items(s))
    return max(plain, key=lambda key: gear[key].price, default=None)


def cures(*, potion: bool) -> tuple[str, ...]:
    """The `until` of the conditions that healing puts an end to."""
    return ("potion", "healing") if potion else ("healing",)


def of_use(s: Delve, cards: Pack, effect: Effect, target: Figure, *, potion: bool = False) -> bool:
    """False where an effect would do nothing at all."""
    profile = s.profiles[target.id]
    if effect.condition:
        condition = cards.conditions[effect.condition]
        return not (
            effect.condition in target.conditions
            or (condition.spares_undead and profile.undead)
            or (condition.needs_foe and not sees_a_monster(s, target))
        )
    if effect.rust:
        return bool(rustable(s, cards, target))
    if effect.poison_only:
        return target.id in s.kits and s.kits[target.id].poison > 0
    if effect.damage or effect.attack or (effect.mind and profile.mind < profile.max_mind):
        return True
    ailments = (held for held in dice.conditions(cards, target) if held.until in cures(potion=potion))
    return heals(effect) and (target.body < target.max_body or any(ailments))


class Choices:
    """The active hero's situation."""

    def __init__(self, s: Delve, cards: Pack) -> None:
        self.s, self.cards = s, cards
        self.hero = s.figures[s.turn.actor]
        self.kit = s.kits[self.hero.id]
        self.profile = s.profiles[self.hero.id]
        self.ways = ways(s)
        self.tile = self.ways.floor[self.hero.square]
        self.figures = standing(s)
        self.monsters = s.monsters()
        self.at_hand = [self.hero.square, *self.ways.touching(self.hero.square)]

    @cached_property
    def in_sight(self) -> list[Figure]:
        """Those in the way of his searches, and the targets of his spells and shots."""
        return [m for m in self.monsters if self.ways.sees(self.hero.square, m.square, self.figures)]

    def options(self) -> list[Option]:
        acts = [Act("advance"), END, *self._doors()]
        if not self.kit.employer:
            acts += self._free_acts()
        if not self.kit.acted or self.s.turn.attacks:
            acts += self._attacks()
        if not self.kit.acted:
            acts += [*self._spells(), *self._searches(), *self._traps()]
        paths = reach(self.s, self.cards, self.hero, self.s.turn.steps) if self.s.turn.steps else {}
        return [*as_options(acts), *map(move_along, paths.values())]

    @cached_property
    def spells(self) -> list[str]:
        """Those that he knows, and those that he can read."""
        scrolls = dice.gear(self.s, self.cards, self.hero).values() if self.profile.caster else ()
        return list(dict.fromkeys([*self.kit.spells, *(item.scroll for item in scrolls if item.scroll)]))

    def bars_action(self) -> str:
        return "acted" if self.kit.acted else ""

    def bars_work(self) -> str:
        """An action that needs his tile to be clear of monsters."""
        return "monster-here" if self._monster_here else self.bars_action()

    @cached_property
    def _monster_here(self) -> bool:
        return any(self.ways.floor[monster.square] is self.tile for monster in self.monsters)

    def bars_search(self, target: Piece | Prop) -> str:
        if self.kit.employer:
            return "hired"
        if isinstance(target, Prop):
            if not target.treasure:
                return "emptied" if target.spent else "nothing-inside"
        elif target.kind != "room":
            return target.kind
        elif self.s.marked("searched", target.id, self.hero.id):
            return "searched"
        elif self.s.marked("barred", target.id, self.hero.id):
            return "had-furniture"
        return self.bars_work()

    def bars_check(self, target: Piece | Prop) -> str:
        if self.s.marked("checked", target.id):
            return "checked"
        if self.kit.employer:
            return self._bars_peering() if self.profile.disarms and target is self.tile else "hired"
        bar = self.bars_search(target)
        return self._bars_peering() if bar in ("", "searched", "had-furniture") else bar

    def bars_secret(self) -> str:
        if bar := "hired" if self.kit.employer else self._bars_peering():
            return bar
        if not layout.secret_source(self.s, self.hero.square):
            return "no-cards"
        return "" if layout.door_edges(self.s, self.tile) else "no-wall"

    def _bars_peering(self) -> str:
        """A look for traps or secret doors."""
        if self.tile.kind != "room":
            return self.tile.kind
        if self._monster_here:
            return "monster-here"
        return "monster-in-sight" if self.in_sight else self.bars_action()

    def _props_at_hand(self) -> list[Prop]:
        # Several can share a square: a corpse may lie on the stairs.
        if self.ways.props.keys().isdisjoint(self.at_hand):
            return []
        return [prop for prop in self.s.props.values() if any(sq in prop.squares for sq in self.at_hand)]

    def _doors(self) -> list[Act]:
        """A mercenary opens one only if he is so hemmed in that no hero could."""
        here = self.hero.square
        doors = [Act("open", door.id) for door in layout.closed_doors(self.s) if door.square == here]
        return [] if doors and self.kit.employer and layout.nearest_free(self.s, here) else doors

    def _free_acts(self) -> Iterator[Act]:
        s, hero = self.s, self.hero
        yield from (Act("take", prop.id) for prop in self._props_at_hand() if prop.item)
        for friend in s.heroes():
            yield from self._potions(friend)
            if friend is not hero and friend.square in self.at_hand:
                yield from (Act("give", friend.id, item) for item in set(self.kit.items))
                if self.kit.gold:
                    yield Act("pay", friend.id)
        yield from map(Act, goal.ways_out(s))

    def _potions(self, drinker: Figure) -> Iterator[Act]:
        """Any hero may drink on any hero's turn."""
        s, cards = self.s, self.cards
        for key, item in dice.gear(s, cards, drinker).items():
            had_one = item.once_a_turn and f"{drinker.id}:{key}" in s.turn.drunk
            if item.effect and not had_one and dice.can_act(cards, drinker):
                for second, effect in uses(item):
                    if of_use(s, cards, effect, drinker, potion=True):
                        yield Act("drink", drinker.id, key, second)

    def _attacks(self) -> Iterator[Act]:
        if not self.monsters:
            return
        for key, weapon in dice.weapons(self.s, self.cards, self.hero).items():
            for monster in self.monsters:
                if reaches(self.s, weapon, self.hero.square, monster.square, self.figures):
                    yield Act("attack", monster.id, key)
            if weapon.thrown:
                yield from (Act("throw", monster.id, key) for monster in self.in_sight)

    def _spells(self) -> Iterator[Act]:
        if not self.spells:
            return
        friends = [f for f in self.s.party() if self.ways.sees(self.hero.square, f.square, self.figures)]
        for key in self.spells:
            for second, effect in uses(self.cards.spells[key]):
                if effect.target == "door":
                    shut, under = layout.closed_doors(self.s), self.ways.floor
                    targets = [door.id for door in shut if under[door.square].id not in self.s.unentered]
                else:
                    seen = friends if effect.target == "hero" else self.in_sight
                    targets = [figure.id for figure in seen if of_use(self.s, self.cards, effect, figure)]
                yield from (Act("cast", target, key, second) for target in targets)

    def _searches(self) -> Iterator[Act]:
        targets: list[Piece | Prop] = [self.tile]
        targets += [prop for prop in self._props_at_hand() if self.ways.floor[prop.squares[0]] is self.tile]
        for target in targets:
            if not self.bars_search(target):
                yield Act("search", target.id)
            if not self.bars_check(target):
                yield Act("check", target.id)
        if not self.bars_secret():
            yield Act("secret")

    def _traps(self) -> Iterator[Act]:
        found = () if self.kit.employer else self.s.traps.values()
        traps = [trap.id for trap in found if trap.piece == self.tile.id]
        yield from (Act("spring", trap) for trap in traps)
        if dice.disarm_fails_on(self.s, self.cards, self.hero):
            near = (prop for prop in self._props_at_hand() if prop.squares[0] not in self.figures)
            traps += [prop.id for prop in near if prop.kind in FLOOR_TRAPS]
            yield from (Act("disarm", trap) for trap in traps)
