"""GC-41: the order of a campaign turn, its end, and the campaign's."""

from typing import Literal

from game.rules.guild import world
from game.rules.guild.facts import CampaignEnded, LastCalled, SeasonBegan, Valued
from game.rules.guild.procedures import founding
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Campaign, Step, StepName

AT_HOME: tuple[StepName, ...] = (
    "wages", "living", "card", "return", "bank", "market", "healer", "estates", "hiring",
)  # fmt: skip
MOST_TOIL = 25_000  # By then a save is about half as large as it may be.
NOTICE = 2  # Turns that are still played after the last call.


def _value(t: Hall) -> None:
    s = t.state
    t.emit(Valued(tuple((key, s.worth(key)) for key in s.contenders()), rule="GC-41"))


async def close(t: Hall) -> None:
    s = t.state
    if 0 < s.terms.turns <= s.season or all(guild.status == "out" for guild in s.guilds.values()):
        finish(t)
    else:
        _value(t)
        last = s.season + NOTICE
        t.emit(SeasonBegan(s.season + 1, _agenda(s), rule="GC-41"))
        if (s.toil >= MOST_TOIL or last >= world.LAST_TURN) and not 0 < s.terms.turns <= last:
            t.emit(LastCalled(last, rule="GC-41"))


def _agenda(s: Campaign) -> tuple[Step, ...]:
    """Every party is back before any is paid, so that a contest can be judged."""
    guilds = [key for key, guild in s.guilds.items() if guild.status != "out"]
    return (
        *(step for key in guilds if s.guilds[key].status == "razed" for step in founding.opening(key)),
        *(Step("muster", key) for key in guilds),
        *(Step("award", key) for key in guilds),
        *(Step("shares", key) for key in guilds),
        *(Step("rival", key) for key, rival in s.rivals.items() if not rival.out),
        *(Step(name, key) for key in guilds for name in AT_HOME),
        Step("close"),
    )


def finish(t: Hall, conqueror: str = "") -> None:
    s = t.state
    _value(t)
    left = {key: worth for key, worth in world.standings(s) if not world.is_out(s, key)}
    winners = (conqueror,) if conqueror else tuple(key for key in left if left[key] == max(left.values()))
    outcome: Literal["won", "lost"] = "lost" if s.guilds.keys().isdisjoint(winners) else "won"
    if conqueror:
        t.emit(CampaignEnded(outcome, winners, "zones", rule="GC-41"))
    else:
        wiped_out = s.guilds.keys().isdisjoint(left)
        t.emit(CampaignEnded(outcome, winners, "eliminated" if wiped_out else "worth", rule="GC-41"))
