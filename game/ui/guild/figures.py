"""A guild's people on the board: what their cards add, and their bodies."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import cast

from game.board.grid import Square
from game.board.state import Figure
from game.content.schema import Pack
from game.render import art
from game.render.colours import BLOOD, RED
from game.render.painter import Painter
from game.render.tokens import Pose, draw_token, portrait
from game.rules.delve.state import Delve
from game.rules.guild import feats, sheets
from game.rules.guild.state import Campaign
from game.ui.canvas import Canvas, Choice, Tip
from game.ui.delve.extras import Extra
from game.ui.delve.intents import Intents
from game.ui.delve.menus import Menus
from game.ui.delve.pointing import Target
from game.ui.guild.menus import GuildMenus, by_body
from game.ui.play.party import Thing
from game.ui.play.pointing import Intent

_MARKED = {
    "⅓": "His marked Attack die hits only on a black shield.",
    "⅔": "His marked Attack die hits only on a white shield.",
    "½": "His marked Defend die blocks only on a black shield.",
}
_PICTURES = {
    "bloodthirsty": "attack", "rodent-perception": "secret", "small": "flee", "great": "strength",
    "keen-eye": "search", "stonecraft": "dig", "berserk": "swords", "parry": "defend", "dodge": "agility",
    "aim": "target", "whirl": "rotate", "leap": "jump", "stealth": "moon", "rally": "guild",
    "charge": "move", "hardy": "armour", "medic": "plus", "trapwise": "trap",
}  # fmt: skip


def _about(s: Campaign, cards: Pack, figure: Figure) -> Iterator[str]:
    if not (person := s.people.get(figure.id)):
        return
    if not person.rank:
        what = f"{cards.guild_races[person.race].name} {cards.guild_classes[person.calling].name}"
        yield f"{what} of {s.called[person.guild]}, with {person.pool} of {person.score('fp')} Fate Points."
    if gifts := [thing.name for thing in talents(s, cards, figure)]:
        yield f"{', '.join(gifts)}."


class GuildExtra(Extra):
    def stats(self, s: Delve, cards: Pack, figure: Figure) -> Iterable[tuple[str, str]]:
        s = cast(Campaign, s)
        if (person := s.people.get(figure.id)) and not person.rank:
            return [("fate", str(person.pool))]
        return [("fate", str(foe.pool))] if (foe := s.foes.get(figure.id)) and foe.pool else []

    def amend(self, s: Delve, cards: Pack, figure: Figure, tip: Tip) -> Tip:
        marked = [told for _, count in tip.stats for part, told in _MARKED.items() if count.endswith(part)]
        return tip._replace(lines=[*_about(cast(Campaign, s), cards, figure), *tip.lines, *marked])

    def buttons(self, menus: Menus) -> Iterable[Choice]:
        return [cast(GuildMenus, menus).button()]

    def rows(self, menus: Menus, target: Target) -> Iterable[Choice]:
        return cast(GuildMenus, menus).feats_on(target)

    def describe(self, s: Delve, cards: Pack, target: Target, size: int) -> Tip | None:
        if not (body := isinstance(target, Square) and _body_on(cast(Campaign, s), target)):
            return None
        kit = s.kits[body.id]
        goods = [*(cards.items[item].name for item in kit.items), *([f"{kit.gold} gold"] if kit.gold else [])]
        lines = ["Brought home, he may be raised by a healer. Left behind, he is lost for good."]
        lines += [f"On him: {', '.join(goods)}."] if goods else []
        return Tip(f"{body.name}'s body", lines, picture=portrait(body.kind, body.name, size))

    def intent(self, intents: Intents, target: Target, tip: Tip) -> Intent | None:
        s = cast(Campaign, intents.s)
        if not (body := isinstance(target, Square) and _body_on(s, target)):
            return None
        if reviving := intents.acts.on("revive", body.id):
            return Intent(tip._replace(hint="Click to revive him with the potion."), answer=reviving.id)
        if intents.fight or intents.choices.kit.employer or feats.burden(s, intents.hero.id):
            return None
        return intents.go(tip, by_body(s, body), "carry him", "carry", body.id)

    def draw(self, c: Canvas, painter: Painter, s: Delve, cards: Pack, menus: Menus | None) -> None:
        for key, remains in cast(Campaign, s).remains.items():
            if bearer := s.figures.get(remains.bearer):
                x, y = bearer.square.cell
                draw_token(painter, Pose(_laid_out(s.fallen[key]), x - 0.3, y + 0.3, 0.5))


def _laid_out(body: Figure) -> Figure:
    return replace(body, conditions=())


def _body_on(s: Campaign, square: Square) -> Figure | None:
    return next((body for body in feats.lying(s) if body.square == square), None)


def draw_under(painter: Painter, s: Campaign, cards: Pack) -> None:
    """The dead, and a red ground for each foe who could pass for one of the party."""
    for foe in s.monsters():
        if foe.kind not in cards.monsters and foe.square.level == s.brief.level:
            ground = art.slab((painter.cell,) * 2, (*BLOOD, 170), RED, painter.cell // 8, 2)
            painter.centred(ground, foe.square.x + 0.5, foe.square.y + 0.5)
    for body in feats.lying(s):
        draw_token(painter, Pose(_laid_out(body), *body.square.cell, 0.85))


def talents(s: Campaign, cards: Pack, figure: Figure) -> Iterator[Thing]:
    """His trait and skills."""
    person = s.people[figure.id]
    for key, gift in sheets.gifts(cards, person).items():
        if key != person.calling:
            picture = f"icons/{_PICTURES.get(key, 'star')}"
            yield Thing(f"talents:{figure.id}:{key}", picture, gift.name, gift.text)
