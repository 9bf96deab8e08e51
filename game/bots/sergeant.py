"""The careful bot with a guild's party: it also uses skills and Fate, saves its dead and turns back."""

from game.bots import party
from game.bots.careful import STURDY, Careful
from game.content.schema import Pack
from game.engine.prompt import Prompt
from game.rules.delve import goal, guide, layout
from game.rules.delve.choices import END, Act, Acts
from game.rules.delve.perils import detours
from game.rules.guild import feats
from game.rules.guild.state import Campaign

SPENT_PARTY, SPENT_HERO = 5.0, 3.0  # The staying power at which a party turns back: its mean, and its least.
FATE, POTION = 1.5, 2.0  # In Body.
LONGEST = 25  # Rounds to a room, after which a level is taken for a dead end.


class Sergeant:
    def __init__(self, cards: Pack) -> None:
        self._cards, self._careful = cards, Careful(cards)

    def __call__(self, s: Campaign, prompt: Prompt) -> str:
        if prompt.kind == "fate":
            return "fate" if prompt.subject == "death" or self._is_grievous(s, prompt) else "keep"
        act = self._act(s, Acts(prompt.options)) if prompt.kind == "turn" else None
        return act.id if act else self._careful(s, prompt)

    def _is_grievous(self, s: Campaign, prompt: Prompt) -> bool:
        hero = s.figures[prompt.actor]
        return prompt.subject == "wounds" and hero.max_body - hero.body >= feats.GRIEVOUS

    def _act(self, s: Campaign, acts: Acts) -> Act | None:
        hero = s.figures[s.turn.actor]
        if saving := acts["revive"] or (acts["whirl"] if s.monsters() else acts["medic"] + acts["carry"]):
            return saving[0]
        if detours.urgent(s, self._cards, acts):
            return None
        if goal.foes(s, hero):
            return acts["berserk"][0] if acts["berserk"] and acts["attack"] and hero.body >= STURDY else None
        if s.kits[hero.id].employer or (acts["leave"] and not goal.goes_deeper(s)):
            return None
        if (bodies := feats.lying(s)) and not feats.burden(s, hero.id):
            steps = guide.safe_steps(s, [body.square for body in bodies])
            if hero.square in steps:
                return guide.toward(s, acts, steps) or END
        return self._go_home(s, acts) if self._is_spent(s) and not acts["leave"] else None

    def _is_spent(self, s: Campaign) -> bool:
        def lasts(key: str) -> float:
            potions = party.potions(self._cards, s.kits[key].items)
            return s.figures[key].body + FATE * s.people[key].pool + POTION * potions

        assert s.venture
        if goal.met(s) and not goal.goes_deeper(s):
            return False
        lost = s.turn.round > LONGEST * s.brief.rooms * (s.brief.level + s.venture.expeditions - 1)
        left = [lasts(hero.id) for hero in s.heroes()]
        return bool(s.remains) or lost or sum(left) <= SPENT_PARTY * len(left) or min(left) < SPENT_HERO

    def _go_home(self, s: Campaign, acts: Acts) -> Act | None:
        if acts["give-up"]:
            return acts["give-up"][0]
        steps = guide.safe_steps(s, layout.doorway(s))
        if any(hero.square not in steps for hero in s.heroes()):
            return None
        return guide.toward(s, acts, steps) or END
