"""The corrections of a Delve. docs/corrections.md says what each allows."""

from dataclasses import replace
from typing import Any

from game.board.editing import Thing, find, motion
from game.board.facts import BodyChanged, Died, PropRemoved
from game.board.grid import Square
from game.board.state import Door, Figure, Piece, Prop
from game.engine.edits import Edit
from game.engine.errors import IllegalEdit, unknown
from game.rules import corrections as shared
from game.rules.corrections import BY_HAND, NO_CHANGE, Corrected, called, figure_of, listed
from game.rules.delve.corrections import moving, swapping
from game.rules.delve.corrections.facts import Reequipped
from game.rules.delve.corrections.plan import Plan
from game.rules.delve.facts import Marked, Poisoned
from game.rules.delve.procedures import arrivals, belongings, hands, harm, levels, magic
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import MONSTERS, Delve, Kit

ONE_LEVEL = "only the level that the party is on can be corrected"


def is_fixture(prop: Prop) -> bool:
    """Whether the quest cannot do without it."""
    return prop.kind in ("stairs", "entrance", "item") or bool(prop.leads)


def own_kit(s: Delve, key: str) -> Kit | None:
    """A hero's. Mercenaries carry nothing (HQ-25)."""
    return kit if (kit := s.kits.get(key)) and not kit.employer else None


def _at_hand(s: Delve, key: str) -> Thing:
    thing = find(s, key)
    square = thing.square if isinstance(thing, Figure | Door) else thing.squares[0]
    if square.level != s.brief.level:
        raise IllegalEdit(ONE_LEVEL)
    return thing


class _Correction(shared.Correction):
    async def run(self, t: Any) -> None:
        await super().run(t)
        magic.check_courage(t)
        if not t.fights:  # There is no monsters' turn to bring them in.
            arrivals.admit_waiting(t)
        levels.mark_goal(t)


class Move(_Correction, shared.Move):
    async def correct(self, t: Table) -> None:
        if self.levels:
            raise IllegalEdit(ONE_LEVEL)
        plan, things = Plan(t.state), [_at_hand(t.state, key) for key in dict.fromkeys(self.ids)]
        how, in_place = motion(things, self.dx, self.dy, self.turns), not (self.dx or self.dy)
        moving.move(plan, things, how, self.side, in_place=in_place)
        if not (facts := plan.facts()):
            held = not in_place and any(isinstance(thing, Piece) for thing in things)
            raise IllegalEdit("a passage must meet the end of another, as it does now" if held else NO_CHANGE)
        record = self.record([plan.tiles.get(thing.id) or plan.things[thing.id] for thing in things])
        for fact in (record, *facts):
            t.emit(fact)


class Swap(_Correction, shared.Swap):
    async def correct(self, t: Table) -> None:
        s, thing = t.state, _at_hand(t.state, self.id)
        if isinstance(thing, Piece) and thing.card:
            name, facts = swapping.swap_tile(s, t.cards, thing, self.card)
        elif isinstance(thing, Prop):
            name, facts = swapping.swap_furniture(s, t.cards, thing, self.card)
        elif isinstance(thing, Door):
            if self.card not in ("door", "secret-door"):
                raise IllegalEdit('a door can be swapped only for a "door" or a "secret-door"')
            plan = Plan(s)
            plan.things[thing.id] = replace(thing, secret=self.card == "secret-door")
            name, facts = "secret door" if self.card == "secret-door" else "plain door", plan.facts()
        else:
            raise IllegalEdit("only rooms, passages, doors and furniture can be swapped")
        if not facts:
            raise IllegalEdit(NO_CHANGE)
        for fact in (Corrected("swapped", called(thing), f"the {name}"), *facts):
            t.emit(fact)


class Change(_Correction, shared.Change):
    async def correct(self, t: Table) -> None:
        s, figure, kit = t.state, figure_of(t.state, self.id), own_kit(t.state, self.id)
        if self.gold is not None and not kit:
            raise IllegalEdit("only heroes carry gold")
        body = self.rescore(t, figure, kit.gold if kit else 0)
        if kit and self.gold is not None:
            belongings.pay(t, self.id, self.gold - kit.gold, rule=BY_HAND)
        figure = s.figures[self.id]
        if not body:  # No potion is offered: the table has already said that he died.
            t.emit(BodyChanged(self.id, 0, -figure.body, rule=BY_HAND))
            harm.die(t, s.figures[self.id], "")
        elif kit and kit.poison > figure.max_body - body:
            t.emit(Poisoned(self.id, figure.max_body - body, rule=BY_HAND))


