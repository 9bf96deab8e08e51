"""What is chosen before the Castle is entered."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.fields import COMMA_LIST, Id
from game.content.schema import Pack
from game.engine.errors import GameError, unknown
from game.rules.at_table import TableOptions
from game.rules.castle.state import House, Setting

LARGEST_PARTY = 4
MOST_LEVELS = 6
HOUSE_RULES = [rule.value for rule in House]


def _toggle(title: str, description: str, *, on: bool = True) -> bool:
    return Field(default=on, title=title, description=description)


class Options(TableOptions):
    levels: int = Field(default=2, ge=1, le=MOST_LEVELS, description="How many levels the castle has.")
    heroes: Annotated[tuple[Id, ...], COMMA_LIST] = Field(
        default=("ulv",), description="One to four different heroes, in turn order."
    )
    combat: Literal["chart", "tactics"] = Field(
        default="chart", description="Fight by rolling on a chart, or by choosing Blow, Slash or Leap."
    )
    top_chamber: bool = _toggle(
        "Chamber on level 1", "With three or more levels, the Treasure Chamber reaches up to level 1."
    )
    stairs: Literal["both", "random", "choice"] = Field(
        default="both", description="Which way stairs lead when there are levels both above and below."
    )
    h1: bool = _toggle("One card for two doors", "Two doors on one edge draw only one Door card.")
    h2: bool = _toggle("Force jammed doors", "A jammed door opens on a Strength check.")
    h3: bool = _toggle("Doors stay barriers", "A Secret Door cannot bypass a door or portcullis.")
    h4: bool = _toggle(
        "Resist the bite",
        "A vampire's bite costs LP only on a failed Strength check, and may heal by itself.",
    )
    h5: bool = _toggle("Ironhand's amulets", "Ironhand may take amulets.")
    h6: bool = _toggle("No chained Stasis", "Each Stasis turn must be followed by a normal turn.")
    h7: bool = _toggle(
        "Random rage", "The berserk dwarf rushes off in a random direction, rather than away from the Towers."
    )
    h8: bool = _toggle(
        "Cheaper calm", "Calming down costs the dwarf 3 LP rather than 4 if he killed in that rage."
    )
    h9: bool = _toggle(
        "Helm draws a card", "The Helm of Terror draws a second Monster card instead of rolling a die."
    )
    h10: bool = _toggle("Six arrows", "Rangers start with 6 arrows rather than 4.")
    h11: bool = _toggle(
        "Tougher monsters", "The combat chart is rolled on a d10, which makes monsters tougher."
    )
    h12: bool = _toggle("More Secret Doors", "On one level, three more Search cards are Secret Doors.")
    h13: bool = _toggle("Kinder darkness", "Darkness picks only among exits that can be passed.")
    h14: bool = _toggle("Wider warning", "The Ring of Warning works on anything called a trap.")
    h15: bool = _toggle(
        "Potion deck", "Potions draw from a mostly helpful deck instead of rolling a die.", on=False
    )
    h16: bool = _toggle(
        "Search until Empty", "A hero may search a tile until he draws an Empty, rather than only twice."
    )
    h17: bool = _toggle(
        "Armour against sneaks", "A sneak attack is reduced by the higher of Luck and Armour.", on=False
    )

    def setting(self) -> Setting:
        """DQ-2, DD-1 and DD-N2 give the rounds."""
        rounds = 26 if self.levels == 1 else 30 + 3 * (self.levels - 2)
        house = tuple(rule for rule in HOUSE_RULES if getattr(self, f"h{rule}"))
        return Setting(self.levels, rounds, house, self.combat, self.stairs)


def roster(cards: Pack) -> dict[str, tuple[str, str]]:
    """The hero and the name that each id or renaming stands for."""
    return {
        alias: (key, name)
        for key, hero in cards.castle_heroes.items()
        for alias, name in {key: hero.name, **hero.aliases}.items()
    }


def check(options: Options, cards: Pack) -> None:
    if not 1 <= len(options.heroes) <= LARGEST_PARTY:
        raise GameError(f"heroes: the Castle takes 1 to {LARGEST_PARTY} heroes, not {len(options.heroes)}")
    heroes, seen = roster(cards), set()
    for hero in options.heroes:
        if hero not in heroes:
            raise GameError(unknown("hero", hero, heroes))
        if (key := heroes[hero][0]) in seen:
            raise GameError(f"heroes: {cards.castle_heroes[key].name} can enter only once")
        seen.add(key)
