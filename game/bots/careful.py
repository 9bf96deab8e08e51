"""A bot that plays a Delve to win."""

from game.board.grid import Square
from game.board.state import Figure
from game.board.ways import FAR, ways
from game.bots import party, shopper
from game.content.effects import Effect
from game.content.schema import Pack
from game.engine.hand import AUTO
from game.engine.prompt import Prompt
from game.rules.delve import dice, goal, guide, layout, planner, shop
from game.rules.delve.choices import END, Act, Acts, effect_of
from game.rules.delve.guile.choices import guile
from game.rules.delve.perils import detours
from game.rules.delve.state import Delve

FRAIL = 3  # Body at which a hero leaves the fighting to others.
POTION = 3  # The Body that one of healing is reckoned at.
SPELLS = 3  # What a hand of them adds to a caster's threat, in Attack dice.
STURDY, HALE = 5, 6  # Body at which he will bear a lock's trap, and a treasure card's.
TOUGH, MANY = 3, 3  # A monster's Body, and a number of monsters, that call for spells and potions.
WORTH_A_CARD = 1.5  # In Attack dice, as `_worth` reckons. A hard fight makes a spell that many times dearer.
BEHIND = 3  # Steps behind the foremost fighter, for one who keeps out of a fight.
WHOLE_PARTY = 4


class Careful:
    def __init__(self, cards: Pack) -> None:
        self._cards = cards

    def __call__(self, s: Delve, prompt: Prompt) -> str:
        if prompt.by_hand:
            return AUTO
        if prompt.kind == "turn":
            return _Turn(s, self._cards, Acts(prompt.options)).act().id
        if prompt.kind in planner.PLACINGS:
            return planner.suggest(s, prompt).id
        if prompt.kind == shop.PROMPT:
            return shopper.choose(s, self._cards, Acts(prompt.options)).id
        if prompt.kind == "prize":
            return shopper.prize(s, self._cards, prompt).id
        if prompt.kind in ("learn", "forget"):
            keenest = max if prompt.kind == "learn" else min
            spells = self._cards.spells
            return keenest(prompt.options, key=lambda option: _use_of(spells[option.id].effect)).id
        if prompt.kind in ("event", "part-with"):
            return shopper.sacrifice(s, self._cards, prompt).id
        if prompt.kind == "reroll":
            return "reroll" if int(prompt.subject) < 2 else "keep"
        return "single" if prompt.kind == "double" else prompt.options[0].id


def _use_of(effect: Effect) -> int:
    return effect.heal + effect.damage + effect.attack // 2


