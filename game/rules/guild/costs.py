"""What things cost a guild just now."""

from game.content.guild import STATS, Goods, Hireling
from game.content.schema import Pack
from game.rules.guild import world
from game.rules.guild.state import TAMED, Campaign, Guild, Person

_UNPAID = Hireling(name="Tamed monster", stats=(0,) * len(STATS), weapon=0)


def price(cards: Pack, guild: Guild, goods: Goods, usual: int) -> int:
    """GC-46: only the best discount applies."""
    sources = [*world.structures(cards, guild), *world.in_force(cards, guild)]
    changes = [0, *(source.prices.get(goods, 0) for source in sources)]  # type: ignore[attr-defined]
    return int(usual * (100 + min(changes)) * (100 + max(changes)) // 10_000)


def terms_of(s: Campaign, cards: Pack, rank: str) -> Hireling:
    """A kind of hireling, as this campaign reads the disputed rules."""
    if rank == TAMED:
        return _UNPAID
    hireling = cards.guild_hirelings[rank]
    for reading in s.terms.readings:
        if pay := hireling.readings.get(reading):
            hireling = hireling.model_copy(update=pay.model_dump(exclude_none=True))
    return hireling


def is_disciple(cards: Pack, rank: str) -> bool:
    hireling = cards.guild_hirelings.get(rank)
    return bool(hireling and hireling.comes in ("disciple", "apprentice"))


def wage(s: Campaign, cards: Pack, person: Person) -> int:
    """What he wants before he sets out."""
    return terms_of(s, cards, person.rank).survivor if person.rank and not person.paid else 0


def living(s: Campaign, cards: Pack, hero: Person) -> int:
    """GC-21: his cost of living, which grows with the Fate that he holds."""
    dear = (card.amount for card in world.in_force(cards, s.guilds[hero.guild]) if card.effect == "costly")
    return world.tariff(cards).living * (1 + hero.pool) + sum(dear)


def unbanked_living(s: Campaign, cards: Pack, hero: Person) -> int:
    """The part that his account would not cover."""
    return max(0, living(s, cards, hero) - s.accounts.get(hero.id, 0))


def short_of_living(s: Campaign, cards: Pack, heroes: list[Person], treasury: int) -> bool:
    """Whether that treasury and their own accounts would leave one of them unable to pay."""
    return treasury < sum(unbanked_living(s, cards, hero) for hero in heroes)


def award(s: Campaign, expeditions: int) -> int:
    """GC-18: the Fate for a quest completed in so many expeditions."""
    swift = 2 if "x1a" in s.terms.readings else 1
    if expeditions <= swift:
        return 2
    return 1 if expeditions <= 3 else 0
