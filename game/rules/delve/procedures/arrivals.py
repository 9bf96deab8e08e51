"""RQ-9, RQ-18, RQ-38..39 and RQ-54: which monsters come, and where they stand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from game.board.grid import Square
from game.board.state import Figure, Piece
from game.board.ways import FAR, floor, ways
from game.content.schema import Tile
from game.engine import piles
from game.engine.facts import PutUnder, Shuffled
from game.rules.delve import goal, layout
from game.rules.delve.facts import Appeared, GroupGone, GroupOut, NothingCame, Waited, Waits
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import MONSTER_DECK, MONSTERS, Delve, Objective, Profile, Waiting


async def roll_for(
    t: Table, piece: Piece, tile: Tile, near: str | None = None, *, again: bool = False
) -> None:
    """`again` is for a tile that the party has been through before, which gets only the heroes' rolls."""
    cards, threshold = tile.monster_roll
    if again:
        cards = 0
    if threshold:
        rolls = [await t.d6("monsters", hero.id, rule="RQ-54") for hero in t.state.heroes()]
        cards += sum(roll >= threshold for roll in rolls)
    for _ in range(cards):
        await bring(t, piece, near)


async def bring(t: Table, piece: Piece, near: str | None = None) -> None:
    """One card's monsters."""
    kinds, group = await draw_card(t)
    for kind in kinds:
        arrive(t, kind, group, piece, start(t.state, piece, near), rule="RQ-18")


async def draw_card(t: Table) -> tuple[tuple[str, ...], str]:
    """The monsters of the next card that can be used, and their group."""

    def usable(card: str) -> bool:
        return t.options.shortage == "wait" or has_figures(t, t.cards.monster_cards[card].monsters)

    if not any(map(usable, piles.possible(t.state, MONSTER_DECK))):
        t.emit(NothingCame(rule="RQ-39"))
        return (), ""
    while not usable(card := await t.draw(MONSTER_DECK, rule="RQ-9")):
        t.emit(Shuffled(MONSTER_DECK, (card,), rule="RQ-38"))
    return t.cards.monster_cards[card].monsters, hold_card(t, card)


async def spawn(t: Table) -> None:
    """RQ-Q1: once a round, each boss that brings other monsters rolls for one."""
    s = t.state
    for objective, boss in goal.spawners(s):
        square = boss.square
        if objective.source:
            source = next((prop for prop in layout.props(s) if prop.kind == objective.source), None)
            if not (source and layout.heroes_on(s, floor(s)[source.squares[0]])):
                continue
            square = source.squares[0]
        face = await t.d6("spawn", boss.id, rule="RQ-Q1")
        beset(t, filter(None, objective.spawns[face - 1 : face]), "", square, rule="RQ-Q1")


def beset(t: Table, kinds: Iterable[str], group: str, square: Square, *, rule: str) -> list[Figure]:
    """Those that find a figure and a place, as near a square as they can stand."""
    s = t.state
    come = (
        arrive(t, kind, group, floor(s)[square], layout.nearest_free(s, square), rule=rule) for kind in kinds
    )
    return list(filter(None, come))


def hold_card(t: Table, card: str) -> str:
    group = f"group-{t.state.serial + 1}"
    t.emit(GroupOut(group, card, rule="RQ-9"))
    return group


def release_card(t: Table, group: str) -> None:
    """A card goes under the deck when the last of its monsters has died."""
    s = t.state
    alive = [
        *(s.profiles[monster.id].group for monster in s.monsters()),
        *(s.profiles[fugitive].group for fugitive in s.fugitives),
        *(w.group for w in s.waiting.values()),
    ]
    if group in s.groups and group not in alive:
        t.emit(PutUnder(MONSTER_DECK, s.groups[group], rule="RQ-9"))
        t.emit(GroupGone(group, rule="RQ-9"))


