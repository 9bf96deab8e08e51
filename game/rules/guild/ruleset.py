"""The Guild campaign, as the session sees it."""

from game.content.guild_checks import merged
from game.content.schema import DELVE_SECTIONS, GUILD_SECTIONS
from game.engine.driver import Procedures
from game.engine.facts import facts_in
from game.rules import corrections
from game.rules.delve.ruleset import DELVE
from game.rules.guild import board_facts, edits, facts, narration, options, outline
from game.rules.guild.procedures import commands
from game.rules.guild.state import Campaign

GUILD = DELVE._replace(
    name="guild",
    options=options.Options,
    sections=DELVE_SECTIONS | GUILD_SECTIONS,
    check=options.check,
    facts=(*(fact for fact in DELVE.facts if fact.type != "ended"), *facts_in(facts, board_facts)),
    blank=Campaign,
    play=commands.hall,
    procedures=Procedures(commands.next_command, commands.skip),
    narrate=corrections.narrator(narration.narrate, "Body"),
    rounds=outline.rounds,
    summary=outline.summary,
    notable=corrections.chronicler(narration.notable),
    milestone=outline.milestone,
    edits=edits.EDITS,
    chapter=outline.chapter,
    deal=merged,
    length=10,
)
