"""What the party is told before it goes in."""

from game.session.game import Game
from game.ui.app import App
from game.ui.dialogs import Message


class Briefing(Message):
    def __init__(self, app: App, game: Game) -> None:
        quest = game.cards.quests[game.header.options["quest"]]
        super().__init__(app, quest.name, quest.text)
