"""The piece itself, as it lies beside its form."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from pygame import Rect

from game.content import loader
from game.content.events import first_chances
from game.content.schema import Hero, Monster, Pack
from game.render import art
from game.render.colours import BLACK, BLOOD, SEPIA, mix
from game.rules.delve import dice
from game.ui.canvas import Canvas, Spot, Tip
from game.ui.delve.briefing import terms
from game.ui.odds import percent
from game.ui.workshop import offers
from game.ui.workshop.bench import PAPER, bar, lines, parchment
from game.ui.workshop.draft import NEW, Draft

Stats = dict[str, int]


def stats(cards: Pack, section: str, key: str) -> Stats:
    """A hero's with the gear that he starts with."""
    figure: Hero | Monster = getattr(cards, section)[key]
    if isinstance(figure, Monster):
        return {stat: getattr(figure, stat) for stat in ("body", "attack", "defend", "move", "mind")}
    gear = [cards.items[item] for item in figure.items]
    arms = [cards.items[item].attack for item in figure.items if dice.can_use(cards, key, item)]
    fits = (
        held
        for item, held in zip(figure.items, gear, strict=True)
        if dice.can_use(cards, key, item, as_armour=True)
    )
    worn = {item.worn or item.name: item.defend for item in sorted(fits, key=lambda item: item.defend)}
    defend = max(min(figure.defend, 1), figure.defend + sum(worn.values()))
    return {"body": figure.body, "attack": max([1, *arms]), "defend": defend, "mind": figure.mind}


@cache
def blow(attack: int, defend: int, blocks: str, body: int) -> tuple[Fraction, ...]:
    """The chance of each loss of Body, from none up to all that there is."""
    odds = dice.damage_odds(attack, defend, blocks)
    return (*odds[:body], sum(odds[body:], Fraction(0))) if len(odds) > body else odds


