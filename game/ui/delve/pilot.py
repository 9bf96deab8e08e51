"""The helpers that keep the pace up: stances, orders that outlast a turn, and placing for the player.

They give ordinary answers, one at a time, and know no more than the player does.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.board.grid import Square
from game.board.state import Figure
from game.bots import party
from game.bots.careful import Careful
from game.content.schema import Pack
from game.engine.hand import AUTO
from game.engine.prompt import Prompt
from game.rules.delve import dice, guide, layout, planner, shop
from game.rules.delve.choices import END, Act, Acts
from game.rules.delve.perils import detours, routes
from game.rules.delve.state import Delve
from game.ui.delve import toil
from game.ui.delve.errands import around, plunder, posts, reach_of, route
from game.ui.delve.orders import Await, Comb, Delegate, EndRound, Go, Loot, Order, PassOn, Toil
from game.ui.delve.toil import fighting

PLACED_AS = {"passage": "tiles", "room": "tiles", "door": "doors", "furniture": "furniture"}
WAYS_OUT = ("leave", "give-up")
PATIENCE = 4  # Turns that an order waits without getting anywhere.


def _signs(s: Delve) -> tuple[int, ...]:
    """When any of these grows, something has happened."""
    wounds = sum(hero.max_body - hero.body for hero in s.heroes())
    found = len(s.traps) + len(s.finds) + len(s.obstacles)
    return len(s.pieces), len(s.profiles), len(s.fallen), found, len(layout.hazards(s)), wounds


class Pilot:
    def __init__(self, cards: Pack, notes: Mapping[str, str], others: str) -> None:
        self._others = others  # The stance of all but the first hero, until the player sets it.
        self._cards, self._notes, self._bot = cards, notes, Careful(cards)
        self.order: Order | None = None
        self._signs: tuple[int, ...] = ()
        self._called = (0, "")  # The round in which a hero was called up, and he.

    def stance(self, s: Delve, hero: str) -> str:
        hired = hero in s.kits and s.kits[hero].employer and self._others == "follow"
        usual = "play" if hero == next(iter(s.kits), "") else "bot" if hired else self._others
        return self._notes.get(f"stance:{hero}") or usual

    def places(self, what: str) -> bool:
        return self._notes.get(f"auto:{what}", "no" if what == "tiles" else "yes") == "yes"

    def leader(self, s: Delve) -> Figure | None:
        """The hero whom the player leads with. None if the bot plays them all."""
        ranked = (
            hero
            for stance in ("play", "follow", "hold")
            for hero in s.heroes()
            if self.stance(s, hero.id) == stance
        )
        return next(ranked, None)

    def next_played(self, s: Delve) -> Figure | None:
        """The next hero of this round whom the player fights with."""
        coming = (s.figures[hero] for hero in s.turn.queue if hero in s.figures and hero in s.kits)
        return next((hero for hero in coming if self.stance(s, hero.id) in ("play", "follow")), None)

    def give(self, order: Order | None, s: Delve) -> None:
        self.order, self._signs = order, _signs(s)

    def next(self, s: Delve, prompt: Prompt) -> str | None:
        """The answer to give for the player, or None if he should be asked."""
        if prompt.by_hand:  # The order stands, and is taken up again once this has been entered.
            botted = self._notes.get(f"stance:{prompt.actor}") == "bot" or (s.kits and not self.leader(s))
            return AUTO if botted or self._only_passes(s) else None
        stance, leader = self.stance(s, prompt.actor), self.leader(s)
        if prompt.kind in PLACED_AS:
            automatic = stance == "bot" or self.places(PLACED_AS[prompt.kind])
            return planner.suggest(s, prompt).id if automatic else None
        if not leader or (prompt.kind not in ("turn", shop.PROMPT) and stance == "bot"):
            return self._bot(s, prompt)
        return self._turn(s, prompt, stance, leader) if prompt.kind == "turn" else None

    def _turn(self, s: Delve, prompt: Prompt, stance: str, leader: Figure) -> str | None:
        acts = Acts(prompt.options)
        if self._must_decide(s, acts, stance):
            self.order = None
            return None
        if self.order == Delegate(prompt.actor, s.turn.round) and fighting(s):
            return self._fight(s, prompt)
        if any(now > before for now, before in zip(_signs(s), self._signs, strict=False)):
            self.order = None
        awaited = self.order == Await(prompt.actor)
        if stance == "bot" and fighting(s) and not awaited:
            return self._fight(s, prompt)
        if awaited and not s.kits[prompt.actor].acted:
            self.order, self._called = None, (s.turn.round, prompt.actor)
            return None
        act = self._obey(s, acts, leader) if self.order else None
        if not act:
            self.order = None
            act = self._unbidden(s, acts, stance, leader)
        return act.id if act else None

    def _must_decide(self, s: Delve, acts: Acts, stance: str) -> bool:
        """Whether an Escape roll is his best hope. Ending the round declines it."""
        if not acts["escape"] or isinstance(self.order, EndRound) or (stance == "bot" and fighting(s)):
            return False
        act = toil.next_step(s, self._cards, acts)
        return act == acts["escape"][0] and (
            isinstance(self.order, Toil) or bool(detours.urgent(s, self._cards, acts))
        )

    def _fight(self, s: Delve, prompt: Prompt) -> str:
        """Whether to leave is for the player to say."""
        staying = tuple(option for option in prompt.options if option.value.verb not in WAYS_OUT)
        return self._bot(s, replace(prompt, options=staying))

    def _only_passes(self, s: Delve) -> bool:
        """A hero whose round has been ended is not asked to roll for steps that he will not take."""
        hero = s.turn.actor
        if not (isinstance(self.order, EndRound) and self.order.round == s.turn.round and hero in s.kits):
            return False
        return s.turn.unrolled and not s.figures[hero].conditions and self.stance(s, hero) in ("play", "hold")

    def _unbidden(self, s: Delve, acts: Acts, stance: str, leader: Figure) -> Act | None:
        """With no order: a follower follows, and a turn with nothing left in it ends."""
        hero, fight = s.turn.actor, fighting(s)
        if hero != leader.id and (stance == "hold" or (stance != "play" and not fight)):
            # One whom the player has called up stays his until he has acted.
            called = self._called == (s.turn.round, hero) and not s.kits[hero].acted
            return None if called else self._tag_along(s, acts, leader)
        if any(acts[verb] for verb in ("attack", "open", "take", "leave", "unbar", "re-enter")):
            return None
        if acts["move"] and s.figures[hero].square in routes.doomed(s):
            return None
        if s.kits[hero].acted:
            return None if acts["move"] and fight else END
        busy = ["throw", "cast"] if fight else ["search", "disarm", "spring", "guile", "unlock"]
        busy += ["dig", "force", "pick", "free", "descend", "escape"]
        return END if s.turn.moving and not acts["move"] and not any(acts[verb] for verb in busy) else None

    def _tag_along(
        self, s: Delve, acts: Acts, leader: Figure, keep_off: Iterable[Square] = (), bidden: bool = False
    ) -> Act:
        follows = bidden or self.stance(s, s.turn.actor) in ("follow", "bot")
        if act := toil.flight(s, self._cards, acts):
            return act
        if fighting(s) or not follows:
            return END
        if act := toil.duty(s, self._cards, acts):
            return act
        tile = layout.tile_of(s, leader)
        outside = layout.tile_of(s, s.figures[s.turn.actor]) is not tile
        if outside and isinstance(go := self.order, Go) and go.gather and leader.square in go.goals:
            return guide.toward(s, acts, guide.safe_steps(s, layout.free(s, tile.squares))) or END
        return party.follow(s, acts, leader, keep_off) or END

    def _obey(self, s: Delve, acts: Acts, leader: Figure) -> Act | None:
        """The next act of the order, or None once it is done or cannot go on."""
        order, fight = self.order, fighting(s)
        assert order
        if isinstance(order, EndRound):
            return self._tag_along(s, acts, leader) if s.turn.round == order.round else None
        if isinstance(order, Delegate):
            return None
        if isinstance(order, Toil | Comb):
            order.left -= 1
            return None if fight or order.left < 0 else self._work(s, acts, leader, order)
        if isinstance(order, PassOn):
            if s.turn.actor != order.hero:
                return END if order.hero in s.turn.queue else None
            monster = s.figures[order.monster]
            goals = posts(s, self._cards, acts, monster) or around(s, monster)
            order = self.order = Go(order.hero, goals, "attack", monster.id)
        if order.hero not in s.figures or (fight and s.turn.actor != order.hero):
            return None
        if isinstance(order, Await):
            return toil.flight(s, self._cards, acts) or END
        return self._send(s, acts, order)

    def _send(self, s: Delve, acts: Acts, order: Go | Loot) -> Act | None:
        """One hero runs the errand, and the others keep up."""
        hero = s.figures[order.hero]
        if isinstance(order, Go):
            go = order
        elif left := plunder(s, hero, s.pieces[order.room]):
            go = Go(hero.id, reach_of(s, left[0]), "search", left[0].id)
        else:
            return None
        if go.repeats and not toil.unfinished(s, go.target):
            return None
        if go.helper and go.helper.hero == s.turn.actor:
            return toil.flight(s, self._cards, acts) or self._carry_out(s, acts, go.helper) or END
        if s.turn.actor != hero.id:
            keep_off = go.goals if len(go.goals) <= 2 else ()
            return self._tag_along(
                s, acts, hero, keep_off, go.together and self.stance(s, s.turn.actor) == "play"
            )
        act = self._carry_out(s, acts, go)
        if act == END and hero.square in routes.doomed(s):
            return None
        order.waited = order.waited + 1 if act == END else 0
        if act and order is go and act.verb == go.verb and not go.repeats:
            self.order = None
        return None if order.waited > PATIENCE or (act == END and fighting(s)) else act

    def _work(self, s: Delve, acts: Acts, leader: Figure, order: Toil | Comb) -> Act | None:
        hero = s.turn.actor
        if isinstance(order, Comb):
            if not (left := toil.searchers(s, self._cards, order.tile)):
                return None
            return toil.flight(s, self._cards, acts) or (
                toil.comb(s, acts, order.tile) if hero in left else END
            )
        step = toil.next_step(s, self._cards, acts)
        return step or (None if hero == leader.id else self._tag_along(s, acts, leader))

    def _carry_out(self, s: Delve, acts: Acts, go: Go) -> Act | None:
        if go.verb == "attack":
            deed = guide.best_attack(
                s, self._cards, (act for act in acts["attack"] if act.target == go.target)
            )
        else:
            wanted = Act(go.verb, go.target, go.using, go.otherwise)
            deed = wanted if wanted in acts[go.verb] else None
        if deed:
            coming = [h for h in s.party() if go.together or self.stance(s, h.id) in ("follow", "bot")]
            return END if deed.verb == "open" and not fighting(s) and not party.ready(s, coming) else deed
        if s.figures[go.hero].square in go.goals:
            waits = go.gather and not any(acts[way] for way in WAYS_OUT)
            return END if waits or go.repeats or (go.verb and s.kits[go.hero].acted) else None
        if dice.rooted(self._cards, s.figures[go.hero]):
            return None
        return route(s, acts, go.goals) or END
