"""Every fact of the Castle, in words."""

from game.board import facts as board
from game.board.ways import floor
from game.content.shapes import COMPASS
from game.engine import facts as engine
from game.engine.facts import Fact
from game.rules.castle import facts as castle
from game.rules.castle import stock, words
from game.rules.castle.layout import STAIRS
from game.rules.castle.odds import struck
from game.rules.castle.state import DISCARDS, MONSTERS, TILES, Castle, Item
from game.rules.ruleset import Names
from game.rules.telling import capitalised, named, plural, tell

_NOTABLE = (
    *(castle.Began, castle.RoundBegan, castle.Tried, castle.Befell, castle.Identified, castle.MonsterRead),
    *(castle.Wounded, castle.Counted, castle.Ended, board.Moved, board.BodyChanged, board.Died),
    engine.Skipped,
)


def notable(fact: Fact) -> bool:
    """Whether the chronicle shows it. The log shows everything that is not secret."""
    match fact:
        case engine.Drew():
            return fact.deck in stock.DECKS and fact.card != "shuffle"
        case engine.Chose():
            return fact.option in ("blow", "slash", "leap") or (fact.prompt, fact.option) == ("amulet", "no")
        case board.Laid():
            return fact.rule == "DD-16"  # The move says what any other tile is.
        case board.Turned():
            return fact.rule != "DQ-26"
        case castle.Tried() if fact.what == "scout":
            return False  # Its markers tell it.
        case board.PropPlaced():
            return fact.prop.kind in (*STAIRS, "warning-safe", "warning-danger")
        case board.ConditionChanged():
            return fact.held or fact.condition not in ("stuck", "in-hole", "torch-out", "spider")
        case castle.Gained():
            return fact.rule != "DQ-12"  # The card has said it.
        case castle.Lost():
            return fact.how != "fell"
        case castle.Tallied():
            return fact.what in ("missed", "companion", "stranded", "bonus") and fact.rule != "DQ-46"
        case castle.Parted():
            return fact.how != "over"
        case castle.Dragon():
            return fact.state != "settled"
    return isinstance(fact, _NOTABLE)


def _name_of(s: Castle, names: Names, key: str) -> str:
    """A hero's name, or a card's."""
    return s.anyone(key).name if key in s.kits else named(names, key)


def deck_name(pile: str) -> str:
    return words.DECKS.get(pile) or ("cards set aside" if "-" in pile else f"{pile.title()} deck")


def roll_label(fact: engine.Rolled) -> str:
    stat, _, most = fact.die.partition(":")
    if most:
        return f"{stat.title()} check: {most} or less"
    if fact.purpose == "combat" and fact.values:
        void = fact.rule == "DD-H11" and fact.values[0] == fact.sides
        return "No blow lands" if void else words.STRUCK[struck(fact.values[0])]
    return capitalised(words.ROLLS.get(fact.purpose, fact.purpose).removeprefix("the "))


def narrate(fact: Fact, s: Castle, names: Names) -> str:
    def who(key: str) -> str:
        return _name_of(s, names, key)

    own = _of_the_table(fact, s, names) or _of_the_board(fact, s, names) or _of_the_castle(fact, s, names)
    return own or tell(fact, names, who, deck_name, "LP")


