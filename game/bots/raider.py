"""A bot that goes for the dragon's hoard, and tries to be out by sunset."""

from collections.abc import Iterator
from functools import cached_property

from game.board.grid import opposite
from game.bots.wayfinder import DEATH, Start, Wayfinder
from game.content.schema import Pack
from game.content.shapes import COMPASS
from game.engine.hand import AUTO
from game.engine.prompt import Prompt
from game.rules.castle import layout, moves
from game.rules.castle.moves import Act
from game.rules.castle.routes import Link
from game.rules.castle.state import TREASURE, Castle, House

FRAIL = 4  # LP at which a hero stops taking risks.
ENOUGH = 1000  # Gold that is not worth staking on the dragon.
WAY_BACK = 9  # Turns from the Chamber to a Tower, at best: ten moves, some of them free.
_DEADLY_ROLLS = ("pit", "chasm", "bridge", "climb", "cling", "footing", "turn-back", "intrude", "survive")
_RINGS = ("healing", "fortune")  # Like the next, best first.
_FINDS = ("secret-door", "secret-stairs", "gold", "potion", "amulet", "empty")


class Raider:
    def __init__(self, cards: Pack) -> None:
        self._cards = cards

    def __call__(self, s: Castle, prompt: Prompt) -> str:
        if prompt.by_hand:
            return AUTO
        if prompt.kind == "tower":
            return prompt.options[0].id
        if prompt.kind == "ring":
            return min(prompt.options, key=lambda option: _rank(_RINGS, option.value.power)).id
        return _Choice(s, self._cards, prompt).answer()


def _rank(liked: tuple[str, ...], kind: str) -> int:
    return liked.index(kind) if kind in liked else len(liked)


