"""A Delve drawn as a picture, played with loaded dice.

    scene = Scene("B.o/..+").load(attack=SKULL * 3).do("move:1,0", "attack:orc-1:broadsword")

Marks are squares. These stand between two squares and take up no room: `|` a wall between tiles, `/` an
open door, `:` a joint. At the end of a row, `+` is a closed door and `>` an open end. Tiles are `tile-1`,
`tile-2`... from the left, and are rooms unless `passages` lists their numbers.
"""

import re
from collections import Counter, defaultdict
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

from game.board.facts import BodyChanged, Died, DoorPlaced, JointSet, Laid, PropHidden
from game.board.grid import EAST, WEST, Square
from game.board.state import Door, Joint, Piece, Prop
from game.content import loader
from game.content.schema import Pack
from game.engine.chance import Chance
from game.engine.driver import Driver
from game.engine.facts import Dealt, PutAway, Rolled, Shuffled
from game.rules.delve import layers, planner
from game.rules.delve.choices import Act
from game.rules.delve.dice import FACES
from game.rules.delve.facts import Began, Gained, PhaseBegan, Surveyed
from game.rules.delve.options import Options
from game.rules.delve.procedures import arrivals, levels, muster, setup
from game.rules.delve.ruleset import DELVE
from game.rules.delve.state import CHAOS_DECK, Brief, Delve, Site, hand_of

CARDS = loader.built_in()
SKULL, WHITE, BLACK = (1,), (4,), (6,)
HEROES = {"B": "barbarian", "D": "dwarf", "E": "elf", "W": "wizard"}  # Also their order of play.
MONSTERS = {
    "g": "goblin",
    "a": "goblin-archer",
    "o": "orc",
    "f": "fimir",
    "s": "skeleton",
    "z": "zombie",
    "c": "chaos-warrior",
    "G": "gargoyle",
    "w": "warlock",
    "n": "necromancer",
}
PROPS = {"C": "chest", "T": "table", "S": "stairs", "_": "pit", "^": "pit-trap", "!": "spear-trap"}
HIDDEN = {"1": "pit-trap", "2": "spear-trap", "3": "block-trap"}
COMBAT_ROLLS = ("attack", "defend", "jump", "disarm", "trap")


def sq(x, y=0):
    return Square(1, 0, x, y)


def cards_with(**sections):
    """The built-in cards with some entries added or replaced."""
    base = dict(CARDS)
    return Pack.model_validate(base | {name: base[name] | entries for name, entries in sections.items()})


def mean(odds):
    return sum(value * chance for value, chance in odds.items())


def _purpose(key):
    return re.match(r"(?:draw:)?([^:#]+)", key)[1]


class Loaded(Chance):
    """Dice show what was queued for their purpose, and otherwise 4: no skull, no monster, no secret door."""

    def __init__(self, seed=0, *, fair=False):
        super().__init__(seed)
        self.fair = fair
        self.rolls, self.draws = {}, {}

    def dice(self, key, count, sides):
        purpose = _purpose(key)
        queued = self.rolls.get(purpose, ())
        self.rolls[purpose] = queued[count:]
        # A tie between heroes would never end on fours.
        usual = (
            super().dice(key, count, sides)
            if self.fair or purpose in ("target", "victim")
            else (min(4, sides),) * count
        )
        return (*queued, *usual)[:count]

    def pick(self, key, slots):
        if not (queued := self.draws.get(_purpose(key))):
            return super().pick(key, slots)
        self.draws[_purpose(key)] = queued[1:]
        assert queued[0] in slots, f"{queued[0]} is not in the deck"
        return queued[0]


