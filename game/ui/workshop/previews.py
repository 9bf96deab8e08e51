"""The piece itself, as it lies beside its form."""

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
from game.ui.stats import hero_stats
from game.ui.workshop.bench import PAPER, bar, lines, parchment
from game.ui.workshop.draft import NEW, Draft
from game.ui.workshop.tables import told_chance

Stats = dict[str, int]
CARD = Rect(0, 0, 128, 180)  # The shape of the art.
_OUTCOMES = 5  # Of a blow, that are shown side by side.


def stats(cards: Pack, section: str, key: str) -> Stats:
    """A hero's with the gear that he starts with."""
    figure: Hero | Monster = getattr(cards, section)[key]
    if isinstance(figure, Monster):
        return {stat: getattr(figure, stat) for stat in ("body", "attack", "defend", "move", "mind")}
    return {stat: int(number) for stat, number in hero_stats(cards, key, figure.items)}


@cache
def blow(attack: int, defend: int, blocks: str, body: int) -> tuple[Fraction, ...]:
    """The chance of each loss of Body, from none up to all that there is."""
    odds = dice.damage_odds(attack, defend, blocks)
    return (*odds[:body], sum(odds[body:], Fraction(0))) if len(odds) > body else odds


def _draw_blow(c: Canvas, rect: Rect, title: str, striker: Stats, struck: Stats, blocks: str) -> None:
    body = struck["body"]
    odds = blow(striker["attack"], struck["defend"], blocks, body)
    mean = f"average \u2212{float(sum(lost * chance for lost, chance in enumerate(odds))):.2f} Body"
    end = c.text(mean, rect.move(0, c.u(1)).topright, 14, SEPIA, "italic", "topright").x
    c.text(title, rect.topleft, 15, SEPIA, "bold", room=end - rect.x - c.u(6))
    labels = ["no harm", *("kills" if lost == body else f"\u2212{lost} Body" for lost in range(1, len(odds)))]
    told = [f"{label.capitalize()}: {percent(chance)}" for label, chance in zip(labels, odds, strict=True)]
    c.spot(Spot(f"odds:{title}", rect, tip=Tip(title, told)))
    if len(odds) > _OUTCOMES:
        last = _OUTCOMES - 1
        odds, labels = (*odds[:last], sum(odds[last:], Fraction(0))), [*labels[:last], "more"]
    pitch = (rect.w + c.u(3)) // _OUTCOMES
    for at, (label, chance) in enumerate(zip(labels, odds, strict=True)):
        cell = Rect(rect.x + at * pitch, rect.y + c.u(20), pitch - c.u(3), c.u(37))
        c.surface.fill(mix(PAPER, SEPIA, 0.08), cell)
        bar(c, Rect(cell.x, cell.bottom - c.u(4), cell.w, c.u(4)), float(chance), BLOOD if at else SEPIA)
        figure = percent(chance).replace("under ", "<").replace("over ", ">")
        c.text(figure, cell.move(0, -c.u(10)).center, 15, SEPIA, "bold", "center")
        c.text(label, cell.move(0, c.u(5)).center, 13, SEPIA, "text", "center")


def draw_figure(c: Canvas, rect: Rect, draft: Draft) -> None:
    """Its card, and its odds against the Barbarian or, for a hero, an Orc."""
    own = stats(draft.built, draft.section, draft.key or NEW)
    note = Rect(rect.x, rect.bottom - c.u(150), rect.w, c.u(150))
    _draw_card(c, CARD.fit(Rect(rect.topleft, (rect.w, note.y - rect.y - c.u(10)))), draft, own)
    upper = parchment(c, note).move(0, c.u(4))
    upper.h //= 2
    lower = upper.move(0, upper.h)
    if draft.section == "heroes":
        orc = stats(loader.built_in(), "monsters", "orc")
        _draw_blow(c, upper, "He strikes an Orc", own, orc, "black")
        _draw_blow(c, lower, "An Orc strikes him", orc, own, "white")
    else:
        barbarian = stats(loader.built_in(), "heroes", "barbarian")
        _draw_blow(c, upper, "It strikes the Barbarian", own, barbarian, "white")
        _draw_blow(c, lower, "The Barbarian strikes it", barbarian, own, "black")


