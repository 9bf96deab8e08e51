"""A party that goes on from one Delve to the next."""

from pathlib import Path
from typing import Any

from game.engine.errors import GameError
from game.rules.delve import veterans
from game.rules.delve.state import Delve
from game.session import games
from game.session.record import Record


def with_party(game: str, options: dict[str, Any]) -> dict[str, Any]:
    """`party` names a finished Delve's save. The path stays out of the new one: its heroes go in."""
    if game != "delve" or "party" not in options:
        return options
    others = {key: value for key, value in options.items() if key != "party"}
    path = Path(str(options["party"])).expanduser()
    with Record.open(path, watch=True) as last:
        if not (last.rules.name == "delve" and last.over and isinstance(view := last.view(), Delve)):
            raise GameError(f"party: {path.name} is not a finished Delve")
        begun = games.checked_options(last.rules, last.header.options, last.cards)
        party = veterans.next_party(view, begun.model_dump())
        named = games.pack_folders(others)
        packs = [*named, last.cards] if named else games.packs_of(last.cards)
    if clash := next((key for key in ("heroes", "carried") if key in others), None):
        raise GameError(f"party: it says who the heroes are, so leave {clash} out")
    return party | others | {"pack": packs}
