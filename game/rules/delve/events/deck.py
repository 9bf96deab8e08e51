"""EV-12..15 and EV-50..53: the event deck, and the entry that a card stands for."""

from game.content.events import EventTable
from game.engine import piles
from game.engine.facts import Dealt, PutUnder, Shuffled
from game.rules.delve.events.facts import EntriesUsed
from game.rules.delve.perils.state import EVENT_DECK, EVENT_DISCARDS
from game.rules.delve.procedures.table import Table

# The ids of its cards: monsters, a row of the event table, one event, and one of the quest's own monsters.
MOB, NUMBERED, PRINTED, CHARACTER = "m", "e-", "event:", "character:"
MOBS, THINNED_MOBS = 12, 10


def table(t: Table) -> EventTable:
    return t.cards.event_tables[t.state.perils.table].rebuilt(t.options.event_method)


def lay(t: Table) -> None:
    events = table(t)
    cards = [MOB] * (THINNED_MOBS if t.options.thin_deck and events.method != "paired" else MOBS)
    cards += [f"{NUMBERED}{number}" for number in range(1, events.cards + 1)]
    cards += [PRINTED + event for event in events.printed]
    cards += [CHARACTER + kind for kind in t.quest.characters]
    t.emit(Shuffled(EVENT_DECK, tuple(cards), rule="EV-13"))
    _mark(t, ())


def _mark(t: Table, used: tuple[str, ...]) -> None:
    if used != t.state.used:
        t.emit(EntriesUsed(used, rule="EV-50"))


def is_mob(card: str) -> bool:
    return card == MOB or card.startswith(CHARACTER)


async def draw(t: Table, *, mobs_only: bool) -> str:
    s = t.state
    if EVENT_DECK not in s.piles:
        _take_back(t, s.piles[EVENT_DISCARDS])
        if table(t).method == "paired":
            _mark(t, ())
    if not mobs_only:
        return await t.draw(EVENT_DECK, rule="EV-12")
    if not any(map(is_mob, piles.possible(s, EVENT_DECK))):
        _take_back(t, tuple(filter(is_mob, s.piles[EVENT_DISCARDS])))
    return await t.draw(EVENT_DECK, among=set(filter(is_mob, piles.possible(s, EVENT_DECK))), rule="EV-14")


def _take_back(t: Table, cards: tuple[str, ...]) -> None:
    left = tuple(card for card in t.state.piles[EVENT_DISCARDS] if card not in cards)
    t.emit(Dealt({EVENT_DISCARDS: left}, rule="EV-13"))
    t.emit(Shuffled(EVENT_DECK, cards, rule="EV-13"))


def discard(t: Table, card: str) -> None:
    t.emit(PutUnder(EVENT_DISCARDS, card, rule="EV-13"))


def put_back(t: Table, card: str) -> None:
    t.emit(Shuffled(EVENT_DECK, (card,), rule="EV-51"))


async def entry(t: Table, card: str, barred: set[str]) -> str:
    """The event of an E card, which is then put where it belongs. It is barred only if it must be."""
    events = table(t)
    if card.startswith(NUMBERED) and events.method == "paired":
        return await _paired(t, events, card)
    discard(t, card)
    if card.startswith(PRINTED):
        return card.removeprefix(PRINTED)
    if events.method == "simple":
        return events.columns[0][int(card.removeprefix(NUMBERED)) - 1]
    return await _rolled(t, events, barred)


async def _paired(t: Table, events: EventTable, card: str) -> str:
    """EV-51: a card gives one of its row's two events and goes back, and the next time gives the other."""
    used, row = t.state.used, int(card.removeprefix(NUMBERED))
    if first := [column for column in (0, 1) if f"{column}:{row}" in used]:
        column = 1 - first[0]
        discard(t, card)
    else:
        column = int(row not in events.starred and await t.d6("column", "", rule="EV-51") > 3)
        put_back(t, card)
    _mark(t, (*used, f"{column}:{row}"))
    return events.columns[column][row - 1]


async def _rolled(t: Table, events: EventTable, barred: set[str]) -> str:
    """EV-50: dice pick an entry that has not been used."""
    entries = {
        f"{column}:{row}": event
        for column, rows in enumerate(events.columns)
        for row, event in enumerate(rows, 1)
    }

    def fresh() -> set[str]:
        return {
            place for place, event in entries.items() if place not in t.state.used and event not in barred
        }

    if not fresh():
        _mark(t, ())
    open_, place = fresh() or set(entries), ""
    while place not in open_:
        column = await t.lot("column", 3, rule="EV-50") if events.method == "eighteen" else 0
        place = f"{column}:{await t.d6('row', '', rule='EV-50')}"
        if place not in open_ and events.method != "eighteen":
            place = f"1:{1 + await t.lot('row', len(events.columns[1]), rule='EV-50')}"
    _mark(t, (*t.state.used, place))
    return entries[place]
