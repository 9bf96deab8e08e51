"""Where events plug in."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from game.board.state import Piece
from game.engine.prompt import Option
from game.rules.delve import dice, layout
from game.rules.delve.choices import Act, Choices
from game.rules.delve.events import choices, deck, deeds, draws, escape, hazards, watch
from game.rules.delve.events.facts import Channelled, Outfitted
from game.rules.delve.facts import Gained, Lost, Marked, SpellsChanged
from game.rules.delve.perils import routes
from game.rules.delve.perils.facts import Stocked
from game.rules.delve.procedures.table import Deed, Layer, Table
from game.rules.delve.state import HEROES, PASSAGE_DECK

WHILE_BOUND = ("drink", "escape", "free", "try")
CHANNEL_DICE = 3  # EV-3: if they come to no more than the round's power, its first spell is kept.


class Events(Layer):
    deeds: ClassVar[Mapping[str, Deed]] = {
        "descend": deeds.descend,
        "dig": deeds.dig,
        "escape": deeds.bolt,
        "force": deeds.force,
        "free": deeds.free,
        "pick": deeds.pick,
        "try": deeds.attempt,
        "unbar": deeds.unbar,
    }

    def acts(self, t: Table, situation: Choices) -> Iterable[Act]:
        return choices.acts(situation)

    def allows(self, t: Table, act: Act) -> bool:
        s = t.state
        if act.verb == "move" or not (s.obstacles or s.holds):
            return True
        if door := s.doors.get(act.target):
            barred = act.verb == "open" and routes.barrier_at(s, door.square, door.side)
            if barred or door.square in routes.doomed(s):
                return False
        held = dice.conditions(t.cards, s.figures[s.turn.actor])
        if any(each.bound for each in held):
            return act.verb in WHILE_BOUND
        return act.verb != "disarm" or not any(each.rooted for each in held)

    async def level_begins(self, t: Table) -> None:
        s = t.state
        for key in list(s.obstacles):
            if key in s.props and s.props[key].kind == "cave-in":  # Nobody is there to see it fall.
                hazards.clear(t, s.props[key], rule="EV-29")
        _drop(t, ("level",))
        deck.lay(t)
        if s.brief.level == 1 and not s.brief.homeward:
            for key in (key for key, item in t.cards.items.items() if item.issued):
                t.emit(Gained(routes.lantern(s).id, key, rule="EV-11"))

    async def shop_opens(self, t: Table) -> None:
        tools = {key: item.stock for key, item in t.cards.items.items() if item.tool and item.price}
        found = [
            key
            for key, stock in tools.items()
            if not stock or sum(await t.roll("stock", "", 2, rule="EV-30")) >= stock
        ]
        t.emit(Stocked(tuple(found), rule="EV-11"))

    async def round_begins(self, t: Table) -> None:
        for hero in t.state.heroes():
            if hero.id not in t.state.brought:
                t.emit(Outfitted(hero.id, rule="EV-10"))
        await watch.tidy(t)
        await draws.foretold(t)
        if t.playing():
            await draws.power_roll(t)
        if t.playing() and t.state.holds:
            await watch.draw_counters(t)
            await watch.moment(t, "round")

    async def turn_begins(self, t: Table, key: str) -> None:
        s = t.state
        if key not in s.kits or s.kits[key].employer:
            return
        if s.holds:
            await watch.moment(t, "turn", key)
        if s.turn.actor == key and s.turn.phase == HEROES and s.figures[key].conditions:
            await escape.languish(t, key)

    async def acted(self, t: Table, hero: str) -> None:
        await watch.tidy(t)
        await draws.foretold(t)

    async def befalls(self, t: Table, event: str, hero: str) -> None:
        await draws.named(t, event, hero)

    async def opens(self, t: Table, hero: str, door: str, *, by_spell: bool) -> bool:
        """A spell's target may be a barrier with no closed door behind it."""
        s = t.state
        if door in s.obstacles:
            hazards.clear(t, s.props[door], rule="EV-41")
            return False
        square, side = s.doors[door].square, s.doors[door].side
        if s.holds and not routes.barrier_at(s, square, side):
            await watch.moment(t, "door", hero, door=door)
        if (barrier := routes.barrier_at(s, square, side)) and by_spell:
            hazards.clear(t, barrier, rule="EV-41")
        return (by_spell or not barrier) and hero in s.figures and t.playing()

    async def passage_laid(self, t: Table, hero: str, passage: Piece) -> None:
        s = t.state
        due = deck.table(t).collapse and not any(s.marked("collapsed", tile.id) for tile in layout.tiles(s))
        # The marked card is as likely as any other of the deck to have come next.
        if due and not await t.lot("collapse", len(s.piles.get(PASSAGE_DECK, ())) + 1, rule="EV-47"):
            t.emit(Marked("collapsed", passage.id, rule="EV-47"))
        if s.holds and len(t.cards.passages[passage.card].shape.ports) > 2:
            await watch.moment(t, "fork", hero, room=passage.id)

    async def room_opened(self, t: Table, hero: str, room: Piece) -> None:
        s = t.state
        awaited = any(waiting.piece == room.id for waiting in s.waiting.values())
        if draws.holds_objective(s, room):
            await watch.moment(t, "objective", hero, room=room.id)
        elif not (awaited or layout.monsters_on(s, room)):
            t.emit(Marked("quiet", room.id, rule="EV-4"))
        await watch.moment(t, "room", hero, room=room.id)

    async def casting(self, t: Table, hero: str, act: Act, *, scroll: bool) -> None:
        s = t.state
        if scroll or s.power.tried:
            return
        power, kit = s.power.value, s.kits[hero]
        kept = (
            power >= CHANNEL_DICE and sum(await t.roll("channel", hero, CHANNEL_DICE, rule="EV-3")) <= power
        )
        t.emit(Channelled(hero, act.using, kept, rule="EV-3"))
        if kept:
            spells = (*kit.spells, act.using)
            t.emit(SpellsChanged(hero, spells, kit.book, "regained", act.using, rule="EV-3"))

    async def skulls(self, t: Table, attacker: str, rolled: dice.Dice, skulls: int) -> int:
        """EV-88: one missed die of an attack may be rolled again."""
        s = t.state
        lucky = any(held.until == "die" for held in dice.conditions(t.cards, s.figures[attacker]))
        either = (Option("again", True), Option("keep", False))
        missed = s.turn.phase == HEROES and skulls + 1 <= rolled
        if lucky and missed and await t.ask("reroll-die", attacker, either, str(skulls)):
            t.lapse(attacker, "die")
            skulls += await t.combat_dice("attack", attacker, 1, "skull", rule="EV-88")
        return skulls

    async def round_ends(self, t: Table) -> None:
        await draws.first_entries(t)
        for obstacle, prop in routes.falling(t.state):
            if t.playing():
                await hazards.roof_falls(t, obstacle, prop)
        await watch.moment(t, "round_end")

    async def leaving(self, t: Table, outcome: str) -> None:
        if t.state.holds:
            t.emit(Marked("outside", rule="EV-10"))
        await watch.moment(t, "out")
        if outcome == "given-up":
            await watch.moment(t, "given_up")
        _drop(t, ("level", "quest"))


def _drop(t: Table, spans: tuple[str, ...]) -> None:
    """The items that last no longer than these."""
    for hero in t.state.heroes():
        for item in t.state.kits[hero.id].items:
            if t.cards.items[item].lasts in spans:
                t.emit(Lost(hero.id, item, "left", rule="EV-41"))
