"""The card that describes a figure, door, open end or prop."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.board.state import Door, Figure, Joint, Prop
from game.content.schema import Pack
from game.render.tokens import portrait
from game.rules.delve import dice, wording
from game.rules.delve.state import Delve, hand_of
from game.rules.telling import plural
from game.ui.canvas import Tip
from game.ui.delve.extras import Extra
from game.ui.delve.outfit import hero_dice
from game.ui.delve.perils.words import progress
from game.ui.delve.pointing import Target
from game.ui.delve.tabletop import shown_behind

_FACE_DOWN = "A room card lies face down behind it."
_HAZARDS = {
    "pit": "Walking in costs 1 Body and ends the turn.",
    "pit-trap": "Walking in costs 1 Body and ends the turn.",
    "spear-trap": "Walking in: 50% to lose 1 Body and the turn.",
    "block-trap": "Walking in: 3 dice, each skull 1 Body.",
}


def _stats(s: Delve, cards: Pack, figure: Figure) -> list[tuple[str, str]]:
    profile, move = s.profiles[figure.id], str(s.profiles[figure.id].move)
    if figure.id in s.kits:
        rolled = hero_dice(s, cards, figure.id)
        attack = max(rolled["attack"], rolled["shoot"])
        if not profile.fixed:
            move = f"{rolled['move']}d6{profile.steps:+}" if profile.steps else f"{rolled['move']}d6"
    else:
        attack = dice.attack_dice(s, cards, figure, profile.attack)
    return [
        ("body", f"{figure.body}/{figure.max_body}"),
        ("attack", wording.dice(attack)),
        ("defend", wording.dice(dice.defend_dice(s, cards, figure))),
        ("move", move),
        ("mind", str(dice.mind(s, cards, figure))),
    ]


def _about(s: Delve, cards: Pack, figure: Figure) -> Iterator[str]:
    profile, kit = s.profiles[figure.id], s.kits.get(figure.id)
    if kit and kit.employer:
        yield f"Hired by {s.anyone(kit.employer).name}."
    elif kit:
        gear = ", ".join(item.name for item in dice.gear(s, cards, figure).values())
        yield f"Carries: {gear or 'nothing'}."
    if dice.in_pit(s, figure):
        yield "In a pit: 1 Attack die and 1 Defend die fewer, until he climbs out."
    for key, copies in Counter(figure.conditions).items():
        if held := cards.conditions.get(key):
            name = f"{held.name} x{copies}" if copies > 1 else held.name
            yield f"{name}: {held.text} {progress(s, figure, key)}".strip()
    if (entry := cards.monsters.get(figure.kind) or cards.mercenaries.get(figure.kind)) and entry.text:
        yield entry.text
    if hand := s.piles.get(hand_of(figure.id)):
        spells = plural(len(hand), "spell")
        yield f"Holds {spells}, face down. It casts one a turn, and fights only once they are gone."
    if profile.undead:
        yield "Undead."
    if profile.shoots and not kit:
        yield f"Shoots {profile.shoots} dice at any hero in sight."


def figure_tip(s: Delve, cards: Pack, figure: Figure, size: int, extras: Sequence[Extra] = ()) -> Tip:
    stats = [*_stats(s, cards, figure), *(stat for extra in extras for stat in extra.stats(s, cards, figure))]
    face = portrait(figure.kind, figure.name, size)
    tip = Tip(figure.name, list(_about(s, cards, figure)), picture=face, stats=stats)
    for extra in extras:
        tip = extra.amend(s, cards, figure, tip)
    return tip


def describe(s: Delve, cards: Pack, target: Target, size: int, extras: Sequence[Extra] = ()) -> Tip | None:
    if tip := next(filter(None, (extra.describe(s, cards, target, size) for extra in extras)), None):
        return tip
    match target:
        case Figure():
            return figure_tip(s, cards, target, size, extras)
        case Door():
            return Tip("Secret door" if target.secret else "Door", _behind(s, cards, target))
        case Joint():
            return Tip("The way ahead", [f"{plural(len(s.piles.get(target.id, ())), 'room card')} this way."])
        case Prop():
            return Tip(target.name, list(_about_prop(s, cards, target)), _HAZARDS.get(target.kind, ""))
    return None


def _behind(s: Delve, cards: Pack, door: Door) -> list[str]:
    if card := shown_behind(s, cards, door):
        return [f"The map shows the {card.name}.", card.words]
    return [_FACE_DOWN if door.id in s.piles else "It was left shut, and shut it stays."]


def _about_prop(s: Delve, cards: Pack, prop: Prop) -> Iterator[str]:
    spoils = [f"the {cards.items[item].name}" for item in prop.holds if item in cards.items]
    if (drawn := prop.treasure - len(prop.holds)) > 0:
        spoils.append(plural(drawn, "treasure card"))
    if spoils:
        yield f"For the first to search it: {' and '.join(spoils)}."
    if prop.item in cards.items:
        yield cards.items[prop.item].text
    if (furniture := cards.furniture.get(prop.kind)) and furniture.arcane and prop.treasure:
        yield "A spellcaster who does rolls a die: on 1 or 2 he loses a spell, and on 5 or 6 gains one."
    if prop.spent:
        yield "Emptied."
    elif s.marked("checked", prop.id):
        yield "Checked for traps."
    if prop.kind in ("stairs", "entrance"):
        yield _exit(s, prop)
    if prop.leads:
        yield "It is one step to the other end."


def _exit(s: Delve, prop: Prop) -> str:
    level, brief = prop.squares[0].level, s.brief
    if prop.kind == "stairs" and level < brief.levels and not brief.homeward:
        return f"They lead down to level {level + 1}, once this level's goal is met."
    if prop.kind == "stairs" and not s.perils.stairs_exit:
        return "They are no way out of this dungeon."
    if brief.homeward and (prop.kind == "entrance") != brief.retraced:
        return "The party came up this way."
    return "A way out of the dungeon." if level == 1 else "The way back to the surface."
