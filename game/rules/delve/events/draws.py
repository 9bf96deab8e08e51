"""EV-1..5 and EV-14..26: the power roll, and when a card is drawn and what kind it may be."""

from game.board.state import Figure, Piece
from game.engine.prompt import Option
from game.rules.delve import goal, layout
from game.rules.delve.events import deck, holds, mobs, script, watch
from game.rules.delve.events.facts import Befell, PowerRolled
from game.rules.delve.facts import Marked
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import Delve

MOST_DRAWS = 6  # In one chain of events.
MOST_REDRAWS = 30
WAKES_ON = 5  # A power roll that ends what lasts until "power".


def _party_under(t: Table, power: str) -> list[str]:
    return [
        hold.condition for hold in t.state.holds.values() if t.cards.conditions[hold.condition].power == power
    ]


async def power_roll(t: Table) -> None:
    s = t.state
    roll = await t.d6("power", "", rule="EV-1")
    bearers = s.heroes()[: 2 if t.options.two_lanterns else 1]
    parted = len({layout.tile_of(s, hero).id for hero in bearers}) > 1
    event_on = 2 if parted or _party_under(t, "restless") else 1
    if roll > event_on:
        t.emit(PowerRolled(roll, roll + s.perils.level, rule="EV-3"))
        if roll >= WAKES_ON:
            await watch.moment(t, "power")
        return
    warnings, either = _party_under(t, "warned"), (Option("decline", True), Option("face", False))
    if warnings and await t.ask("warning", s.heroes()[0].id, either, warnings[0]):
        t.emit(PowerRolled(roll, 1 + s.perils.level, "declined", rule="EV-26"))
        for key in holds.holders(t, "", warnings[0]):
            t.set_copies(key, warnings[0], 0, rule="EV-26")
        return
    t.emit(PowerRolled(roll, roll, "comes", rule="EV-1"))
    await watch.moment(t, "event")
    if t.playing():
        await chain(t, await _any_of(t, s.heroes()), unexpected=True)


async def _any_of(t: Table, heroes: list[Figure]) -> Figure:
    return heroes[await t.lot("struck", len(heroes), rule="EV-5")]


async def first_entries(t: Table) -> None:
    """EV-4 and EV-18: a room that was opened empty draws a card for the first to end a round in it."""
    s = t.state
    for room in dict.fromkeys(layout.tile_of(s, hero).id for hero in s.heroes()):
        if s.marked("quiet", room) and not s.marked("visited", room) and t.playing():
            t.emit(Marked("visited", room, rule="EV-4"))
            await in_section(t, s.pieces[room])


async def in_section(t: Table, tile: Piece) -> None:
    """A card for those on a tile. Without the events layer it is a mob."""
    if not (heroes := layout.heroes_on(t.state, tile)):
        return
    victim = await _any_of(t, heroes)
    if t.state.perils.events:
        await chain(t, victim, unexpected=False)
    else:
        await _mob(t, victim, 1, unexpected=False)


async def named(t: Table, event: str, key: str) -> None:
    """An event that a trap card, a spell or a quest calls for, unless it is barred there."""
    victim = t.state.figures.get(key)
    if victim and t.playing() and event not in _barred(t, layout.tile_of(t.state, victim)):
        await chain(t, victim, unexpected=False, first=event)


async def foretold(t: Table) -> None:
    """The quest's own events, each once."""
    s, quest = t.state, t.quest
    for when, event in (("arrival", quest.on_arrival), ("goal", quest.on_goal)):
        if not event or s.marked("foretold", when) or not t.playing():
            continue
        if when == "arrival" or goal.outcome_now(s) == "won":
            t.emit(Marked("foretold", when, rule="EV-5"))
            await named(t, event, (await _any_of(t, s.heroes())).id)


