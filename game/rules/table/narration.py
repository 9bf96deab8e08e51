"""Every fact of a free map, in words."""

from game.board import facts as board
from game.engine import facts as engine
from game.engine.facts import Fact
from game.rules.ruleset import Member, Milestone, Names, Summary
from game.rules.table.state import HEROES, Gathered, Map, Numbered, Titled, TurnMarked
from game.rules.telling import named, plural, tell, tell_combat_dice

_LARGEST_PARTY = 6  # All that the library has room to show.


def deck_name(deck: str) -> str:
    return f"{named({}, deck)} deck"


def card_name(names: Names, card: str) -> str:
    """A Castle tile's card ends in its layout."""
    printed, _, layout = card.rpartition("-")
    if card not in names and printed in names and len(layout) == 3:
        return f"{names[printed]} {layout.upper()}"
    return named(names, card)


def narrate(f: Fact, s: Map, names: Names) -> str:
    match f:
        case engine.Rolled():
            total = f" = {sum(f.values)}" if len(f.values) > 1 else ""
            plain = f"{len(f.values)}d{f.sides}: {' + '.join(map(str, f.values))}{total}"
            return f"Rolled {tell_combat_dice(f.values) if f.die == 'combat' else plain}."
        case engine.Drew():
            return f"Drawn from the {deck_name(f.deck)}: {card_name(names, f.card)}."
        case board.Moved(how="walk"):
            return f"{s.anyone(f.figure).name} moves."
        case board.Moved() if s.depth == 2:
            which = "upper" if f.path[-1].level == 1 else "lower"
            return f"{s.anyone(f.figure).name} moves to the {which} level."
        case board.Moved():
            return f"{s.anyone(f.figure).name} moves to level {f.path[-1].level}."
        case board.LevelsSet():
            return f"The map has {plural(f.depth, 'level')}."
        case Titled():
            return f"The map is called {f.title}."
        case TurnMarked():
            return f"Round {f.round}" if f.new_round else f"{s.anyone(f.figure).name}'s turn."
        case Numbered():
            return "New things are numbered."
        case Gathered():
            return f"The {deck_name(f.deck)} is gathered up."
    return tell(f, names, lambda key: s.anyone(key).name, deck_name, "Body") or f"{named({}, f.type)}."


def notable(f: Fact) -> bool:
    if isinstance(f, TurnMarked):
        return f.new_round
    if isinstance(f, board.Moved):
        return f.how != "walk"
    return isinstance(f, engine.Rolled | engine.Drew | board.BodyChanged | board.Rearranged)


def milestone(f: Fact, _: Map) -> Milestone:
    match f:
        case board.Rearranged(how="added") if any(piece.kind == "room" for piece in f.pieces):
            return "room"
        case board.Rearranged(how="added") if any(figure.side != HEROES for figure in f.figures):
            return "fight"
        case board.Rearranged(how="removed") if any(figure.side == HEROES for figure in f.figures):
            return "death"
        case board.Moved() if f.how != "walk":
            return "level"
        case engine.Drew() if "treasure" in f.deck:
            return "find"
    return ""


def summary(s: Map) -> Summary:
    heroes = [figure for figure in s.figures.values() if figure.side == HEROES][:_LARGEST_PARTY]
    party = tuple(Member(h.id, h.kind, h.name, h.body > 0, h.body, h.max_body, 0, 0) for h in heroes)
    return Summary(s.title or "A table map", "Map", party)