def _draw_blow(c: Canvas, rect: Rect, title: str, odds: Sequence[Fraction], body: int) -> None:
    mean = sum(lost * chance for lost, chance in enumerate(odds))
    end = c.text(
        f"{float(mean):.2f} Body a blow", rect.move(0, c.u(1)).topright, 14, SEPIA, "italic", "topright"
    ).x
    c.text(title, rect.topleft, 15, SEPIA, "bold", room=end - rect.x - c.u(6))
    labels = ["no harm", *("kills" if lost == body else f"{lost} Body" for lost in range(1, len(odds)))]
    told = [f"{label.capitalize()}: {percent(chance)}" for label, chance in zip(labels, odds, strict=True)]
    c.spot(Spot(f"odds:{title}", rect, tip=Tip(title, told)))
    if len(odds) > 5:
        odds, labels = [*odds[:4], sum(odds[4:], Fraction(0))], [*labels[:4], "more"]
    for at, (label, chance) in enumerate(zip(labels, odds, strict=True)):
        cell = Rect(rect.x + at * (rect.w + 4) // 5, rect.y + c.u(20), rect.w // 5 - c.u(3), c.u(37))
        c.surface.fill(mix(PAPER, SEPIA, 0.08), cell)
        bar(c, Rect(cell.x, cell.bottom - c.u(4), cell.w, c.u(4)), float(chance), BLOOD if at else SEPIA)
        figure = percent(chance).replace("under ", "<").replace("over ", ">")
        c.text(figure, cell.move(0, -c.u(10)).center, 15, SEPIA, "bold", "center")
        c.text(label, cell.move(0, c.u(5)).center, 13, SEPIA, "text", "center")


def draw_figure(c: Canvas, rect: Rect, draft: Draft) -> None:
    """Its card, and its odds against the Barbarian or, for a hero, an Orc."""
    key, is_hero = draft.key or NEW, draft.section == "heroes"
    own = stats(draft.built, draft.section, key)
    foe = stats(loader.built_in(), *(("monsters", "orc") if is_hero else ("heroes", "barbarian")))
    note = Rect(rect.x, rect.bottom - c.u(150), rect.w, c.u(150))
    tall = min(note.y - rect.y - c.u(10), rect.w * 180 // 128)
    _draw_card(
        c,
        Rect(0, 0, tall * 128 // 180, tall).move_to(center=(rect.centerx, (rect.y + note.y) // 2 - c.u(5))),
        draft,
        own,
    )
    half = parchment(c, note).move(0, c.u(4))
    half.h //= 2
    ours, theirs = ("white", "black") if is_hero else ("black", "white")
    titles = (
        ("He strikes an Orc", "An Orc strikes him")
        if is_hero
        else ("It strikes the Barbarian", "The Barbarian strikes it")
    )
    _draw_blow(c, half, titles[0], blow(own["attack"], foe["defend"], theirs, foe["body"]), foe["body"])
    _draw_blow(
        c, half.move(0, half.h), titles[1], blow(foe["attack"], own["defend"], ours, own["body"]), own["body"]
    )


def _draw_card(c: Canvas, rect: Rect, draft: Draft, figures: Stats) -> None:
    grown, name, text = rect.h / c.u(300), draft.values["name"], draft.values["text"]
    room = rect.w - c.u(34 * grown)

    def down(units: float) -> tuple[int, int]:
        return rect.centerx, rect.y + c.u(units * grown)

    c.panel(rect.move(c.u(4), c.u(5)), (*BLACK, 130), None, 16 * grown)
    c.blit(art.picture("cards/face", rect.w, rect.h), rect.center, "center")
    spare = 26 * (not text)
    c.blit(draft.picture(c.u((120 + spare) * grown)), down(84 + spare * 0.8), "center")
    title = next((n for n in (22, 18) if c.width(name, n * grown, "bold") <= room), 15)
    c.text(name, down(162 + spare * 1.8), title * grown, SEPIA, "bold", "center", room)
    told = Rect(0, 0, room, c.u(70 * grown)).move_to(midtop=down(176))
    lines(c, text, told, max(13, 13 * grown), SEPIA, centred=True)
    plaque = Rect(0, 0, room + c.u(6 * grown), c.u(28 * grown)).move_to(center=down(264))
    c.panel(plaque, SEPIA, None, 10 * grown)
    shown, size = [(stat, str(figure)) for stat, figure in figures.items()], 14.5 * grown
    wide = sum(c.u(size) + c.u(2) + c.u(3) + c.width(figure, size - 1, "numerals") for _, figure in shown)
    c.stats(shown, (plaque.centerx - wide // 2 + c.u(2), plaque.centery), size, 3)


def draw_quest(c: Canvas, rect: Rect, draft: Draft) -> None:
    inside, quest, text = parchment(c, rect), draft.built.quests[draft.key or NEW], draft.values["text"]
    told = terms(draft.built, quest, quest.rooms, None)
    y = c.blit(draft.picture(inside.h // 5), inside.midtop, "midtop").bottom + c.u(4)
    y = c.paragraph(draft.values["name"], (inside.centerx, y), inside.w, 21, SEPIA, "bold", "midtop") + c.u(4)

    def tall(words: str, size: float) -> int:
        return len(c.lines(words, inside.w, size)) * c.leading(size)

    def needed(size: float) -> int:
        return sum(tall(term.words, size) + c.u(26) for term in told)

    size = next((n for n in (17, 15) if y + tall(text, n) + needed(n) + c.u(12) <= inside.bottom), 14)
    story = Rect(
        inside.x,
        y,
        inside.w,
        max(c.leading(size), min(tall(text, size), inside.bottom - y - needed(size) - c.u(12))),
    )
    lines(c, text, story, size, SEPIA)
    c.surface.fill(mix(PAPER, SEPIA, 0.4), (inside.x, story.bottom + c.u(6), inside.w, 1))
    y = story.bottom + c.u(12)
    for left, term in zip(range(len(told), 0, -1), told, strict=True):
        x = c.icon(
            term.picture, 16, (inside.x, y + c.u(10)), "midleft", SEPIA if term.picture != "gold" else None
        ).right + c.u(6)
        c.text(term.name, (x, y), 16, SEPIA, "bold")
        room = inside.bottom - y - c.u(20) - (left - 1) * c.u(44)
        words = Rect(inside.x, y + c.u(20), inside.w, min(tall(term.words, size), room))
        lines(c, term.words, words, size, SEPIA)
        y = words.bottom + c.u(6)
    c.spot(
        Spot(
            "briefing",
            rect,
            tip=Tip(quest.name, [text, *(term.words for term in told)]) if size == 14 else None,
        )
    )


def draw_chances(c: Canvas, rect: Rect, draft: Draft) -> None:
    inside, events = parchment(c, rect), offers.events(draft.cards)
    chances = sorted(
        first_chances(draft.built.event_tables[draft.key or NEW]).items(), key=lambda pair: -pair[1]
    )
    c.text("A level's first event", inside.midtop, 18, SEPIA, "bold", "midtop")
    area = Rect(inside.x, inside.y + c.u(28), inside.w, inside.h - c.u(28))
    tall = max(c.u(19), min(c.u(34), area.h // len(chances)))
    rows, fit = [(events[key].name, chance) for key, chance in chances], area.h // tall
    if len(rows) > fit:
        rows[fit - 1 :] = [("Any other", sum((chance for _, chance in rows[fit - 1 :]), Fraction(0)))]
    for at, (name, chance) in enumerate(rows):
        row = Rect(area.x, area.y + at * tall, area.w, tall - c.u(2))
        bar(c, row, float(chance / max(chance for _, chance in rows)), mix(PAPER, SEPIA, 0.17))
        end = c.text(
            percent(chance) if chance else "later", row.move(-4, 0).midright, 15, SEPIA, "bold", "midright"
        ).x
        c.text(name, row.move(c.u(5), 0).midleft, 15, SEPIA, "text", "midleft", end - row.x - c.u(12))
