"""SD-2..3 and SD-7: the search, and the exploration step in which it is made."""

from dataclasses import replace

from game.board.ways import ways
from game.rules.delve import dice, layout, names
from game.rules.delve.choices import Act
from game.rules.delve.perils import routes
from game.rules.delve.perils.facts import Attempted
from game.rules.delve.perils.state import Sought
from game.rules.delve.procedures import pace, passages, searching, wounds
from game.rules.delve.procedures.table import Table
from game.rules.delve.secrets import choices, doors, short_cuts
from game.rules.delve.secrets.facts import Declared, SearchesReset, SoughtIn


async def declare(t: Table, hero: str, _: Act) -> None:
    pace.take_action(t, hero)
    t.emit(Declared(hero, choices.section(t.state, t.cards, t.state.figures[hero]), rule="SD-2"))
    pace.end_turn(t, hero)


async def last_resort(t: Table, hero: str, _: Act) -> None:
    """With events alone: the base game's search, whose door is a short cut."""
    if await searching.find_secret_door(t, hero):
        await _found(t, hero, short_cut=True)


async def explore(t: Table) -> None:
    s = t.state
    for hero, section in list(s.seekers.items()):
        t.emit(Declared(hero, rule="SD-2"))
        if hero in s.figures and not t.over() and _undisturbed(t, hero, section):
            await _search(t, hero, section)
    for prop in choices.untyped(s):
        if s.heroes() and (bearer := routes.lantern(s)).square in routes.beside(s, prop):
            await doors.reveal(t, bearer.id, prop)
    _reset(t)


def _undisturbed(t: Table, key: str, section: str) -> bool:
    s, hero = t.state, t.state.figures[key]
    attacked = choices.disturbed(s, t.cards, hero)
    there = choices.section(s, t.cards, hero) == section
    return there and not (attacked or choices.used_up(s, section, key) or dice.helpless(t.cards, hero))


async def _search(t: Table, hero: str, section: str) -> None:
    s = t.state
    total = await t.d6("seek", hero, rule="SD-3") + dice.secrets(s, t.cards, s.figures[hero])
    found, before = total >= choices.FINDS_ON, s.sought.get(section, Sought())
    t.emit(Attempted(hero, "seek", total, choices.FINDS_ON, found, rule="SD-3"))
    t.emit(SoughtIn(section, replace(before, heroes=(*before.heroes, hero), found=found), rule="SD-2"))
    if found:
        await _found(t, hero, short_cut=searching.spend_key(t, hero))
    elif total == 1:
        for figure in [f for f in s.figures.values() if choices.section(s, t.cards, f) == section]:
            await wounds.roll(t, figure.id, "Ld6", "", "rockfall", rule="SD-3")


async def _found(t: Table, hero: str, *, short_cut: bool) -> None:
    s, tile = t.state, layout.tile_of(t.state, t.state.figures[hero])
    if routes.sunk(s, t.cards, hero):
        await short_cuts.from_pit(t, hero)
    elif not (edge := await passages.choose_edge(t, hero, tile, secret=True)):
        return
    elif short_cut:
        await doors.beyond(t, hero, edge, doors.SHORT_CUT)
    else:
        prop = t.place("secret-door", names.of_kind("secret-door"), (edge.square,), edge.side, rule="SD-3")
        lantern = routes.lantern(s).square
        if lantern in tile.squares or lantern not in ways(s).distances(edge.square):
            await doors.reveal(t, hero, s.props[prop])


def _reset(t: Table) -> None:
    """Those who are stuck, and have searched all that they can, may begin again."""
    s = t.state
    if not s.sought:
        return
    for hero in s.heroes():
        if routes.sunk(s, t.cards, hero.id):
            sections, searchers = [choices.section(s, t.cards, hero)], [hero]
        elif routes.lack(s, hero):
            sections, steps = [tile.id for tile in choices.reachable(s, hero)], ways(s).distances(hero.square)
            searchers = [h for h in s.heroes() if h.square in steps and not routes.holding(s, t.cards, h.id)]
        else:
            continue
        spent = [choices.used_up(s, section, searcher.id) for section in sections for searcher in searchers]
        if spent and all(spent):
            t.emit(SearchesReset(tuple(sections), rule="SD-7"))