async def chain(t: Table, victim: Figure, *, unexpected: bool, first: str = "") -> None:
    """A card, or the event that comes `first`, and those that it calls for."""
    s, tile, again = t.state, layout.tile_of(t.state, victim), ""
    for drawn in range(MOST_DRAWS):
        if first and not drawn:
            again = await script.befall(t, first, victim.id)
        else:
            guarded, maximum = unexpected or drawn > 0, again == "maximum"
            again = await _card(t, victim, unexpected=unexpected, guarded=guarded, maximum=maximum)
        await watch.tidy(t)
        if not (again and t.playing() and (heroes := layout.heroes_on(s, tile))):
            return
        if again == "maybe" and await t.d6("again", "", rule="EV-5") > 3:
            return
        victim = await _any_of(t, heroes)


def _deep(t: Table, tile: Piece) -> bool:
    """EV-16: whether it is below the first level, and no objective room."""
    return t.state.brief.level > 1 and not holds_objective(t.state, tile)


def holds_objective(s: Delve, tile: Piece) -> bool:
    return bool(tile.card) and any(objective.card == tile.card for objective in goal.tasks(s))


def _guarded(t: Table, tile: Piece) -> bool:
    """EV-14, EV-16 and EV-17: whether only an M card may come."""
    if t.options.deep_events and _deep(t, tile):
        return False
    if t.options.local_fights:
        return bool(layout.monsters_on(t.state, tile))
    return goal.fighting(t.state)


def _barred(t: Table, tile: Piece) -> set[str]:
    """EV-28 and EV-49: the events that cannot come here, or cannot come again."""
    s, first = t.state, tile is layout.entrance(t.state)
    return {
        key
        for key, event in t.cards.events.items()
        if (first and not event.at_entrance)
        or (event.once == "hero" and all(s.marked("met", key, hero.id) for hero in layout.heroes_on(s, tile)))
        or (event.once == "party" and _met(s, key))
    }


def _met(s: Delve, key: str) -> bool:
    return any(s.marked("met", key, hero) for hero in s.kits)


async def _card(t: Table, victim: Figure, *, unexpected: bool, guarded: bool, maximum: bool) -> str:
    """Draw until a card can be played, and play it. Gives the further draw that it asks for."""
    tile = layout.tile_of(t.state, victim)
    extra = 1 if maximum or (t.options.deep_mobs and _deep(t, tile)) else 0
    if unexpected and _party_under(t, "besieged"):
        await _mob(t, victim, 2 + extra, unexpected=True)
        return ""
    for _ in range(MOST_REDRAWS):
        card = await deck.draw(t, mobs_only=guarded and _guarded(t, tile))
        if deck.is_mob(card):
            deck.discard(t, card)
            if card == deck.MOB:
                await _mob(t, victim, 1 + extra, unexpected=unexpected)
                return ""
            if _character(t, victim, card.removeprefix(deck.CHARACTER)):
                return ""
        elif (event := await _event(t, card, tile, unexpected=unexpected)) is not None:
            asked = await script.befall(t, event, victim.id)
            return asked or ("" if t.options.chained == "never" else t.options.chained)
    return ""


async def _event(t: Table, card: str, tile: Piece, *, unexpected: bool) -> str | None:
    s, barred, collapse = t.state, _barred(t, tile), deck.table(t).collapse
    weak = s.marked("collapsed", tile.id) and not s.marked("visited", tile.id)
    if collapse and weak and unexpected and not s.monsters():
        t.emit(Marked("visited", tile.id, rule="EV-47"))
        deck.put_back(t, card)
        return collapse
    event = await deck.entry(t, card, barred)
    return None if event in barred else event


def _character(t: Table, victim: Figure, kind: str) -> bool:
    if _met(t.state, kind):
        return False
    t.emit(Befell("", layout.tile_of(t.state, victim).id, victim.id, rule="EV-13"))
    mobs.named(t, kind, victim.square, rule="EV-13")
    for hero in t.state.heroes():
        t.emit(Marked("met", kind, hero.id, rule="EV-49"))
    return True


async def _mob(t: Table, victim: Figure, cards: int, *, unexpected: bool) -> None:
    t.emit(Befell("", layout.tile_of(t.state, victim).id, victim.id, rule="EV-5"))
    come = await mobs.mob(t, victim.square, cards, rule="EV-5")
    if unexpected and come:
        await watch.moment(t, "mob", victim.id, come=come)