class ChangeItem(_Correction, shared.ChangeItem):
    async def correct(self, t: Table) -> None:
        hero, kit = figure_of(t.state, self.id), own_kit(t.state, self.id)
        if not kit:
            raise IllegalEdit("only heroes carry items and spells")
        if not (entry := t.cards.items.get(self.item) or t.cards.spells.get(self.item)):
            raise IllegalEdit(unknown("item", self.item, [*t.cards.items, *t.cards.spells]))
        items, spells = list(kit.items), list(kit.spells)
        held = items if self.item in t.cards.items else spells
        if self.count < 0 and self.item not in held:
            raise IllegalEdit(f"{hero.name} has no {entry.name}")
        if self.count > 0 and held is spells and self.item in held:
            raise IllegalEdit(f"{hero.name} has {entry.name} already")
        if self.count > 0:
            held.append(self.item)
        else:
            held.remove(self.item)
        name = f"the {entry.name} spell" if held is spells else f"the {entry.name}"
        t.emit(self.record(hero, name))
        t.emit(Reequipped(hero.id, tuple(items), tuple(spells), rule=BY_HAND))
        self._keep_quest_item(t, hero, entry.name)

    def _keep_quest_item(self, t: Table, hero: Figure, name: str) -> None:
        """Given, it counts as found. Taken away, it lies at his feet, so the quest can still be won."""
        s = t.state
        wanted = [o.id for o in s.objectives.values() if o.kind == "item" and o.thing == self.item]
        unfound = [objective for objective in wanted if not s.marked("claimed", objective)]
        lying = next((prop for prop in s.props.values() if prop.item == self.item), None)
        held = any(self.item in s.kits[other.id].items for other in s.heroes())
        if self.count > 0 and lying:
            t.emit(PropRemoved(lying.id, lying.name, rule=BY_HAND))
        elif self.count > 0 and unfound:
            t.emit(Marked("claimed", unfound[0], rule=BY_HAND))
        elif wanted != unfound and not (held or lying):
            t.place("item", name, (hero.square,), item=self.item, rule="HQ-12")


class AddFigure(_Correction, shared.AddFigure):
    async def correct(self, t: Table) -> None:
        if self.kind not in t.cards.monsters:
            raise IllegalEdit(unknown("monster", self.kind, t.cards.monsters))
        if self.level != (level := t.state.brief.level):
            raise IllegalEdit(ONE_LEVEL)
        plan = Plan(t.state)
        key, name = arrivals.christen(t.state, self.kind, t.cards.monsters[self.kind].name)
        stand_in = Figure(key, self.kind, name, MONSTERS, "", Square(level, 0, self.x, self.y), 1, 1)
        moving.set_down(plan, stand_in)
        plan.facts()  # Only for its refusals: the monster comes by the rules' own fact.
        square = Square(level, plan.tiles[plan.on[key]].layer, self.x, self.y)
        t.emit(Corrected("added", name, to=square))
        arrivals.appear(t, self.kind, "", square, BY_HAND)


class Delete(_Correction, shared.Delete):
    async def correct(self, t: Table) -> None:
        s, things = t.state, [_at_hand(t.state, key) for key in dict.fromkeys(self.ids)]
        t.emit(Corrected("removed", listed(things)))
        for thing in things:
            if isinstance(thing, Figure) and thing.id in s.kits:
                raise IllegalEdit(f"a hero cannot be removed: give {thing.name} 0 Body if he has died")
            if isinstance(thing, Figure):
                t.emit(Died(thing.id, rule=BY_HAND))
                hands.give_back(t, thing)
                arrivals.release_card(t, s.profiles[thing.id].group)
            elif not isinstance(thing, Prop):
                raise IllegalEdit(f"{called(thing)} holds the dungeon together: move it, swap it or undo")
            elif is_fixture(thing):
                raise IllegalEdit(f"the quest needs {called(thing)}")
            else:
                t.emit(PropRemoved(thing.id, thing.name, rule=BY_HAND))


EDITS: dict[str, type[Edit]] = {
    "move": Move,
    "swap": Swap,
    "change": Change,
    "item": ChangeItem,
    "figure": AddFigure,
    "delete": Delete,
}
