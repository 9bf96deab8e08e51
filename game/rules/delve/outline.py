"""A Delve in brief, for the library, the timeline and reports."""

from game.board.facts import Died, Laid
from game.engine.facts import Fact
from game.rules.delve.facts import Appeared, Gained, GoldChanged
from game.rules.delve.level_facts import LevelBegan
from game.rules.delve.state import Delve
from game.rules.ruleset import OUTCOMES, Milestone, Summary, member


def summary(s: Delve) -> Summary:
    party = (member(s, key, kit.gold, kit.kills) for key, kit in s.kits.items() if not kit.employer)
    return Summary(s.brief.title, OUTCOMES[s.outcome], tuple(party))


def milestone(fact: Fact, s: Delve) -> Milestone:
    match fact:
        case Laid() if fact.piece.kind == "room":
            return "room"
        case LevelBegan():
            return "level"
        case Appeared(kit=None):
            return "fight"
        case Gained(rule="HQ-20" | "RQ-61" | "GS-11" | "GS-17") | GoldChanged(rule="HQ-20"):
            return "find"
        case Died() if fact.figure in s.kits:
            return "death"
    return ""
