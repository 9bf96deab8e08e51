"""The buttons under the board, and what each asks of the match."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from game.engine.prompt import Option, Prompt
from game.rules.delve import dice, goal, map_only, planner
from game.rules.delve.choices import Act, Acts
from game.rules.delve.perils import routes
from game.rules.telling import named
from game.ui.canvas import Action, Choice
from game.ui.delve import picks, shortcuts, words
from game.ui.delve.briefing import Briefing
from game.ui.delve.intents import Intents
from game.ui.delve.map_only import PartyIntents, PartyMenus
from game.ui.delve.match import DelveMatch
from game.ui.delve.menus import Menus
from game.ui.delve.orders import EndRound, Go, Order
from game.ui.delve.perils import questions
from game.ui.delve.perils.words import ESCAPE
from game.ui.delve.pilot import PLACED_AS
from game.ui.delve.placing import Hand
from game.ui.delve.roster import Roster
from game.ui.dialogs import Message
from game.ui.play.controls import Controls
from game.ui.play.party import HeroCard

_ANSWERS = {
    "keep": "Keep the roll",
    "reroll": "Reroll",
    "double": "Draw double",
    "single": "Draw as usual",
    "back": "Back",
    "forward": "Forward",
}
_PANELS = {
    "shop": "To the shops",
    **dict.fromkeys(("prize", "bounty", "learn", "forget", *questions.ASKED), "Choose"),
}
_SEARCH = "For treasure, traps or secret doors."
_VERDICTS = {"won": "Victory", "lost": "The party has fallen", "given-up": "The quest is given up"}


class DelveControls(Controls[DelveMatch]):
    intents_type, menus_type, roster_type = Intents, Menus, Roster

    def __init__(self, match: DelveMatch) -> None:
        super().__init__(match)
        self.keys = words.MAP_ONLY_KEYS if match.view.brief.map_only else words.KEYS
        self.intents: Intents | None = None
        self.menus: Menus | None = None
        self.hand: Hand | None = None
        self.aiming = ""  # The spell that waits for its target.
        self.wanted_spell = ("", "")  # A hero who has been called up, and what he is to cast.
        self._turn_bar: list[Choice] = []
        self._roster = self.roster_type(self)

    def _prepare(self, prompt: Prompt | None, icon_size: int) -> None:
        match = self.match
        self.intents, self.menus, self.hand, self.aiming = None, None, None, ""
        if prompt and prompt.kind == "turn":
            acts, next_played = Acts(prompt.options), match.pilot.next_played(match.view)
            self.intents = self.intents_type(match.view, match.cards, acts, next_played, match.extras)
            self.menus = self.menus_type(self.intents, self.do, self.aim, self.menu, icon_size, self.confirm)
            self._turn_bar = self._turn_choices(self.intents, self.menus)
            (hero, spell), self.wanted_spell = self.wanted_spell, ("", "")
            if hero == prompt.actor and spell in self.intents.choices.spells:
                self.aim(spell)
        elif prompt and prompt.kind == map_only.PROMPT:
            intents = self.intents = PartyIntents(match.view, match.cards, Acts(prompt.options))
            menus = self.menus = PartyMenus(intents, self.do, icon_size)
            leave = self._leaving(intents) if prompt.find("leave") else None
            self._turn_bar = menus.bar(leave, lambda: self.menu(menus.searches(), "search"), self.give_up)
        elif prompt and prompt.kind in planner.PLACINGS:
            self.hand = Hand(match.view, match.cards, prompt)
        elif prompt:
            self._open_panel()

    def _open_panel(self) -> None:
        if self.prompt and (panel := picks.panel_for(self, self.prompt)):
            self.stale = False
            self.app.open(panel)

    def situation(self) -> tuple[object, ...]:
        return *super().situation(), self.match.account.count, self.match.reading

    def brief(self) -> None:
        self.app.open(Briefing(self.app, self.match.game))

    def do(self, answer: str = "", order: Order | None = None) -> None:
        if isinstance(order, Go) and self.app.shift:
            order = replace(order, together=True)
        super().do(answer, order)

    def aim(self, spell: str) -> None:
        if self.menus and (why_not := self.menus.bars_spell(spell)):
            self.app.toast(why_not)
        else:
            self.aiming = spell

    @property
    def aimed(self) -> list[Act]:
        return [act for act in self.intents.acts["cast"] if act.using == self.aiming] if self.intents else []

    def aimed_at(self, target: str) -> Act | None:
        return next((act for act in self.aimed if act.target == target), None)

    def progress(self) -> str:
        return words.progress(self.match.shown, self.match.game.names)

    def verdict(self) -> tuple[str, str]:
        return _VERDICTS[self.match.view.outcome], words.reckoning(self.match.view)

    def menu_rows(self) -> list[Choice]:
        def placing(what: str) -> Choice:
            auto = self.match.pilot.places(what)
            toggle = partial(self.match.note, f"auto:{what}", "no" if auto else "yes")
            about = "Click to place them yourself." if auto else "Click to have them placed for you."
            label = f"{what.title()}: {'auto-placed' if auto else 'you place'}"
            return Choice(f"auto:{what}", label, toggle, "bot" if auto else "hand", about=about)

        self.stale = False
        give_up = Choice("give-up", "Give up the quest", self.give_up, "leave", why_not=self.bars_giving_up())
        return [*map(placing, ("tiles", "doors", "furniture")), give_up]

    def sentence(self) -> str:
        match = self.match
        if self.aiming:
            return f"{named(match.game.names, self.aiming)}: click a marked target."
        if self.prompt and self.prompt.kind in questions.ASKED:
            return questions.question(match.view, match.cards, self.prompt)
        for extra in match.extras:
            if self.intents and (plight := extra.plight(match.view, match.cards, self.intents.acts)):
                return plight
        if self.prompt:
            return words.waiting_for(match.view, self.prompt, match.game.names)
        return "" if match.busy else words.progress(match.view, match.game.names)

    def choices(self) -> list[Choice]:
        match = self.match
        if not (prompt := self.prompt):
            if match.piloting and not match.pilot.leader(match.view):
                return [self._pause()]
            return self._waiting(self._turn_bar)
        if self.aiming:
            targets = [(act.id, self._name(act.target)) for act in self.aimed[:9]]
            cancel = Choice("cancel", "Cancel", partial(setattr, self, "aiming", ""), "close", "escape")
            return [*self._numbered(targets), cancel]
        if self.hand:
            return self._placing_choices(self.hand, PLACED_AS[prompt.kind])
        if prompt.kind in ("turn", map_only.PROMPT):
            if match.pilot.stance(match.view, prompt.actor) == "bot":
                return [Choice("resume", "Let the bot play", self.do, "play"), *self._turn_bar]
            return list(self._turn_bar)
        if prompt.kind in _PANELS:
            icon = "event" if prompt.kind in questions.ASKED else "shop"
            return [Choice("panel", _PANELS[prompt.kind], self._open_panel, icon, "return", primary=True)]
        options = list(prompt.options)
        if prompt.kind == "gold":  # As text, 100 comes before 25.
            options.sort(key=lambda option: len(option.id))
        return self._numbered((option.id, self._label(option)) for option in options)

    def _numbered(self, answers: Iterable[tuple[str, str]]) -> list[Choice]:
        """From each answer's id and label."""
        return [
            Choice(answer, label, partial(self.do, answer), key=str(number))
            for number, (answer, label) in enumerate(answers, 1)
        ]

    def _name(self, target: str) -> str:
        figure = self.match.view.figures.get(target)
        return figure.name if figure else "Door"

    def _label(self, option: Option) -> str:
        if isinstance(option.value, Act):
            return named(self.match.game.names, option.value.using)
        return _ANSWERS.get(option.id, f"{option.id} gold")

    def _placing_choices(self, hand: Hand, what: str) -> list[Choice]:
        def from_now_on() -> None:
            self.match.note(f"auto:{what}", "yes")
            self.do(hand.suggested.id)

        turn = Choice("rotate", "Turn", partial(hand.rotate, None), "rotate")
        if len(hand.rotations) < 2:  # Otherwise the board takes the key, as it knows where the pointer is.
            turn = turn._replace(why_not="It can lie only one way round here.", key="r")
        about = "From now on. The menu turns it off again."
        auto = Choice("auto", f"Auto-place {what}", from_now_on, "bot", "o", about)
        label = "Take the suggestion" if hand.keyed is hand.suggested else "Place it here"
        place = Choice("suggested", label, lambda: self.do(hand.keyed.id), "check", "return", primary=True)
        return [auto, place] if what == "doors" else [turn, auto, place]

    def _turn_choices(self, intents: Intents, menus: Menus) -> list[Choice]:
        def opens(name: str, rows: Callable[[], list[Choice]]) -> Action:
            return lambda: self.menu(rows(), name)

        no_spells = "" if intents.choices.spells else f"{intents.hero.name} has no spells."
        searchable = intents.choices.tile.kind == "room" or menus.can_search()
        no_search = "" if searchable else words.WHY_NOT["passage"]
        loot = [] if dice.rooted(intents.cards, intents.hero) else [shortcuts.looting(self, intents)]
        end_round = partial(self.do, "", EndRound(intents.s.turn.round))
        return [
            self._leaving(intents) if intents.acts["leave"] else shortcuts.pressing_on(self, intents),
            *(button for extra in intents.extras for button in extra.buttons(menus)),
            *loot,
            Choice("search", "Search", opens("search", menus.searches), "search", "q", _SEARCH, no_search),
            Choice("cast", "Cast", opens("cast", menus.spells), "spell", "c", "Each works once.", no_spells),
            Choice(
                "items", "Items", opens("items", menus.items), "potion", "i", "Drink, throw or hand over."
            ),
            Choice("end-round", "End round", end_round, "end-round", "e", "Every hero you play passes."),
            Choice("end", "End turn", partial(self.do, "end"), "end-turn", "space"),
        ]

    def _way(self, verb: str) -> str:
        """The answer that leaves or gives up: by the usual way, or else through daylight."""
        options = self.prompt.options if self.prompt else ()
        return min((option.id for option in options if option.id.partition(":")[0] == verb), default="")

    def _leaving(self, intents: Intents) -> Choice:
        label, icon = words.leaving(intents.s, self.match.game.header.options.get("resurface", "a"))
        if (way := self._way("leave")) != "leave":
            label, icon = "Leave in triumph", "leave"
        leave = Choice("leave", label, partial(self.do, way), icon, "x", primary=True)
        if spoils := intents.spoils():
            prop, fetch = spoils
            choices = [
                leave._replace(label="Leave it", primary=False),
                Choice("fetch", "Fetch it", partial(self.do, "", fetch), "loot", "return", primary=True),
            ]
            asking = Message(self.app, "Leave the loot?", f"Still lying here: the {prop.name}.", choices)
            return leave._replace(action=partial(self.app.open, asking))
        return leave

    def bars_giving_up(self) -> str:
        if not (self.intents and self.prompt):
            return "Only on a hero's turn."
        if self._way("give-up"):
            return ""
        s = self.intents.s
        if any(routes.holding(s, self.match.cards, hero.id) for hero in s.heroes()):
            return words.WHY_NOT["friend-held"]
        if s.brief.homeward:
            return "The party is already on its way out."
        if goal.met(s) and not goal.goes_deeper(s):
            return "The goal is met."
        return "The whole party must be at the entrance or the stairs."

    def give_up(self) -> None:
        self.confirm(self._way("give-up"))

    def confirm(self, answer: str) -> None:
        """Ask before the party gives up, or a hero makes an Escape roll."""
        s, verb = self.match.view, answer.partition(":")[0]
        title, label = "Give up the quest?", "Give up"
        told = "The party makes for the surface, with its loot but no quest item or reward."
        if s.brief.bounty:
            told += " The bounty is still paid."
        if verb == "escape":
            title, label, told = f"An Escape roll for {s.figures[s.turn.actor].name}?", "Roll", ESCAPE
        self.ask_first(title, told, verb, label, partial(self.do, answer))

    def party(self, picture_size: int) -> list[HeroCard]:
        return self._roster.cards(picture_size)
