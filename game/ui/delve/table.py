"""What is drawn over a Delve's tiles, and what a click there means."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import Event, Rect, Vector2

from game.board.facts import Died, Moved
from game.board.grid import Square
from game.board.state import Door, Figure
from game.board.ways import covered
from game.render import art, text
from game.render.colours import BLACK, BLUE, GOLD, INK, RED, SEPIA
from game.render.painter import Painter, door_card, pile
from game.render.scene import levels, scene
from game.render.tokens import Pose
from game.rules.delve import layout
from game.rules.delve.events.facts import Befell
from game.rules.delve.perils import routes
from game.rules.delve.state import hand_of
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Choice
from game.ui.delve import motion, tracker
from game.ui.delve.boundary import draw_boundary
from game.ui.delve.controls import DelveControls
from game.ui.delve.intents import LIST
from game.ui.delve.match import DelveMatch
from game.ui.delve.perils import card, power, questions
from game.ui.delve.placing import Hand, centre
from game.ui.delve.pointing import Target, pick
from game.ui.delve.tips import describe
from game.ui.delve.toil import fighting
from game.ui.play.pointing import Intent, extent
from game.ui.play.stage import Beat
from game.ui.play.table import CURSOR_KEYS, Table

COMBAT = "HQ-10"  # The rule behind an attack's rolls and wounds.
WATCHED = 14  # Squares from the active hero within which a monster is kept in view.


class DelveTable(Table[DelveMatch, DelveControls]):
    def __init__(self, app: App, game: Game) -> None:
        controls = self._controls(app, game)
        super().__init__(controls.match, controls)
        self._intent: tuple[object, Intent] = (None, Intent())

    def _controls(self, app: App, game: Game) -> DelveControls:
        return DelveControls(DelveMatch(app, game))

    @property
    def front(self) -> int:
        """The active figure's layer, or the one that he is about to step into."""
        if self.chosen_layer is not None:
            return self.chosen_layer
        if self.controls.hand:
            return self.controls.hand.layer
        if not (square := self._actor_square()):
            return 0
        # In a doorway he sees into the room, unless its layer would cover him.
        s = self.match.shown
        beyond = next(
            (door.beyond for door in s.doors.values() if door.square == square and door.beyond), square
        )
        return square.layer if beyond.layer in covered(s, square.level).get(square.cell, ()) else beyond.layer

    def _level(self) -> int:
        s = self.match.shown
        level = self.chosen_level or s.brief.level
        # Until a new level's first tile is laid, the one that the party is leaving stays in view.
        return next((n for n in (level, self.stack.level) if n in levels(s) and scene(s, n).tiles), 1)

    def _interest(self) -> list[Square]:
        match, s, beat, here = self.match, self.match.shown, self.match.stage.beat, self._actor_square()
        if beat:
            leader = match.pilot.leader(s) if match.piloting and not fighting(s) else None
            trailing = leader and isinstance(beat.fact, Moved) and beat.fact.figure != leader.id
            return [] if trailing else motion.scene_of(beat.fact, s) or super()._interest()
        if match.busy or not here:
            return []
        if hand := self.controls.hand:
            return [
                here._replace(x=x, y=y) for x, y in (hand.area.topleft, hand.area.move(-1, -1).bottomright)
            ]
        foes = s.monsters() if fighting(s) else ()
        near = (foe.square for foe in foes if Vector2(foe.square.cell).distance_to(here.cell) < WATCHED)
        return [*(here._replace(x=here.x + step, y=here.y + step) for step in (-2, 2)), *near]

    def _posed(self, beat: Beat, share: float) -> Pose | None:
        return motion.posed(beat, share, self.match.shown) or super()._posed(beat, share)

    def _target(self) -> tuple[Target | None, Square | None]:
        if not (pointed := self.pointed()):
            return None, None
        s, front = self.match.shown, self.front
        layers = covered(s, pointed.level).get(pointed.square.cell, ())
        square = pointed.square._replace(layer=front if front in layers else max(layers, default=0))
        return pick(s, pointed.at, front, pointed.level), square

    def intent(self) -> Intent:
        controls = self.controls
        if hand := controls.hand:
            tip = hand.tip() if self.pointed() or self.typing else None
            return Intent(tip, answer="" if hand.adrift else hand.held.id)
        target, square = self._target()
        key = (target, square, id(controls.prompt), controls.aiming, self.match.shown.figures.stamp)
        if key != self._intent[0]:
            self._intent = key, self._intent_of(target, square) if target else Intent()
        return self._intent[1]

    def _intent_of(self, target: Target, square: Square | None) -> Intent:
        controls = self.controls
        if controls.prompt and controls.prompt.kind == questions.SHORT_CUT:
            return questions.pointed_way(self.match.view, self.match.cards, controls.prompt, target, square)
        if controls.intents and not controls.aiming:
            return controls.intents.of(target, square, self.picture_size)
        tip = describe(self.match.shown, self.match.cards, target, self.picture_size, self.match.extras)
        if not (tip and controls.aiming and controls.menus):
            return Intent(tip)
        if act := controls.aimed_at(getattr(target, "id", "")):
            tip = tip._replace(lines=[controls.menus.spell_odds(act)], hint="Click to cast.")
            return Intent(tip, answer=act.id)
        return Intent(tip._replace(warning="Not a target for this spell."))

    def _draw_floor(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        if painter := painters.get(self.match.shown.brief.level):
            draw_boundary(painter, self.match.shown)
        intents = self.controls.intents
        if not intents or self.controls.aiming or not (painter := painters.get(intents.hero.square.level)):
            return
        s, cell, front, intent = self.match.shown, painter.cell, self.front, self.intent()
        layers = covered(s, intents.hero.square.level)
        unsafe = layout.hazards(s).keys() | routes.doomed(s)
        ends = (act.path[-1] for act in intents.acts["move"] if act.path[-1] not in unsafe)
        painter.light(
            [square.cell for square in ends if square.layer == front or front not in layers[square.cell]]
        )
        dots = (
            (intent.later, art.disc(cell // 4, None, INK, 2)),
            (intent.path, art.disc(cell // 4, GOLD, BLACK, 1)),
        )
        goal = (intent.later or intent.path)[-1:], art.disc(cell * 3 // 4, None, GOLD, max(2, cell // 18))
        for way, picture in (*dots, goal):
            for square in way:
                painter.centred(picture, square.x + 0.5, square.y + 0.5)

    def _draw_over(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        match, s = self.match, self.match.shown
        # The top of the board may be taken by the banner of an earlier moment, or by the levels' names.
        in_the_past = match.game.step < match.game.steps and not match.replaying
        named = len(self.stack.shown) > 1 and not self.stack.tilted
        board = self.viewport.rect.move(0, c.u(44 if in_the_past else 30 if named else 0))
        if painter := painters.get(s.brief.level):
            self._draw_action(c, painter)
        if not s.outcome and s.heroes() and layout.tiles(s):
            more = (task for extra in match.extras for task in extra.tasks(s, match.cards))
            if listed := [*tracker.tasks(s, match.game.names), *more]:
                if named:  # It may lie under another level's name.
                    listed[0] = listed[0]._replace(words=f"Level {s.brief.level}: {listed[0].words}")
                tracker.draw(c, board, listed, self.controls.brief, self._figures_on_screen())
        self._draw_events(c, board.clip(self.viewport.rect).inflate(-c.u(20), -c.u(20)))

    def _draw_events(self, c: Canvas, within: Rect) -> None:
        """The corner holds the dice of an attack, or else the power roll and the last event."""
        match, beat, rows = self.match, self.match.stage.beat, self.match.tabletop.rows
        fought = beat and (beat.fact.rule == COMBAT or isinstance(beat.fact, Died))
        if fought and rows and rows[0][0].purpose == "attack":
            self._draw_dice(c)
            return
        below = power.draw_power(c, within, match.shown, match.cards)
        if beat and (held := match.reading):
            caption = [] if match.replaying else ["Any key or click goes on."]
            if isinstance(beat.fact, Befell):
                caption.insert(0, f"It befalls {match.shown.anyone(beat.fact.victim).name}.")
            card.draw_turning(
                c, self.viewport.rect, held, match.stage.progress * beat.seconds, " ".join(caption)
            )
        elif match.account.card and (match.account.open or not match.replaying):
            match.account.draw(
                c, Rect(within.x, below, within.w, within.bottom - below), self._figures_on_screen()
            )

    def _figures_on_screen(self) -> list[Rect]:
        token = Rect(0, 0, self.camera.cell, self.camera.cell)
        squares = (figure.square for figure in self.match.shown.figures.values())
        return [
            token.move_to(center=self.pixel(square)) for square in squares if square.level in self.stack.shown
        ]

    def _draw_action(self, c: Canvas, painter: Painter) -> None:
        match, beat = self.match, self.match.stage.beat
        self._draw_cards(painter)
        self._draw_targets(c, painter)
        for extra in match.extras:
            extra.draw(c, painter, match.shown, match.cards, self.controls.menus)
        if beat:
            motion.draw_over(painter, beat, match.stage.progress, match.shown, match.game.names)
        if self.controls.hand:
            self._draw_hand(c, painter, self.controls.hand)

    def _draw_hand(self, c: Canvas, painter: Painter, hand: Hand) -> None:
        hand.draw(painter)
        c.tip_at = painter.at(*centre(hand.held)) if self.typing else None
        if len(hand.rotations) > 1:
            handle = Rect(0, 0, c.u(38), c.u(38)).move_to(center=painter.at(*hand.handle))
            turn = Choice("handle", "Turn", partial(hand.rotate, None), "rotate", primary=True)
            c.button(turn, handle.clamp(self.viewport.rect.inflate(-8, -8)), labelled=False)

    def _draw_cards(self, painter: Painter) -> None:
        """Traps by their rooms, and spells in casters' hands."""
        s, cell = self.match.shown, painter.cell
        here = (trap for trap in s.traps.values() if s.pieces[trap.piece].level == s.brief.level)
        for number, trap in enumerate(here):
            left, top = extent(s.pieces[trap.piece].squares).topleft
            for picture in (
                art.disc(cell * 3 // 4, BLACK, RED, 2),
                art.emblem(f"items/{trap.card}", trap.card, cell // 2),
            ):
                painter.centred(picture, left + 0.2 + number % 4 * 0.6, top + 0.2)
        for caster in s.monsters():
            if hand := s.piles.get(hand_of(caster.id)):
                cards = pile(len(hand), cell // 2, numbered=True, back="chaos", ring=cell * 2 // 5)
                painter.centred(cards, caster.square.x + 0.12, caster.square.y + 0.8)

    def _draw_targets(self, c: Canvas, painter: Painter) -> None:
        """Rings round what can be attacked or cast on."""
        s, controls, cell = self.match.shown, self.controls, painter.cell
        if not controls.intents:
            return
        acts = controls.aimed if controls.aiming else controls.intents.acts["attack"]
        ring = art.disc(round(cell * 1.12), None, BLUE if controls.aiming else RED, max(2, cell // 14))
        for number, act in enumerate(acts, 1):
            target = s.figures.get(act.target) or s.doors[act.target]
            x, y = (
                door_card(target) if isinstance(target, Door) else Vector2(target.square.cell) + Vector2(0.5)
            )
            painter.centred(ring, x, y)
            if controls.aiming and number < 10:
                painter.centred(art.disc(c.u(22), BLUE, BLACK, 1), x - 0.42, y - 0.42)
                painter.centred(text.line(str(number), c.u(15), SEPIA, "bold"), x - 0.42, y - 0.42)

    def handle(self, event: Event, key: str) -> None:
        moved = event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if moved and self.controls.hand and (pointed := self.pointed()):
            self.controls.hand.point(pointed.at)
        super().handle(event, key)

    def _carries(self) -> bool:
        hand, intents, (target, _) = self.controls.hand, self.controls.intents, self._target()
        if hand:
            return not hand.adrift
        return bool(intents and isinstance(target, Figure) and target.id == intents.hero.id)

    def _turn_in_hand(self, hand: Hand) -> None:
        hand.rotate(pointed.at if (pointed := self.pointed()) else None)

    def _click(self) -> None:
        if self.pointed() and self.intent().order == LIST:
            self._right_click()
        else:
            super()._click()

    def _right_click(self) -> None:
        controls, (target, _) = self.controls, self._target()
        if controls.hand:
            self._turn_in_hand(controls.hand)
        elif controls.aiming:
            controls.aiming = ""
        elif target and controls.menus:
            controls.menu(controls.menus.about(target))

    def _key(self, key: str) -> None:
        if not (hand := self.controls.hand):
            super()._key(key)
        elif key == "r":
            self._turn_in_hand(hand)
        elif key == "p":  # As Press on, which brought him here.
            self.controls.do(hand.suggested.id)
        elif key in CURSOR_KEYS:
            hand.nudge(*CURSOR_KEYS[key])
