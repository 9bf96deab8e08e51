"""A person's sheet: his dice, his profile, and all that he has and knows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.content.guild import STATS
from game.render import art
from game.render.colours import BLUE, DIM, EDGE, GOLD, GREEN, HOVER, INK, RAISED, RED, Rgb
from game.render.dice import die
from game.render.tokens import portrait
from game.rules.guild import costs, sheets
from game.rules.guild import words as rules_words
from game.rules.guild.state import TAMED, Person
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip
from game.ui.guild.town import words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import board, cut

WIDE = 262  # Units.
_MARKED = "A part of a die is one more, marked die, which scores less often."
_SKULL, _SHIELD = 1, 4  # Faces of a combat die.


def item_art(key: str) -> str:
    """Reagents share a picture."""
    reagent = key in ("grave-dust", "war-fungus", "green-shard", "spirit-bone")
    return "items/reagent" if reagent and not art.exists(f"items/{key}") else f"items/{key}"


def body(desk: Desk, person: Person) -> tuple[int, int]:
    most = desk.sheet(person).body
    return (0 if person.status == "dead" else max(1, most - person.wounds)), most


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
    roomy = rect.h >= c.u(440)
    head = cut(inside, "top", c.u(72 if roomy else 46), c.u(6 if roomy else 3))
    name = name or desk.name(person.id)
    x = c.blit(portrait(after.kind, name, head.h), head.topleft).right + c.u(8)
    c.text(name, (x, head.centery - c.u(10)), 19, GOLD, "bold", "midleft", head.right - x)
    c.text(words.title(desk, after), (x, head.centery + c.u(11)), 15, DIM, "text", "midleft", head.right - x)
    if choices:
        c.row(choices, cut(inside, "bottom", c.u(30), c.u(4)), align="left")
    _draw_dice(c, inside, desk, person, after, c.u(25 if roomy else 20))
    if person.rank != TAMED:
        _draw_profile(c, cut(inside, "top", c.u(38), c.u(8 if roomy else 4)), person, after)
    same = (person.race, person.calling) == (after.race, after.calling)
    held = _belongings(desk, person if same else after)
    known = {chip.id for chip, _ in held}
    gained = [
        (chip._replace(label=f"+ {chip.label}"), GREEN)
        for chip, _ in _belongings(desk, after)
        if chip.id not in known
    ]
    _draw_chips(c, inside, desk, held + gained)


def _better(now: float, then: float) -> Rgb:
    return GREEN if then > now else RED if then < now else INK


def _draw_dice(c: Canvas, inside: Rect, desk: Desk, person: Person, after: Person, tall: int) -> None:
    now, then = desk.sheet(person), desk.sheet(after)
    before, told = words.figures(now), words.figures(then)
    pace = [sheet.move_dice * 3.5 + sheet.steps for sheet in (now, then)]
    for what, was, count, shown, face in (
        ("Attack", now.attack, then.attack, then.attack, _SKULL),
        ("Shoot", now.ranged, then.ranged, then.ranged, _SKULL),
        ("Defend", now.defend, then.defend, then.defend, _SHIELD),
        ("Move", pace[0], pace[1], then.move_dice, 0),
    ):
        if not (was or count):
            continue
        row, size = cut(inside, "top", tall), min(tall - c.u(2), c.u(20))
        c.text(what, row.midleft, 15, DIM, "text", "midleft")
        figure = told[what] if was == count else f"{before[what]} → {told[what]}"
        end = c.text(figure, row.midright, 16, _better(float(was), float(count)), "bold", "midright").left
        number, x = -int(-shown // 1), row.x + c.u(52)
        step = min(size + c.u(2), (end - x - size - c.u(4)) // max(1, number - 1))
        for n in range(number):
            picture = die("combat" if face else "plain", face or 5, size * 2 // 3 if n + 1 > shown else size)
            c.blit(picture, (x + n * step, row.centery), "midleft")
        if shown % 1:
            c.spot(Spot(f"dice:{what}", row, tip=Tip(f"{what} {told[what]}", [_MARKED]), focusable=False))
    cut(inside, "top", tall // 6)
    row, (left, most) = cut(inside, "top", tall + c.u(2), tall // 6), body(desk, after)
    counts = [
        ("body", "Body", f"{left}/{most}", _better(body(desk, person)[0], left)),
        ("mind", "Mind", str(then.mind), _better(now.mind, then.mind)),
        ("guile", "Guile", str(then.guile), _better(now.guile, then.guile)),
    ]
    if not after.rank:
        pool = f"{after.pool}/{after.score('fp')}"
        counts += [("fate", "Fate in his pool", pool, _better(person.pool, after.pool))]
        counts += [("crown", "Fame", str(after.fame), INK)]
    widths = [c.u(19) + c.width(figure, 15, "bold") for _, _, figure, _ in counts]
    gap = min(c.u(18), (row.w - sum(widths)) // (len(counts) - 1))
    for (icon, label, figure, ink), wide in zip(counts, widths, strict=True):
        place = cut(row, "left", wide, gap)
        c.icon(icon, 16, place.midleft, "midleft")
        c.text(figure, place.midright, 15, ink, "bold", "midright")
        c.spot(Spot(f"count:{icon}", place, tip=Tip(f"{label}: {figure}"), focusable=False))


def _draw_profile(c: Canvas, rect: Rect, person: Person, after: Person) -> None:
    c.panel(rect, RAISED, None, 4)
    stats = STATS[:-1] if after.rank else STATS
    for number, stat in enumerate(stats):
        cell = Rect(rect.x + number * rect.w // len(stats), rect.y, rect.w // len(stats), rect.h)
        ink = _better(person.score(stat), after.score(stat))
        c.text(stat.upper(), (cell.centerx, cell.y + c.u(10)), 12, DIM, "bold", "center")
        c.text(str(after.score(stat)), (cell.centerx, cell.y + c.u(26)), 14, ink, "numerals", "center")
        tip = Tip(rules_words.STATS[stat], [words.STATS[stat]])
        c.spot(Spot(f"stat:{stat}", cell, tip=tip, focusable=False))


def _belongings(desk: Desk, person: Person) -> list[tuple[Choice, Rgb]]:
    cards, found = desk.cards, []

    def add(key: str, label: str, about: str, ink: Rgb, icon: str = "", action: Action | None = None) -> None:
        found.append((Choice(f"has:{key}", label, action or _nothing, icon, about=about), ink))

    if person.status == "dead":
        add("dead", "Dead", "He is lost unless the healer raises him this turn.", RED, "skull")
    if person.fevered:
        add("fever", "Fever", "He has -1 Toughness on his next expedition.", RED)
    if person.due:
        add("due", "Owed a spell", "He leaves unless the trainer teaches him one this turn.", RED)
    for key in dict.fromkeys((*person.maims, *person.ailments)):
        add(key, cards.conditions[key].name, cards.conditions[key].text, RED)
    for key, gift in sheets.gifts(cards, person).items():
        if key != person.calling:
            add(key, gift.name, gift.text, GOLD)
    for key in person.spells:
        add(key, cards.spells[key].name, cards.spells[key].text, BLUE, f"spells/{key}")
    for key, count in Counter(person.items).items():
        item, takers = cards.items[key], _handovers(desk, person, key)
        label = item.name + f" \N{MULTIPLICATION SIGN}{count}" * (count > 1)
        hand = partial(desk.controls.menu, takers, f"has:{key}") if takers else None
        add(key, label, item.text, INK, item_art(key), hand)
    if person.rank and (terms := costs.terms_of(desk.s, cards, person.rank)).survivor:
        about = f"He serves {desk.name(person.employer)}. {terms.text} At home he wants {terms.rest} a turn."
        add("wage", f"{terms.survivor} crowns a trip", about, DIM, "gold")
    if crowns := desk.s.accounts.get(person.id):
        heir = f"His heir is {desk.name(person.heir)}." if person.heir else "He has no heir."
        add("account", f"{crowns} with the usurer", heir, DIM, "gold")
    return found


def _nothing() -> None:
    pass


def _handovers(desk: Desk, person: Person, item: str) -> list[Choice]:
    rows = []
    for deal in (deal for deal in desk.deals() if deal[:3] == ("hand", person.id, item)):
        taker = desk.s.people[deal.detail]
        usable = sheets.can_use(desk.cards, taker, item)
        about = words.change(desk, taker, replace(taker, items=(*taker.items, item)))
        about = about if usable else "He can carry it, but not use it."
        rows.append(desk.choice(deal, f"Hand to {desk.name(taker.id)}", f"figures/{taker.kind}", about=about))
    return rows


def _draw_chips(c: Canvas, area: Rect, desk: Desk, chips: list[tuple[Choice, Rgb]]) -> None:
    """Those that do not fit are listed in a menu."""
    tall, gap, (x, y) = c.u(24), c.u(3), area.topleft
    for number, (chip, ink) in enumerate(chips):
        wide = min(area.w, c.width(chip.label, 14, "bold") + c.u(34 if chip.icon else 14))
        if x + wide > area.right and y + 2 * tall + gap <= area.bottom:
            x, y = area.x, y + tall + gap
        last_row, more = y + 2 * tall + gap > area.bottom, number + 1 < len(chips)
        if last_row and x + wide + c.u(44) * more > area.right:
            rest = partial(desk.controls.menu, [chip for chip, _ in chips[number:]], "has:more")
            place = Rect(x, y, c.u(40), tall)
            c.button(Choice("has:more", f"+{len(chips) - number}", rest), place)
            return
        rect, action = Rect(x, y, wide, tall), None if chip.action is _nothing else chip.action
        tip = Tip(chip.label, [words.glossed(chip.about)], hint="Click to hand it to another." * bool(action))
        lit = c.spot(Spot(chip.id, rect, action, tip))
        c.panel(rect, HOVER if lit and action else RAISED, GOLD if lit and action else EDGE, 5)
        left = rect.x + c.u(7)
        if chip.icon:
            left = c.icon(chip.icon, 20, (rect.x + c.u(4), rect.centery), "midleft").right + c.u(3)
        c.text(chip.label, (left, rect.centery), 14, ink, "bold", "midleft", rect.right - left - c.u(4))
        x += wide + gap