class Scene:
    """With no picture, the real set-up is played from `seed` with fair dice."""

    def __init__(self, picture=None, *, passages=(), cards=None, seed=0, dice=None, **options):
        self.chance = Loaded(seed, fair=picture is None)
        self.table = layers.table(Delve(), self.chance, cards or CARDS, Options(**options))
        self.history, self.asked = [], []
        self.load(**dice or {})
        if picture is not None:
            self._draw(picture.split(), passages)
        self._start()

    @property
    def s(self):
        return self.table.state

    @property
    def prompt(self):
        return self._driver.prompt

    def load(self, **rolls):
        """Queue faces by purpose, such as `break_free=(6, 1)`."""
        self.chance.rolls |= {purpose.replace("_", "-"): tuple(faces) for purpose, faces in rolls.items()}
        return self

    def stack(self, deck, *cards):
        """Queue the next draws from a shuffled deck."""
        self.chance.draws[deck] = cards
        return self

    def edit(self, *facts):
        """Change the state between two actions."""
        for fact in facts:
            fact.apply(self.s)
        return self._start()

    def pile(self, name, *cards):
        return self.edit(Dealt({name: cards}))

    def give(self, hero, *items):
        return self.edit(*(Gained(hero, item) for item in items))

    def hand(self, caster, *spells):
        """A caster's cards, top first, with the rest of the deck shuffled."""
        rest = Counter(self.table.cards.chaos_spells.keys()) - Counter(spells)
        return self.edit(
            PutAway((hand_of(caster), CHAOS_DECK)),
            Shuffled(CHAOS_DECK, tuple(rest)),
            Dealt({hand_of(caster): spells}),
        )

    def hire(self, hero, kind, square):
        self.table.emit(JointSet(Joint("entrance", (square,), WEST, "entrance")))
        muster.hire(self.table, hero, kind)
        return self._start()

    def turn_of(self, figure):
        return self.edit(PhaseBegan(self.s.turn.round, "heroes", (figure,)))

    def wound(self, figure, *, to):
        return self.edit(BodyChanged(figure, to, to - self.body(figure)))

    def slay_all(self):
        return self.edit(*(Died(monster.id) for monster in self.s.monsters()))

    def go_downstairs(self):
        """By stairs that appear under the first hero's feet."""
        self.table.place("stairs", "Stairs", (self.s.heroes()[0].square,), rule="")
        return self.run(levels.take_exit, "", Act("leave"))

    def brief(self, **changes):
        return self.edit(Began(replace(self.s.brief, **changes)))

    def do(self, *options):
        for option in options:
            assert option in self.offers(), f"{option} is not among {self.offers()}"
            self.history += self._driver.answer(self.prompt.find(option)).facts
        return self

    def settle(self):
        """Let the program make every placing that is asked for."""
        while self.prompt and self.prompt.kind in planner.PLACINGS:
            self.do(planner.suggest(self.s, self.prompt).id)
        return self

    def next_round(self):
        number = self.s.turn.round
        while self.prompt and self.s.turn.round == number:
            self.do("end")
        return self

    def run(self, procedure, *arguments, answers=()):
        """Call a rule directly. Its prompts get the answers, and then their first options."""
        self.table.facts, answers = [], list(answers)
        command = procedure(self.table, *arguments)
        try:
            prompt = command.send(None)
            while True:
                self.asked = [*self.asked, [option.id for option in prompt.options]]
                prompt = command.send(prompt.find(answers.pop(0)) if answers else prompt.options[0])
        except StopIteration:
            self.history += self.table.facts
        return self

    def offers(self, start=""):
        return [option.id for option in self.prompt.options if option.id.startswith(start)]

    def moves(self):
        return {option.value.path[-1].cell for option in self.prompt.options if option.value.verb == "move"}

    def at(self, figure):
        return self.s.figures[figure].square.cell

    def body(self, figure):
        return self.s.anyone(figure).body

    def under(self, figure="barbarian"):
        return self.s.anyone(figure).conditions

    def items(self, hero="barbarian"):
        return self.s.kits[hero].items

    def gold(self):
        return [kit.gold for kit in self.s.kits.values()]

    def props(self, kind):
        return [prop for prop in self.s.props.values() if prop.kind == kind]

    def monsters(self):
        return [monster.kind for monster in self.s.monsters()]

    def facts(self, kind):
        return [fact for fact in self.history if isinstance(fact, kind)]

    def rolled(self, purpose):
        """How many dice each roll of a purpose had."""
        return [len(roll.values) for roll in self.facts(Rolled) if roll.purpose == purpose]

    def odds(self, experiment, *purposes):
        """The exact chance of each result, playing out every fall of the dice and decks named."""
        results, todo = defaultdict(Fraction), [()]
        while todo:
            twin = copy(self)
            twin.chance = _Forking(self.chance, purposes, todo)
            twin.table = layers.table(self.s.fork(), twin.chance, self.table.cards, self.table.options)
            twin.history, twin._driver = [], Driver(DELVE.procedures, twin.table)
            twin._driver.start()
            result = experiment(twin)
            results[result] += twin.chance.weight
        return dict(results)

    def _start(self):
        self.table.facts = []
        self._driver = Driver(DELVE.procedures, self.table)
        self.history += self._driver.start().facts
        return self

    def _draw(self, rows, passages):
        t, tiles, marks, links = self.table, defaultdict(list), {}, []
        for y, row in enumerate(rows):
            x, number = 0, 1
            for mark in row:
                if mark in "|/:+>":
                    links.append((mark, sq(x - 1, y)))
                    number += 1
                    continue
                if mark != "#":
                    tiles[number].append(sq(x, y))
                    marks[sq(x, y)] = mark
                x += 1
        # A goal that is never met, unless a test sets another.
        t.emit(Began(Brief(t.options.quest, t.quest.name, 99, True, t.quest.reward)))
        setup.shuffle_decks(t)
        for number, squares in sorted(tiles.items()):
            kind, card = ("passage", "straight") if number in passages else ("room", "cell")
            t.emit(Laid(Piece(f"tile-{number}", kind, card, kind.title(), tuple(squares), 0, "#a89272")))
            t.emit(Surveyed(f"tile-{number}", Site(squares[0])))
        for mark, square in links:
            beyond = square.beside(EAST)
            if mark in "/+":
                door = Door(
                    f"door-{len(t.state.doors) + 1}", square, EAST, beyond=beyond if mark == "/" else None
                )
                t.emit(DoorPlaced(door))
            elif mark == ":":
                t.emit(JointSet(Joint(f"joint-{square.x}-{square.y}", (square,), EAST, "joined", (beyond,))))
        if end := tuple(square for mark, square in links if mark == ">"):
            t.emit(JointSet(Joint("end", end, EAST)))
        self._populate(marks)

    def _populate(self, marks):
        t = self.table
        for square in sorted((at for at in marks if marks[at] in HEROES), key=lambda at: marks[at]):
            muster.enlist(t, HEROES[marks[square]], square)
        for square, mark in marks.items():
            if mark in MONSTERS:
                assert arrivals.arrive(t, MONSTERS[mark], "", t.state.pieces["tile-1"], square, rule="")
            elif kind := PROPS.get(mark):
                t.place(
                    kind, kind.title(), (square,), blocks=mark in "CT", treasure=2 * (mark == "C"), rule=""
                )
            elif kind := HIDDEN.get(mark):
                t.emit(PropHidden(Prop(f"hidden-{square.x}-{square.y}", kind, kind.title(), (square,))))
            else:
                assert mark in (".", *HEROES), f"{mark!r} stands for nothing"


@cache
def _falls(faces, count):
    return Counter(tuple(sorted(fall)) for fall in product(faces, repeat=count))


class _Forking(Loaded):
    """Follows one path through the tree of chance, and queues the branches that it does not take."""

    def __init__(self, loaded, purposes, todo):
        super().__init__()
        self.rolls, self.draws = dict(loaded.rolls), dict(loaded.draws)
        self.weight = Fraction(1)
        self._purposes, self._todo, self._path, self._depth = purposes, todo, todo.pop(), 0

    def dice(self, key, count, sides):
        if _purpose(key) not in self._purposes:
            return super().dice(key, count, sides)
        alike = tuple(FACES.index(face) + 1 for face in FACES)
        return self._fork(_falls(alike if _purpose(key) in COMBAT_ROLLS else range(1, sides + 1), count))

    def pick(self, key, slots):
        return self._fork(Counter(slots)) if _purpose(key) in self._purposes else super().pick(key, slots)

    def _fork(self, ways):
        first, *others = ways
        if self._depth == len(self._path):
            self._todo += [(*self._path, other) for other in others]
            self._path += (first,)
        taken = self._path[self._depth]
        self._depth += 1
        self.weight *= Fraction(ways[taken], ways.total())
        return taken
