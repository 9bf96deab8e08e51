"""HQ-16, RQ-21 and RQ-25..34: treasure, checks for traps, disarming and secret doors."""

from game.board.facts import Moved, PropRemoved, PropRevealed, PropSpent
from game.board.state import Piece
from game.engine.facts import Shuffled
from game.engine.prompt import Option
from game.rules.delve import dice, layout
from game.rules.delve.choices import Act
from game.rules.delve.decks import printed
from game.rules.delve.facts import Found, Gained, Lost, Marked, Sprung, TrapCleared, TrapFound, Tried
from game.rules.delve.procedures import belongings, hands, harm, hunt, movement, pace, passages
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import TREASURE_DECK, FoundTrap

OVERHEARD_ON = 6  # A d6, when checking for traps or seeking a secret door: a wandering monster comes.


async def search(t: Table, hero: str, act: Act) -> None:
    s, tile, prop = t.state, _begin(t, hero), t.state.props.get(act.target)
    t.emit(Tried(hero, "search", True, (prop or tile).name, rule="RQ-26" if prop else "RQ-27"))
    t.emit(PropSpent(prop.id, rule="RQ-26") if prop else Marked("searched", tile.id, hero, rule="HQ-13"))
    _claim_quest_items(t, hero, tile)
    for item in prop.holds if prop else ():
        t.emit(Gained(hero, item, rule="RQ-34"))
    count = prop.treasure - len(prop.holds) if prop else t.cards.rooms[printed(tile.card)].search
    cards = await _draw(t, hero, tile, count, real=bool(prop and prop.kind == "corpse"))
    rewarded = bool(prop and prop.holds)
    for card in cards:
        if hero in s.figures:
            rewarded |= await _resolve(t, hero, tile, card, checked=s.marked("checked", act.target))
        if t.over():
            return
    if prop and rewarded:
        t.emit(Marked("barred", tile.id, hero, rule="RQ-27"))
    furniture = t.cards.furniture.get(prop.kind) if prop else None
    if hero in s.figures and furniture and furniture.arcane and s.profiles[hero].caster:
        await hands.tempt(t, hero, faces=2)
    if hero in s.figures and t.quest.noise and await t.d6("noise", hero, rule="RQ-Q3") <= t.quest.noise:
        await hunt.wander(t, hero)


def _claim_quest_items(t: Table, hero: str, room: Piece) -> None:
    for objective in t.state.objectives.values():
        here = objective.kind == "item" and objective.card == room.card
        if here and not t.state.marked("claimed", objective.id):
            t.emit(Marked("claimed", objective.id, rule="RQ-61"))
            t.emit(Gained(hero, objective.thing, rule="RQ-61"))


async def check(t: Table, hero: str, act: Act) -> None:
    s, tile = t.state, _begin(t, hero)
    clear = await t.d6("check", hero, rule="RQ-29") != OVERHEARD_ON
    t.emit(Tried(hero, "check", clear, (s.props.get(act.target) or tile).name, rule="RQ-29"))
    if not clear:
        await hunt.wander(t, hero)
        return
    t.emit(Marked("checked", act.target, rule="RQ-30"))
    for trap in list(s.hidden.values()):
        if act.target == tile.id and trap.squares[0] in tile.squares:
            t.emit(PropRevealed(trap, rule="RQ-30"))


async def seek_secret_door(t: Table, hero: str, _: Act) -> None:
    if tile := await find_secret_door(t, hero):
        await passages.extra_door(t, hero, tile, rule="RQ-22", secret=True)


async def find_secret_door(t: Table, hero: str) -> Piece | None:
    """The tile that has one, if he succeeds."""
    tile = _begin(t, hero)
    roll = await t.d6("secret", hero, rule="RQ-21")
    found = roll <= 1 + dice.secrets(t.state, t.cards, t.state.figures[hero])
    t.emit(Tried(hero, "secret", found, tile.name, rule="RQ-21"))
    if found:
        spend_key(t, hero)
    elif roll == OVERHEARD_ON:
        await hunt.wander(t, hero)
    return tile if found else None


def spend_key(t: Table, hero: str) -> bool:
    """SD-4: whether he had a key that is good for one secret door."""
    key = next((item for item in t.state.kits[hero].items if t.cards.items[item].short_cut), None)
    if key:
        t.emit(Lost(hero, key, "used", rule="SD-4"))
    return bool(key)


