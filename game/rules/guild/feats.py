"""What a guild's people may do on the board, beyond the Delve's own acts."""

from collections.abc import Iterator
from itertools import combinations

from game.board.state import Figure
from game.content.schema import Pack
from game.rules.delve import dice, goal, layout
from game.rules.delve.choices import Act, Choices, of_use
from game.rules.delve.perils import routes
from game.rules.guild import costs, sheets, world
from game.rules.guild.deals import first
from game.rules.guild.facts import Trial
from game.rules.guild.hiring import HIRED_IN_PARTY
from game.rules.guild.state import TAMED, Campaign

RESTORATION = "potion-restoration"
INDOORS = ("search", "check", "secret", "leave", "give-up")
CHARGE = 4  # Squares of run-up.
GRIEVOUS = 4  # Body lost at once, which may cost a limb.
RALLY = 2  # Courage, for those on the same tile.
WILDNESS = 2  # Off the Intelligence that tames a monster.


def this_turn(s: Campaign) -> str:
    """A name for the present turn of the board. The monsters all move in one."""
    return f"{s.turn.round} {s.turn.actor if s.turn.phase == 'heroes' else s.turn.phase}"


def tab(s: Campaign, key: str, what: str) -> int:
    """The `wounds` or `steps` that he has taken this turn."""
    held = s.tabs.get((key, what))
    return held.count if held and held.turn == this_turn(s) else 0


def has(s: Campaign, cards: Pack, key: str, gift: str) -> bool:
    return key in s.people and gift in sheets.gifts(cards, s.people[key])


def courage(s: Campaign, cards: Pack, key: str) -> int:
    tile = layout.tile_of(s, s.figures[key])
    near = (friend.id for friend in s.party() if friend.id != key and layout.tile_of(s, friend) is tile)
    return s.people[key].score("co") + RALLY * any(has(s, cards, friend, "rally") for friend in near)


def to_pass(s: Campaign, cards: Pack, key: str, trial: Trial) -> int:
    """GC-1: the highest roll of a d12 with which he passes it."""
    person = s.people[key]
    match trial:
        case "tame":
            return person.score("in") - WILDNESS
        case "trap":
            return person.score("in")
        case "storm":
            return person.score("th")
    return courage(s, cards, key)


def boons(skills: tuple[str, ...], moved: int, *, ranged: bool) -> list[str]:
    """GC-13: the conditions that Aim and Charge give to an attack made after so many steps."""
    if ranged:
        return ["aiming"] if "aim" in skills and not moved else []
    return ["charging"] if "charge" in skills and moved >= CHARGE else []


def fear_test(s: Campaign, cards: Pack, key: str, foe: str) -> int | None:
    """GC-5: the Courage that he tests before this attack. None if he need not, and 0 if he is shaken."""
    person, held, monster = s.people[key], s.figures[key].conditions, s.figures[foe]
    fearsome = monster.boss or s.profiles[foe].undead or monster.kind in world.tariff(cards).feared
    fearless = person.rank == TAMED or any(gift.fearless for gift in sheets.gifts(cards, person).values())
    if not fearsome or fearless or "steeled" in held:
        return None
    return 0 if "shaken" in held else courage(s, cards, key)


def reagent(s: Campaign, cards: Pack, key: str, spell: str) -> tuple[str, str]:
    """The item that a known spell uses up, if any, and whose pack it comes from."""
    person = s.people[key]
    school = next((lore.school for lore in person.lore if lore.spell == spell), "")
    return (school and cards.guild_schools[school].reagent) or "", s.patron(key)


def lacks_reagent(s: Campaign, cards: Pack, key: str, spell: str) -> bool:
    item, payer = reagent(s, cards, key, spell)
    return bool(item) and spell in s.kits[key].spells and item not in s.kits[payer].items


def ills(cards: Pack, figure: Figure) -> list[str]:
    """The conditions that Cleanse can end."""

    def ill(key: str) -> bool:
        held = cards.conditions[key]
        least = min(held.attack, held.defend, held.steps, held.mind)
        return held.helpless or held.turncoat or held.afraid or least < 0 or key == "shaken"

    return list(filter(ill, figure.conditions))


