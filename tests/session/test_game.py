"""`Game`: moving through history, and rules that fail or have changed."""

import pytest

from game import Game, GameError
from game.engine.errors import RuleError
from game.rules.delve.facts import Marked
from game.rules.delve.procedures import commands, hunt, passages, rooms
from game.session.simulate import play_out


def play_until(game, wanted):
    while not wanted(game):
        game.answer(game.prompt.options[0].id)


def test_the_head_is_kept_by_undo_but_not_by_seek(tmp_path):
    path = tmp_path / "game.dungeon"
    with Game.new("delve", seed=7, path=path) as game:
        play_out(game, most_steps=50)
        game.undo()
        game.undo()
        game.redo()
        game.seek(3)
    with Game.open(path) as game:
        assert (game.step, game.steps) == (49, 50)


def test_another_answer_branches_and_the_first_line_stays(tmp_path):
    path = tmp_path / "game.dungeon"
    with Game.new("delve", seed=7, path=path) as game:
        play_until(game, lambda game: game.step == 30)
        end = game.view()
        game.seek(1)
        game.answer("end")
        assert (game.step, game.steps) == (2, 2)
    with Game.open(path) as game:
        game.undo()
        game.answer("advance")
        assert (game.step, game.steps) == (2, 30)
        game.seek(30)
        assert game.view() == end


def test_doing_something_else_first_does_not_change_a_roll():
    def dwarfs_move(*answers):
        game = Game.new("delve", seed=7)
        play_until(game, lambda game: game.prompt.kind == "turn")
        for answer in answers:
            game.answer(answer)
        return [f.values for _, f in game.log() if f.type == "rolled" and f.actor == "dwarf"][-1]

    assert dwarfs_move("end") == dwarfs_move("give:dwarf:broadsword", "end")


@pytest.mark.parametrize(("move", "cause"), [("undo", "nothing to undo"), ("redo", "nothing to redo")])
def test_there_is_no_going_past_either_end(move, cause):
    with pytest.raises(GameError, match=cause):
        getattr(Game.new("delve", seed=1), move)()


def test_a_view_cannot_be_written_to_and_does_not_follow_the_game():
    game = Game.new("delve", seed=7)
    first = game.view()
    play_out(game, most_steps=40)
    assert first == Game.new("delve", seed=7).view() != game.view()
    with pytest.raises(TypeError):
        first.figures["barbarian"] = None


def test_a_new_game_never_replaces_a_file(tmp_path):
    (path := tmp_path / "game.dungeon").write_text("precious")
    with pytest.raises(GameError, match="already exists"):
        Game.new("delve", path=path)
    assert path.read_text() == "precious"


def test_bookmarks_and_notes_are_kept(tmp_path):
    with Game.new("delve", seed=7, path=tmp_path / "game.dungeon") as game:
        game.bookmark("gone")
        game.bookmark(None)
        play_out(game, most_steps=5)
        game.bookmark("Zoë's <b>plan</b>")
        game.note("stance:elf", "bot")
    with Game.open(game.path) as game:
        assert game.history.bookmarks == {5: "Zoë's <b>plan</b>"}
        assert game.history.notes == {"stance:elf": "bot"}


def test_a_rule_that_raises_leaves_nothing_behind_and_can_be_skipped(tmp_path, monkeypatch):
    async def broken(t, *_):
        t.emit(Marked("half-done"))
        raise ZeroDivisionError

    with Game.new("delve", seed=3, path=tmp_path / "game.dungeon") as game:
        play_until(game, lambda game: game.view().monsters() and game.prompt.actor == "wizard")
        before = game.view(), game.prompt, game.path.read_bytes()
        monkeypatch.setattr(hunt, "_hunt", broken)
        with pytest.raises(RuleError, match="ZeroDivisionError"):
            game.answer("end")
        assert (game.view(), game.prompt, game.path.read_bytes()) == before

        game.answer("end", skip_failures=True)
        assert game.view().turn.round == before[0].turn.round + 1
        assert not game.view().marked("half-done")
        assert "skipped" in {fact.type for _, fact in game.log()}


def test_skipping_a_command_that_fails_midway_goes_back_to_its_start(monkeypatch):
    game = Game.new("delve", seed=3)
    play_until(game, lambda game: game.prompt.kind == "room")
    before = game.view()
    monkeypatch.setattr(rooms, "_place_objectives", None)
    game.answer(game.prompt.options[0].id, skip_failures=True)
    view = game.view()
    assert all(door in view.piles for door in view.doors)  # The drawn card is back by its door.
    assert view.pieces == before.pieces
    assert game.prompt.actor != before.turn.actor


@pytest.mark.parametrize("kind", ["door", "room"])
def test_mended_rules_restart_the_open_command_and_keep_the_old_line(kind, tmp_path, monkeypatch):
    """At a door prompt, the open command is the set-up itself."""
    with Game.new("delve", seed=3, path=tmp_path / "game.dungeon") as game:
        play_until(game, lambda game: game.prompt.kind == kind)
        old, old_view = game.history.head.id, game.view()

    def mended(procedure):
        async def run(t, *arguments):
            t.emit(Marked("mended"))
            await procedure(t, *arguments)

        return run

    if kind == "door":
        monkeypatch.setattr(passages, "resolve", mended(passages.resolve))
    else:
        monkeypatch.setattr(commands.rooms, "open_door", mended(rooms.open_door))
    with Game.open(game.path) as game:
        assert game.view() == old_view
        assert game.prompt.kind == ("door" if kind == "door" else "turn")
        assert "mended" in game.notices[0]
        assert game.history.state_at(old).view() == old_view
        play_out(game)
        assert game.over
        assert game.view().marked("mended")
    assert Game.open(game.path, watch=True).view() == game.view()
