"""What clings to a hero from turn to turn: Spider, bite, Doomshadow, amulet and rage."""

from game.rules.castle import choices
from game.rules.castle.moves import Act
from game.rules.castle.procedures import decks, harm, magic, monsters
from game.rules.castle.procedures.table import Table, up_to
from game.rules.castle.state import House

_ROAMS, _BOUND = 1, 2


async def fight_spider(t: Table, hero: str) -> bool:
    """DQ-27. True if he is rid of it."""
    s, card = t.state, t.cards.castle_cards.get("spider")
    monsters.appear(t, hero, "spider", card.name if card else "spider", rule="DQ-27")
    acts = [Act("fight"), *choices.spells(s, hero, "fireball", "invisibility")]
    act, rid = await t.choose("spider", hero, acts, "spider"), True
    if s.under(hero, "invisible"):
        monsters.part(t, hero, "unseen", rule="DQ-54")
    elif act.verb == "spell":
        magic.dispose(t, hero, act.using)
    elif rid := await t.attempt(hero, "spider", up_to(2 if s.can(hero, "spells") else 3), rule="DQ-27"):
        monsters.part(t, hero, "slain", rule="DQ-27")
    else:
        harm.hurt(t, hero, 1, "spider", rule="DQ-27")
        monsters.part(t, hero, "over", rule="DQ-27")
    t.condition(hero, "spider", not rid, rule="DQ-27")
    return rid


async def meet_vampire(t: Table, hero: str, key: str) -> None:
    monsters.appear(t, hero, key, t.cards.castle_cards[key].name, rule="DQ-31")
    if not await t.check(hero, "agility", "vampire", rule="DQ-31"):
        t.condition(hero, "bitten", True, rule="DQ-31")
    monsters.part(t, hero, "over", rule="DQ-31")


async def bleed(t: Table, hero: str) -> None:
    """DQ-31 and DD-H4."""
    if not t.state.house(House.RESIST_BITE):
        harm.hurt(t, hero, 1, "bite", rule="DQ-31")
        return
    passed, value = await t.test(hero, "strength", "bite", rule="DD-H4")
    if not passed:
        harm.hurt(t, hero, 1, "bite", rule="DD-H4")
    if value == 1 and await t.check(hero, "strength", "cure", rule="DD-H4"):
        t.condition(hero, "bitten", False, rule="DD-H4")


def meet_doomshadow(t: Table, hero: str) -> None:
    if not t.state.under(hero, "doomshadow"):
        t.condition(hero, "doomshadow", True, rule="DQ-30")
        t.tally(hero, "doom-level", t.state.figures[hero].square.level, rule="DD-29")
        t.tally(hero, "doom-bound", 0, rule="DD-29")


async def face_doom(t: Table, hero: str) -> None:
    """DQ-30"""
    s = t.state
    if s.tally(hero, "doom-bound") == _BOUND and s.figures[hero].square.level != s.tally(hero, "doom-level"):
        return
    face = await t.die(hero, "doomshadow", 12, range(9, 13), rule="DQ-30")
    if face == 1:
        harm.die(t, hero, "doomshadow", rule="DQ-30")
    if face < 9:
        t.tell(hero, "followed", rule="DQ-30")
    t.condition(hero, "doomshadow", face < 9, rule="DQ-30")


async def shake_off_doom(t: Table, hero: str) -> None:
    """DD-29: he has changed level."""
    if t.state.under(hero, "doomshadow") and not t.state.tally(hero, "doom-bound"):
        face = await t.die(hero, "shake-off", 6, (5, 6), rule="DD-29")
        t.tally(hero, "doom-bound", _BOUND if face in (3, 4) else _ROAMS, rule="DD-29")
        if face in (3, 4):
            t.tell(hero, "doom-waits", rule="DD-29")
        t.condition(hero, "doomshadow", face < 5, rule="DD-29")


async def wither(t: Table, hero: str) -> None:
    """The Amulet of Death."""
    if amulet := t.amulet(hero, "death"):
        harm.hurt(t, hero, 1, amulet.card, rule="DQ-45")
        if await t.attempt(hero, "amulet", (6,), rule="DQ-45"):
            decks.give_up(t, hero, [amulet], "dropped", rule="DQ-45")


async def rage(t: Table, hero: str) -> bool:
    """DQ-52. True if it carries him off."""
    s = t.state
    face = await t.die(hero, "berserk", 6, (2, 3, 4), rule="DQ-52")
    if face >= 5:
        sated = s.house(House.CHEAPER_CALM) and s.tally(hero, "rage-kills")
        t.condition(hero, "berserk", False, rule="DQ-52")
        t.tally(hero, "rage-kills", 0, rule="DD-H8")
        harm.hurt(t, hero, 3 if sated else 4, "rage", rule="DD-H8" if sated else "DQ-52")
    return face == 1