async def disarm(t: Table, hero: str, act: Act) -> None:
    """Also springs a trap card on purpose."""
    s, tile = t.state, _begin(t, hero)
    floor_trap = s.props.get(act.target)
    name = floor_trap.name if floor_trap else t.cards.treasure[s.traps[act.target].card].name
    safe = False
    if act.verb == "disarm" and (face := dice.disarm_fails_on(s, t.cards, s.figures[hero])):
        safe = not await t.combat_dice("disarm", hero, 1, face, rule="HQ-16")
        t.emit(Tried(hero, "disarm", safe, name, rule="HQ-16"))
    if not floor_trap:
        card = s.traps[act.target].card
        t.emit(TrapCleared(act.target, rule="RQ-32"))
        await _pass_trap(t, hero, tile, card, sprung=not safe)
    elif safe:
        t.emit(PropRemoved(floor_trap.id, name, rule="HQ-16"))
    else:
        came_from = s.figures[hero].square
        t.emit(Moved(hero, floor_trap.squares, rule="HQ-16"))
        await movement.spring(t, hero, floor_trap, came_from)


async def set_aside(t: Table, hero: str, trap: str) -> None:
    """A found trap has been dealt with on the table."""
    s = t.state
    if trap in s.props:
        t.emit(PropRemoved(trap, s.props[trap].name, rule="HQ-16"))
        return
    found = s.traps[trap]
    t.emit(TrapCleared(trap, rule="RQ-32"))
    await _pass_trap(t, hero, s.pieces[found.piece], found.card, sprung=False)


def _begin(t: Table, hero: str) -> Piece:
    pace.take_action(t, hero)
    # A party that moves as one searches where its leader stands.
    return layout.tile_of(t.state, t.state.figures[hero if t.fights else t.state.turn.actor])


async def _draw(t: Table, hero: str, tile: Piece, count: int, *, real: bool) -> list[str]:
    """The cards of one search, which are back in the deck before any is resolved.

    With `real`, traps and monsters are passed over (RQ-33).
    """
    once_or_twice = (Option("double", 2), Option("single", 1))
    if count and t.state.sites[tile.id].secret:
        count *= await t.ask("double", hero, once_or_twice, str(count))
    turned: list[str] = []
    kept: list[str] = []
    while len(kept) < count and TREASURE_DECK in t.state.piles:
        turned.append(await t.draw(TREASURE_DECK, rule="RQ-33" if real else "RQ-31"))
        if not real or t.cards.treasure[turned[-1]].real:
            kept.append(turned[-1])
    t.emit(Shuffled(TREASURE_DECK, tuple(turned), rule="RQ-31"))
    return kept


async def _resolve(t: Table, hero: str, tile: Piece, key: str, *, checked: bool) -> bool:
    """True if he came by treasure."""
    card = t.cards.treasure[key]
    t.emit(Found(hero, key, rule="HQ-20"))
    if card.kind == "monster":
        await hunt.wander(t, hero)
    elif card.kind == "trap" and checked:
        t.emit(TrapFound(FoundTrap(f"trap-{t.state.serial + 1}", tile.id, key), rule="RQ-32"))
    elif card.kind == "trap":
        return await _pass_trap(t, hero, tile, key, sprung=True)
    elif card.item:
        t.emit(Gained(hero, card.item, rule="HQ-20"))
    else:
        belongings.pay(t, hero, card.gold, rule="HQ-20")
    return card.real


async def _pass_trap(t: Table, hero: str, tile: Piece, key: str, *, sprung: bool) -> bool:
    """A trap card is dealt with, one way or the other, and earns a real card. True if he lives to take it."""
    card = t.cards.treasure[key]
    if sprung:
        t.emit(Sprung(hero, key, rule="RQ-32"))
    if sprung and not await t.spared(hero):
        await harm.hurt(t, hero, card.damage, key, poison=card.poison, rule="HQ-20")
        if t.fights:
            pace.end_turn(t, hero)
        await t.befall(card.event, hero)
    if hero not in t.state.figures or t.over():
        return False
    await reward(t, hero, tile, 1)
    return True


async def reward(t: Table, hero: str, tile: Piece, count: int) -> None:
    """Treasure cards with no trap or monster among them."""
    for card in await _draw(t, hero, tile, count, real=True):
        await _resolve(t, hero, tile, card, checked=False)
