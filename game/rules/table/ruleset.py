"""The table, as the session sees it."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from game.board import facts as board_facts
from game.content.schema import Pack
from game.engine import facts as engine_facts
from game.engine.driver import Procedures
from game.rules.ruleset import Ruleset
from game.rules.table import narration, state
from game.rules.table.edits import EDITS
from game.rules.table.mapping import Mapping


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    dice: Literal["app", "table"] = "app"  # Every game takes it. Here nothing is rolled unasked.


async def _nothing(_: Mapping) -> None: ...


TABLE = Ruleset(
    name="table",
    options=Options,
    sections=frozenset(Pack.model_fields),
    check=lambda options, cards: None,
    facts=engine_facts.facts_in(engine_facts, board_facts, state),
    blank=state.Map,
    play=Mapping,
    procedures=Procedures(next_command=lambda _: None, skip=_nothing),
    narrate=narration.narrate,
    rounds=lambda s: s.round,
    summary=narration.summary,
    notable=narration.notable,
    opens_round=lambda fact: isinstance(fact, state.TurnMarked) and fact.new_round,
    opens_turn=lambda fact: isinstance(fact, state.TurnMarked),
    milestone=narration.milestone,
    edits=EDITS,
)
