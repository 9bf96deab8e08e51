"""Where events and secret doors plug into the screen."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import Vector2

from game.board.grid import Square
from game.board.state import Door, Figure, Prop
from game.board.ways import floor
from game.content.effects import Stat
from game.content.schema import Pack
from game.render import art, fixtures, text
from game.render.colours import BLACK, GOLD, INK, RED, Rgb
from game.render.painter import Painter
from game.rules.delve import dice, goal, layout
from game.rules.delve.choices import Act, Acts
from game.rules.delve.events import choices as events
from game.rules.delve.perils import routes, stats
from game.rules.delve.perils.state import EVENT_DECK
from game.rules.delve.secrets import choices as secrets
from game.rules.delve.state import Delve
from game.ui.canvas import Canvas, Choice, Tip, sentence
from game.ui.delve.extras import Extra, Task
from game.ui.delve.intents import LIST, Intents
from game.ui.delve.menus import Menus
from game.ui.delve.orders import Comb, Go
from game.ui.delve.perils import words
from game.ui.delve.perils.jobs import Job, jobs
from game.ui.delve.pointing import Target
from game.ui.delve.words import WHY_NOT
from game.ui.odds import percent
from game.ui.play.party import Thing
from game.ui.play.pointing import Intent
from game.ui.play.tabletop import Deck

_TESTED: tuple[Stat, ...] = ("strength", "toughness", "initiative")
_LANTERN = "He bears it. It shows what lies beyond a secret door, and whoever is cut off from it may escape."


class EventsExtra(Extra):
    def amend(self, s: Delve, cards: Pack, figure: Figure, tip: Tip) -> Tip:
        scores = ((which.title(), stats.stat(s, cards, figure, which)) for which in _TESTED)
        tests = ", ".join(f"{name} {n} ({percent(stats.odds_of_test(n))})" for name, n in scores)
        return tip._replace(lines=[*tip.lines, f"Tests: {tests}."]) if figure.id in s.kits else tip

    def decks(self, s: Delve) -> Iterable[Deck]:
        about = "A power roll of 1 draws one, as does lingering in an empty room. In a fight only mobs come."
        return [Deck("event", "Events", len(s.piles.get(EVENT_DECK, ())), about)]


class SecretDoorsExtra(Extra):
    supplants = ("secret",)


class PerilsExtra(Extra):
    """What either layer may put in the party's way."""

    def things(self, s: Delve, hero: Figure) -> Iterable[Thing]:
        lantern = Thing(f"lantern:{hero.id}", "items/lantern", "The lantern", _LANTERN)
        return [lantern] if s.heroes() and hero.id == routes.lantern(s).id else []

    def amend(self, s: Delve, cards: Pack, figure: Figure, tip: Tip) -> Tip:
        return tip._replace(lines=[*tip.lines, "He bears the lantern."]) if self.things(s, figure) else tip

    def describe(self, s: Delve, cards: Pack, target: Target, size: int) -> Tip | None:
        if isinstance(target, Square):
            return words.of_tile(s, cards, floor(s)[target], size)
        prop = _prop_of(s, target)
        return words.of_prop(s, cards, prop, size) if prop else None

    def plight(self, s: Delve, cards: Pack, acts: Acts) -> str:
        return words.plight(s, cards, acts)

    def intent(self, intents: Intents, target: Target, tip: Tip) -> Intent | None:
        s, thing = intents.s, _prop_of(intents.s, target) or target
        if isinstance(thing, Prop) and thing.kind in secrets.UNTYPED:
            bearer = routes.lantern(s)
            return Intent(
                tip._replace(hint=f"Click to bring {bearer.name} and the lantern."), _light(s, thing)
            )
        if isinstance(thing, Prop) and thing in routes.daylight(s):
            if not secrets.bars_exit(s, intents.cards, thing):
                return Intent(tip._replace(hint="Click to leave, or to go round."), LIST)
            return Intent(tip._replace(hint="Click to gather the party here."), _gather(intents.hero, thing))
        if isinstance(thing, Prop | Figure) and (s.obstacles or s.holds) and (found := jobs(intents, thing)):
            return _overcoming(intents, found, tip)
        return None

    def rows(self, menus: Menus, target: Target) -> Iterator[Choice]:
        s, thing = menus.s, _prop_of(menus.s, target) or target
        if isinstance(thing, Prop) and thing.kind in secrets.UNTYPED:
            label, about = f"Bring the lantern to the {thing.name.lower()}", "It shows what lies beyond."
            yield Choice(thing.id, label, partial(menus.do, "", _light(s, thing)), "secret", about=about)
        elif isinstance(thing, Prop) and thing in routes.daylight(s):
            yield from _exit_rows(menus, thing)
        elif isinstance(thing, Prop | Figure):
            for job, order in jobs(menus.intents, thing):
                act, send = job.offer.act, partial(menus.do, "", order)
                row = Choice(act.id, _label(menus.intents, job), send, words.ICONS[act.verb])
                yield row._replace(about=_chance(job), why_not=WHY_NOT[job.offer.bar])
        if thing is menus.hero:
            yield from _own_rows(menus)

    def buttons(self, menus: Menus) -> Iterator[Choice]:
        s = menus.s
        held = [hero for hero in s.heroes() if hero is menus.hero or routes.holding(s, menus.cards, hero.id)]
        things: list[Prop | Figure] = [*held, *(prop for _, prop in routes.obstacles(s))]
        things += [*secrets.untyped(s), *routes.daylight(s)]

        def rows() -> list[Choice]:
            listed = (row for thing in things for row in self.rows(menus, thing))
            return sorted(listed, key=lambda row: (bool(row.why_not), row.id == "escape"))

        def listing() -> None:
            menus.submenu(rows(), "perils")

        if any(events.offers(menus.choices)) or secrets.untyped(s):
            about = "Everything that can be done about what holds or hinders the party."
            yield Choice("perils", "Overcome", listing, "dig", "o", about)
        elif routes.daylight(s):
            about = "Gather the party there, and then leave, or come back in by the entrance."
            yield Choice("perils", "Way out", listing, "sun", "o", about)

    def searches(self, menus: Menus) -> Iterator[Choice]:
        s, bar = menus.s, secrets.bars_seeking(menus.choices)
        find, trap = map(percent, secrets.odds(s, menus.cards, menus.hero))
        risk = (
            f"{trap} for a rockfall. It ends his turn." if s.perils.secret_doors else f"{trap} for a monster."
        )
        label = "Search for a secret door" if s.perils.secret_doors else "Search for a short cut"
        seek = partial(menus.do, "seek", None)
        if bar != "not-stuck":
            yield Choice(
                "seek", label, seek, "secret", about=f"{find} to find one; {risk}", why_not=_unsought(bar)
            )
        if s.perils.secret_doors and len(s.heroes()) > 1:
            tile = menus.choices.tile
            left = [hero.name for hero in s.heroes() if not secrets.used_up(s, tile.id, hero.id)]
            why_not = "" if left else "Everyone has tried here."
            if menus.fight:
                why_not = "Not in a fight."
            elif bar not in ("", "acted", "hired", "searched"):
                why_not = WHY_NOT[bar]
            yield Choice(
                "comb",
                "Everyone searches for a secret door",
                partial(menus.do, "", Comb(tile.id)),
                "follow",
                about=f"Yet to try here: {', '.join(left)}.",
                why_not=why_not,
            )

    def tasks(self, s: Delve, cards: Pack) -> Iterator[Task]:
        for obstacle, prop in routes.obstacles(s):
            if prop.kind == "cave-in":
                yield Task("warning", f"The roof falls {words.falls(s, prop)}", urgent=True)
            elif prop.kind == "rubble":
                yield Task("dig", f"Rubble blocks a way: {obstacle.rubble} to dig")
            elif prop.bars:
                yield Task("lock", f"A {prop.name.lower()} bars a way")
        held: dict[str, list[str]] = {}
        for hero in s.heroes():
            holding = [condition for _, condition in routes.holding(s, cards, hero.id)]
            for condition in holding or [each for each in dice.conditions(cards, hero) if each.helpless][:1]:
                held.setdefault(condition.name, []).append(hero.name)
        for name, heroes in held.items():
            whom = "everyone" if len(heroes) == len(s.heroes()) > 1 else ", ".join(heroes)
            yield Task("warning", f"{name}: {whom}", urgent=True)
        if secrets.untyped(s):
            yield Task("secret", f"Bring {routes.lantern(s).name}'s lantern to the new door")
        if routes.daylight(s):
            yield Task("sun", "A way out is open: click it to gather there, and again to leave")
        if not s.perils.stairs_exit:
            yield Task(
                "secret", "The stairs are no way out: find another, or walk back", bool(routes.daylight(s))
            )
        if routes.lack(s, bearer := routes.lantern(s)) and not routes.sunk(s, cards, bearer.id):
            how = "Cut off: clear a way, or find" if s.obstacles else "A dead end: find"
            yield Task("secret", f"{how} a secret door", urgent=True)

    def draw(self, c: Canvas, painter: Painter, s: Delve, cards: Pack, menus: Menus | None) -> None:
        cell = painter.cell

        def tag(number: int, at: Vector2, rim: Rgb) -> None:
            painter.centred(art.disc(max(8, cell // 2), BLACK, rim, 2), *at)
            painter.centred(text.line(str(number), max(5, cell * 3 // 10), INK, "numerals"), *at)

        for obstacle, prop in routes.obstacles(s):
            if prop.kind == "cave-in":
                tag(obstacle.round - s.turn.round + 1, fixtures.middle(prop) + Vector2(0.35), RED)
            elif obstacle.rubble:
                tag(obstacle.rubble, fixtures.middle(prop), GOLD)
            elif prop.bars:  # Again, as whoever stands at it would hide it.
                painter.centred(fixtures.plaque(prop, cell), *fixtures.middle(prop))
        if menus and s.heroes():  # While he walks it would be left behind.
            x, y = routes.lantern(s).square.cell
            painter.centred(art.icon("items/lantern", max(6, cell * 2 // 5)), x + 0.12, y + 0.72)


def _overcoming(intents: Intents, found: list[tuple[Job, Go]], tip: Tip) -> Intent:
    """The tip lists every way that is open, and a click takes the best."""
    best, order = found[0]
    if best.offer.bar:
        return Intent(
            tip._replace(warning=" ".join(dict.fromkeys(WHY_NOT[job.offer.bar] for job, _ in found)))
        )
    able = [f"{_label(intents, job)}. {_chance(job)}".strip() for job, _ in found if not job.offer.bar]
    tip = tip._replace(lines=[*tip.lines, *able])
    if best.casts:
        return Intent(tip._replace(hint="Click to choose."), LIST)
    hint = (
        f"Click to have {best.hero.name} {words.deed(intents.s, intents.cards, best.offer.act, best.hero.id)}"
    )
    return Intent(tip._replace(hint=f"{hint}, until it is done." if order.repeats else f"{hint}."), order)


def _unsought(bar: str) -> str:
    return "He has searched here already." if bar == "searched" else WHY_NOT[bar]


def _prop_of(s: Delve, target: Target) -> Prop | None:
    """A barred door stands for its barrier."""
    if isinstance(target, Door):
        return routes.barrier_at(s, target.square, target.side)
    return target if isinstance(target, Prop) else None


def _label(intents: Intents, job: Job) -> str:
    return f"{job.hero.name}: {words.deed(intents.s, intents.cards, job.offer.act, job.hero.id)}"


def _chance(job: Job) -> str:
    odds = job.offer.odds
    if job.rate:
        return f"{job.rate:.2g} a turn on average." if job.rate % 1 else f"{job.rate:.2g} a turn."
    return "It spends the spell." if job.casts else "" if odds in (None, 1) else f"{percent(odds)} a try."


def _light(s: Delve, door: Prop) -> Go:
    posts = frozenset(routes.beside(s, door)) - layout.hazards(s).keys()
    return Go(routes.lantern(s).id, posts, target=door.id, repeats=True)


def _gather(hero: Figure, door: Prop) -> Go:
    return Go(hero.id, frozenset(door.squares), together=True, gather=True)


def _exit_rows(menus: Menus, door: Prop) -> Iterator[Choice]:
    bar = "hired" if menus.choices.kit.employer else secrets.bars_exit(menus.s, menus.cards, door)
    if bar == "not-gathered":
        yield Choice(
            door.id, "Gather at the way out", partial(menus.do, "", _gather(menus.hero, door)), "follow"
        )
    won = goal.outcome_now(menus.s) == "won"
    for verb, label, icon in (
        ("leave", "Leave in triumph", "leave") if won else ("give-up", "Give up, and leave here", "leave"),
        ("re-enter", "Go round, and come back in by the entrance", "sun"),
    ):
        act = Act(verb, door.id)
        action = partial(menus.do, act.id, None)
        if verb == "give-up":
            action = partial(menus.confirm, act.id)
        yield Choice(act.id, label, action, icon, why_not=WHY_NOT[bar])


def _own_rows(menus: Menus) -> Iterator[Choice]:
    s, cards, hero = menus.s, menus.cards, menus.hero
    for act, bar, _ in events.offers(menus.choices):
        if act.verb in ("try", "escape"):
            label = sentence(words.deed(s, cards, act, hero.id))
            if act.verb == "escape":
                action, about = partial(menus.confirm, act.id), "He leaves for good, and dies on a 1."
            else:
                action, about = partial(menus.do, act.id, None), cards.conditions[act.target].text
            yield Choice(act.id, label, action, words.ICONS[act.verb], about=about, why_not=WHY_NOT[bar])
    if dice.rooted(cards, hero) and routes.sunk(s, cards, hero.id):
        yield from (row for row in menus.searches() if row.id == "seek")
