"""A Castle game in brief, for the library, the timeline and reports."""

from game.board.facts import Died
from game.engine.facts import Fact
from game.rules.castle import layout
from game.rules.castle.facts import Arrived, Gained, MonsterRead
from game.rules.castle.state import Castle
from game.rules.ruleset import OUTCOMES, Milestone, Summary, member
from game.rules.telling import plural


def summary(s: Castle) -> Summary:
    party = tuple(member(s, hero, kit.gold, kit.kills) for hero, kit in s.kits.items())
    return Summary(f"The Castle, {plural(s.setting.levels, 'level')}", OUTCOMES[s.outcome], party)


def milestone(fact: Fact, s: Castle) -> Milestone:
    match fact:
        case Arrived() if fact.square.level != fact.origin.level:
            return "level"
        case Arrived() if layout.kind_at(s, fact.square) == "chamber" != layout.kind_at(s, fact.origin):
            return "room"
        case MonsterRead() if fact.body:
            return "fight"
        case Gained() if fact.item.kind != "ring":
            return "find"
        case Died():
            return "death"
    return ""