def _draw_card(c: Canvas, rect: Rect, draft: Draft, figures: Stats) -> None:
    grown, name, text = rect.h / c.u(300), draft.values["name"], draft.values["text"]
    room = rect.w - c.u(34 * grown)

    def down(units: float) -> tuple[int, int]:
        return rect.centerx, rect.y + c.u(units * grown)

    c.panel(rect.move(c.u(4), c.u(5)), (*BLACK, 130), None, 16 * grown)
    c.blit(art.picture("cards/face", rect.w, rect.h), rect.center, "center")
    spare = 0 if text else 26  # The picture takes the room of missing words.
    c.blit(draft.picture(c.u((120 + spare) * grown)), down(84 + spare * 0.8), "center")
    c.text(name, down(162 + spare * 1.8), 22 * grown, SEPIA, "bold", "center", room, least=15 * grown)
    told = Rect(0, 0, room, c.u(70 * grown)).move_to(midtop=down(176))
    lines(c, text, told, max(13, 13 * grown), SEPIA, centred=True)
    plaque = Rect(0, 0, room - c.u(6 * grown), c.u(28 * grown)).move_to(center=down(264))
    c.panel(plaque, SEPIA, None, 10 * grown)
    shown, size = [(stat, str(figure)) for stat, figure in figures.items()], 14.5 * grown
    wide = sum(c.u(size) + c.u(2) + c.width(figure, size - 1, "numerals") for _, figure in shown)
    gap = min(c.u(9 * grown), (plaque.w - wide) // (len(shown) + 1))
    c.stats(
        shown, (plaque.centerx - (wide + gap * (len(shown) - 1)) // 2, plaque.centery), size, gap / c.scale
    )


def draw_quest(c: Canvas, rect: Rect, draft: Draft) -> None:
    """Its terms keep their room. The story has the rest, as the form shows that whole."""
    inside, quest, story = parchment(c, rect), draft.built.quests[draft.key or NEW], draft.values["text"]
    told = terms(draft.built, quest, quest.rooms, None)
    y = c.blit(draft.picture(inside.h // 5), inside.midtop, "midtop").bottom + c.u(4)
    y = c.paragraph(draft.values["name"], (inside.centerx, y), inside.w, 21, SEPIA, "bold", "midtop") + c.u(4)
    heading, gap, rule = c.u(20), c.u(6), c.u(12)

    def height(words: str, size: float) -> int:
        return len(c.lines(words, inside.w, size)) * c.leading(size)

    def room_for_story(size: float) -> int:
        return inside.bottom - y - rule - sum(heading + height(term.words, size) + gap for term in told)

    size = next((size for size in (17, 15) if height(story, size) <= room_for_story(size)), 14)
    whole = height(story, size) <= room_for_story(size)
    c.spot(Spot("briefing", rect, tip=None if whole else Tip(quest.name, [story, *(t.words for t in told)])))
    box = Rect(inside.x, y, inside.w, max(c.leading(size), min(height(story, size), room_for_story(size))))
    lines(c, story, box, size, SEPIA)
    c.surface.fill(mix(PAPER, SEPIA, 0.4), (inside.x, box.bottom + rule // 2, inside.w, c.u(1)))
    y = box.bottom + rule
    for number, term in enumerate(told, 1):
        ink = None if term.picture == "gold" else SEPIA
        x = c.icon(term.picture, 16, (inside.x, y + heading // 2), "midleft", ink).right + gap
        c.text(term.name, (x, y), 16, SEPIA, "bold")
        later = (len(told) - number) * (heading + c.leading(size) + gap)  # A line each, at least.
        room = inside.bottom - y - heading - later
        box = Rect(inside.x, y + heading, inside.w, min(height(term.words, size), room))
        lines(c, term.words, box, size, SEPIA)
        y = box.bottom + gap


def draw_chances(c: Canvas, rect: Rect, draft: Draft) -> None:
    inside, events = parchment(c, rect), draft.cards.events
    table = draft.built.event_tables[draft.key or NEW]
    chances = sorted(first_chances(table).items(), key=lambda pair: -pair[1])
    c.text("Which comes first on a level", inside.midtop, 18, SEPIA, "bold", "midtop")
    area = Rect(inside.x, inside.y + c.u(28), inside.w, inside.h - c.u(28))
    tall = max(c.u(19), min(c.u(34), area.h // len(chances)))
    rows, fit = [(events[key].name, chance) for key, chance in chances], area.h // tall
    if len(rows) > fit:
        rows[fit - 1 :] = [("Any other", sum((chance for _, chance in rows[fit - 1 :]), Fraction(0)))]
    for at, (name, chance) in enumerate(rows):
        row = Rect(area.x, area.y + at * tall, area.w, tall - c.u(2))
        bar(c, row, float(chance / max(chance for _, chance in rows)), mix(PAPER, SEPIA, 0.17))
        end = c.text(told_chance(chance), row.move(-c.u(4), 0).midright, 15, SEPIA, "bold", "midright").x
        c.text(name, row.move(c.u(5), 0).midleft, 15, SEPIA, "text", "midleft", end - row.x - c.u(12))
