"""RQ-3..11: the decks, the stairs and objectives, the first passage and the party."""

from collections.abc import Callable
from dataclasses import replace

from game.board.facts import JointSet
from game.board.grid import EAST, WEST, Cell, Square
from game.board.placing import Placement
from game.board.state import Joint
from game.board.ways import ways
from game.content import quests
from game.engine.facts import Dealt, PutAway, Shuffled
from game.rules.delve import boundary, layout, names
from game.rules.delve.decks import every_copy, room_stock, single
from game.rules.delve.facts import Began, Bounded, ObjectiveSet
from game.rules.delve.options import monster_deck
from game.rules.delve.procedures import arrivals, muster, passages, shopping
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import (
    MONSTER_DECK,
    PASSAGE_DECK,
    ROOM_DECK,
    SPARES,
    TREASURE_DECK,
    Brief,
    Objective,
)

PACKET = 5  # Unseen cards shuffled in with the objectives.
GUARDIAN_OF = 3  # Cards, of which it is the toughest.


async def set_up(t: Table) -> None:
    await begin_quest(t)
    await lay_level(t, None, muster.enlist_party)
    if t.options.gold or any(t.options.carried):
        await shopping.visit(t, "RQ-3")


async def begin_quest(t: Table) -> None:
    quest, options = t.quest, t.options
    levels = options.levels or quest.levels
    if not isinstance(levels, int):
        levels = levels[await t.d6("levels", "", rule="RQ-Q5") - 1]
    rooms = options.rooms or quest.rooms
    brief = Brief(
        options.quest, quest.name, rooms, quest.clear, quest.reward, options.map_only, levels=levels
    )
    t.emit(Began(await _with_bounty(t, brief) if quest.bounty else brief, rule="RQ-4"))


async def _with_bounty(t: Table, brief: Brief) -> Brief:
    t.emit(Shuffled(MONSTER_DECK, tuple(monster_deck(t.cards, t.options)), rule="RQ-Q5"))
    quarry = ""
    while not quarry:
        quarry = single(t.cards, await t.draw(MONSTER_DECK, rule="RQ-Q5"), casters=True)
    t.emit(PutAway((MONSTER_DECK,), rule="RQ-Q5"))
    return replace(brief, quarry=quarry, bounty=t.quest.bounty * await t.d6("bounty", "", rule="RQ-Q5"))


async def lay_level(
    t: Table, corner: Cell | None, bring_party: Callable[[Table, list[Square]], None]
) -> None:
    """RQ-51: afresh, from full decks. `bring_party` is given squares by the entrance, front first."""
    shuffle_decks(t)
    await stack_rooms(t)
    await _begin_passage(t, corner, bring_party)
    for layer in t.layers:
        await layer.level_begins(t)


def shuffle_decks(t: Table) -> None:
    cards = t.cards
    t.emit(Shuffled(MONSTER_DECK, tuple(monster_deck(cards, t.options)), rule="RQ-9"))
    t.emit(Shuffled(TREASURE_DECK, every_copy(cards.treasure), rule="RQ-11"))
    t.emit(Shuffled(PASSAGE_DECK, every_copy(cards.passages), rule="RQ-11"))


async def stack_rooms(t: Table) -> None:
    s, quest, brief = t.state, t.quest, t.state.brief
    objectives = [] if brief.homeward else quest.objectives_on(brief.level, brief.levels)
    t.emit(Shuffled(SPARES, tuple(room_stock(t.cards, quest)), rule="RQ-5"))
    stock, taken = s.piles[SPARES], brief.rooms
    t.emit(Dealt({ROOM_DECK: stock[:taken], SPARES: stock[taken:]}, rule="RQ-5"))

    stairs = await t.draw(ROOM_DECK, rule="RQ-6")
    t.emit(ObjectiveSet(Objective("stairs", "stairs", stairs), rule="RQ-6"))
    kept_out = [] if objectives or brief.clear else [stairs]
    if not kept_out:
        t.emit(Shuffled(ROOM_DECK, (stairs,), rule="RQ-6"))
    for objective in objectives:
        number = next(n for n, listed in enumerate(quest.objectives, 1) if listed is objective)
        kept_out.append(await t.draw(ROOM_DECK, rule="RQ-7"))
        t.emit(ObjectiveSet(await _objective(t, f"objective-{number}", kept_out[-1], objective), rule="RQ-7"))

    if kept_out:
        unseen = s.piles.get(ROOM_DECK, ())
        t.emit(Dealt({"packet": unseen[:PACKET], ROOM_DECK: unseen[PACKET:]}, rule="RQ-7"))
        t.emit(Shuffled("packet", tuple(kept_out), rule="RQ-7"))
        t.emit(Dealt({ROOM_DECK: unseen[PACKET:] + s.piles["packet"], "packet": ()}, rule="RQ-7"))


