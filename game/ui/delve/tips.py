"""The card that describes a figure, door, open end or prop."""

from collections import Counter
from collections.abc import Sequence

from game.board.state import Door, Figure, Joint, Prop
from game.content.schema import Pack
from game.render.tokens import portrait
from game.rules.delve import dice
from game.rules.delve.narration import plural
from game.rules.delve.state import Delve, hand_of
from game.ui.canvas import Tip
from game.ui.delve import words
from game.ui.delve.extras import Extra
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


def figure_tip(s: Delve, cards: Pack, figure: Figure, size: int, extras: Sequence[Extra] = ()) -> Tip:
    profile, hero = s.profiles[figure.id], figure.id in s.kits
    base = (
        max(weapon.attack for weapon in dice.weapons(s, cards, figure).values()) if hero else profile.attack
    )
    stats = [
        ("body", f"{figure.body}/{figure.max_body}"),
        ("attack", words.dice(dice.attack_dice(s, cards, figure, base))),
        ("defend", words.dice(dice.defend_dice(s, cards, figure))),
        (
            "move",
            f"{dice.move_dice(s, cards, figure)}d6" if hero and not profile.fixed else str(profile.move),
        ),
        ("mind", str(dice.mind(s, cards, figure))),
        *(stat for extra in extras for stat in extra.stats(s, cards, figure)),
    ]
    lines = []
    for key, copies in Counter(figure.conditions).items():
        if held := cards.conditions.get(key):
            name = held.name + f" x{copies}" * (copies > 1)
            lines.append(f"{name}: {held.text} {progress(s, figure, key)}".strip())
    entry = cards.monsters.get(figure.kind) or cards.mercenaries.get(figure.kind)
    lines += [entry.text] if entry and entry.text else []
    if hand := s.piles.get(hand_of(figure.id)):
        lines.append(f"Holds {plural(len(hand), 'spell')}, face down. It casts one a turn, and then fights.")
    if hero and (employer := s.kits[figure.id].employer):
        lines.insert(0, f"Hired by {s.anyone(employer).name}.")
    elif hero:
        lines.insert(
            0, ", ".join(item.name for item in dice.gear(s, cards, figure).values()) or "Empty-handed"
        )
    lines += ["Undead."] * profile.undead + [f"Shoots {profile.shoots} dice at any hero in sight."] * bool(
        profile.shoots and not hero
    )
    tip = Tip(figure.name, lines, picture=portrait(figure.kind, figure.name, size), stats=stats)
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
            card = shown_behind(s, cards, target)
            behind = [f"The map shows the {card.name}.", card.words] if card else []
            behind = behind or [
                _FACE_DOWN if target.id in s.piles else "It was left shut, and shut it stays."
            ]
            return Tip("Secret door" if target.secret else "Door", behind)
        case Joint():
            return Tip("The way ahead", [f"{plural(len(s.piles.get(target.id, ())), 'room card')} this way."])
        case Prop():
            count = target.treasure - len(target.holds)
            spoils = [f"the {cards.items[item].name}" for item in target.holds if item in cards.items]
            spoils += [plural(count, "treasure card")] * (count > 0)
            lines = [f"For the first to search it: {' and '.join(spoils)}."] * bool(spoils)
            lines += [cards.items[target.item].text] if target.item in cards.items else []
            if (furniture := cards.furniture.get(target.kind)) and furniture.arcane and target.treasure:
                lines.append("A spellcaster who does rolls a d6: on 1-2 he loses a spell, on 5-6 gains one.")
            lines += ["Emptied."] * target.spent + ["Checked for traps."] * (
                s.marked("checked", target.id) and not target.spent
            )
            lines += [_exit(s, target)] * (target.kind in ("stairs", "entrance"))
            lines += ["It is one step to the other end."] * bool(target.leads)
            return Tip(target.name, lines, _HAZARDS.get(target.kind, ""))
    return None


def _exit(s: Delve, prop: Prop) -> str:
    level, brief = prop.squares[0].level, s.brief
    if prop.kind == "stairs" and level < brief.levels and not brief.homeward:
        return f"They lead down to level {level + 1}, once this level's goal is met."
    if prop.kind == "stairs" and not s.perils.stairs_exit:
        return "They are no way out of this dungeon."
    if brief.homeward and (prop.kind == "entrance") != brief.retraced:
        return "The party came up this way."
    return "A way out of the dungeon." if level == 1 else "The way back to the surface."
