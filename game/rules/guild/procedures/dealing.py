"""GC-23..32 and GC-46: the steps in town, one dealing at a time."""

from dataclasses import replace

from game.content.guild import STATS, Stat
from game.rules.guild import creation, hiring, sheets, town, world
from game.rules.guild.deals import Deal
from game.rules.guild.facts import Drafted, PersonNews
from game.rules.guild.procedures import closing, roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Reason

TOLL: tuple[Stat, ...] = (*STATS[:7], "fp", "fp", "w", "w", "w")  # Of a resurrection, by the face of a D12.

# The dealings that pay a price and leave a person as they say.
_PLAIN: dict[str, tuple[PersonNews, Reason, str]] = {
    "buy": ("bought", "gear", "GC-24"),
    "sell": ("sold", "sale", "GC-10"),
    "train": ("trained", "training", "GC-24"),
    "skill": ("trained", "training", "GC-24"),
    "learn": ("learnt", "spell", "GC-14"),
    "heal": ("healed", "healing", "GC-25"),
    "cure": ("mended", "healing", "GC-25"),
    "limb": ("mended", "limb", "GC-25"),
    "heir": ("heir", "heir", "GC-23"),
    "hand": ("gave", "gear", "GC-24"),
    "take": ("taken", "gear", "GC-16"),
    "purse": ("pursed", "gear", "GC-4"),
}


async def carry_out(t: Hall, deal: Deal) -> None:
    s, guild = t.state, t.guild
    if deal.verb in _PLAIN:
        assert deal.after
        news, reason, rule = _PLAIN[deal.verb]
        subject = deal.what if reason in ("gear", "sale") else deal.who
        t.book(guild.id, -deal.price, reason, subject, rule=rule)
        t.put(deal.after, news, deal.what, rule=rule)
        if reason == "training" and world.is_under(t.cards, guild, "tutor"):
            t.amend(guild.id, "tutored", rule="GC-43", card="")
    match deal.verb:
        case "hand":
            items = (*s.people[deal.detail].items, deal.what)
            t.alter(deal.detail, "received", deal.what, rule="GC-24", items=items)
        case "deposit" | "withdraw":
            way: Reason = "deposit" if deal.price > 0 else "withdrawal"
            t.bank(deal.who, deal.price, way, rule="GC-23", change=-deal.price)
        case "build":
            t.book(guild.id, -deal.price, "structure", deal.what, rule="GC-46")
            t.amend(guild.id, "built", deal.what, rule="GC-46", structures=(*guild.structures, deal.what))
        case "base":
            t.book(guild.id, -deal.price, "base", deal.what, rule="GC-35")
            t.amend(guild.id, "based", deal.what, rule="GC-35", bases=(*guild.bases, deal.what))
            if world.holds_every_zone(s, t.cards, guild.id):
                closing.finish(t, guild.id)
        case "resurrect":
            await _resurrect(t, deal)
        case "recruit":
            t.emit(Drafted(creation.usual(s, guild.id), rule="GC-16"))
        case "hire":
            _hire(t, deal)
        case "dismiss":
            roster.let_go(t, deal.who, "dismissed", rule="GC-27")


async def _resurrect(t: Hall, deal: Deal) -> None:
    (face,) = await t.roll("resurrection", deal.who, sides=12, rule="GC-26")
    hero, stat = t.state.people[deal.who], TOLL[face - 1]
    if hero.score(stat) <= 1 and stat in town.VITAL:
        roster.lose(t, hero.id, rule="GC-26")
        return
    t.book(hero.guild, -deal.price, "resurrection", hero.id, rule="GC-25")
    hero = sheets.shifted(hero, stat, -min(1, hero.score(stat)))
    t.put(replace(hero, status="alive", wounds=0), "raised", stat, rule="GC-26")


def _hire(t: Hall, deal: Deal) -> None:
    assert deal.after
    roster.enrol(t, deal.after, (hiring.title(t.cards, deal.what, t.guild.evil),), rule="GC-27")
    t.book(t.guild.id, -deal.price, "spell" if deal.detail else "hire", deal.after.id, rule="GC-27")
    if deal.after.bound:
        t.alter(deal.who, "followed", rule="GC-29", admirers=t.state.people[deal.who].admirers - 1)


async def visit(t: Hall) -> None:
    step = t.state.step.name
    if step == "healer":
        _nurse(t)
    if (deal := await t.dealing(step)).verb == "advance":
        _walk_out(t)
        t.done()
    else:
        await carry_out(t, deal)


def _walk_out(t: Hall) -> None:
    """What could be had only at this step is lost."""
    s, guild = t.state, t.guild
    match s.step.name:
        case "market":
            for person in s.hirelings_of(guild.id):
                if person.due:
                    roster.let_go(t, person.id, "untaught", rule="GC-32")
        case "healer":
            for hero in town.dead(s, guild):
                roster.lose(t, hero.id, rule="GC-26")
        case "hiring" if world.at_base(guild):
            for hero in s.heroes_of(guild.id):
                t.alter(hero.id, "followed", rule="GC-29", admirers=0)
                for rank in hiring.offers(s, t.cards, hero):
                    t.put(hiring.spurning(s.people[hero.id], rank), "refused", rank, rule="GC-31")


def _nurse(t: Hall) -> None:
    if world.at_base(guild := t.guild) and any(built.heals for built in world.structures(t.cards, guild)):
        for person in town.present(t.state, guild):
            t.alter(person.id, "healed", "infirmary", rule="GC-46", wounds=0)


async def estates(t: Hall) -> None:
    roster.settle_estates(t, t.guild.id)
    roster.review(t, t.guild.id)
    t.done()
