"""Writes the sample games in saves/, or those named. The tests' frozen saves are not its business."""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import Game, folders
from game.board.facts import Moved
from game.board.grid import block
from game.rules.table.stock import palette
from game.session.simulate import play_out

NOTES = {
    "room": "A way in.",
    "level": "The first change of level.",
    "death": "A hero falls. What would you have done? Try Take over here.",
}
OPTIONS: dict[str, dict[str, Any]] = {"delve": {}, "castle": {"heroes": "ulv,volrik,tori-jima"}}


def first_good_game(name: str) -> Game:
    """A victory of some length that costs one life, so that the timeline has everything on it."""
    for seed in range(3000):
        game = Game.new(name, seed=seed, **OPTIONS[name])
        play_out(game)
        view = game.view()
        marks = Counter(game.rules.milestone(fact, view) for _, fact in game.log())
        gold = sum(member.gold for member in game.rules.summary(view).party)
        falls = any(isinstance(fact, Moved) and fact.how == "fall" for _, fact in game.log())
        deep = not view.extents or (falls and marks["level"] >= 3 and len(view.pieces) >= 45)
        if view.outcome == "won" and marks["death"] == 1 and gold >= 80 and len(view.pieces) >= 14 and deep:
            return game
    raise LookupError(f"no seed gives a good {name}")


def a_campaign() -> Game:
    """Of a few short ones, the victory in which most kinds of thing happen, ending in a dungeon."""

    def variety(game: Game) -> tuple[bool, int]:
        kinds = {(fact.type, getattr(fact, "news", "")) for _, fact in game.log()}
        return game.view().outcome == "won" and len(game.view().pieces) > 1, len(kinds)

    games = [Game.new("guild", seed=seed, turns=4, rooms=4, rivals=2) for seed in range(8)]
    for game in games:
        play_out(game)
    return max(games, key=variety)


def a_session() -> Game:
    """An evening at a table: two levels, mapped as the party went."""
    game = Game.new("table", seed=4)
    entries = {entry.id: entry for entry in palette(game.cards)}

    def put(key: str, x: int, y: int, level: int = 1, **more: Any) -> None:
        game.edit(entries[key].edit, x=x, y=y, level=level, **entries[key].arguments | more)

    def march(x: int, y: int, level: int = 1) -> None:
        for place, hero in enumerate(f for f in game.view().figures.values() if f.side == "heroes"):
            at = hero.square
            game.edit("move", ids=[hero.id], dx=x + place - at.x, dy=y - at.y, levels=level - at.level)

    def fight() -> None:
        for monster in [f for f in game.view().figures.values() if f.side == "monsters"]:
            game.edit("mark")
            game.edit("roll", count=3, combat=True)
            game.edit("delete", ids=[monster.id])

    game.edit("title", title="The Miller's Undercroft")
    put("passages/straight", 0, 4, turns=1)
    put("prop/entrance", 0, 4, turns=3)
    for place, hero in enumerate(("dwarf", "elf", "barbarian")):
        put(f"heroes/{hero}", place, 4)
    put("rooms/guardroom", 1, 0, turns=1)
    put("open-door", 3, 3, side=2)
    put("prop/weapon-rack", 1, 0)
    put("monsters/orc", 4, 1)
    put("monsters/goblin", 5, 2)
    march(2, 2)
    fight()
    game.edit("draw", deck="treasure")
    put("passages/junction", 6, 2, turns=1)
    put("rooms/library", 10, 0)
    put("door", 9, 3, side=1)
    put("prop/bookcase", 11, 0)
    put("rooms/crypt", 3, 6, turns=1)
    put("secret-door", 4, 5, side=2)
    put("prop/tomb", 5, 8)
    put("monsters/mummy", 7, 7)
    game.edit("prop", kind="pin", name="A", text="The tomb hums. We left it shut.", x=7, y=6)
    march(4, 6)
    fight()
    put("stairs-down", 3, 8)
    game.edit(
        "tile",
        cells=[*block(6, 4), *block(3, 3, 6, 1), *block(2, 3, 2, -3)],
        x=2,
        y=4,
        level=2,
        name="Flooded Cellar",
        tint="#6fa0a0",
    )
    game.edit("prop", kind="label", name="Flooded cellar", x=7, y=8, level=2)
    put("prop/chest", 10, 9, 2)
    put("monsters/fimir", 9, 10, 2)
    march(5, 10, 2)
    return game


def write(name: str, path: Path) -> None:
    own = {"table": a_session, "guild": a_campaign}
    with own[name]() if name in own else first_good_game(name) as game:
        end, notes = game.view(), dict(NOTES)
        for step, fact in list(game.log()):
            if note := notes.pop(game.rules.milestone(fact, end), None):
                game.seek(step)
                game.bookmark(note)
        game.seek(game.steps)
        path.unlink(missing_ok=True)
        game.save_as(path)


if __name__ == "__main__":
    for name in sys.argv[1:] or folders.SAMPLE_NAMES:
        write(name, folders.SAMPLES / folders.SAMPLE_NAMES[name])
