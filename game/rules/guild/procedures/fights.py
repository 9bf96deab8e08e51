"""GC-19, GC-35 and GC-42: fights in the open, in a bare room."""

from dataclasses import replace
from itertools import chain, repeat
from typing import Literal

from game.board.facts import Laid
from game.board.grid import Square, block
from game.board.state import Figure, Piece
from game.engine.facts import Shuffled
from game.rules.delve import layout
from game.rules.delve.facts import Appeared, Began, Surveyed
from game.rules.delve.options import Goods, monster_deck
from game.rules.delve.procedures import arrivals, muster
from game.rules.delve.state import MONSTER_DECK, MONSTERS, Brief, Site
from game.rules.guild import hiring, sheets, world
from game.rules.guild.board_facts import FoeSet, VentureBegan
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Foe, Person, Venture

SPAN = 5  # Squares, each way.
CAPTAINS = 3  # In a rival's raid.
TITLES = {"ambush": "An Ambush", "bandits": "Bandits", "duel": "A Duel", "defence": "A Raid on the Lair"}
_ACROSS = (2, 1, 3, 0, 4)  # An edge fills from its middle.
Kind = Literal["ambush", "bandits", "duel", "defence"]


def begin(t: Hall, kind: Kind, guild: str, party: list[Person], against: str = "", reward: int = 0) -> None:
    keys = tuple(person.id for person in party)
    venture = Venture(
        t.state.ventures + 1, kind, guild, world.ROAD_FIGHT, keys, against=against, reward=reward
    )
    t.emit(VentureBegan(venture, TITLES[kind], rule="GC-35"))


def duellists(t: Hall, guild: str) -> list[Person]:
    """GC-19: its heroes and their followers."""
    side = [p for p in t.state.members(guild) if p.served and p.status == "alive"]
    heroes = [person for person in side if not person.rank]
    return heroes + [person for person in side if person.rank == "follower"] if heroes else []


def enlist(t: Hall, venture: Venture, squares: list[Square]) -> None:
    """If the squares run out, the rest share the first."""
    s = t.state
    party = [s.people[key] for key in venture.party]
    for person, square in zip(party, chain(squares, repeat(squares[0])), strict=False):
        if person.rank and person.employer not in s.kits:
            person = replace(person, employer=party[0].id)
        if person.fevered and venture.underground:
            person = sheets.shifted(person, "th", -1)
        gold = dict(venture.purses).get(person.id, 0)
        t.emit(sheets.appearance(t.cards, person, s.called[person.id], square, gold))
        if venture.underground:
            muster.remember(t, person.id, Goods(conditions=person.ailments, met=person.met))


def field_foe(t: Hall, person: Person, name: str, square: Square, *, rule: str, objective: str = "") -> None:
    """One with a profile, on the monsters' side. A hero there is a boss."""
    s, most = t.state, sheets.body(t.cards, person)
    key, numbered = arrivals.christen(s, person.kind, name)
    enrolled = person.id in s.people  # Bandits and a rival's men are not.
    name, body = name if enrolled else numbered, max(1, most - person.wounds)
    figure = Figure(key, person.kind, name, MONSTERS, "rules", square, body, most, boss=not person.rank)
    t.emit(Appeared(figure, replace(sheets.as_monster(t.cards, person), objective=objective), rule=rule))
    if figure.boss:
        foe = Foe(person.id if enrolled else "", person.pool if objective else 0)
        t.emit(FoeSet(s.monsters()[-1].id, foe, rule=rule))


async def lay(t: Hall, venture: Venture) -> None:
    s, title = t.state, TITLES[venture.kind]
    t.emit(Began(Brief(venture.quest, title, 1, clear=True), rule="GC-35"))
    squares = tuple(Square(1, 0, x, y) for x, y in block(SPAN, SPAN))
    t.emit(Laid(Piece("field", "room", "", "Open Ground", squares, 0, "#8f9468"), rule="GC-35"))
    t.emit(Surveyed("field", Site(squares[-1])))
    near = [Square(1, 0, x, y) for x in range(SPAN) for y in _ACROSS]
    far = [square._replace(x=SPAN - 1 - square.x) for square in near]
    enlist(t, venture, near)
    heroes = len(s.heroes())
    if venture.kind == "ambush":
        t.emit(Shuffled(MONSTER_DECK, tuple(monster_deck(t.cards, t.options)), rule="GC-35"))
        for _ in range(heroes):
            kinds, group = await arrivals.draw_card(t)
            for kind, square in zip(kinds, layout.free(s, far), strict=False):
                arrivals.appear(t, kind, group, square, "GC-35")
        return
    if venture.kind == "duel":
        foes = [(person, s.called[person.id]) for person in duellists(t, venture.against)]
    elif venture.kind == "bandits":
        foes = [(hiring.hireling(t.cards, "henchman"), "Bandit")] * (heroes + 1)
    else:
        foes = [(hiring.hireling(t.cards, "captain"), "Captain")] * CAPTAINS
    for (person, name), square in zip(foes, far, strict=False):
        field_foe(t, person, name, square, rule="GC-35")


def is_won(t: Hall, venture: Venture) -> bool:
    """A side is beaten in a duel when its heroes are."""
    return not any(monster.boss or venture.kind != "duel" for monster in t.state.monsters())
