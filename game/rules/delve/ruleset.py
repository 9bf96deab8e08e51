"""The Delve, as the session sees it."""

from game.board import facts as board_facts
from game.content.schema import DELVE_SECTIONS
from game.engine import facts as engine_facts
from game.engine.driver import Procedures
from game.rules import at_table, corrections
from game.rules.delve import chaos_facts, facts, layers, level_facts, narration, options, outline
from game.rules.delve.corrections import facts as corrections_facts
from game.rules.delve.corrections import offers as corrections_offers
from game.rules.delve.corrections.edits import EDITS
from game.rules.delve.events import facts as event_facts
from game.rules.delve.guile import facts as guile_facts
from game.rules.delve.perils import facts as peril_facts
from game.rules.delve.procedures import commands
from game.rules.delve.secrets import facts as secret_facts
from game.rules.delve.state import Delve
from game.rules.ruleset import Corrections, Ruleset

DELVE = Ruleset(
    name="delve",
    options=options.Options,
    sections=DELVE_SECTIONS,
    check=options.check,
    facts=engine_facts.facts_in(
        engine_facts,
        board_facts,
        facts,
        chaos_facts,
        level_facts,
        guile_facts,
        peril_facts,
        event_facts,
        secret_facts,
        at_table,
        corrections,
        corrections_facts,
    ),
    blank=Delve,
    play=layers.table,
    procedures=Procedures(commands.next_command, commands.skip),
    narrate=corrections.narrator(narration.narrate, "Body"),
    rounds=lambda s: s.turn.round,
    summary=outline.summary,
    notable=corrections.chronicler(narration.notable),
    opens_round=lambda fact: isinstance(fact, facts.PhaseBegan) and fact.phase == "heroes",
    opens_turn=lambda fact: isinstance(fact, facts.TurnBegan),
    milestone=outline.milestone,
    edits={**at_table.EDITS, **EDITS},
    corrections=Corrections(corrections_offers.palette, corrections_offers.offers),
)