def _of_the_table(f: Fact, s: Castle, names: Names) -> str:
    match f:
        case engine.Rolled():
            needed = f" ({roll_label(f)})" if ":" in f.die else ""
            what, shown = words.ROLLS.get(f.purpose, f.purpose), ", ".join(map(str, f.values))
            return f"{_name_of(s, names, f.actor)} rolls a d{f.sides} for {what}{needed}: {shown}."
        case engine.Drew() if f.deck == TILES:
            return f"Drawn from the bag: {named(names, stock.printed(f.card))}."
        case engine.Drew() if f.deck == MONSTERS:
            return f"Monster card {f.card} is turned."
        case engine.Drew() if f.deck in stock.DECKS:
            turning = " Every Corridor turns." if f.card == "curse" else ""
            return f"{f.deck.title()} card: {named(names, f.card)}.{turning}"
        case engine.Chose(option="blow" | "slash" | "leap"):
            return f"{_name_of(s, names, f.actor)} tries a {f.option.title()}."
        case engine.Chose(prompt="amulet", option="no"):
            return f"{_name_of(s, names, f.actor)} leaves the amulet where it lies."
        case engine.PutUnder() if f.deck == DISCARDS:
            return f"The {named(names, stock.printed(f.card))} cannot lie there, and is discarded."
        case engine.PutUnder() if f.rule == "DD-H16":
            return "The Empty card stays out, and this tile has nothing more."
        case engine.Dealt():
            return "The Empty card goes back under the Search deck."
    return ""


def _of_the_board(f: Fact, s: Castle, names: Names) -> str:
    match f:
        case board.LevelSet():
            return f"Level {f.level} is {f.extent.width} spaces by {f.extent.height}."
        case board.Laid() if f.rule == "DD-16":
            return f"The {f.piece.name} runs on down through level {f.piece.level}."
        case board.Laid():
            return f"{'Placed' if f.rule == 'DQ-1' else 'A new tile'}: {f.piece.name}."
        case board.Turned():
            return f"The {s.pieces[f.piece].name if f.piece in s.pieces else 'tile'} turns."
        case board.PropPlaced() if f.prop.kind in STAIRS:
            return f"{f.prop.name} lead {f.prop.kind.removeprefix('stairs-')} from here."
        case board.PropPlaced() if f.prop.kind.startswith("warning"):
            verdict = "safe" if f.prop.kind == "warning-safe" else "dangerous"
            return f"Flame Bright scouts a space, and marks it as {verdict}."
        case board.PropRemoved():
            return f"A marker is taken up: {f.name}."
        case board.Moved():
            to, side = f.path[-1], "" if f.place is None else f", on its {COMPASS[f.place]} side"
            tile = floor(s).get(to)
            level = f" on level {to.level}" if s.setting.levels > 1 and f.how != "walk" else ""
            where = f"the {tile.name if tile else 'next tile'}{level}{side}"
            return f"{_name_of(s, names, f.figure)} {words.MOVES[f.how]} to {where}."
        case board.ConditionChanged():
            if told := words.CONDITIONS.get(f.condition):
                return _say(told.begins if f.held else told.ends, s, names, f.figure)
            return f"{_name_of(s, names, f.figure)} changes."
        case board.Died():
            how = words.DEATHS.get(f.cause) or f"is killed by the {named(names, f.cause)}"
            return f"{_name_of(s, names, f.figure)} {how}."
        case board.Left():
            return f"{_name_of(s, names, f.figure)} leaves the castle."
    return ""


def _say(phrase: str, s: Castle, names: Names, hero: str, what: str = "") -> str:
    return phrase.format(who=_name_of(s, names, hero), what=named(names, what))


def _item(names: Names, item: Item) -> str:
    if item.kind == "gold":
        return f"{item.gold} gold"
    if item.kind == "amulet" and not item.power:
        return "an unknown amulet"
    return f"the {named(names, item.card)}"


def _tally(f: castle.Tallied, who: str) -> str:
    match f.what:
        case "missiles":
            return f"{who} has {plural(f.count, 'missile')}."
        case "missed":
            return f"{who} will miss {plural(f.count, 'turn')}." if f.change > 0 else f"{who} misses a turn."
        case "bonus":
            return f"{who} {'gains' if f.change > 0 else 'takes'} an extra turn."
        case "boon":
            return f"{who} has {plural(f.count, 'turn')} of prowess left."
        case "companion":
            return f"Flame Bright has {f.count} LP." if f.count else "Flame Bright is lost."
        case "stranded":
            return "Flame Bright is left below." if f.count else "Flame Bright no longer waits below."
        case "rage-kills":
            return f"{who} has killed in this rage." if f.count else f"{who}'s rage is spent."
        case "doom-level" | "doom-bound":
            return f"The Doomshadow marks {who}'s trail."
        case "dark-force":
            return "Dark Force is spent."
        case "book-read":
            return "The Book cannot be read again."


