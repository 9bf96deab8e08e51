"""Who would best deal with an obstacle or a friend's plight, and the order that sends him."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.board.grid import Square
from game.board.state import Figure, Prop
from game.board.ways import FAR, standing, ways
from game.rules.delve import dice, layout
from game.rules.delve.choices import Act, Choices
from game.rules.delve.events import choices
from game.rules.delve.events.choices import Offer
from game.rules.delve.perils import routes, stats
from game.rules.delve.state import Delve
from game.ui.delve.intents import Intents
from game.ui.delve.orders import Go

REPEATED = ("dig", "pick", "force")  # Tried again, round after round, until something happens.


class Job(NamedTuple):
    hero: Figure
    offer: Offer
    posts: frozenset[Square]  # Where it can be done from.
    steps: int  # To the nearest.
    rate: float = 0  # Rubble cleared in a mean turn.

    @property
    def merit(self) -> tuple[object, ...]:
        """A spell is kept for last, as it is spent."""
        offer = self.offer
        return not offer.bar, offer.bar != "no-route", not self.casts, offer.odds or 0, self.rate, -self.steps

    @property
    def casts(self) -> bool:
        return self.offer.act.otherwise

    def order(self) -> Go:
        act = self.offer.act
        return Go(self.hero.id, self.posts, *act[:4], repeats=act.verb in REPEATED)


def _as_if(s: Delve, hero: Figure, at: Square, *, fresh: bool) -> Delve:
    """His turn, with him on a square."""
    then = s.fork()
    then.turn = replace(s.turn, actor=hero.id)
    then.put(then.figures, hero.id, replace(hero, square=at))
    if fresh:
        then.put(then.kits, hero.id, replace(s.kits[hero.id], acted=False))
    return then


def _posts(s: Delve, intents: Intents, target: Prop | Figure) -> frozenset[Square]:
    if isinstance(target, Prop):
        return frozenset(routes.beside(s, target)) - layout.hazards(s).keys()
    holds = routes.holding(s, intents.cards, target.id)
    near = frozenset(square for hold, _ in holds for square in ways(s).touching(hold.square))
    return near - ways(s).blocked - layout.hazards(s).keys()


def _rate(intents: Intents, hero: Figure, act: Act) -> float:
    s, cards = intents.s, intents.cards
    strength = stats.stat(s, cards, hero, "strength")
    if act.verb != "dig" or not act.using:
        return choices.BY_HAND if act.verb == "dig" else 0
    if choices.digs_steadily(s, cards, hero, act.using):
        return strength + choices.BY_PICK
    return sum(face + strength for face in range(2, 7)) / 6  # A 1 clears nothing.


def _everyones(intents: Intents, target: Prop | Figure) -> Iterator[Job]:
    """In a fight, only the active hero's."""
    s, cards, posts = intents.s, intents.cards, _posts(intents.s, intents, target)
    for hero in [intents.hero] if intents.fight else s.heroes():
        if dice.helpless(cards, hero):
            continue
        steps, own = ways(s).distances(hero.square), hero.id == target.id
        free = [] if dice.rooted(cards, hero) else sorted(posts - standing(s).keys())
        at = (
            hero.square
            if own or hero.square in posts
            else min(free, key=lambda sq: steps.get(sq, FAR), default=None)
        )
        far = steps.get(at, FAR) if at else FAR
        then = _as_if(s, hero, at if at and far < FAR else hero.square, fresh=not intents.fight)
        for offer in choices.offers(Choices(then, cards)):
            if offer.act.target == target.id:
                bar = "no-route" if offer.bar == "far" else offer.bar
                bar = "" if bar == "two-diggers" and not intents.fight else bar
                where = frozenset([hero.square]) if own or offer.act.otherwise else posts
                yield Job(hero, offer._replace(bar=bar), where, far, _rate(intents, hero, offer.act))


def jobs(intents: Intents, target: Prop | Figure) -> list[tuple[Job, Go]]:
    """Each way of dealing with it, best first. The next best digger lends a hand."""
    ranked = sorted(_everyones(intents, target), key=lambda job: job.merit, reverse=True)
    found: dict[tuple[str, bool], tuple[Job, Go]] = {}
    for job in ranked:
        best, order = found.setdefault((job.offer.act.verb, job.casts), (job, job.order()))
        if job.rate and not (job.offer.bar or order.helper) and job.hero is not best.hero:
            order.helper = job.order()
    return list(found.values())
