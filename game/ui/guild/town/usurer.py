"""The usurer's counter: one hero's account, and his heir."""

from pygame import Rect

from game.render.colours import DIM, GOLD, INK, RED
from game.rules.guild import world
from game.rules.guild.deals import Deal
from game.rules.guild.state import Person
from game.ui.canvas import Canvas, Choice
from game.ui.guild.town import scenery
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut


def draw_usurer(c: Canvas, area: Rect, desk: Desk, hero: Person, shut: str) -> None:
    s, tariff, name = desk.s, world.tariff(desk.cards), desk.name(hero.id)
    treasury, account = s.treasuries[hero.guild], s.accounts.get(hero.id, 0)
    inside = scenery.board(c, Rect(area.topleft, (area.w, min(area.h, c.u(350)))))
    his, eyed = [deal for deal in desk.deals("bank") if deal.who == hero.id], desk.eyed(c, "bank")
    spent = eyed.price if eyed and not eyed.bar else 0
    banked = spent if eyed and eyed.verb != "heir" else 0
    scales = cut(inside, "top", min(c.u(140), inside.h - c.u(196)), c.u(6))
    c.icon("guild/usurer", scales.h / c.scale, scales.center)
    for side, label, now, then, note in (
        (-1, "The treasury", treasury, treasury - spent, "No fee, but thieves can take it."),
        (1, f"{name}'s account", account, account + banked, "Safe from thieves."),
    ):
        x, room = scales.centerx + side * (scales.w + scales.h) // 4, (scales.w - scales.h) // 2
        c.text(label, (x, scales.centery - c.u(32)), 17, INK, "bold", "center", room)
        crowns = str(now) if now == then else f"{now} → {then}"
        c.text(crowns, (x, scales.centery), 30, GOLD, "bold", "center")
        c.text(note, (x, scales.centery + c.u(30)), 15, DIM, "text", "center", room)

    def offer(deal: Deal) -> Choice:
        if deal.verb == "heir":
            kind, about = s.people[deal.what].kind, f"Name him heir, for {deal.price} crowns."
            choice = desk.choice(deal, desk.name(deal.what), f"figures/{kind}", about=about)
        else:
            whole = abs(deal.price) == (treasury if deal.price > 0 else account)
            choice = desk.choice(deal, f"All {deal.what}" if whole else deal.what, "items/gold")
        return choice._replace(why_not=shut or choice.why_not)

    for verb, label, none in (
        ("deposit", "Deposit", "The treasury is empty."),
        ("withdraw", "Withdraw", "His account is empty."),
        ("heir", "His heir", "The guild has no other hero."),
    ):
        row = cut(inside, "top", c.u(36), c.u(8))
        c.text(label, cut(row, "left", c.u(96)).midleft, 17, INK, "bold", "midleft")
        if choices := [offer(deal) for deal in his if deal.verb == verb]:
            c.row(choices, row, align="left")
        else:
            c.text(none, row.midleft, 16, DIM, "text", "midleft")
    terms = f"An account costs {tariff.account} crowns a turn. "
    terms += f"Naming an heir costs {tariff.heir}: he gets the account if {name} is lost."
    y = c.paragraph(terms, inside.topleft, inside.w, 15, DIM)
    risk = f"If {name} is lost with no heir, so is his account." if account and not hero.heir else ""
    c.paragraph(shut or risk, (inside.x, y), inside.w, 15, RED)
