"""The end of a campaign: the final standings, with the chart."""

from collections.abc import Sequence

from pygame import Rect

from game.render.colours import DIM
from game.rules.guild.facts import CampaignEnded
from game.rules.telling import jointly, plural
from game.ui.canvas import Canvas, Choice
from game.ui.dialogs import Dialog
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.standings import draw_standings
from game.ui.play.ending import honesty

_WHY = {
    "worth": "The highest worth takes the campaign.",
    "zones": "It holds every savage zone.",
    "eliminated": "The last guild that you played is eliminated.",
}


class FinalStandings(Dialog):
    def __init__(self, desk: Desk, choices: Sequence[Choice]) -> None:
        s, game = desk.s, desk.match.game
        winners = [s.called[key] for key in s.winners]
        super().__init__(desk.app, jointly(winners, "win") if winners else "No guild is left")
        lost = sum(not person.rank and person.status == "lost" for person in s.people.values())
        heroes = f"{lost or 'no'} {'heroes' if lost > 1 else 'hero'} lost"
        self.told = f"{plural(s.season, 'turn')}, {plural(s.ventures, 'venture')}, {heroes}."
        end = game.history.head.facts[-1]
        self._why = _WHY[end.why] if isinstance(end, CampaignEnded) else ""
        self._desk, self._honesty = desk, honesty(game)
        self._choices = [Choice("board", "Look round the hall", lambda: None, "guild"), *choices]

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 1140, c.u(500))
        told = c.text(f"{self._why} {self.told}".strip(), inside.move(0, -c.u(8)).topleft, 17, room=inside.w)
        c.text(self._honesty, told.bottomleft, 14, DIM, room=inside.w)
        draw_standings(c, Rect(inside.x, inside.y + c.u(40), inside.w, inside.h - c.u(88)), self._desk)
        c.row([*map(self.closing, self._choices)], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36)))
