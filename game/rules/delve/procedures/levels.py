"""RQ-49..53: down the stairs, back to the surface, and what the quest pays."""

from dataclasses import replace
from typing import Literal

from game.board.facts import Moved
from game.board.grid import Square, bounds
from game.board.state import Piece
from game.board.ways import ways
from game.content.effects import Effect
from game.content.quests import Prize
from game.engine.prompt import Option
from game.rules.delve import goal, layout
from game.rules.delve.choices import Act
from game.rules.delve.decks import printed
from game.rules.delve.facts import Gained, Lost, Marked, SpellsChanged
from game.rules.delve.level_facts import LevelBegan, LevelForgotten, Unentered
from game.rules.delve.procedures import arrivals, belongings, harm, setup, shopping
from game.rules.delve.procedures.table import Table

Outcome = Literal["won", "given-up"]
HEALS, REFRESHES, SHOPS = "abc", "acd", "a"  # Which letters of `Options.between` do each (RQ-52).
STRAIGHT_OUT, RETRACED = "a", "c"  # Of `Options.resurface`. The other draws each level afresh (RQ-53).
WHOLE = Effect(heal=99, mind=99)


def mark_goal(t: Table) -> None:
    s = t.state
    if s.heroes() and not (s.outcome or s.brief.retraced or s.marked("reached")) and goal.met(s):
        t.emit(Marked("reached", rule="RQ-61"))


async def take_exit(t: Table, _: str, act: Act) -> None:
    """An act with a target is by an exit that leads straight to the surface (SD-6)."""
    brief = t.state.brief
    if act.verb == "leave" and goal.goes_deeper(t.state):
        await _descend(t)
        return
    outcome = "given-up" if act.verb == "give-up" else brief.homeward or "won"
    if outcome == "given-up":
        _hand_back(t, "RQ-50")
    if brief.level > 1 and t.options.resurface != STRAIGHT_OUT and not act.target:
        await _ascend(t, outcome)
    else:
        await finish(t, outcome)


async def _descend(t: Table) -> None:
    s, stairs = t.state, layout.stairs(t.state)
    assert stairs
    t.emit(LevelBegan(replace(s.brief, level=s.brief.level + 1), rule="RQ-51"))
    await setup.lay_level(t, stairs.squares[0].cell, _bring_party)
    await _rest(t)


async def _ascend(t: Table, outcome: Outcome) -> None:
    s, retraced = t.state, t.options.resurface == RETRACED
    stairs = layout.stairs(s) if s.brief.homeward else None
    left, top, _, _ = bounds(square.cell for square in (stairs.squares if stairs else layout.doorway(s)))
    brief = replace(s.brief, level=s.brief.level - 1, clear=False, homeward=outcome, retraced=retraced)
    t.emit(LevelBegan(brief, rule="RQ-53"))
    if retraced:
        await _retrace(t)
    else:
        t.emit(LevelForgotten(brief.level, rule="RQ-53"))
        await setup.lay_level(t, (left, top), _bring_party)
    await _rest(t)


async def _retrace(t: Table) -> None:
    s, stairs = t.state, layout.stairs(t.state)
    assert stairs
    setup.shuffle_decks(t)
    room = ways(s).floor[stairs.squares[0]]
    near = [square for square in layout.free(s, ways(s).spread(stairs.squares)) if square in room.squares]
    _bring_party(t, near + [stairs.squares[0]] * len(s.party()))
    for tile in layout.tiles(s):
        if tile.hidden or tile.card:
            t.emit(Unentered(tile.id, "chamber" if tile.hidden else "retraced", rule="RQ-53"))
    for layer in t.layers:
        await layer.level_begins(t)


async def enter(t: Table, hero: str, tile: Piece) -> None:
    why = t.state.unentered[tile.id]
    t.emit(Unentered(tile.id))
    if why == "retraced":
        deck = t.cards.rooms if tile.kind == "room" else t.cards.passages
        await arrivals.roll_for(t, tile, deck[printed(tile.card)], again=True)
    for layer in t.layers:
        await layer.entered(t, hero, tile, why)


def re_enter(t: Table) -> None:
    """SD-6: out by one way and in again by the entrance."""
    s, doorway = t.state, layout.doorway(t.state)
    _bring_party(t, layout.free(s, ways(s).spread(doorway)) + [doorway[0]] * len(s.party()), "SD-6")


def _bring_party(t: Table, squares: list[Square], rule: str = "RQ-51") -> None:
    s = t.state
    heroes_first = sorted(s.party(), key=lambda member: bool(s.kits[member.id].employer))
    for member, square in zip(heroes_first, squares, strict=False):
        t.emit(Moved(member.id, (square,), how="stairs", rule=rule))
        t.lapse(member.id, "free")


async def _rest(t: Table) -> None:
    option = t.options.between
    for member in t.state.party():
        kit = t.state.kits[member.id]
        if option in HEALS:
            await harm.heal(t, member.id, WHOLE, "", rule="RQ-52")
        if option in REFRESHES and kit.spells != kit.book:
            t.emit(SpellsChanged(member.id, kit.book, kit.book, "regained", rule="RQ-52"))
    if option in SHOPS:
        await shopping.visit(t, "RQ-52")


def _hand_back(t: Table, rule: str) -> None:
    s = t.state
    for objective in s.objectives.values():
        holder = next((hero for hero in s.heroes() if objective.thing in s.kits[hero.id].items), None)
        if objective.kind == "item" and holder and s.marked("claimed", objective.id):
            t.emit(Lost(holder.id, objective.thing, "returned", rule=rule))


async def finish(t: Table, outcome: Outcome) -> None:
    """The survivors are outside."""
    s = t.state
    for layer in t.layers:
        await layer.leaving(t, outcome)
    if not s.heroes():
        return
    if outcome == "won":
        await _reward(t)
    else:
        _hand_back(t, "RQ-50")
    await _pay_bounties(t)
    t.end(outcome)


async def _reward(t: Table) -> None:
    if t.quest.hand_back:
        _hand_back(t, "RQ-Q2")
    for hero in t.state.heroes():
        belongings.pay(t, hero.id, t.state.brief.reward, rule="RQ-61")
        if t.quest.prizes:
            prizes = (Option(f"prize:{n}", prize) for n, prize in enumerate(t.quest.prizes, 1))
            await _award(t, hero.id, await t.ask("prize", hero.id, prizes))


async def _pay_bounties(t: Table) -> None:
    s = t.state
    earned = {hero.id: s.kits[hero.id].heads * s.brief.bounty for hero in s.heroes()}
    total = sum(earned.values())
    even = belongings.shares(total, list(earned))
    if even != earned:
        own_or_even = (Option("own", earned), Option("split", even))
        earned = await t.ask("bounty", s.heroes()[0].id, own_or_even, str(total))
    for key, gold in earned.items():
        belongings.pay(t, key, gold, rule="RQ-Q5")


async def _award(t: Table, hero: str, prize: Prize) -> None:
    belongings.pay(t, hero, prize.gold, rule="RQ-61")
    items = list(prize.items)
    if prize.table:
        items += [prize.table[await t.d6("prize", hero, rule="RQ-Q3") - 1] for _ in range(prize.rolls)]
    for item in items:
        t.emit(Gained(hero, item, rule="RQ-61"))
