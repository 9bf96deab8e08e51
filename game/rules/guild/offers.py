"""Every dealing of the present step, the barred ones included. The rules offer the rest."""

from collections.abc import Callable, Iterable

from game.content.schema import Pack
from game.rules.guild import creation, hiring, mustering, town
from game.rules.guild.deals import ADVANCE, Deal, within
from game.rules.guild.state import Campaign, Guild

_DEALS: dict[str, Callable[[Campaign, Pack, Guild], Iterable[Deal]]] = {
    "found": mustering.sites,
    "create": lambda s, cards, _: creation.deals(s, cards),
    "muster": mustering.muster,
    "road": mustering.road,
    "pedlar": lambda s, cards, guild: (ADVANCE, *town.potions(s, cards, guild)),
    "return": mustering.homeward,
    "bank": town.bank,
    "market": town.market,
    "healer": town.healer,
    "hiring": hiring.deals,
}
KINDS = tuple(_DEALS)


def deals(s: Campaign, cards: Pack, kind: str) -> list[Deal]:
    """For a prompt of one of the KINDS."""
    guild = s.guilds[s.step.guild]
    treasury = s.treasuries[guild.id]
    found = within(treasury, _DEALS[kind](s, cards, guild))
    if not (dead := town.dead(s, guild)) or kind not in ("pedlar", "bank", "market", "healer"):
        return found
    spare = treasury - len(dead) * town.resurrection_price(cards, guild)
    risk = (("no-fee", dead[-1].id),)
    return [d.warned(risk) if d.price > spare >= 0 and d.verb != "resurrect" else d for d in found]
