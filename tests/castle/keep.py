"""A castle built tile by tile, played with loaded dice.

    keep = Keep("volrik", "pit").load(pit=8).do("cross")

The hero stands at `UPPER`. A bystander waits in a Tower and plays last, so play stops when the hero's turn
ends. Nothing is played until a prompt is looked at. Unless loaded, dice show 4 and decks give `USUAL`.
"""

from collections import defaultdict
from copy import copy
from fractions import Fraction

from game.board.facts import ConditionChanged, Laid, Moved
from game.board.grid import NORTH, Square, opposite
from game.board.state import Piece
from game.content import loader
from game.engine.driver import Driver
from game.engine.facts import Dealt, Drew, Rolled, Shuffled
from game.rules.castle import advice, layout, stock
from game.rules.castle.facts import Concealed, Gained, Lost, StayChanged, Tallied
from game.rules.castle.options import Options
from game.rules.castle.procedures import setup, stairways
from game.rules.castle.procedures.table import Table
from game.rules.castle.ruleset import CASTLE
from game.rules.castle.state import Castle, Item, Stay
from tests.rules.scene import Loaded, Scene, _Forking, _purpose

CARDS = loader.built_in()
USUAL = {
    "room": "empty",
    "search": "empty",
    "tile": "room-ooo",
    "door": "door-opens",
    "dragon": "dragon-asleep",
}
COMPASS = {"go:north", "go:east", "go:south", "go:west"}


def at(x, y, level=1):
    return Square(level, 0, x, y)


UPPER, LOWER, THIRD = at(3, 3), at(3, 3, 2), at(3, 3, 3)
AHEAD, BEHIND = at(3, 2), at(3, 4)  # North and south of UPPER.
HOARD, DEEP_HOARD, PORCH = at(6, 5), at(6, 5, 2), at(6, 6)  # PORCH is south of HOARD.


def tile_card(tile):
    """`pit` is short for `pit-wow`: a kind alone stands for its first layout."""
    entry = CARDS.castle_tiles.get(tile)
    return f"{tile}-{next(iter(entry.layouts))}" if entry else tile


def chances(total, **ways):
    return {result: Fraction(count, total) for result, count in ways.items()}


def mean(odds):
    return sum(value * chance for value, chance in odds.items())


def in_the_end(odds, result, again):
    """The chance of a result, when `again` only brings the same trial round once more."""
    return odds[result] / (1 - odds[again])


class _Usual(Loaded):
    def pick(self, key, slots):
        purpose = _purpose(key)
        usual = USUAL.get(purpose.partition("-")[0])
        return usual if usual in slots and not self.draws.get(purpose) else super().pick(key, slots)


class _Branching(_Forking, _Usual):
    _last = ""

    def pick(self, key, slots):
        # A second Shuffle in a row changes no odds, and would make the tree endless.
        if self._last == "shuffle":
            slots = tuple(slot for slot in slots if slot != "shuffle")
        self._last = super().pick(key, slots)
        return self._last


