"""GC-16, GC-23, GC-33 and GC-37: people come and go, and so do guilds."""

from dataclasses import replace

from game.rules.guild import costs, hiring, sheets
from game.rules.guild.facts import Booked, GuildChanged, Named, PersonNews
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import TAMED, Entry, Guild, Person

FATE_TRAININGS = 3  # GC-33: allowed to a hero whose Fate has fallen below 0.


def enrol(t: Hall, person: Person, names: tuple[str, ...], *, rule: str) -> None:
    """He takes the first of the names that nobody has had, or else a numbered one."""
    taken = set(t.state.called.values())
    numbered = (f"{name} {n}" for n in range(2, len(taken) + 3) for name in names)
    t.emit(Named(person.id, next(name for row in (names, numbered) for name in row if name not in taken)))
    t.put(person, "joined", rule=rule)


def let_go(t: Hall, key: str, why: str, *, rule: str) -> None:
    """A hireling leaves. `why` is a code of `words.PARTINGS`."""
    t.alter(key, "left", why, rule=rule, status="left", going=False)
    _spurn(t, t.state.people[key])


def _spurn(t: Hall, person: Person) -> None:
    """GC-31: the loss of a disciple counts as a refusal."""
    master = t.state.people[person.employer]
    if costs.is_disciple(t.cards, person.rank) and master.status in ("alive", "dead"):
        t.put(hiring.spurning(master, person.rank), "refused", person.rank, rule="GC-31")


def lose(t: Hall, key: str, news: PersonNews = "lost", *, rule: str) -> None:
    """For good."""
    s = t.state
    t.alter(key, news, rule=rule, status="lost", going=False)
    if (person := s.people[key]).rank:
        if costs.is_disciple(t.cards, person.rank) and s.people[person.employer].status != "lost":
            t.put(_bereaved(s.people[person.employer]), "bereaved", key, rule="GC-33")
            _spurn(t, person)
        return
    for hireling in (other for other in s.hirelings_of(person.guild) if other.employer == key):
        others = sorted(s.heroes_of(person.guild), key=lambda hero: not hero.going)
        if costs.is_disciple(t.cards, hireling.rank) or not others:
            let_go(t, hireling.id, "masterless", rule="GC-33")
        else:
            t.alter(hireling.id, "passed-on", others[0].id, rule="GC-33", employer=others[0].id)


def _bereaved(hero: Person) -> Person:
    hero = sheets.shifted(hero, "fp", -1)
    if hero.score("fp") >= 0:
        return hero
    return replace(hero, steps=tuple(stat for stat in hero.steps if stat != "fp"), grace=FATE_TRAININGS)


def uncage(t: Hall, guild: str, cages: int) -> None:
    """GC-40: the newest are the first to go."""
    tamed = [person for person in t.state.hirelings_of(guild) if person.rank == TAMED]
    for person in tamed[cages:]:
        let_go(t, person.id, "no-cage", rule="GC-40")
    for person in tamed[:cages]:
        t.alter(person.id, "caged", rule="GC-40", caged=True)


def settle_estates(t: Hall, guild: str) -> None:
    """GC-23: the accounts of the lost go to their heirs."""
    s = t.state
    for key, crowns in list(s.accounts.items()):
        if (hero := s.people[key]).guild == guild and hero.status == "lost":
            inherits = hero.heir and s.people[hero.heir].status == "alive"
            t.bank(key, -crowns, "legacy" if inherits else "forfeit", rule="GC-23")
            if inherits:
                t.bank(hero.heir, crowns, "legacy", key, rule="GC-23")


def review(t: Hall, guild: str) -> None:
    """GC-16: with no heroes, a guild is out. With none on the road, it looks to those at home."""
    s = t.state
    heroes, held = [p for p in s.members(guild) if not p.rank], s.guilds[guild]
    if held.status != "active":
        return
    if not heroes:
        ruin(t, guild, rule="GC-16")
    elif not any(hero.going for hero in heroes) and held.at not in held.bases:
        t.amend(guild, "recalled", held.bases[0], rule="GC-35", at=held.bases[0], city="")


def ruin(t: Hall, guild: str, *, rule: str, restarts: bool = False) -> None:
    s = t.state
    for person in sorted(s.members(guild), key=lambda person: bool(person.rank)):
        if s.people[person.id].status in ("alive", "dead"):
            lose(t, person.id, rule=rule)
    settle_estates(t, guild)
    # Booked even for an empty treasury, as it wipes out what was invested.
    t.emit(Booked(Entry(s.season, guild, "ruin", change=-s.treasuries[guild]), rule=rule))
    t.forget(lambda key, site: guild in (key, s.holder(site)), rule=rule)
    held = s.guilds[guild]
    bare = Guild(guild, held.evil, "razed" if restarts else "out", at=held.at)
    t.emit(GuildChanged(bare, "eliminated", rule=rule))
