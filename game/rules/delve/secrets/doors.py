"""SD-4..6: what lies beyond a secret door."""

from game.board.facts import PropRemoved
from game.board.grid import block
from game.board.placing import Shape
from game.board.state import Door, Piece, Prop
from game.engine.facts import Dealt
from game.engine.prompt import Option
from game.rules.delve import dice, goal, layout, names
from game.rules.delve.events import draws
from game.rules.delve.facts import Marked
from game.rules.delve.guile import hoard
from game.rules.delve.layout import Edge
from game.rules.delve.level_facts import Unentered
from game.rules.delve.perils import routes
from game.rules.delve.procedures import arrivals, belongings, extras, fugitives, passages, searching
from game.rules.delve.procedures.table import Table
from game.rules.delve.secrets import short_cuts
from game.rules.delve.secrets.facts import DoorTyped, LairSet
from game.rules.delve.state import SECRET_POOL, SPARES

FAR_LAIR, NEAR_LAIR, ROOM, SHORT_CUT, VAULT, EXIT = range(1, 7)  # By the face of a d6.
GUARDS = 3  # Monster cards, in a lair.
BOUNTY = 200  # Gold for each hero, from a far lair.


async def reveal(t: Table, hero: str, prop: Prop) -> None:
    """The lantern shows a door's type."""
    s = t.state
    face = await t.d6("door-type", hero, rule="SD-5")
    there = layout.heroes_on(s, layout.tile_of(s, s.figures[hero]))
    keen = any(source.second_look for each in there for source in dice.bonuses(s, t.cards, each))
    if keen and await t.ask("retype", hero, (Option("keep", False), Option("reroll", True)), str(face)):
        face = await t.d6("door-type", hero, rule="SD-4")
    t.emit(PropRemoved(prop.id, prop.name, rule="SD-5"))
    await beyond(t, hero, Edge(prop.squares[0], prop.rotation), face, secret=prop.kind == "secret-door")


async def beyond(t: Table, hero: str, edge: Edge, face: int, *, secret: bool = True) -> None:
    s, figure = t.state, t.state.figures[hero]
    stuck = bool(routes.lack(s, figure))
    cut_off = [pile for pile, near in routes.unexplored(s, figure).items() if stuck and not near]
    if face == ROOM and not cut_off and (stuck or s.brief.retraced):
        face = SHORT_CUT
    t.emit(DoorTyped(hero, face, rule="SD-5"))
    if face == SHORT_CUT:
        await short_cuts.from_wall(t, hero, edge)
    elif face == EXIT:
        _exit(t, edge)
    else:
        door = extras.hang_door(t, edge, secret=secret, rule="SD-5")
        if face == ROOM:
            await _room(t, door, cut_off)
        elif face == VAULT:
            _vault(t, hero, door)
        else:
            await _lair(t, hero, door, face)


async def _room(t: Table, door: Door, cut_off: list[str]) -> None:
    """Its card is one that the party has no other way to or, if there is none such, a spare."""
    if cut_off or SECRET_POOL in t.state.piles:
        short_cuts.take_card(t, door.id, cut_off[0] if cut_off else SECRET_POOL)
    else:
        t.emit(Marked("spare", door.id, rule="SD-5"))
        if SPARES in t.state.piles:  # Face down, like any other.
            passages.deal_to(t, door.id, SPARES, rule="SD-5")
        else:
            t.emit(Dealt({door.id: (await fugitives.spare_room(t, "SD-5"),)}, rule="SD-5"))
    if t.options.far_doors:
        t.emit(Marked("far-door", door.id, rule="SD-5"))


def _vault(t: Table, hero: str, door: Door) -> None:
    vault = extras.open_on(t, hero, door, names.TREASURE_ROOM, Shape(tuple(block(2, 2))), rule="SD-5")
    t.emit(Marked("vault", vault.id, rule="SD-5"))
    t.emit(Unentered(vault.id, "vault", rule="SD-5"))


async def _lair(t: Table, hero: str, door: Door, face: int) -> None:
    if face == FAR_LAIR:
        for _ in range(1 + await t.lot("passages", 3, rule="SD-5")):
            door = extras.passage_to(t, hero, door, rule="SD-5")
    lair = extras.open_on(t, hero, door, names.LAIR, Shape(tuple(block(6, 6))), rule="SD-6")
    if far := far_wall(t, lair):
        _exit(t, far)
    t.emit(Unentered(lair.id, f"lair-{face}", rule="SD-6"))


def _exit(t: Table, edge: Edge) -> None:
    t.place(routes.EXIT, names.WAY_OUT, (edge.square,), edge.side, rule="SD-6")


def far_wall(t: Table, room: Piece) -> Edge | None:
    entry = t.state.sites[room.id].entry

    def across(edge: Edge) -> tuple[int, int]:
        beyond = edge.square.beside(edge.side)
        near, far = sorted((abs(beyond.x - entry.x), abs(beyond.y - entry.y)))
        return far, -near

    return max(layout.door_edges(t.state, room), key=across, default=None)


async def enter(t: Table, hero: str, tile: Piece, why: str) -> None:
    s = t.state
    if why == "vault":
        if await t.d6("vault", hero, rule="SD-5") <= sum(mark == "vault" for mark, _, _ in s.marks):
            await draws.in_section(t, tile)
        if (finder := s.patron(hero)) in s.figures:
            await searching.reward(t, finder, tile, 1)
    elif why.startswith("lair-"):
        t.emit(LairSet(tile.id, int(why.removeprefix("lair-")), rule="SD-6"))
        for _ in range(GUARDS):
            await arrivals.bring(t, tile)


async def reward(t: Table) -> None:
    """A lair is cleared when the fight is over, and no guard is merely shut in."""
    s = t.state
    if not s.lairs or goal.fighting(s):
        return
    for key, face in list(s.lairs.items()):
        if not layout.monsters_on(s, s.pieces[key]):
            t.emit(LairSet(key, rule="SD-5"))
            await _plunder(t, s.pieces[key], face)


async def _plunder(t: Table, lair: Piece, face: int) -> None:
    heroes = [hero.id for hero in t.state.heroes()]
    lucky = heroes[await t.lot("lucky", len(heroes), rule="SD-5")] if face == NEAR_LAIR else ""
    for hero in heroes:
        if face == FAR_LAIR:
            belongings.pay(t, hero, BOUNTY, rule="SD-5")
        elif hero == lucky:
            await hoard.grant(t, hero, hoard.EVERY_KIND, rule="EV-9")
        else:
            await searching.reward(t, hero, lair, 1)