class Keep(Scene):
    def __init__(self, hero="ulv", tile="room", square=UPPER, *, others=(), **options):
        self.hero, self.bystander = hero, "thargrim" if hero == "ironhand" else "ironhand"
        self.chance, self.history, self.asked, self._driver = _Usual(), [], [], None
        party = (hero, *others, self.bystander)
        self.table = Table(Castle(), self.chance, CARDS, Options(heroes=party, **options))
        self.run(setup.set_up)
        self.edit(*(Lost(who, ring, "used") for who in party for ring in self.s.kits[who].items))
        if not self.s.has_floor(square):
            self.lay(square, tile)
        self.put(layout.TOWERS["south-east"], self.bystander).put(square)
        self.history = []

    # Building

    def lay(self, square, tile="room", heading=NORTH):
        """As it would lie had a hero walked in that way."""
        card = tile_card(tile)
        entry = CARDS.castle_tiles[stock.printed(card)]
        key, edges = f"laid-{layout.label(square)}", entry.edges(card[-3:])
        return self.edit(
            Laid(Piece(key, entry.kind, card, entry.name, (square,), heading, entry.tint, edges))
        )

    def put(self, square, hero=None):
        """In a sided tile, he is on the side of its entry."""
        if not self.s.has_floor(square):
            self.lay(square)
        piece = layout.tiles(self.s)[square]
        place = opposite(piece.rotation) if piece.kind in layout.SIDED else None
        return self.edit(Moved(hero or self.hero, (square,), place))

    def stairs(self, square, way):
        return self.run(stairways.add, self.hero, square, way)._start()

    def hatch(self, square=UPPER):
        """As if he had evaded a Trapdoor there, or fallen by it."""
        return self.edit(StayChanged(self.hero, Stay(hatches=(square,))))

    def give(self, *cards, to=None):
        """An amulet is given unidentified."""
        for card in cards:
            if card in CARDS.castle_rings:
                item = Item("", card, "ring", power=CARDS.castle_rings[card].power)
            elif card in CARDS.castle_amulets:
                item = Item("", f"amulet#{self.s.amulets_taken + 1}", "amulet", 200)
                self.edit(Concealed(item.card, card))
            elif counter := CARDS.castle_treasure.get(card):
                item = Item("treasure", card, counter.kind, counter.gold)
            else:
                entry = CARDS.castle_cards[card]
                item = Item(next(iter(entry.decks)), card, entry.kind, entry.gold)
            self.edit(Gained(to or self.hero, item))
        return self

    def levitate(self, hero=None):
        self.give("amulet-levitation", to=hero).table.floats(hero or self.hero)
        return self

    def afflict(self, *conditions):
        return self.edit(*(ConditionChanged(self.hero, condition, True) for condition in conditions))

    def set(self, tally, count):
        return self.edit(Tallied(self.hero, tally, count, 0))

    def leave_with(self, body):
        return self.wound(self.hero, to=body)

    def load(self, **rolls):
        return super().load(**{key: (n,) if isinstance(n, int) else n for key, n in rolls.items()})

    def draw(self, *tiles):
        return self.stack("tile", *map(tile_card, tiles))

    def only(self, deck, *cards):
        """A deck of just these cards, shuffled."""
        return self.edit(Dealt({deck: ()}), Shuffled(deck, cards))

    # Playing

    @property
    def prompt(self):
        if not self._driver:
            self.table.facts = []
            self._driver = Driver(CASTLE.procedures, self.table)
            self.history += self._driver.start().facts
        return self._driver.prompt

    def _start(self):
        self._driver = None
        return self

    def begin(self):
        assert self.prompt
        return self

    def find(self, *cards):
        """Walk north into a Room, and draw these Room cards."""
        return self.stack("room", *cards).do("go:north")

    def meet(self, monster, *numbers):
        return self.stack("monster", *map(str, numbers)).find(monster)

    def search(self, *cards):
        return self.stack("search", *cards).do("search")

    def next_turn(self):
        """Everyone passes until the next round."""
        number = self.begin().s.turn.round
        while self.prompt and self.s.turn.round == number:
            self.do("pass")
        return self

    def twin(self, chance=None):
        """A copy that plays on by itself. It must be made between two actions."""
        twin = copy(self)
        twin.chance, twin.history = chance or _Usual(), []
        twin.chance.rolls, twin.chance.draws = dict(self.chance.rolls), dict(self.chance.draws)
        twin.table = copy(self.table)
        twin.table.state, twin.table._chance = self.s.fork(), twin.chance
        return twin._start()

    def odds(self, experiment, *purposes):
        results, todo = defaultdict(Fraction), [()]
        while todo:
            twin = self.twin(_Branching(self.chance, purposes, todo))
            result = experiment(twin)
            results[result] += twin.chance.weight
        return dict(results)

    # Looking

    @property
    def me(self):
        return self.s.anyone(self.hero)

    @property
    def square(self):
        return self.me.square

    @property
    def lost(self):
        return self.me.max_body - self.me.body

    @property
    def dead(self):
        return self.hero in self.s.fallen

    @property
    def stage(self):
        """What he may still do this turn."""
        return self.s.turn.stage if self.prompt and self.prompt.actor == self.hero else "over"

    @property
    def items(self):
        return [item.card for item in self.s.kits[self.hero].items]

    def under(self, condition):
        return condition in self.me.conditions

    def tally(self, what):
        return self.s.tally(self.hero, what)

    def kind(self, square):
        return layout.kind_at(self.s, square)

    def openings(self, square):
        """Its north, east, south and west edges, by their first letters."""
        return "".join(layout.tiles(self.s)[square].edge(side)[0] for side in range(4))

    def marks(self, square):
        return sorted(prop.kind for prop in self.s.props.values() if prop.squares == (square,))

    def deck(self, pile):
        return stock.held(self.s, pile)

    def drawn(self, pile):
        return [fact.card for fact in self.facts(Drew) if fact.deck == pile]

    def rolled(self, purpose):
        """How many sides each die of a purpose had."""
        return [roll.sides for roll in self.facts(Rolled) if roll.purpose == purpose]

    def advice(self, option):
        prompt = self.prompt
        return advice.describe(self.s.view(), CARDS, prompt, prompt.find(option))
