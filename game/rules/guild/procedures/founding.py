"""GC-10, GC-16, GC-34..36 and GC-42: a campaign's start, and each guild's."""

from dataclasses import replace
from itertools import zip_longest
from operator import itemgetter

from game.rules.guild import creation, world
from game.rules.guild.facts import CampaignBegan, Drafted, GuildChanged, Named, RivalChanged, SeasonBegan
from game.rules.guild.hiring import HEROES_IN_PARTY
from game.rules.guild.procedures import decks, roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Guild, Rival, Step

RIVAL_WORTH = 100
_GUILDS = {  # Names, by whether it is evil.
    False: ("The Lantern Company", "The Iron Oath", "The Grey Wayfarers", "The Order of the Key"),
    True: ("The Red Tusk", "The Gnawed Crown", "The Ashen Hand", "The Night Tithe"),
}
_RIVALS = {
    False: ("The Gilded Spur", "The Seven Bells", "The White Stag"),
    True: ("The Broken Skull", "The Carrion Host", "The Sump Kings"),
}


def opening(guild: str) -> list[Step]:
    return [Step("found", guild), Step("market", guild), Step("healer", guild), Step("hiring", guild)]


async def begin(t: Hall) -> None:
    s, settings = t.state, t.settings
    preset = dict(zip(world.slot_ids(t.cards, settings.terms()), settings.quests, strict=False))
    t.emit(CampaignBegan(settings.terms(), settings.fate == "always", rule="GC-41"))
    guilds = zip_longest((side == "evil" for side in settings.guilds), settings.names)
    for number, (evil, name) in enumerate(sorted(guilds, key=itemgetter(0)), 1):  # The good go first.
        t.emit(Named(key := f"guild-{number}", name or _GUILDS[evil][number - 1]))
        t.emit(GuildChanged(Guild(key, evil), "formed", rule="GC-41"))
    free = world.zones(t.cards)[settings.guilds.count("evil") :]
    for number in range(settings.rivals):
        zone = free[number] if number < len(free) else ""
        t.emit(Named(key := f"rival-{number + 1}", _RIVALS[bool(zone)][number]))
        t.emit(RivalChanged(Rival(key, bool(zone), RIVAL_WORTH, zone), rule="GC-42"))
    for slot, city in world.slot_ids(t.cards, s.terms).items():
        await decks.deal_slot(t, slot, city, preset.get(slot, ""))
    t.emit(SeasonBegan(0, (*(step for key in s.guilds for step in opening(key)), Step("close"))))


async def found(t: Hall) -> None:
    s, guild = t.state, t.guild
    if guild.status == "razed":
        t.amend(guild.id, "restarted", rule="GC-37", status="founding")
    elif not guild.bases:
        if guild.evil and all(map(s.holder, world.zones(t.cards))):
            t.amend(guild.id, "eliminated", rule="GC-37", status="out")
            return
        place = (await t.dealing("found")).what
        t.amend(guild.id, "based", place, rule="GC-35", bases=(place,), at=place)
    elif guild.evil and not guild.guards:
        guards = (await t.dealing("found")).what
        t.amend(guild.id, "guarded", guards, rule="GC-37", guards=guards)
    elif len(s.heroes_of(guild.id)) < s.terms.heroes:
        t.emit(Drafted(creation.usual(s, guild.id), rule="GC-10"))
    else:
        t.book(guild.id, t.tariff.founding * s.terms.heroes, "founding", rule="GC-16")
        t.amend(guild.id, "founded", rule="GC-16", status="active")
        t.done()


async def create(t: Hall) -> None:
    deal = await t.dealing("create")
    if deal.verb != "advance":
        t.emit(Drafted(deal.draft, rule="GC-10"))
        return
    assert deal.after
    going = sum(hero.going for hero in t.state.heroes_of(t.guild.id)) < HEROES_IN_PARTY
    t.emit(Drafted(None, rule="GC-10"))
    names = t.cards.guild_races[deal.after.race].names
    roster.enrol(t, replace(deal.after, going=going), names, rule="GC-10")
    t.book(t.guild.id, -deal.price, "recruit", deal.after.id, rule="GC-16")