class _Choice:
    def __init__(self, s: Castle, cards: Pack, prompt: Prompt) -> None:
        self.s, self.cards, self.prompt, self.hero = s, cards, prompt, prompt.actor
        self.figure, self.kit = s.figures[self.hero], s.kits[self.hero]
        self.acts: dict[str, Act] = dict(prompt.options)
        self.turns_left = s.last_round - s.turn.round + 1

    def answer(self) -> str:
        cards, prompt = self.cards, self.prompt
        match prompt.kind:
            case "turn":
                return self._turn()
            case "flee":
                return self._travel(Wayfinder(self.s, cards, self.hero, home=True))
            case "secret":
                return self._travel(self._way)
            case "monster":
                return self._meet()
            case "round" | "spider":
                return self._fight()
            case "barrier":
                return self._first("ring:opening", "attempt")
            case "keep":
                return max(self.acts, key=lambda key: cards.castle_treasure[key].gold or ENOUGH)
            case "finding":
                return min(self.acts, key=lambda key: _rank(_FINDS, cards.castle_cards[key].kind))
            case "control" | "side":
                return self._face()
            case "stairs-way":
                return "up"
        return "yes" if self._agrees() else "no"

    def _first(self, *wanted: str) -> str:
        return next((key for key in wanted if key in self.acts), "")

    def _agrees(self) -> bool:
        body, about, foe = self.figure.body, self.prompt.options[0].value[1], self.s.encounter
        match self.prompt.kind:
            case "fortune":
                doomed = about.purpose == "doomshadow" and about.value == 1
                mauled = about.purpose == "damage" and about.value >= min(body, 8) > 2
                return bool(about.purpose in _DEADLY_ROLLS or doomed or mauled)
            case "shaping":
                return about.kind in ("pit", "chasm", "rotating", "trap") or about.edges.count("wall") == 3
            case "crypt" | "corpse" | "amulet":
                return not self.kit.gold or (body > 8 and not self._laden and self.prompt.kind != "amulet")
            case "shoot":
                return bool(foe and foe.body > 1)
            case "berserk":
                return bool(foe and foe.body >= 5 and body > 8)
            case "helm":
                return body > 2
            case "throw" | "sustain" | "hover":
                return False
        return True

    def _meet(self) -> str:
        """The declaration that costs least, going by the monster's table."""
        if "ring:blinding" in self.acts and self.prompt.subject != "goblin":
            return "ring:blinding"
        cells = self.cards.castle_monsters[self.prompt.subject].cells
        costs = {
            way: sum(getattr(cell, way) for cell in cells) / len(cells)
            for way in ("attack", "wait", "escape")
        }
        costs["escape"] += 2.5 if self.figure.body > FRAIL + 2 else 1  # Its wounds, and the lost ground.
        if self.s.tally(self.hero, "missiles"):
            costs["attack"] -= 1
        if self.s.can(self.hero, "spells"):
            costs = {way: cost * 1.8 for way, cost in costs.items()} | {"spell:invisibility": 2}
        return min(costs.keys() & self.acts.keys(), key=lambda way: (costs[way], way))

    def _fight(self) -> str:
        foe, spare = self.s.encounter, self.s.tally(self.hero, "missiles") > 1
        if self.prompt.kind == "spider":
            return self._first("spell:invisibility", "fight")
        if not (foe and foe.body > 1):
            return self._first("blow", "fight")
        heavy = self._first("spell:fireball", "throw") if spare else self._first("spell:fireball")
        return heavy or self._first("blow", "fight")

    @cached_property
    def _laden(self) -> bool:
        return any(item.deck == TREASURE for item in self.kit.items)

    @cached_property
    def _way(self) -> Wayfinder:
        """Home, once he has his haul or can no longer hope to get one and live."""
        s, square = self.s, self.figure.square
        inward = layout.chamber_distance(square)
        late = inward + WAY_BACK + 2 * (square.level - 1) > self.turns_left
        if not (late or self._laden) and inward > 2 and self.turns_left < 20:
            late = self._slack < 1
        spent = self.figure.body <= FRAIL - 1 and inward > 2 and self.kit.gold
        return Wayfinder(s, self.cards, self.hero, home=bool(self._laden or late or spent))

    def _turn(self) -> str:
        s, figure, acts = self.s, self.figure, self.acts
        wounds = figure.max_body - figure.body
        if "leave" in acts and self._way.home and (self.kit.gold or self.turns_left <= 4):
            return "leave"
        if s.turn.stage == "after":
            return "pass"
        if "spell:dark-force:d6" in acts and wounds >= 4:
            return "spell:dark-force:d6"
        if "ring:healing" in acts and wounds >= 5 and figure.body <= FRAIL + 3 and self._slack >= 1:
            return "ring:healing"
        if "drink" in acts and figure.body <= (FRAIL if s.house(House.POTION_DECK) else 1):
            return "drink"
        if "spell:warp-door" in acts and self._way.home and self._slack < 0:
            return "spell:warp-door"
        if "loot" in acts and (keen := self._loot()):
            return keen
        if "spell:stasis" in acts and self._laden and self._slack < 1 and figure.body > FRAIL:
            return "spell:stasis"
        idle = self._way.home and not self.kit.gold
        if idle and "search" in acts and self._slack > 2:
            return "search"
        if idle and "leave" in acts:  # There is still time to look for a few coins next door.
            near = (
                key
                for key, act in acts.items()
                if act.verb == "go" and layout.kind_at(s, act.to) in ("room", "")
            )
            return next(near, "leave")
        if "rest" in acts and figure.body <= FRAIL and self._way.home and self._slack > 4:
            return "rest"
        return self._travel(self._way)

    @cached_property
    def _slack(self) -> float:
        """The turns that he would have in hand if he went home now."""
        return self.turns_left - Wayfinder(self.s, self.cards, self.hero, home=True).turns()

    def _loot(self) -> str:
        s = self.s
        if s.under(self.hero, "stasis"):
            return "loot"
        if "spell:stasis" in self.acts and self.figure.body > FRAIL + 2 and self.kit.gold < 2 * ENOUGH:
            return "spell:stasis"
        if "read" in self.acts and self._slack < -2:
            return "read"
        greedy = self.kit.gold < ENOUGH and s.dragon >= 5 and self.figure.body > 2 * FRAIL and self._slack > 5
        return "loot" if greedy or not self._laden else ""

    def _face(self) -> str:
        way, square = self._way, self.figure.square
        sides = ((key, square.beside(COMPASS.index(key))) for key in self.acts)
        found = way.best(
            (key, (to, None), way.entering(to), 0) for key, to in sides if layout.exists(self.s, to)
        )
        return found[0] if found else self.prompt.options[0].id

    def _firsts(self, way: Wayfinder) -> Iterator[Start]:
        """Each option that goes somewhere, with where and at what cost."""
        s, start = self.s, way.map.start
        links = list(way.links(start))
        search = self._first("search:finding", "search:twice", "search")
        for link in links:
            if link.how == "wall" and search:
                yield search, link.to, *way.cost(start, link)
        for key, act in self.acts.items():
            if not act.to or act.verb in ("search", "loot", "leave"):
                continue
            if act.side is not None:
                edge = layout.faces(s, *act.edge) if moves.barriers(s, self.hero, act) else ()
                link = Link(way.map.spot(act.to, opposite(act.side)), "walk", edge)
                flank = layout.kind_at(s, act.to) in layout.SIDED and layout.faces(s, *act.edge)[1] == "wall"
                yield key, link.to, way.cost(start, link)[0], DEATH if flank else 0
            elif act.verb in ("secret-stairs", "teleport"):
                unsafe = layout.kind_at(s, act.to) in (*layout.SIDED, "cave-in", "chamber")
                yield key, (act.to, None), way.entering(act.to), DEATH if unsafe else 0
            else:
                how = "climb" if act.verb == "rise" else act.verb
                for link in (link for link in links if link.how == how and link.to[0] == act.to):
                    turns, danger = way.cost(start, link)
                    yield key, link.to, turns, 0 if act.using == "rope" else danger
        # A hero who is in the way will move on.
        for link in links:
            if "pass" in self.acts and link.how != "wall" and layout.occupant(s, link.to[0], self.hero):
                yield "pass", link.to, way.cost(start, link)[0] + 2, 0

    def _travel(self, way: Wayfinder) -> str:
        if "go:blindly" in self.acts:
            return "go:blindly"
        firsts = list(self._firsts(way))
        stay = self._first("pass", "stay")
        if stay and (self.s.turn.stage == "extra" or self.prompt.kind == "secret"):
            # Staying put is a choice too, and the way on from here is then open next turn.
            for link in way.links(way.map.start):
                turns, danger = way.cost(way.map.start, link)
                firsts.append((stay, link.to, turns + 1, danger))
        if found := way.best(firsts):
            return found[0]
        return self._first("search", "pass", "stay", "loot") or self.prompt.options[0].id
