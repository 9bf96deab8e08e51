"""The Castle, as the session sees it."""

from game.board import facts as board_facts
from game.content.schema import CASTLE_SECTIONS
from game.engine import facts as engine_facts
from game.engine.driver import Procedures
from game.rules import at_table, corrections
from game.rules.castle import facts, narration, options, outline
from game.rules.castle.corrections import facts as correction_facts
from game.rules.castle.corrections import offers
from game.rules.castle.corrections.edits import EDITS, next_command
from game.rules.castle.procedures import commands
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import Castle
from game.rules.ruleset import Corrections, Ruleset

_FACTS = engine_facts.facts_in(engine_facts, board_facts, facts, at_table, corrections, correction_facts)
# Its doors are edges of tiles and its secrets are its own, so a save that holds these is not a Castle's.
_UNUSED = (
    *(board_facts.DoorPlaced, board_facts.DoorOpened, board_facts.JointSet),
    *(board_facts.PropHidden, board_facts.PropRevealed, board_facts.PropSpent),
)

CASTLE = Ruleset(
    name="castle",
    options=options.Options,
    sections=CASTLE_SECTIONS,
    check=options.check,
    facts=tuple(fact for fact in _FACTS if fact not in _UNUSED),
    blank=Castle,
    play=Table,
    procedures=Procedures(next_command, commands.skip),
    narrate=corrections.narrator(narration.narrate, "LP"),
    rounds=lambda s: s.turn.round,
    summary=outline.summary,
    notable=corrections.chronicler(narration.notable),
    opens_round=lambda fact: isinstance(fact, facts.RoundBegan),
    opens_turn=lambda fact: isinstance(fact, facts.TurnBegan),
    milestone=outline.milestone,
    edits={**at_table.EDITS, **EDITS},
    corrections=Corrections(offers.palette, offers.offers),
)
