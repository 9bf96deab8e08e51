"""HQ-4..5 and RQ-49: which command comes next, and the hero's choice of action."""

from game.board.facts import PropRemoved
from game.board.state import Joint, Piece
from game.engine.driver import Command
from game.engine.prompt import Option
from game.rules.delve import dice, goal, guide, layout
from game.rules.delve.chaos_facts import HandChanged
from game.rules.delve.choices import Act, Acts, Choices, as_options
from game.rules.delve.facts import Gained, PhaseBegan, TurnBegan
from game.rules.delve.level_facts import Unentered
from game.rules.delve.perils import routes
from game.rules.delve.procedures import (
    arrivals,
    belongings,
    combat,
    hands,
    hunt,
    levels,
    magic,
    map_only,
    movement,
    pace,
    passages,
    rooms,
    searching,
    setup,
    shopping,
)
from game.rules.delve.procedures.table import Deed, Table
from game.rules.delve.state import BETWEEN, HEROES, SHOP, Delve


def next_command(t: Table) -> Command | None:
    s = t.state
    if s.outcome:
        return None
    if not s.kits:
        return setup.set_up(t)
    if not s.heroes():
        return _nobody_inside(t)
    if s.turn.phase == SHOP:
        return shopping.deal(t)
    if caster := _undealt(s):
        return hands.deal(t, caster)
    if entered := _entered(s):
        return levels.enter(t, *entered)
    if reached := _reached_end(s):
        return passages.explore(t, *reached)
    if not t.fights:
        return _party_acts(t, s.turn.actor) if s.turn.actor else map_only.lead(t)
    if s.turn.actor:
        return (pace.roll_to_move if s.turn.unrolled else _hero_acts)(t, s.turn.actor)
    if figure := _next_up(s):
        return pace.begin_hero_turn(t, figure) if s.turn.phase == HEROES else _monster_acts(t, figure)
    return _next_phase(t)


async def skip(t: Table) -> None:
    s = t.state
    if caster := _undealt(s):
        t.emit(HandChanged(caster, 0, "dealt"))
    elif entered := _entered(s):
        t.emit(Unentered(entered[1].id))
    elif reached := _reached_end(s):
        passages.close_ends(t, [reached[1]])
    elif figure := s.turn.actor or _next_up(s):
        if not s.turn.actor:
            t.emit(TurnBegan(figure))
        pace.end_turn(t, figure)
    else:
        _begin_round(t)


def _undealt(s: Delve) -> str | None:
    return next((caster for caster in s.undealt if caster in s.figures), None)


def _entered(s: Delve) -> tuple[str, Piece] | None:
    if not s.unentered:
        return None
    tiles = ((member.id, layout.tile_of(s, member)) for member in s.party())
    return next(((member, tile) for member, tile in tiles if tile.id in s.unentered), None)


def _reached_end(s: Delve) -> tuple[str, Joint] | None:
    ends = layout.open_ends(s)
    there = (hero for hero in s.party() if hero.square in ends and hero.square not in routes.doomed(s))
    return next(((hero.id, ends[hero.square]) for hero in there), None)


def _next_up(s: Delve) -> str | None:
    return next((figure for figure in s.turn.queue if figure in s.figures), None)


async def _next_phase(t: Table) -> None:
    s = t.state
    turncoats = [member for member in s.party() if dice.turncoat(t.cards, member)]
    if s.turn.phase == HEROES and (turncoats or goal.in_play(s)):
        arrivals.admit_waiting(t)
        order = tuple(figure.id for figure in (*s.monsters(), *turncoats))
        t.emit(PhaseBegan(s.turn.round, "monsters", order, rule="HQ-4"))
        return
    if s.turn.round and s.turn.phase != BETWEEN:
        await arrivals.spawn(t)
        for layer in t.layers:
            await layer.round_ends(t)
            if not t.playing():
                return
        for figure in [figure.id for figure in s.figures.values() if figure.conditions]:
            t.lapse(figure, "round")
    _begin_round(t)
    for layer in t.layers:
        if t.playing():
            await layer.round_begins(t)


def _begin_round(t: Table) -> None:
    s = t.state
    order = tuple(key for key in s.roster() if key in s.figures)
    t.emit(PhaseBegan(s.turn.round + 1, "heroes", order, rule="HQ-4"))


async def _monster_acts(t: Table, monster: str) -> None:
    await hunt.activate(t, monster)
    magic.check_courage(t)


async def _hero_acts(t: Table, hero: str) -> None:
    s = t.state
    choices = Choices(s, t.cards)
    options = choices.options() + as_options(act for layer in t.layers for act in layer.acts(t, choices))
    for layer in t.layers:
        options = [o for o in options if o.id in ("advance", "end") or layer.allows(t, o.value)]
    act: Act = await t.ask("turn", hero, options)
    if act.verb == "advance":
        act = guide.press_on(s, t.cards, Acts(sorted(options)))
    deeds = next((layer.deeds for layer in t.layers if act.verb in layer.deeds), ACTIONS)
    await deeds[act.verb](t, hero, act)
    for layer in t.layers:
        if t.playing():
            await layer.acted(t, hero)
    magic.check_courage(t)
    levels.mark_goal(t)


async def _party_acts(t: Table, leader: str) -> None:
    await map_only.party_acts(t, leader, ACTIONS)
    levels.mark_goal(t)


async def _pass(t: Table, hero: str, _: Act) -> None:
    pace.end_turn(t, hero)


async def _take(t: Table, hero: str, act: Act) -> None:
    prop = t.state.props[act.target]
    t.emit(PropRemoved(prop.id, prop.name, rule="HQ-8"))
    t.emit(Gained(hero, prop.item, rule="HQ-8"))


async def _give(t: Table, hero: str, act: Act) -> None:
    belongings.hand_over(t, hero, act.target, act.using)


async def _pay(t: Table, hero: str, act: Act) -> None:
    purse = t.state.kits[hero].gold
    sums = {gold for gold in (5, 25, 100, purse // 2, purse) if 0 < gold <= purse}
    gold: int = await t.ask("gold", hero, (Option(str(gold), gold) for gold in sums), act.target)
    belongings.pay(t, hero, -gold, rule="HQ-8")
    belongings.pay(t, act.target, gold, rule="HQ-8")


async def _nobody_inside(t: Table) -> None:
    """The quest is lost only if no hero got out alive, as an optional rule may let one do alone."""
    t.end("given-up" if any(key in t.state.kits for key in t.state.gone) else "lost")


ACTIONS: dict[str, Deed] = {
    "attack": combat.hero_attack,
    "cast": magic.cast,
    "check": searching.check,
    "disarm": searching.disarm,
    "drink": magic.drink,
    "end": _pass,
    "give": _give,
    "give-up": levels.take_exit,
    "leave": levels.take_exit,
    "move": lambda t, hero, act: movement.walk(t, hero, act.path),
    "open": lambda t, hero, act: rooms.open_door(t, hero, act.target),
    "pay": _pay,
    "search": searching.search,
    "secret": searching.seek_secret_door,
    "spring": searching.disarm,
    "take": _take,
    "throw": combat.hero_attack,
}