class _Turn:
    def __init__(self, s: Delve, cards: Pack, acts: Acts) -> None:
        self.s, self.cards, self.acts = s, cards, acts
        self.hero = s.figures[s.turn.actor]
        self.monsters = goal.foes(s, self.hero)

    def act(self) -> Act:
        if self.acts["leave"]:
            return self._before_stairs() or self.acts["leave"][0]
        if act := detours.urgent(self.s, self.cards, self.acts) or self._cure():
            return act
        return self._share() or self._heal() or (self._fight() if self.monsters else self._explore())

    def _before_stairs(self) -> Act | None:
        if self.monsters or not goal.goes_deeper(self.s):
            return None
        return self._heal(freely=True) or self._strip_corpse()

    def _cure(self) -> Act | None:
        """A sickness that keeps growing is worth the potions."""
        ails = dice.conditions(self.cards, self.hero)
        if not any(held.until == "potion" and held.when for held in ails):
            return None
        return next((act for act, effect in self._own_potions() if effect.heal_dice), None)

    def _share(self) -> Act | None:
        """A potion saves only the hero who holds it, so it goes to a friend who is nearer death."""
        s = self.s

        def lasts(hero: str) -> int:
            potions = (self.cards.items[item].effect for item in s.kits[hero].items)
            return s.figures[hero].body + sum(POTION for effect in potions if effect and effect.heal_dice)

        for act in self.acts["give"]:
            effect = self.cards.items[act.using].effect
            if effect and effect.heal_dice and lasts(act.target) + POTION < lasts(self.hero.id):
                return act
        return None

    def _effects(self, verb: str) -> list[tuple[Act, Effect]]:
        deck = self.cards.spells if verb == "cast" else self.cards.items
        return [(act, effect_of(deck[act.using], act.otherwise)) for act in self.acts[verb]]

    def _own_potions(self) -> list[tuple[Act, Effect]]:
        return [(act, effect) for act, effect in self._effects("drink") if act.target == self.hero.id]

    def _heal(self, *, freely: bool = False) -> Act | None:
        """Potions are kept for the killing blow, which they answer by themselves. Spells come back below."""
        for act, effect in self._effects("cast"):
            if effect.heal:
                patient = self.s.figures[act.target]
                wounds = patient.max_body - patient.body
                if freely or wounds >= effect.heal or (wounds >= 2 and patient.body < FRAIL):
                    return act
        return None

    def _fight(self) -> Act:
        s, acts = self.s, self.acts
        attack = guide.best_attack(s, self.cards, acts["attack"])
        if attack and self._tough(s.figures[attack.target]) and (potion := self._boon()):
            return potion
        if spell := self._spell():
            return spell
        if attack:
            return attack
        if self._shy():
            return self._retreat() or END
        if s.kits[self.hero.id].acted:
            return self._slip_away() or END
        return self._engage() or guide.press_on(s, self.cards, acts)

    def _tough(self, monster: Figure) -> bool:
        return monster.boss or monster.body >= TOUGH or self._casts(monster)

    def _casts(self, monster: Figure) -> bool:
        return self.s.holds_spells(monster.id)

    def _boon(self) -> Act | None:
        return next((act for act, effect in self._own_potions() if effect.condition), None)

    def _spell(self) -> Act | None:
        pressed = len(self.monsters) >= MANY or any(map(self._tough, self.monsters))
        worth = {
            act: self._worth(effect, self.s.figures[act.target]) * (WORTH_A_CARD if pressed else 1)
            for act, effect in self._effects("cast")
            if effect.target != "door"
        }
        return max((act for act in worth if worth[act] > WORTH_A_CARD), key=worth.__getitem__, default=None)

    def _worth(self, effect: Effect, target: Figure) -> float:
        """Roughly the Attack dice that a spell takes off the table."""
        profile = self.s.profiles[target.id]
        if effect.damage or effect.attack:
            odds = dice.spell_odds(effect.damage, effect.resist_dice)
            if effect.attack:
                odds = dice.odds_against(self.s, self.cards, effect.attack, target)
            dealt = sum(min(loss, target.body) * float(chance) for loss, chance in enumerate(odds))
            return dealt * (profile.attack + (SPELLS if self._casts(target) else 0)) / 2
        boon = self.cards.conditions.get(effect.condition or "")
        if boon and effect.target == "monster" and not target.conditions:
            holds = 1 - float(dice.break_free_odds(profile.mind)) if boon.helpless else 0.45
            return holds * profile.attack * (1 if self._tough(target) else 0.3)
        if boon and (boon.attack or boon.defend) and target.id == party.strongest(self.s, self.cards).id:
            return 1.2
        return 0

    def _shy(self) -> bool:
        """Whether to keep out of it, as others are fitter to fight."""

        def fit(hero: Figure) -> bool:
            if not dice.can_act(self.cards, hero):
                return False
            hired = bool(self.s.kits[hero.id].employer)
            return hired or (hero.body > FRAIL and party.might(self.s, self.cards, hero) > 1)

        return not fit(self.hero) and any(map(fit, self.s.party()))

    def _slip_away(self) -> Act | None:
        """Having struck, a hero with nobody to shield gets out of every monster's reach if he can."""
        s = self.s
        if len(s.party()) > 1 or s.turn.moving:
            return None
        reaches = [(ways(s).distances(m.square), s.profiles[m.id].move + 1) for m in self.monsters]
        moves = party.quiet_moves(s, self.acts)
        safe = (act for act in moves if all(steps.get(act.path[-1], FAR) > most for steps, most in reaches))
        return min(safe, key=lambda act: len(act.path), default=None)

    def _retreat(self) -> Act | None:
        """Stay behind the fighters, but near enough to cast."""
        s = self.s
        if s.turn.moving:
            return None
        danger = ways(s).spread(monster.square for monster in self.monsters)
        front = min(danger.get(hero.square, FAR) for hero in s.party() if hero is not self.hero)
        if front < danger.get(self.hero.square, FAR) <= front + BEHIND + 1 and danger[self.hero.square] > 1:
            return None
        moves = party.quiet_moves(s, self.acts)

        def misplaced(act: Act) -> tuple[int, int]:
            return abs(danger.get(act.path[-1], FAR) - front - BEHIND), len(act.path)

        return min(moves, key=misplaced, default=None)

    def _engage(self) -> Act | None:
        """The move to a square beside a caster or the likeliest kill, with the fewest ways to get at it."""
        if self.s.turn.moving:
            return None
        w = ways(self.s)
        beside: dict[Square, list[Figure]] = {}
        for monster in self.monsters:
            for square in w[monster.square]:
                beside.setdefault(square, []).append(monster)

        def risk(act: Act) -> tuple[bool, int, int, int]:
            foes = beside[act.path[-1]]
            return (
                not any(map(self._casts, foes)),
                min(foe.body for foe in foes),
                len(w[act.path[-1]]),
                len(act.path),
            )

        moves = (act for act in party.quiet_moves(self.s, self.acts) if act.path[-1] in beside)
        return min(moves, key=risk, default=None)

    def _explore(self) -> Act:
        s, acts = self.s, self.acts
        if act := guide.duty(s, self.cards, acts) or self._loot():
            return act
        leader = party.strongest(s, self.cards)
        if leader.id == self.hero.id and (way_down := self._chamber()):
            return way_down
        if not guide.errands(s):
            return guide.press_on(s, self.cards, acts)
        if leader.id != self.hero.id:
            in_the_way = acts["open"] if not (acts["move"] or s.turn.moving) else []
            return party.follow(s, acts, leader) or next(iter(in_the_way), END)
        act = guide.press_on(s, self.cards, acts)
        return END if act.verb == "open" and not party.ready(s, s.heroes()) else act

    def _chamber(self) -> Act | None:
        """Its ten points of minions are for a whole party in good health."""
        s = self.s
        ladders = [s.sites[tile].entry for tile, why in s.unentered.items() if why == "chamber"]
        if not ladders or len(s.party()) < WHOLE_PARTY or not self._fresh():
            return None
        return guide.toward(s, self.acts, guide.safe_steps(s, ladders))

    def _fresh(self) -> bool:
        return all(hero.max_body - hero.body <= 1 for hero in self.s.heroes())

    def _guile(self) -> list[Act]:
        """A room gives one try, which goes to the craftiest hero in it."""
        if not self.acts["guile"]:
            return []
        s, here = self.s, layout.tile_of(self.s, self.hero)
        best = max(guile(s, self.cards, hero) for hero in layout.heroes_on(s, here))
        return self.acts["guile"] if guile(s, self.cards, self.hero) == best else []

    def _finds(self) -> list[Act]:
        """A trap is left to one who can disarm it, or bear it."""
        sturdy = self.hero.body >= STURDY
        bearable = (act for act in self.acts["unlock"] if sturdy or not self.s.finds[act.target].trap)
        return [*self.acts["defuse"], *bearable]

    def _strip_corpse(self) -> Act | None:
        """What a boss leaves is free of traps, and will be needed below."""
        s = self.s
        corpse = next((prop for prop in layout.props(s) if prop.kind == "corpse" and prop.treasure), None)
        if not corpse or self.hero.id != party.strongest(s, self.cards).id:
            return None
        tile = ways(s).floor[corpse.squares[0]]
        near = [sq for sq in (*corpse.squares, *party.beside(s, corpse.squares)) if sq in tile.squares]
        walk = guide.toward(s, self.acts, guide.safe_steps(s, near))
        return self.acts.on("search", corpse.id) or walk

    def _loot(self) -> Act | None:
        """Treasure wins no quest, but potions help: search what is at hand while the party is fresh."""
        s = self.s
        if safe := self.acts["disarm"] or self.acts["take"] or self._finds() or self._guile():
            return safe[0]
        if goal.goes_deeper(s) and (act := self._strip_corpse()):
            return act
        if not self._fresh() or self.hero.body < HALE or goal.met(s):
            return None
        tile = layout.tile_of(s, self.hero).id
        unsearched = not any(s.marked("searched", tile, hero) for hero in s.kits)
        searches = [act for act in self.acts["search"] if act.target != tile or unsearched]
        if tile not in s.sought:
            searches += self.acts["seek"]
        return next(iter(searches), None)