def _ending(s: Castle, winners: tuple[str, ...]) -> str:
    if not winners:
        return "Nobody got out with any gold." if s.gone else "Nobody got out alive."
    heroes = " and ".join(s.anyone(hero).name for hero in winners)
    return f"{heroes} {'wins' if len(winners) == 1 else 'share the win'} with {s.kits[winners[0]].gold} gold."


def _of_the_castle(f: Fact, s: Castle, names: Names) -> str:
    def who(key: str) -> str:
        return _name_of(s, names, key)

    match f:
        case castle.Began():
            levels = plural(f.setting.levels, "level")
            return (
                f"A castle of {levels}. The sun sets after round {f.setting.last_round}. "
                "Wounds cost life points (LP)."
            )
        case castle.Joined():
            return f"{f.figure.name} stands ready in a Tower."
        case castle.RoundBegan():
            return f"Round {f.round}"
        case castle.TurnBegan():
            return f"{who(f.figure)}'s {'next ' if f.follows else ''}turn."
        case castle.Staged(stage="extra", crossed=False):
            return "An extra move may follow."
        case castle.Staged():
            return "The turn goes on."
        case castle.TurnEnded():
            return f"{who(f.figure)}'s turn ends."
        case castle.SpinHeld():
            return "Stasis holds the room still." if f.pieces else "The rooms are free to turn."
        case castle.Arrived():
            return f"{who(f.hero)} arrives."
        case castle.StayChanged():
            return f"{who(f.hero)} takes note of this tile."
        case castle.Tallied():
            return _tally(f, who(f.hero))
        case castle.Tried():
            failure, success = words.TRIED.get(f.what, ("{who} fails.", "{who} succeeds."))
            return _say(success if f.success else failure, s, names, f.hero)
        case castle.Befell():
            return _say(words.BEFELL.get(f.what, "Something befalls {who}."), s, names, f.hero, f.subject)
        case castle.Gained():
            return f"{who(f.hero)} takes {_item(names, f.item)}."
        case castle.Lost():
            return f"{who(f.hero)} {'uses' if f.how == 'used' else 'loses'} {_item(names, f.item)}."
        case castle.Concealed():
            return "Something is kept secret."
        case castle.Identified():
            return f"{who(f.hero)}'s amulet shows itself: it is {_item(names, f.item)}."
        case castle.Scouted():
            verb = "waits" if f.waiting else "no longer waits"
            return f"A hidden tile {verb} at {f.square.x},{f.square.y}."
        case castle.Met():
            return f"{who(f.encounter.hero)} meets the {f.encounter.name}."
        case castle.MonsterRead() if f.body:
            lead = "There is no getting away: the" if f.declared == "escape" else "The"
            return f"{lead} {named(names, f.monster)} fights, with {f.body} LP."
        case castle.MonsterRead():
            return "The way back is clear." if f.declared == "escape" else "It has no stomach for a fight."
        case castle.Wounded():
            return f"The {named(names, f.monster)} loses {-f.change} LP ({f.body} now)."
        case castle.Parted():
            return _say(words.PARTINGS[f.how], s, names, f.hero, f.monster)
        case castle.Dragon() if f.state == "awake":
            return "The dragon wakes!"
        case castle.Dragon():
            left = plural(f.left, "sleeping counter")
            return f"The dragon sleeps{' on' if f.state == 'asleep' else ''}: {left} left."
        case castle.Counted():
            return f"{who(f.hero)} is out, with {f.gold or 'no'} gold."
        case castle.Ended():
            return _ending(s, f.winners)
    return ""
