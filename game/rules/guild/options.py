"""What is chosen before a campaign begins."""

from typing import Annotated, Literal

from pydantic import Field

from game.content import guild_checks
from game.content.fields import COMMA_LIST, Id, Name
from game.content.schema import Pack
from game.engine.errors import GameError, unknown
from game.rules.at_table import TableOptions
from game.rules.delve import options as delve
from game.rules.guild import world
from game.rules.guild.state import Terms

Reading = Literal["a", "b"]  # Of a disputed rule.
Side = Literal["good", "evil"]
MOST_PLAYED = 4  # Guilds.
LAYERS = ("guile", "events", "secret_doors")  # The Delve's options that a campaign passes on.


class Options(TableOptions):
    guilds: Annotated[tuple[Side, ...], COMMA_LIST, Field(min_length=1, max_length=MOST_PLAYED)] = ("good",)
    names: Annotated[tuple[Name | Literal[""], ...], COMMA_LIST] = ()  # Of the guilds, in the same order.
    rivals: Annotated[int, Field(ge=0, le=3)] = 1
    turns: Annotated[int, Field(ge=0, le=world.LAST_TURN)] = 12  # With 0, it is endless.
    heroes: Annotated[int, Field(ge=1, le=4)] = 2  # That each guild starts with (X17).
    rooms: Annotated[int, Field(ge=1)] = 6  # On each level of a quest.
    quests: Annotated[tuple[Id, ...], COMMA_LIST] = ()  # For the first slots, in place of a deal.
    city_cards: bool = True
    fate: Literal["dire", "always"] = "dire"
    guile: bool = False
    events: bool = False
    secret_doors: bool = False
    x1: Reading = "b"
    x2: Reading = "a"
    x3: Reading = "b"
    x4: Reading = "b"
    x5: Reading = "b"
    x6: Reading = "a"
    x7: Reading = "a"

    def terms(self) -> Terms:
        readings = tuple(f"x{n}{getattr(self, f'x{n}')}" for n in range(1, 8))
        return Terms(self.turns, self.heroes, readings, self.city_cards, self.events)

    def of_delve(self, cards: Pack, quest: str, heroes: int) -> delve.Options:
        """GC-15. The Delve reads only the number of its `heroes`."""
        return delve.Options(
            quest=quest,
            heroes=(next(iter(cards.heroes)),) * heroes,
            rooms=self.rooms,
            between="e",
            dice=self.dice,
            cards=self.cards,
            **{layer: getattr(self, layer) for layer in LAYERS},
        )


def check(options: Options, cards: Pack) -> None:
    for *place, why in guild_checks.faults(cards):
        raise GameError(f"{'.'.join(filter(None, place))}: {why}")
    cards = guild_checks.merged(cards)
    if (evil := options.guilds.count("evil")) > (zones := len(world.zones(cards))):
        raise GameError(f"guilds: the map has lairs for {zones} evil guilds, not {evil}")
    if len(options.names) > len(options.guilds):
        raise GameError(f"names: there are more names than guilds ({len(options.guilds)})")
    quests = world.quests(cards)
    if strange := next((quest for quest in options.quests if quest not in quests), None):
        raise GameError(unknown("quest", strange, quests))
    if len(options.quests) > (slots := len(world.slot_ids(cards, options.terms()))):
        raise GameError(f"quests: the map has {slots} slots, not {len(options.quests)}")
    for quest in quests:
        for heroes in (1, 2):
            delve.check(options.of_delve(cards, quest, heroes), cards)
