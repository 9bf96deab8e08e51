"""Which command of a campaign comes next. On the board, the Delve says."""

from collections.abc import Callable

from game.content.schema import Pack
from game.engine.chance import Chance
from game.engine.driver import Command
from game.rules.delve.procedures import commands as delve
from game.rules.guild.board_facts import CameBack
from game.rules.guild.facts import Drafted, Journeyed
from game.rules.guild.options import Options
from game.rules.guild.procedures import (
    accounts,
    closing,
    dealing,
    decks,
    expeditions,
    fights,
    founding,
    raids,
    travel,
)
from game.rules.guild.procedures.mortality import Mortality
from game.rules.guild.procedures.table import Hall
from game.rules.guild.procedures.talents import Talents
from game.rules.guild.state import Campaign, Venture

STEPS: dict[str, Callable[[Hall], Command]] = {
    "found": founding.found,
    "muster": travel.muster,
    "road": travel.muster,
    "award": accounts.award,
    "shares": accounts.shares,
    "rival": raids.rival_turn,
    "defend": raids.defend,
    "wages": accounts.wages,
    "living": accounts.living,
    "card": decks.campaign_card,
    "return": travel.homeward,
    "bank": dealing.visit,
    "market": dealing.visit,
    "healer": dealing.visit,
    "estates": dealing.estates,
    "hiring": dealing.visit,
    "close": closing.close,
}
_LAYERS = (Talents(), Mortality())


def hall(state: Campaign, chance: Chance, cards: Pack, options: Options) -> Hall:
    return Hall(state, chance, cards, options, _LAYERS)


def next_command(t: Hall) -> Command | None:
    s = t.state
    if s.outcome:
        return None
    if s.venture:
        t.attune()
        return _on_the_board(t, s.venture)
    if not s.guilds:
        return founding.begin(t)
    if s.journey:
        return travel.journey_on(t, s.journey)
    if s.draft:
        return founding.create(t)
    return _pass(t) if _is_moot(s) else STEPS[s.step.name](t)


def _is_moot(s: Campaign) -> bool:
    """Whether the step's guild is no longer there to take it. Its allies are owed their shares still."""
    if not (guild := s.guilds.get(s.step.guild)) or s.step.name == "shares":
        return False
    return guild.status == "out" if s.step.name == "found" else guild.status != "active"


async def _pass(t: Hall) -> None:
    t.done()


def _on_the_board(t: Hall, venture: Venture) -> Command | None:
    s = t.state
    if venture.outcome:
        return expeditions.come_back(t, venture)
    if not s.kits:
        return (expeditions.lay if venture.underground else fights.lay)(t, venture)
    if not venture.underground and s.heroes() and fights.is_won(t, venture):
        return _win(t)
    if not s.heroes():
        return _nobody_left(t)
    return delve.next_command(t)


async def _win(t: Hall) -> None:
    t.end("won")


async def _nobody_left(t: Hall) -> None:
    s = t.state
    t.end("given-up" if any(key in s.gone and not kit.employer for key, kit in s.kits.items()) else "lost")


async def skip(t: Hall) -> None:
    s = t.state
    if s.venture and s.kits and not s.venture.outcome:
        await delve.skip(t)
    elif s.venture:
        t.emit(CameBack())
    elif s.journey:
        t.emit(Journeyed(None))
    elif s.draft:
        t.emit(Drafted(None))
    elif s.step.name == "close":
        closing.finish(t)
    else:
        t.done()
