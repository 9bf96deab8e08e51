"""Where secret doors plug in, and the rules that they share with events."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from game.board.state import Piece
from game.rules.delve import names
from game.rules.delve.choices import Act, Choices
from game.rules.delve.options import event_table
from game.rules.delve.perils import routes
from game.rules.delve.perils.facts import PerilsSet
from game.rules.delve.perils.state import DEEPEST, Perils
from game.rules.delve.procedures import levels, passages
from game.rules.delve.procedures.table import Deed, Layer, Table
from game.rules.delve.secrets import choices, doors, search


async def _re_enter(t: Table, hero: str, act: Act) -> None:
    levels.re_enter(t)


class Bridge(Layer):
    """With either layer: the dungeon level, and the exits that they may show."""

    deeds: ClassVar[Mapping[str, Deed]] = {"re-enter": _re_enter}

    def acts(self, t: Table, situation: Choices) -> Iterable[Act]:
        return choices.exits(situation)

    def allows(self, t: Table, act: Act) -> bool:
        return not (act.verb in ("leave", "give-up") and routes.anyone_held(t.state, t.cards))

    async def level_begins(self, t: Table) -> None:
        options, brief = t.options, t.state.brief
        level = min(DEEPEST, (options.dungeon_level or t.quest.dungeon_level) + brief.level - 1)
        last = brief.level == brief.levels and not brief.homeward
        perils = Perils(
            events=options.events,
            secret_doors=options.secret_doors,
            level=level,
            wounds=options.wounds,
            stairs_exit=not (last and options.secret_doors and options.hidden_exit),
            table=event_table(options, t.cards, level) if options.events else "",
            rich=options.rich_depths,
        )
        t.emit(PerilsSet(perils, rule="EV-2"))


class LastResort(Layer):
    """SD-7, for a game with events alone."""

    deeds: ClassVar[Mapping[str, Deed]] = {"seek": search.last_resort}

    def acts(self, t: Table, situation: Choices) -> Iterable[Act]:
        return () if choices.bars_seeking(situation) else (Act("seek"),)


class SecretDoors(LastResort):
    deeds: ClassVar[Mapping[str, Deed]] = {"seek": search.declare}
    secret_rooms = False

    def allows(self, t: Table, act: Act) -> bool:
        return act.verb != "secret"

    async def entered(self, t: Table, hero: str, tile: Piece, why: str) -> None:
        await doors.enter(t, hero, tile, why)

    async def room_opened(self, t: Table, hero: str, room: Piece) -> None:
        s, entry = t.state, t.state.sites[room.id].entry
        onward = any(door.beyond == entry and s.marked("far-door", door.id) for door in s.doors.values())
        if onward and (edge := doors.far_wall(t, room)):
            passages.clear_doorway(t, edge.square)
            t.place("far-door", names.of_kind("far-door"), (edge.square,), edge.side, rule="SD-5")

    async def acted(self, t: Table, hero: str) -> None:
        await doors.reward(t)

    async def round_ends(self, t: Table) -> None:
        await search.explore(t)