def has_figures(t: Table, kinds: Iterable[str]) -> bool:
    """RQ-38: whether the box has enough miniatures left for them."""
    s, monsters = t.state, t.cards.monsters
    needed = Counter(monsters[kind].figure or kind for kind in kinds)
    out = (*s.monsters(), *(s.gone[fugitive] for fugitive in s.fugitives))
    used = Counter(monsters[m.kind].figure or m.kind for m in out if not (m.boss or s.profiles[m.id].stray))
    return all(used[figure] + count <= monsters[figure].figures for figure, count in needed.items())


def arrive(
    t: Table, kind: str, group: str, piece: Piece, square: Square | None, *, rule: str
) -> Figure | None:
    has_figure = has_figures(t, [kind])
    if has_figure and square:
        return appear(t, kind, group, square, rule)
    if has_figure or t.options.shortage == "wait":
        t.emit(Waits(Waiting(f"waiting-{t.state.serial + 1}", kind, piece.id, group), rule="RQ-39"))
    else:
        t.emit(NothingCame(rule="RQ-39"))
    return None


def admit_waiting(t: Table) -> None:
    s = t.state
    for waiting in list(s.waiting.values()):
        square = layout.nearest_free(s, s.sites[waiting.piece].entry)
        if square and has_figures(t, [waiting.monster]):
            t.emit(Waited(waiting.id, rule="RQ-39"))
            appear(t, waiting.monster, waiting.group, square, "RQ-39")


def place_boss(t: Table, piece: Piece, boss: Objective) -> None:
    square = start(t.state, piece, None) or t.state.sites[piece.id].entry
    figure, profile = _muster(t, boss.thing, boss.group, square)
    figure = replace(figure, name=boss.name, body=boss.body, max_body=boss.body, boss=True)
    profile = replace(profile, loot=boss.loot, objective=boss.id)
    t.emit(Appeared(figure, profile, rule="RQ-8"))


def christen(s: Delve, kind: str, name: str, *, numbered: bool = True) -> tuple[str, str]:
    """An id and a name that tell a figure from the others of its kind."""
    number = 1 + sum(
        figure.kind == kind for table in (s.figures, s.fallen, s.gone) for figure in table.values()
    )
    key = f"{kind}-{number}" if numbered or number > 1 else kind
    while key in s.profiles:  # A pack may have both `orc` and `orc-2`.
        key += "x"
    return key, f"{name} {number}" if number > 1 else name


def _muster(t: Table, kind: str, group: str, square: Square) -> tuple[Figure, Profile]:
    m = t.cards.monsters[kind]
    key, name = christen(t.state, kind, m.name)
    profile = Profile(m.move, m.attack, m.defend, m.mind, m.mind, "black", m.shoots, m.undead, group)
    if m.caster and t.cards.chaos_spells:
        profile = replace(profile, caster=True)
    return Figure(key, kind, name, MONSTERS, "rules", square, m.body, m.body), profile


def appear(t: Table, kind: str, group: str, square: Square, rule: str, *, stray: bool = False) -> Figure:
    figure, profile = _muster(t, kind, group, square)
    t.emit(Appeared(figure, replace(profile, stray=True) if stray else profile, rule=rule))
    return figure


def start(s: Delve, piece: Piece, near: str | None) -> Square | None:
    """The free square furthest from the party or, first, nearest a kind of prop.

    A room's stairs and door squares are taken last (RQ-17).
    """
    kept_clear = {*ways(s).props, *(square for square, _ in layout.openings(s))}
    steps = ways(s).spread(hero.square for hero in s.party())
    lair = [square for prop in layout.props_on(s, piece) if prop.kind == near for square in prop.squares]

    def rank(square: Square) -> tuple[bool, int, int]:
        to_lair = min((layout.apart(square.cell, at.cell) for at in lair), default=0)
        return piece.kind == "room" and square in kept_clear, to_lair, -steps.get(square, FAR)

    return min(layout.free(s, piece.squares), key=rank, default=None)
