"""The Delve's cards and dice."""

from collections.abc import Sequence

from game.board.state import Door
from game.content.schema import Pack, Room, Tile
from game.engine.facts import Drew, Fact, Rolled
from game.rules.delve import layout
from game.rules.delve.chaos_facts import Conjured
from game.rules.delve.decks import printed
from game.rules.delve.dice import FACES
from game.rules.delve.facts import Cast, Found, Gained
from game.rules.delve.narration import ROLLS, name_of
from game.rules.delve.state import MONSTER_DECK, PASSAGE_DECK, SECRET_POOL, SPARES, TREASURE_DECK, Delve
from game.rules.telling import monsters_of, named
from game.ui.delve.extras import Extra
from game.ui.delve.motion import FINDS, UNSHOWN
from game.ui.delve.perils.card import card_of
from game.ui.play.faces import monster_card, treasure_card
from game.ui.play.tabletop import Card, Deck, Tabletop

MARKED = "-marked"
LONGEST_NAME = 16  # Letters that leave room in the tray for what he does.


def _purpose(roll: Rolled) -> str:
    """A marked die serves that of the dice that it is thrown with."""
    return roll.purpose.removesuffix(MARKED)


def _joins(roll: Rolled, row: list[Rolled]) -> bool:
    """A marked die lies with the rest of its throw, as do the dice that the heroes roll one each."""
    purpose = _purpose(row[0])
    if roll.purpose == purpose + MARKED:
        return row[-1].purpose == purpose and row[-1].actor == roll.actor
    one_each = roll.purpose == purpose and purpose in ("monsters", "target", "victim")
    return one_each and all(other.actor != roll.actor for other in row)


def _room_card(room: Room, card: str) -> Card:
    name, size = named({printed(card): room.name}, card), "{} by {} squares.\n".format(*room.size)
    return Card("room", name, size + monsters_of(room), "", room.shape.cells, room.tint)


def shown_behind(s: Delve, cards: Pack, door: Door) -> Card | None:
    """The card that a map has turned face up."""
    card = s.piles.get(door.id, ("",))[0]
    room = cards.rooms.get(printed(card)) if not door.secret else None
    return _room_card(room, card) if room else None


def _card_of(fact: Fact, cards: Pack) -> tuple[Card, Tile | None] | None:
    match fact:
        case Found() if fact.card in cards.treasure:
            return treasure_card(cards, fact.card), None
        case Cast() if spell := cards.spells.get(fact.spell):
            return Card("chaos", spell.name, spell.text, f"spells/{fact.spell}"), None
        case Drew(deck="passages") if passage := cards.passages.get(fact.card):
            return Card(
                "passage", passage.name, monsters_of(passage), "", passage.shape.cells, passage.tint
            ), passage
        case Conjured() if chaos := cards.chaos_spells.get(fact.spell):
            return Card("chaos", chaos.name, chaos.text, f"spells/{fact.spell}"), None
        case Gained() if fact.rule in FINDS and (item := cards.items.get(fact.item)):
            return Card("treasure", item.name, item.text, f"items/{fact.item}"), None
        case Drew(rule="RQ-16" | "GS-12") if room := cards.rooms.get(printed(fact.card)):
            return _room_card(room, fact.card), room
        case Drew(rule="RQ-9" | "RQ-58") if fact.card in cards.monster_cards:
            return monster_card(cards, fact.card), None
    return (card, None) if (card := card_of(fact, cards)) else None


class DelveTabletop(Tabletop[Delve]):
    _threshold = 0  # The face from which a hero's die brings a monster to the last tile.
    extras: Sequence[Extra] = ()

    def see(self, fact: Fact) -> None:
        if isinstance(fact, Rolled):
            self._land(fact)
        elif drawn := _card_of(fact, self.cards):
            card, tile = drawn
            self.turn_up(card, fact)
            # A monster or an event keeps on show the dice that called it up.
            if card.back != "monster" and (card.back != "event" or fact.type == "befell"):
                self.rows, self._threshold = [], tile.monster_roll[1] if tile else 0

    def _land(self, roll: Rolled) -> None:
        row = self.rows[-1] if self.rows else []
        purpose, last = _purpose(roll), _purpose(row[0]) if row else ""
        if roll.purpose == "move":
            self.move = roll
        elif (purpose, last) in (("defend", "attack"), ("spoil", "guile"), ("lock-trap", "lock")):
            self.rows.append([roll])
        elif row and _joins(roll, row):
            row.append(roll)
        elif roll.purpose not in UNSHOWN:
            self.rows = [[roll]]

    def decks(self, s: Delve) -> list[Deck]:
        def size(pile: str) -> int:
            return len(s.piles.get(pile, ()))

        about = "They lie by doors and open ends."
        if hidden := size(SECRET_POOL):
            about += f" {hidden} can be found only by secret doors."
        # While a passage's doors are being placed, its cards still lie at the end that it was joined to.
        rooms = sum(size(pile) for pile in s.piles if pile != SPARES and layout.holds_rooms(s, pile))
        return [
            Deck("room", "Rooms", rooms, about),
            Deck("passage", "Passages", size(PASSAGE_DECK), "One is drawn at each open end."),
            Deck("monster", "Monsters", size(MONSTER_DECK), "A card goes back under when its monster dies."),
            Deck("treasure", "Treasure", size(TREASURE_DECK), "Shuffled whole for every search."),
            *(deck for extra in self.extras for deck in extra.decks(s)),
        ]

    def label(self, row: list[Rolled], s: Delve) -> str:
        purpose, actor = _purpose(row[0]), row[0].actor
        who = name_of(s, self.game.names, actor)
        if actor in s.kits and len(who) > LONGEST_NAME:
            who = who.split()[0]
        if purpose in ("attack", "defend"):
            return f"{who} {purpose}s"
        if purpose == "monsters" and self._threshold:
            return (
                "Each 6 brings a monster"
                if self._threshold == 6
                else f"{self._threshold} or more brings a monster"
            )
        if purpose == "break-free":
            return f"{who} needs a 6"
        if purpose in ("wounds", "test", "event", "seek", "swarm", "dig") and actor:
            return f"{who}, for {ROLLS[purpose]}"
        return f"For {ROLLS.get(purpose, purpose)}"

    def mark(self, roll: Rolled) -> int | None:
        return roll.counted[0] if roll.purpose.endswith(MARKED) and roll.counted else None

    def counts(self, roll: Rolled, value: int, s: Delve) -> bool | None:
        if self.mark(roll):
            return value in roll.counted
        if roll.purpose in ("attack", "defend") and roll.actor in s.profiles:
            return FACES[(value - 1) % 6] == (
                "skull" if roll.purpose == "attack" else s.profiles[roll.actor].blocks
            )
        if roll.purpose in ("guile", "break-free"):
            return value >= (5 if roll.purpose == "guile" else 6)
        return value >= self._threshold if roll.purpose == "monsters" and self._threshold else None