async def _objective(t: Table, key: str, card: str, objective: quests.Objective) -> Objective:
    if objective.item:
        return Objective(key, "item", card, objective.item, t.cards.items[objective.item].name)
    kind, group = (objective.monster, "") if objective.monster else await toughest_of(t, GUARDIAN_OF)
    monster = t.cards.monsters[kind]
    name = monster.name if objective.monster else names.guardian(monster.name)
    body = monster.body + objective.body_per_hero * len(t.options.heroes)
    spawns, source = objective.spawns or (), objective.source or ""
    return Objective(
        key, "boss", card, kind, name, body, objective.loot, group, objective.drops, spawns, source
    )


async def toughest_of(t: Table, count: int) -> tuple[str, str]:
    """RQ-Q0: of so many single-monster cards that are not casters. Its kind, and its group."""
    drawn: list[str] = []
    singles: dict[int, str] = {}
    while len(singles) < count and MONSTER_DECK in t.state.piles:
        drawn.append(await t.draw(MONSTER_DECK, rule="RQ-Q0"))
        if kind := single(t.cards, drawn[-1], casters=False):
            singles[len(drawn) - 1] = kind

    def toughness(at: int) -> tuple[int, int, int]:
        monster = t.cards.monsters[singles[at]]
        return monster.body, monster.attack + monster.defend, monster.attack

    toughest = max(singles, key=toughness)
    group = arrivals.hold_card(t, drawn.pop(toughest))
    t.emit(Shuffled(MONSTER_DECK, tuple(drawn), rule="RQ-Q0"))
    return singles[toughest], group


async def _begin_passage(
    t: Table, corner: Cell | None, bring_party: Callable[[Table, list[Square]], None]
) -> None:
    """`corner` is the top left square of the stairs that lead here."""
    s, level = t.state, t.state.brief.level
    card = await t.draw(PASSAGE_DECK, rule="RQ-11")
    # Levels run east, where a wide window has room, and back west in turn, so that they stack up.
    side = WEST if level % 2 or t.options.boundary else EAST
    turns = (side - t.cards.passages[card].shape.ports[0].side) % 4
    shape = t.cards.passages[card].shape.moved(turns)
    if corner:
        x, y = shape.ports[0].cells[0]
        shape = shape.moved(0, corner[0] + (side == EAST) - x, corner[1] - y)
    placement = Placement(shape._replace(ports=shape.ports[1:]), turns, level, layer=0)
    doorway = placement.squares(shape.ports[0].cells)

    if t.options.boundary:
        t.emit(Bounded(boundary.round_entrance(doorway, *map(int, t.options.boundary.split("x")))))
    piece = passages.lay(t, card, placement, doorway[0])
    key = f"way-in-{layout.number(s, s.joints)}" if corner else "entrance"  # No prop may share its id.
    t.emit(JointSet(Joint(key, doorway, side, "entrance"), rule="RQ-11"))
    stairs = names.STAIRS_DOWN if s.brief.homeward else names.STAIRS_UP
    name = stairs if corner else names.ENTRANCE
    t.place("entrance", name, doorway, side, rule="RQ-51" if corner else "RQ-11")
    count = len(s.party()) or len(t.options.heroes)
    squares = list(ways(s).spread(doorway))[:count]
    bring_party(t, [*reversed(squares), *[doorway[0]] * count])  # A small tile of a pack's may not hold all.
    await passages.resolve(t, s.heroes()[0].id, piece, placement, ROOM_DECK)
