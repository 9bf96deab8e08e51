"""What a player may change in a campaign unasked: names, how Fate is offered, and the board."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints

from game.engine.edits import Edit
from game.engine.errors import IllegalEdit, unknown
from game.engine.facts import Fact, Text
from game.rules import at_table
from game.rules.delve.corrections import edits as corrections
from game.rules.guild.facts import FateAsked, Renamed

LONGEST_NAME = 40


class Rename(at_table.Aside):
    """A guild, a rival, a hero or a hireling."""

    id: Text
    name: Annotated[
        str, StringConstraints(strip_whitespace=True), Field(min_length=1, max_length=LONGEST_NAME)
    ]

    def facts(self) -> list[Fact]:
        return [Renamed(self.id, self.name)]

    async def run(self, t: Any) -> None:
        if self.id not in (named := [*t.state.contenders(), *t.state.people]):
            raise IllegalEdit(f"rename: {unknown('id', self.id, named)}")
        await super().run(t)


class AskFate(at_table.Aside):
    always: bool

    def facts(self) -> list[Fact]:
        return [FateAsked(self.always)]


def _on_the_board(correction: Any) -> type[Edit]:
    class InPlay(correction):  # type: ignore[misc]
        def in_passing(self, now: Any, prompt: Any) -> bool:
            return bool(now.venture and super().in_passing(now, prompt))

        async def run(self, t: Any) -> None:
            if not t.state.venture or t.state.venture.outcome:
                raise IllegalEdit("the board can be corrected only while a party is on it")
            await super().run(t)

    return InPlay


EDITS: dict[str, type[Edit]] = {
    **at_table.EDITS,
    **{name: _on_the_board(correction) for name, correction in corrections.EDITS.items()},
    "rename": Rename,
    "ask_fate": AskFate,
}
