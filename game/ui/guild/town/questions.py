"""The prompts that have a few answers, each laid out as a card."""

from pygame import Rect

from game.render.colours import GOLD
from game.rules.guild.deals import Deal
from game.rules.telling import plural
from game.ui import wares
from game.ui.canvas import Canvas, Choice
from game.ui.guild.town import pictures, scenery, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.paging import Pager

KINDS = ("bandits", "unrest", "wages", "living", "shares")


def is_asked(desk: Desk) -> bool:
    guards = desk.kind == "found" and bool(desk.guild.bases)
    return bool(desk.prompt) and (guards or desk.kind in KINDS)


def question(desk: Desk) -> str:
    subject = desk.prompt.subject if desk.prompt else ""
    match desk.kind:
        case "found":
            return "Who guards the lair?"
        case "unrest":
            return f"{desk.name(subject)} wants a wage now, or he leaves."
        case "wages":
            return f"{desk.name(subject)}'s resting pay would leave the heroes short."
        case "shares":
            return f"How are {subject} crowns to be shared?"
    return words.ASKED[desk.kind]


def _answer(desk: Desk, deal: Deal) -> tuple[str, str, str]:
    """Its name, picture and text."""
    s, subject = desk.s, desk.prompt.subject if desk.prompt else ""
    match desk.kind, deal.verb:
        case _, "guards":
            name, look = desk.cards.guild_guards[deal.what].name, pictures.GUARDS.get(deal.what, deal.what)
            return name, f"figures/{look}", "They fight whoever raids the lair."
        case "bandits", "advance":
            return "Pay", "items/gold", "They let the party pass."
        case _, "fight":
            return "Fight", "guild/armoury", "There is nowhere to run. A beaten party is lost for good."
        case "shares", "advance":
            return "Share evenly", "guild/usurer", "Each hero takes an equal part for his guild."
        case _, "dice":
            return "Roll for it", "items/ring-fortune", "One guild takes all, by the luck of a die."
        case _, "duel":
            return "Duel", "guild/armoury", "The winning side takes all. Nobody is harmed for good."
        case _, "cede":
            return "Give way", "guild/banner", f"All goes to {desk.name(deal.who)}."
        case _, "pay":
            own = plural(s.accounts.get(deal.who, 0), "crown")
            about = f"His cost of living is paid next. He has {own} of his own."
            return desk.name(deal.who), f"figures/{s.people[deal.who].kind}", about
        case _, "dismiss":
            return "Let him go", "events/door", f"{desk.name(subject)} leaves for good."
    return "Pay him", f"figures/{s.people[subject].kind}", f"{desk.name(subject)} stays."


def answers(desk: Desk) -> list[wares.Ware]:
    found = []
    for deal in sorted(desk.deals(), key=lambda deal: deal.verb != "advance"):
        name, picture, about = _answer(desk, deal)
        lost = [desk.name(key) for code, key in deal.warnings if code == "destitute"]
        loss = f"{' and '.join(lost)} would be lost" if lost else ""
        take = desk.taking(deal, name)
        found.append(wares.Ware(deal.id, name, picture, about, take, deal.price, loss=loss))
    return found


def usual(desk: Desk) -> Choice:
    """The answer that loses the fewest, for Enter."""
    deal = min(desk.deals(), key=lambda deal: (len(deal.warnings), deal.verb != "advance"))
    label = _answer(desk, deal)[0] + (" first" if deal.verb == "pay" else "")
    return desk.choice(deal, label, "chevron-right", "return")._replace(id="usual", primary=True)


def draw_question(c: Canvas, rect: Rect, desk: Desk, pager: Pager) -> None:
    scenery.paint(c, rect, "wilds" if desk.s.journey else "hall", 170)
    area = rect.inflate(-c.u(24), min(-c.u(16), c.u(390) - rect.h))
    head = cut(area, "top", c.u(48), c.u(10))
    scenery.caption(c, question(desk), head.center, 24, GOLD)
    wares.draw_wares(c, area, answers(desk), pager, centred=True)
    pager.draw(c, head.inflate(0, -c.u(16)))
