"""Games far larger than usual, for benchmarks."""

from dataclasses import replace
from pathlib import Path
from random import Random

from game import Game
from game.board.facts import Laid, Moved
from game.board.grid import EAST, Square, block
from game.board.state import Figure, Piece
from game.content.loader import built_in
from game.engine.journal import Journal
from game.engine.lines import Cards
from game.rules.delve.facts import Appeared
from game.rules.delve.state import Profile
from game.session.simulate import play_out

KINDS = ("orc", "goblin", "mummy", "fimir")


def table_map(pieces: int, levels: int, seed: int) -> Game:
    """Rooms and passages on a six-square lattice, each with a door, and many with a prop or a monster."""
    game, random, rooms = Game.new("table", seed=seed), Random(seed), list(built_in().rooms.values())
    across = round((pieces / levels * 1.25) ** 0.5)
    for number in range(pieces):
        place, level = divmod(number, levels)
        x, y = place % across * 6, place // across * 6
        size, room = random.choice([(5, 5), (5, 4), (6, 2), (2, 6), (4, 4)]), random.choice(rooms)
        game.edit("tile", x=x, y=y, level=level + 1, size=size, name=room.name, tint=room.tint)
        game.edit("door", x=x + size[0] - 1, y=y + size[1] - 1, level=level + 1, side=EAST)
        if place % 2:
            game.edit("prop", x=x, y=y, level=level + 1, kind="chest")
        if place % 5 < 2:
            game.edit("figure", x=x + 1, y=y + 1, level=level + 1, kind=random.choice(KINDS))
    return game


def horde(monsters: int, seed: int, path: Path) -> None:
    """Saves a Delve that begins in a great hall, with a monster on every third square."""
    game, side = Game.new("delve", seed=seed), round((3 * monsters) ** 0.5)
    while game.prompt and game.prompt.kind != "turn":
        play_out(game, most_steps=game.step + 1)
    squares = [Square(1, 0, x, y) for x, y in block(side, side, 30, 0)]
    hall = Laid(Piece("hall", "room", "", "Great Hall", tuple(squares), 0, "#857a6a"))
    places = iter(Random(seed).sample(squares, len(squares)))
    heroes = [Moved(hero, (next(places),), how="teleport") for hero in game.view().figures]
    profile = Profile(8, 1, 2, 2, 2, "black")
    figures = (
        Figure(f"guest-{n}", KINDS[n % 4], KINDS[n % 4].title(), "monsters", "rules", next(places), 1, 1)
        for n in range(monsters)
    )
    last, added = game.history.head, (hall, *heroes, *(Appeared(figure, profile) for figure in figures))
    facts = (*last.facts[: last.opens], *added)
    step = replace(last, facts=(*facts, *last.facts[last.opens :]), opens=len(facts))
    Journal.create(path, [game.header, Cards(game.content), *game.history.steps[:-1], step]).close()


def long_game(facts: int, seed: int) -> Game:
    """A real game in which the party explores part of a large dungeon and then paces about."""
    return next(game for tried in range(seed, seed + 50) if (game := _paced(facts, tried)))


def _paced(facts: int, seed: int) -> Game | None:
    """None if the game ends too soon."""
    game, random = Game.new("delve", seed=seed, rooms=20, heroes="barbarian," * 5 + "wizard"), Random(seed)
    while game.prompt and (game.view().props_placed < 10 or len(game.view().figures) > 6):
        play_out(game, most_steps=game.step + 1)
    told = sum(1 for _ in game.log())
    while told < facts and (prompt := game.prompt):
        ends = {square for joint in game.view().joints.values() for square in joint.squares}
        paths = {option.id: getattr(option.value, "path", ()) for option in prompt.options}
        moves = [key for key, path in paths.items() if len(path) > 1 and ends.isdisjoint(path)]
        rest = prompt.find("end") or prompt.options[0]
        game.answer(random.choice(moves) if moves and random.random() < 0.6 else rest.id)
        told += len(game.history.head.facts)
    return game if told >= facts else None
