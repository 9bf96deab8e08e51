"""A person's sheet: his dice, his stats, and under them his chips."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from game.render.colours import DIM, EDGE, GOLD, GREEN, INK, RAISED, RED, Rgb
from game.render.dice import die
from game.render.tokens import portrait
from game.rules.delve.dice import Dice
from game.rules.guild import sheets
from game.rules.guild import words as rules_words
from game.rules.guild.sheets import Sheet
from game.rules.guild.state import TAMED, Person
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.guild.town import chips, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import board, cut, spread

WIDE = 270  # Units.
_MARKED = "A fraction is one more die, a marked one, which scores less often."
_SKULL = "combat", 1
_FACES = {"Attack": _SKULL, "Shoot": _SKULL, "Defend": ("combat", 4), "Move": ("plain", 5)}


def draw_sheet(
    c: Canvas,
    rect: Rect,
    desk: Desk,
    person: Person,
    after: Person | None = None,
    name: str = "",
    choices: Sequence[Choice] = (),
) -> None:
    """With `after`, it shows what would change."""
    inside, after = board(c, rect), after or person
    roomy = rect.h >= c.u(400)
    head = cut(inside, "top", c.u(72 if roomy else 46), c.u(6 if roomy else 3))
    name = name or desk.name(person.id)
    x = c.blit(portrait(after.kind, name, head.h), head.topleft).right + c.u(8)
    c.text(name, (x, head.centery - c.u(10)), 19, GOLD, "bold", "midleft", head.right - x)
    c.text(words.title(desk, after), (x, head.centery + c.u(11)), 15, DIM, "text", "midleft", head.right - x)
    if choices:
        c.row(choices, cut(inside, "bottom", c.u(30), c.u(4)), align="left")
    _draw_dice(c, inside, desk.sheet(person), desk.sheet(after), c.u(25 if roomy else 20))
    _draw_counts(c, cut(inside, "top", c.u(40 if roomy else 34), c.u(4 if roomy else 2)), desk, person, after)
    if person.rank != TAMED:
        _draw_stats(c, cut(inside, "top", c.u(68 if roomy else 52), c.u(8 if roomy else 4)), person, after)
    chips.draw(c, inside, desk, chips.listed(desk, person, after))


def _better(now: Dice | float, then: Dice | float) -> Rgb:
    return GREEN if then > now else RED if then < now else INK


def _draw_dice(c: Canvas, area: Rect, now: Sheet, then: Sheet, tall: int) -> None:
    """`area` keeps what is left."""
    before, after = words.figures(now), words.figures(then)
    for what, was, becomes, count in (
        ("Attack", now.attack, then.attack, then.attack),
        ("Shoot", now.ranged, then.ranged, then.ranged),
        ("Defend", now.defend, then.defend, then.defend),
        ("Move", now.pace, then.pace, then.move_dice),
    ):
        if not (was or becomes):
            continue
        row = cut(area, "top", tall)
        tip = Tip(f"{what} {after[what]}", [words.MEASURES[what], _MARKED if count % 1 else ""])
        c.spot(Spot(f"dice:{what}", row, tip=tip, focusable=False))
        c.text(what, row.midleft, 15, DIM, "text", "midleft")
        figure = after[what] if was == becomes else f"{before[what]} → {after[what]}"
        end = c.text(figure, row.midright, 16, _better(was, becomes), "bold", "midright").left
        size, x = min(tall - c.u(2), c.u(20)), row.x + c.u(52)
        step = min(size + c.u(2), (end - x - size - c.u(4)) // max(1, ceil(count) - 1))
        for number in range(ceil(count)):
            marked = number + 1 > count
            c.blit(
                die(*_FACES[what], size * 2 // 3 if marked else size),
                (x + number * step, row.centery),
                "midleft",
            )


def _draw_counts(c: Canvas, row: Rect, desk: Desk, person: Person, after: Person) -> None:
    now, then, (left, most) = desk.sheet(person), desk.sheet(after), desk.body(after)
    counts = [
        ("Body", "body", f"{left}/{most}", _better(desk.body(person)[0], left)),
        ("Mind", "mind", str(then.mind), _better(now.mind, then.mind)),
        ("Guile", "guile", str(then.guile), _better(now.guile, then.guile)),
    ]
    if not after.rank:
        counts.append(("Fate", "fate", f"{after.pool}/{after.score('fp')}", _better(person.pool, after.pool)))
        counts.append(("Fame", "crown", str(after.fame), INK))
    places = spread(row, [c.u(19) + c.width(figure, 15, "bold") for _, _, figure, _ in counts])
    for (name, icon, figure, ink), place in zip(counts, places, strict=True):
        upper = place.centery - c.u(6)
        c.icon(icon, 16, (place.x, upper), "midleft")
        c.text(figure, (place.right, upper), 15, ink, "bold", "midright")
        c.text(name, (place.centerx, upper + c.u(15)), 13, DIM, "text", "center")
        c.spot(
            Spot(f"count:{icon}", place, tip=Tip(f"{name} {figure}", [words.MEASURES[name]]), focusable=False)
        )


def _draw_stats(c: Canvas, rect: Rect, person: Person, after: Person) -> None:
    """By their full names, three to a column."""
    c.panel(rect, RAISED, None, 4)
    stats, inside = sheets.stats_of(after), rect.inflate(0, -c.u(4))
    columns = [stats[first : first + 3] for first in range(0, len(stats), 3)]
    widths = [max(c.width(rules_words.STATS[stat], 13) for stat in column) + c.u(14) for column in columns]
    for column, place in zip(columns, spread(inside, widths), strict=True):
        if column is not columns[0]:
            c.surface.fill(EDGE, (place.x - c.u(4), inside.y + c.u(2), c.u(1), inside.h - c.u(4)))
        for stat in column:
            row, name = cut(place, "top", inside.h // 3), rules_words.STATS[stat]
            ink = _better(person.score(stat), after.score(stat))
            score = c.text(str(after.score(stat)), row.midright, 14, ink, "bold", "midright")
            c.text(name, row.midleft, 13, DIM, "text", "midleft", score.x - row.x - 1)
            c.spot(Spot(f"stat:{stat}", row, tip=Tip(name, [words.STATS[stat]]), focusable=False))