def bars(s: Campaign, cards: Pack, act: Act) -> str:
    """Why the active figure may not do what the Delve offers him."""
    if act.verb in INDOORS and not s.underground:
        return "in-the-open"
    if act.verb == "cast":
        if lacks_reagent(s, cards, s.turn.actor, act.using):
            return "no-reagent"
        if act.using == "cleanse" and not ills(cards, s.figures[act.target]):
            return "nothing-ails"
    return ""


def lying(s: Campaign) -> list[Figure]:
    """The dead heroes on this level whom nobody carries."""
    bodies = (s.fallen[key] for key, remains in s.remains.items() if not remains.bearer)
    return [body for body in bodies if body.square.level == s.brief.level]


def abandoned(s: Campaign) -> list[Figure]:
    """GC-8: the bodies that would be left behind if the party took an exit or the stairs now."""
    free = 0 if goal.fighting(s) else sum(not burden(s, hero.id) for hero in s.heroes())
    return lying(s)[free:]


def is_revivable(s: Campaign, body: Figure) -> bool:
    """GC-25: he fell in this round or the last."""
    return s.turn.round - s.remains[body.id].round <= 1


def burden(s: Campaign, key: str) -> str:
    """The dead hero whom he carries, if any."""
    return next((body for body, remains in s.remains.items() if remains.bearer == key), "")


def acts(s: Campaign, cards: Pack, c: Choices) -> Iterator[Act]:
    yield from _skills(s, c)
    if not c.kit.employer:
        yield from _of_a_hero(s, cards, c)
    elif layout.nearest_free(s, c.hero.square):  # Otherwise the Delve offers them.
        yield from (Act("open", door.id) for door in layout.closed_doors(s) if door.square == c.hero.square)


def _skills(s: Campaign, c: Choices) -> Iterator[Act]:
    if c.kit.acted:
        return
    skills, held = s.people[c.hero.id].skills, c.hero.conditions
    if "berserk" in skills and c.monsters and "berserking" not in held:
        yield Act("berserk")
    if "whirl" in skills and "whirled" not in held:
        beside = (monster.id for monster in c.monsters if monster.square in c.ways[c.hero.square])
        yield from (Act("whirl", one, other) for one, other in combinations(beside, 2))
    if "medic" in skills and "bandaged" not in held:
        hurt = (friend for friend in s.party() if friend.body < friend.max_body)
        yield from (Act("medic", friend.id) for friend in hurt if friend.square in c.at_hand)


def _of_a_hero(s: Campaign, cards: Pack, c: Choices) -> Iterator[Act]:
    load = burden(s, c.hero.id)
    for body in (body for body in lying(s) if body.square in c.at_hand):
        if RESTORATION in c.kit.items and is_revivable(s, body):
            yield Act("revive", body.id, RESTORATION)
        if s.underground and not load:
            yield Act("carry", body.id)
        if s.kits[body.id].items or s.kits[body.id].gold:
            yield Act("strip", body.id)
    if load:
        yield Act("drop", load)
    for friend in s.party():
        if friend.square in c.at_hand and costs.is_disciple(cards, s.people[friend.id].rank):
            for key, item in dice.gear(s, cards, c.hero).items():
                if item.effect and of_use(s, cards, item.effect, friend):
                    yield Act("dose", friend.id, key)
    if not (bars_taming(s, cards, c) or c.kit.acted) and c.monsters[0].square in c.ways[c.hero.square]:
        yield Act("tame", c.monsters[0].id)
    if s.underground and len(s.heroes()) > 1 and _at_an_exit(s, c):
        yield Act("depart")


def bars_taming(s: Campaign, cards: Pack, c: Choices) -> str:
    """GC-40: why he could not try, even beside the monster and with his action left."""
    if len(c.monsters) != 1 or s.waiting:
        return "not-last"
    monster = c.monsters[0]
    return first(
        (monster.kind not in cards.monsters or monster.boss or s.profiles[monster.id].undead, "untameable"),
        (len(s.party()) - len(s.heroes()) >= HIRED_IN_PARTY, "third-hireling"),
    )


def _at_an_exit(s: Campaign, c: Choices) -> bool:
    at_one = any(c.hero.square in squares for squares in routes.exits(s))
    return at_one and goal.quest_items(s).isdisjoint(c.kit.items)
