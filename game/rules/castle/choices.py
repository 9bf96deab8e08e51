"""DQ-5: what the active hero may do now."""

from game.content.schema import Pack
from game.rules.castle import layout, moves, stock
from game.rules.castle.moves import Act
from game.rules.castle.state import Castle, House, Stage

PASS, RESIGN = Act("pass"), Act("resign")
SPELL_COSTS = {
    "dark-force": 0,
    "eyes-of-doom": 1,
    "fireball": 3,
    "invisibility": 2,
    "stasis": 1,
    "warp-door": 5,
}
SEARCHES = 2


def can_cast(s: Castle, hero: str, spell: str) -> bool:
    """DQ-54: one spell at a time, and none for his last LP."""
    return (
        s.can(hero, "spells")
        and s.figures[hero].body > SPELL_COSTS[spell]
        and not (s.under(hero, "invisible") or s.under(hero, "stasis"))
    )


def spells(s: Castle, hero: str, *names: str) -> list[Act]:
    return [Act("spell", using=spell) for spell in names if can_cast(s, hero, spell)]


def can_search(s: Castle, cards: Pack, hero: str) -> bool:
    stay = s.stays[hero]
    done = stay.bare if s.house(House.SEARCH_UNTIL_EMPTY) else stay.searches >= SEARCHES
    return stock.entry_of(cards, layout.tile_of(s, hero)).search and not (done or s.under(hero, "berserk"))


def free_acts(s: Castle, hero: str) -> list[Act]:
    """What is left once his action is spent."""
    kind, acts = layout.tile_of(s, hero).kind, []
    if moves.may_leave(s, hero):
        acts.append(Act("leave", s.figures[hero].square))
    if kind in layout.SIDED and s.setting.levels > 1:
        acts += moves.crossings(s, hero)
    if s.under(hero, "levitating"):
        acts += [act for act in moves.climbs(s, hero) if act.verb == "drop"]
    return acts


def acts(s: Castle, cards: Pack, hero: str, stage: Stage) -> list[Act]:
    """Resigning aside."""
    if stage == "after":
        return [*free_acts(s, hero), PASS]
    kind, square = layout.tile_of(s, hero).kind, s.figures[hero].square
    found = moves.steps(s, hero) + moves.climbs(s, hero) + moves.crossings(s, hero)
    if moves.may_leave(s, hero):
        found.append(Act("leave", square))
    if stage == "extra":
        return [*found, PASS]
    found += _whole_turns(s, cards, hero)
    must_act = kind == "chamber" or (kind == "pit" and found)
    if not must_act or (
        s.turn.follows == "stasis" and s.house(House.NO_CHAINED_STASIS) and not s.under(hero, "stasis")
    ):
        found.append(PASS)
    if s.kits[hero].find("potion"):
        found.append(Act("drink"))
    return found + _spells(s, hero) if s.can(hero, "spells") else found


def _whole_turns(s: Castle, cards: Pack, hero: str) -> list[Act]:
    figure, kit, found = s.figures[hero], s.kits[hero], []
    hurt = figure.body < figure.max_body
    if can_search(s, cards, hero):
        found.append(Act("search", figure.square))
        if s.can(hero, "double-search"):
            found.append(Act("search", using="twice"))
        if kit.find("ring", "finding"):
            found.append(Act("search", using="finding"))
    if layout.tile_of(s, hero).kind == "chamber":
        found.append(Act("loot", figure.square))
        if kit.find("book") and not s.tally("", "book-read"):
            found.append(Act("read"))
    if hurt and s.can(hero, "rest"):
        found.append(Act("rest"))
    if (hurt or "bitten" in figure.conditions) and kit.find("ring", "healing"):
        found.append(Act("ring", using="healing"))
    if kit.find("ring", "teleportation"):
        found += [
            Act("teleport", to, using=layout.WAYS[way])
            for way, to in moves.column(s, hero)
            if not layout.occupant(s, to, hero)
        ]
    return found


def _spells(s: Castle, hero: str) -> list[Act]:
    figure, found = s.figures[hero], spells(s, hero, "invisibility")
    if s.turn.crossed or s.turn.entered:  # The rest are cast at the start of a turn.
        return found
    if s.turn.follows != "stasis":
        found += spells(s, hero, "stasis")
    if figure.square.level == 1:
        found += spells(s, hero, "warp-door")
    needed = figure.body < figure.max_body or "bitten" in figure.conditions
    ready = can_cast(s, hero, "dark-force") and not s.tally(hero, "dark-force")
    if needed and ready and layout.tile_of(s, hero).kind != "chamber":
        found += [Act("spell", using="dark-force", tag=heals) for heals in ("3", "d6")]
    return found
