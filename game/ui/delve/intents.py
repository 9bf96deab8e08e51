"""What a click would do on a hero's turn."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from game.board.editing import squares_of
from game.board.grid import Square
from game.board.state import Door, Figure, Joint, Prop
from game.board.ways import FAR, ways
from game.content.magic import Item
from game.content.schema import Pack
from game.rules.delve import dice, goal, guide, layout
from game.rules.delve.choices import Acts, Choices
from game.rules.delve.perils import routes
from game.rules.delve.state import FLOOR_TRAPS, SECRET_POOL, Delve
from game.rules.telling import plural
from game.ui.canvas import Tip
from game.ui.delve import words
from game.ui.delve.errands import around, posts, reach_of, route
from game.ui.delve.extras import Extra
from game.ui.delve.orders import Await, Go, PassOn
from game.ui.delve.pointing import Target
from game.ui.delve.tips import describe
from game.ui.delve.toil import fighting
from game.ui.odds import percent
from game.ui.play.pointing import Intent

LIST = "list"  # In place of an order: a click opens the menu, as nothing is obvious.


def disarmer(s: Delve, cards: Pack, heroes: list[Figure]) -> tuple[Figure | None, Fraction]:
    """The one with the best chance against a trap, and that chance."""
    able = [
        (hero, 1 - dice.chance_of(face)) for hero in heroes if (face := dice.disarm_fails_on(s, cards, hero))
    ]
    return max(able, key=lambda entry: entry[1]) if able else (None, Fraction(0))


class Intents:
    """For one turn prompt."""

    def __init__(
        self, s: Delve, cards: Pack, acts: Acts, next_played: Figure | None, extras: Sequence[Extra] = ()
    ) -> None:
        self._next, self.extras = next_played, extras
        self.s, self.cards, self.acts = s, cards, acts
        self.choices = Choices(s, cards)
        self.hero, self.fight = self.choices.hero, fighting(s)

    def of(self, target: Target, square: Square | None, size: int) -> Intent:
        """`square` is the one pointed at, of a prop that covers several."""
        s, tip = self.s, describe(self.s, self.cards, target, size, self.extras)
        there = target if isinstance(target, Square) else squares_of(target)[0]
        if there.level != s.brief.level:
            return Intent(tip or Tip(f"Level {there.level}", [f"The party is on level {s.brief.level}."]))
        for extra in self.extras:
            if tip and (intent := extra.intent(self, target, tip)):
                return intent
        if isinstance(target, Square):
            if end := layout.open_ends(s).get(target):
                return self.go(
                    describe(s, self.cards, end, size), frozenset([target]), "draw the next passage"
                )
            return self.go(tip, frozenset([target]), "")
        assert tip  # Only bare floor has nothing to be said of it.
        match target:
            case Figure() if target.id not in s.kits:
                return self._attack(target, tip)
            case Figure() if target is not self.hero and not self.fight:
                return Intent(tip._replace(hint="Click to take his next turn yourself."), Await(target.id))
            case Door() if target.id in s.piles:
                if self.choices.kit.employer and not self.acts.on("open", target.id):
                    return Intent(tip._replace(warning=words.WHY_NOT["hired"]))
                return self.go(tip, frozenset([target.square]), "open it", "open", target.id)
            case Joint():
                return self.go(tip, frozenset(target.squares), "draw the next passage")
            case Prop():
                return self._use(target, square, tip)
        return Intent(tip)

    def spoils(self) -> tuple[Prop, Go] | None:
        """A boss's remains or an item that lies within the hero's reach, and the walk to it."""
        s, steps = self.s, ways(self.s).distances(self.hero.square)
        for prop in () if self.fight or self.choices.kit.employer else layout.props(s):
            lying = prop.item or (prop.kind == "corpse" and prop.treasure)
            if lying and not (near := reach_of(s, prop) - routes.doomed(s)).isdisjoint(steps):
                return prop, Go(self.hero.id, near, "take" if prop.item else "search", prop.id)
        return None

    def nearest_errand(self) -> Go | None:
        """The walk to the nearest closed door or open end or, with none left, to the way out."""
        s, steps = self.s, ways(self.s).distances(self.hero.square)
        errands = [
            Go(self.hero.id, frozenset([door.square]), "open", door.id) for door in layout.closed_doors(s)
        ]
        errands += [Go(self.hero.id, frozenset([square])) for square in layout.open_ends(s)]
        if s.obstacles:
            errands = [go for go in errands if go.goals <= set(guide.errands(s))]
        if not (errands or (SECRET_POOL in s.piles and goal.seeks_rooms(s))) and not guide.errands(s):
            return self._gathering()
        if len(errands) != len(guide.errands(s)):  # A quest item or the stairs may come first.
            return None
        return min(errands, key=lambda go: min(steps.get(square, FAR) for square in go.goals), default=None)

    def way_home(self) -> Go | None:
        """The walk to the way out, if only that is needed to win."""
        s = self.s
        if s.brief.homeward or goal.outcome_now(s) != "won":
            return None
        walk = self._gathering()
        return None if walk.goals.isdisjoint(ways(s).distances(self.hero.square)) else walk

    def _gathering(self) -> Go:
        way = guide.way_out(self.s)
        goals = frozenset(way if len(way) <= 4 else layout.doorway(self.s))
        return Go(self.hero.id, goals, together=True, gather=True)

    def _use(self, prop: Prop, square: Square | None, tip: Tip) -> Intent:
        if self.choices.kit.employer and (prop.treasure or prop.item):
            return Intent(tip._replace(warning=words.WHY_NOT["hired"]))
        if prop.treasure:
            if self.fight and (bar := self.choices.bars_search(prop)):
                return Intent(tip._replace(warning=words.WHY_NOT[bar]))
            return self.go(tip, reach_of(self.s, prop), "search it", "search", prop.id)
        if prop.item:
            return self.go(tip, reach_of(self.s, prop), "pick it up", "take", prop.id)
        if prop.kind in ("stairs", "entrance") and not self.fight:
            intent = self.go(tip, frozenset(prop.squares), "gather the party here")
            gather = intent.order and replace(intent.order, together=True, gather=True)
            return intent._replace(order=gather)
        if prop.leads in self.s.props:
            steps = ways(self.s).distances(self.hero.square)
            far = max((prop, self.s.props[prop.leads]), key=lambda end: steps.get(end.squares[0], FAR))
            return self.go(tip, frozenset(far.squares), "go through")
        hero, odds = disarmer(self.s, self.cards, [self.hero] if self.fight else self.s.party())
        if prop.kind in FLOOR_TRAPS and hero:
            hint = f"Click to have {hero.name} disarm it ({percent(odds)})."
            return Intent(tip._replace(hint=hint), Go(hero.id, reach_of(self.s, prop), "disarm", prop.id))
        return Intent(tip) if prop.blocks or not square else self.go(tip, frozenset([square]), "")

    def losses(self, weapon: Item, monster: Figure, *, thrown: bool = False) -> Sequence[Fraction]:
        """The chance of each loss of Body, from the active hero's attack."""
        rolled = dice.weapon_dice(self.s, self.cards, self.hero, weapon, monster, ranged=thrown)
        return dice.odds_against(self.s, self.cards, rolled, monster)

    def _attack(self, monster: Figure, tip: Tip) -> Intent:
        s, cards, hero = self.s, self.cards, self.hero
        if monster not in goal.foes(s, hero) and not self.acts.on("attack", monster.id):
            return Intent(tip._replace(warning="It is shut away from him."))
        weapons = dice.weapons(s, cards, hero)
        now = guide.best_attack(s, cards, (act for act in self.acts["attack"] if act.target == monster.id))
        wielded = [weapons[now.using]] if now else weapons.values()
        best = min((self.losses(weapon, monster) for weapon in wielded), key=lambda odds: odds[0])
        his = words.odds(best, monster.body)
        its_dice = dice.attack_dice(s, cards, monster, s.profiles[monster.id].attack)
        its = words.odds(dice.odds_against(s, cards, its_dice, hero), hero.body)
        tip = tip._replace(lines=[*tip.lines, f"{hero.name}'s attack: {his}.", f"Its attack on him: {its}."])
        if now:
            return Intent(tip._replace(hint="Click to attack."), answer=now.id)
        acted = s.kits[hero.id].acted
        if not acted and (within := posts(s, cards, self.acts, monster)):
            return self.go(tip, within, "attack", "attack", monster.id)
        tip = tip._replace(warning=words.WHY_NOT["acted"] if acted else "He cannot reach it this turn.")
        if not acted and (intent := self.go(tip, around(s, monster), "")).order:
            return intent._replace(tip=tip._replace(hint="Click to move towards it."))
        if self._next:
            hint = f"Click to end his turn. {self._next.name} goes for it if he can."
            return Intent(tip._replace(hint=hint), PassOn(self._next.id, monster.id))
        return Intent(tip._replace(hint="Click to end his turn."), answer="end")

    def go(
        self, tip: Tip | None, goals: frozenset[Square], deed: str, verb: str = "", target: str = ""
    ) -> Intent:
        """Walking to one of `goals`, to do `verb` to `target` there. `deed` is that in words."""
        s, here = self.s, self.hero.square
        # One who has acted leaves a door until his next turn, to be ready for what is behind it.
        waits = verb == "open" and s.kits[self.hero.id].acted and not self.fight
        if verb != "attack" and not waits and (act := self.acts.on(verb, target)):
            return Intent(tip and tip._replace(hint=f"Click to {deed}."), answer=act.id)
        if dice.rooted(self.cards, self.hero) and here not in goals:
            held = " ".join(held.text for _, held in routes.holding(s, self.cards, self.hero.id))
            return _refusal(tip, self.hero.name, held or words.WHY_NOT["held"])
        if verb and verb != "attack" and routes.doomed(s).issuperset(goals):
            return Intent(tip and tip._replace(warning=words.WHY_NOT["caving-in"]))
        move = None if here in goals else route(s, self.acts, goals)
        path = move.path if move else ()
        later = _rest_of_way(s, path[-1] if path else here, goals)
        if (here, *path, *later)[-1] not in goals and not (self.fight and move):
            return _refusal(tip, "No way there", "He has no route to it.")
        if self.fight and not move:
            why = "The way is blocked." if s.turn.steps else "He has no steps left."
            return _refusal(tip, "He cannot go there", why)
        if jumps := sum(square in layout.hazards(s) for square in (*path, *later)[:-1]):
            warning = f"{plural(jumps, 'jump')} on the way, each with a 50% chance to fall."
            tip = (tip or Tip("Move"))._replace(warning=warning)
        elif later and self.fight:
            tip = (tip or Tip("Move"))._replace(warning="Too far for this turn: he goes as far as he can.")
        hint = f"Click to walk up and {deed}." if path or later else f"Click to {deed}."
        tip = tip and tip._replace(hint=hint if deed else "Click to walk there.")
        return Intent(tip, Go(self.hero.id, goals, verb, target), path=path, later=later)


def _refusal(tip: Tip | None, title: str, why: str) -> Intent:
    """`title` heads it where there is nothing else to say of the place."""
    return Intent((tip or Tip(title))._replace(warning=why))


def _rest_of_way(s: Delve, at: Square, goals: frozenset[Square]) -> tuple[Square, ...]:
    steps, way = guide.safe_steps(s, goals), []
    while steps.get(at) and (closer := [near for near in ways(s)[at] if steps.get(near) == steps[at] - 1]):
        at = closer[0]
        way.append(at)
    return tuple(way)
