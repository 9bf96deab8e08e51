"""Press on and Loot room: the buttons that work out what to do."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.delve import guide
from game.rules.delve.choices import Act
from game.rules.delve.perils import detours
from game.ui.canvas import Action, Choice
from game.ui.delve import toil
from game.ui.delve.errands import room_to_loot
from game.ui.delve.intents import Intents
from game.ui.delve.orders import Delegate, Loot, Toil
from game.ui.delve.perils.words import deed

if TYPE_CHECKING:
    from game.ui.delve.controls import DelveControls


_PRESSING_ON = {
    "move": "head for what is left to do, or the way out",
    "open": "open the door",
    "end": "end the turn",
    "secret": "look for secret doors",
    "search": "search the room",
    "take": "pick it up",
    "give-up": "give up",
    "leave": "leave",
}
_TOILING = {"move": "make for it", "end": "wait", "seek": "search for a secret door"}


def looting(controls: "DelveControls", intents: Intents) -> Choice:
    room = None if intents.fight or intents.choices.kit.employer else room_to_loot(intents.s, intents.hero)
    order = Loot(intents.hero.id, room.id if room else "")
    choice = Choice("loot", "Loot room", partial(controls.do, "", order), "loot", "l")
    if room:
        return choice._replace(
            about=f"Search the {room.name} and its furniture, stopping on trouble. No trap checks."
        )
    picked_over = "All that is near has been searched once. Other heroes may still try a room, with Search."
    return choice._replace(why_not="Not while monsters are about." if intents.fight else picked_over)


def pressing_on(controls: "DelveControls", intents: Intents) -> Choice:
    step = toil.next_step(intents.s, intents.cards, intents.acts)
    free = not (step or intents.fight or intents.choices.kit.employer)
    if free and (walk := intents.way_home()) and not intents.spoils():
        about = "Gather the party at the way out, to win. For more loot first, click a door or passage."
        return Choice(
            "advance", "Head home", partial(controls.do, "", walk), "leave", "p", about, primary=True
        )
    action, about = _next_thing(controls, intents, step)
    return Choice("advance", "Press on", action, "play", "p", about)


def _next_thing(controls: "DelveControls", intents: Intents, step: Act | None) -> tuple[Action, str]:
    """In a fight the bot takes this turn. Otherwise one press walks to the next door or open end."""
    s, cards, hero = intents.s, intents.cards, intents.hero
    if step and step.verb == "escape" and (not intents.fight or detours.urgent(s, cards, intents.acts)):
        return partial(controls.confirm, step.id), "An Escape roll is his best hope. It asks first."
    if step and not intents.fight:
        first = _TOILING.get(step.verb) or _PRESSING_ON.get(step.verb) or deed(s, cards, step, hero.id)
        about = f"Everyone works at what holds the party up, until something happens. He will {first}."
        return partial(controls.do, step.id, Toil()), about
    if intents.fight or intents.choices.kit.employer:
        delegate = partial(controls.do, "" if intents.fight else "advance", Delegate(hero.id, s.turn.round))
        return (
            delegate,
            f"The bot fights this turn for {hero.name}. It may spend his spells and potions.",
        )
    action, first = _exploring(controls, intents)
    return action, f"Do the obvious next thing: {first}."


def _exploring(controls: "DelveControls", intents: Intents) -> tuple[Action, str]:
    if spoils := intents.spoils():
        prop, fetch = spoils
        return partial(controls.do, "", fetch), f"go to the {prop.name}"
    act = guide.press_on(intents.s, intents.cards, intents.acts)
    if act.verb in ("move", "open", "end") and (errand := intents.nearest_errand()):
        walk = "gather at the way out" if errand.together else "explore the nearest passage"
        return partial(controls.do, "", errand), "open the nearest door" if errand.verb else walk
    action = controls.give_up if act.verb == "give-up" else partial(controls.do, act.id)
    return action, _PRESSING_ON.get(act.verb, "fight")
