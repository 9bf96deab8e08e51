"""Piles with no secret order.

A pile is a row of slots, top first. A slot is a known card or `@name`, a pointer into an unordered
bag of further slots. Which card a pointer stands for is settled only when it is turned.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import count

from game.engine.limits import SLOTS_PER_WORK
from game.engine.state import State

POINTER = "@"


def lay(s: State, pile: str, slots: tuple[str, ...]) -> None:
    if slots:
        s.put(s.piles, pile, s.row(slots))
    elif pile in s.piles:
        s.drop(s.piles, pile)


def pointers(slots: Iterable[str]) -> Counter[str]:
    return Counter([slot for slot in slots if slot.startswith(POINTER)])


def resolve(s: State, slot: str, pick: Callable[[str, tuple[str, ...]], str]) -> tuple[str, tuple[str, ...]]:
    """The card behind a slot and the bags it comes through. `pick` chooses a slot of a named bag."""
    route = []
    while slot.startswith(POINTER):
        route.append(slot[1:])
        slot = pick(slot[1:], s.bags[slot[1:]])
    return slot, tuple(route)


def routes(s: State, slot: str) -> dict[str, tuple[str, ...]]:
    """Every card that a slot might be, with the shortest way to it through the bags."""
    found: dict[str, tuple[str, ...]] = {}
    todo: list[tuple[str, tuple[str, ...]]] = [(slot, ())]
    seen = {slot}
    for held, route in todo:
        if held.startswith(POINTER):
            fresh = sorted(set(s.bags[held[1:]]) - seen)
            seen.update(fresh)
            todo += [(inner, (*route, held[1:])) for inner in fresh]
        else:
            found[held] = route
    return found


def take(s: State, pile: str, card: str, route: tuple[str, ...]) -> None:
    """With no card, the last bag keeps all of its own."""
    lay(s, pile, s.piles[pile][1:])
    for depth, bag in enumerate(route if card else route[:-1], 1):
        slots = list(s.bags[bag])
        slots.remove(POINTER + route[depth] if depth < len(route) else card)
        if slots:
            s.put(s.bags, bag, s.row(tuple(slots)))
        else:
            s.drop(s.bags, bag)


def shuffle(s: State, pile: str, added: Iterable[str]) -> None:
    slots = list(added)
    for slot, copies in Counter(s.piles.get(pile, ())).items():
        # A bag that only this pile points into is emptied into the new one, so bags never pile up.
        if slot.startswith(POINTER) and copies == len(s.bags[slot[1:]]):
            slots += s.drop(s.bags, slot[1:])
        else:
            slots += [slot] * copies
    if slots:
        number = next(n for n in count() if f"{pile}~{n}" not in s.bags)
        s.spend(number)
        s.put(s.bags, bag := f"{pile}~{number}", s.row(tuple(sorted(slots))))
        lay(s, pile, (POINTER + bag,) * len(slots))


def possible(s: State, pile: str) -> set[str]:
    """Every card that might be in a pile."""
    seen: set[str] = set()
    todo = set(s.piles.get(pile, ()))
    while todo:
        seen.add(slot := todo.pop())
        if slot.startswith(POINTER):
            todo |= set(s.bags[slot[1:]]) - seen
    return {slot for slot in seen if not slot.startswith(POINTER)}


def put_away(s: State, decks: Iterable[str]) -> None:
    """Take piles off the table, with the bags that nothing else points into."""
    for pile in decks:
        lay(s, pile, ())
    used: set[str] = set()
    todo = {slot for slots in s.piles.values() for slot in slots}
    while todo:
        if (slot := todo.pop()).startswith(POINTER) and slot[1:] not in used:
            used.add(slot[1:])
            todo.update(s.bags[slot[1:]])
    s.spend(sum(len(row) for table in (s.piles, s.bags) for row in table.values()) // SLOTS_PER_WORK)
    for bag in s.bags.keys() - used:
        s.drop(s.bags, bag)
