"""A campaign in brief, for the library, the timeline and reports."""

from game.board.facts import Died
from game.engine.facts import Fact
from game.rules.delve import outline as delve
from game.rules.guild import sheets, words
from game.rules.guild.board_facts import VentureBegan
from game.rules.guild.facts import SeasonBegan
from game.rules.guild.hiring import HEROES_IN_PARTY
from game.rules.guild.state import Campaign
from game.rules.ruleset import OUTCOMES, Chapter, Member, Milestone, Summary


def rounds(s: Campaign) -> int:
    """Of the board while it is in play, and otherwise the campaign's turns."""
    return s.turn.round if s.venture else s.season


def summary(s: Campaign) -> Summary:
    """The living heroes or, if there are none, the last of the dead."""
    heroes = [person for person in s.people.values() if not person.rank]
    party = []
    for hero in [hero for hero in heroes if hero.status == "alive"] or heroes[-HEROES_IN_PARTY:]:
        alive, most = hero.status == "alive", sheets.bare_body(hero) + ("hardy" in hero.skills)
        body = most - hero.wounds if alive else 0
        if s.venture and hero.id in s.kits:
            alive, body = hero.id not in s.fallen, s.anyone(hero.id).body
        crowns = s.accounts.get(hero.id, 0)
        party.append(Member(hero.id, hero.kind, s.called[hero.id], alive, body, most, crowns, hero.kills))
    title = " and ".join(s.called[key] for key in list(s.guilds)[:2])
    if len(s.guilds) > 2:
        title += ", with others"
    return Summary(title or "The Guild", OUTCOMES[s.outcome], tuple(party))


def milestone(fact: Fact, s: Campaign) -> Milestone:
    if isinstance(fact, Died):
        return "death" if fact.figure in s.people and not s.people[fact.figure].rank else ""
    return delve.milestone(fact, s)


def chapter(fact: Fact, s: Campaign) -> Chapter | None:
    if isinstance(fact, SeasonBegan):
        return Chapter(words.season(fact.turn), 0)
    return Chapter(fact.title, 1) if isinstance(fact, VentureBegan) else None
