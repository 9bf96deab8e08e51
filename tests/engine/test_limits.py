"""Small files cannot cost much, large ones are refused, and a game never writes what it cannot read."""

from random import Random

import pytest

from game import Game, GameError
from game.engine import history, journal, limits, reader
from game.engine.errors import DamagedSave, RuleError, SaveFailed
from game.rules.delve.facts import Marked, Paced, Slew
from game.rules.delve.procedures import commands, magic
from game.session import branches
from tests.engine.saves import carry_on, framed, in_child, lines_of, needs_fork, played, step


def extend(path, lines):
    with path.open("ab") as file:
        file.writelines(map(framed, lines))


def test_a_huge_file_is_refused(path):
    with path.open("ab") as file:
        file.truncate(limits.LARGEST_FILE + 1)
    with pytest.raises(GameError, match="larger than a save may be"):
        Game.open(path)


@needs_fork
@pytest.mark.parametrize(
    ("tail", "why"),
    [
        (lambda: b"\n" * 30_000_000, "more lines than a save may"),
        (lambda: framed({"type": "note", "key": "", "value": " " * limits.LONGEST_LINE}), "longer than 2 MB"),
        (lambda: framed(b'{"type":"step","facts":' + b"[" * 900_000 + b"]" * 900_000 + b"}"), "recursion"),
        (lambda: framed(b'{"type":"head","tip":0,"step":' + b"9" * 2_000_000 + b"}"), "out of range"),
        (lambda: framed(step(11, 10, *[0] * 600_000)), "line 14"),
        (lambda: framed(step(11, 10, *[{"type": "skipped"}] * (limits.MOST_FACTS + 1))), "at most 20000"),
        (lambda: b'{"crc":1,"data":{' + b"}  " * 600_000 + b"x\n", "checksum"),
    ],
)
def test_what_is_past_a_limit_is_refused_in_little_memory(tail, why, path):
    path.write_bytes(path.read_bytes() + tail())

    def refusal():
        with pytest.raises(GameError) as refused:
            Game.open(path)
        return str(refused.value)

    assert why in in_child(refusal, spare_megabytes=150)


def marks(first, count):
    return [{"type": "marked", "mark": str(first + n)} for n in range(count)]


@needs_fork
def test_snapshots_of_a_growing_table_do_not_take_quadratic_memory(path):
    extend(path, (step(n, n - 1, *marks(n * 100, 100)) for n in range(11, 611)))
    assert in_child(lambda: len(Game.open(path).view().marks), spare_megabytes=150) >= 60_000


@needs_fork
@pytest.mark.parametrize(
    "lines",
    [
        pytest.param(
            lambda: [step(11, 10, *marks(0, 19_000)), *(step(n, 11, *marks(n, 1)) for n in range(12, 5000))],
            id="branches from a large state",
        ),
        pytest.param(
            lambda: [
                step(
                    11,
                    10,
                    *(
                        {"type": "shuffled", "deck": "x", "cards": ["x"]},
                        {"type": "dealt", "piles": {"x": []}},
                    )
                    * 9000,
                )
            ],
            id="bags left behind",
        ),
        pytest.param(
            lambda: [
                step(11, 10, {"type": "shuffled", "deck": "x", "cards": ["x"] * 1000}),
                step(12, 11, *[{"type": "shuffled", "deck": "x"}] * 19_000),
            ],
            id="shuffles of a long pile",
        ),
    ],
)
def test_short_lines_that_cost_much_run_out_of_work(lines, path):
    extend(path, lines())

    def refusal():
        with pytest.raises(DamagedSave) as refused:
            Game.open(path)
        return str(refused.value)

    assert limits.TOO_MUCH_WORK in in_child(refusal, spare_megabytes=400)


def test_head_lines_fold_nothing(path, monkeypatch):
    tips = (5010, 10_010)
    extend(path, (step(n, 10 if n == 5011 else n - 1) for n in range(11, 10_011)))
    extend(path, ({"type": "head", "step": n % 10, "tip": tips[n % 2]} for n in range(10_000)))
    folds, state_at = [], history.History.state_at
    monkeypatch.setattr(history.History, "state_at", lambda *given: folds.append(1) or state_at(*given))
    game = Game.open(path, watch=True)
    assert (game.step, game.history.line[-1], len(folds)) == (9, 10_010, 3)


def test_thousands_of_branches_open_and_only_a_true_head_is_taken(path):
    random, parents = Random(1), {n: n - 1 for n in range(1, 11)}
    parents |= {n: n - random.choice((1, 1, 2, 5)) for n in range(11, 6000)}
    extend(path, (step(n, parents[n]) for n in range(11, 6000)))
    game = Game.open(path, watch=True)
    assert len(branches.branches(game)) > 500
    line = set(game.history.line)
    assert {n for n in range(6000) if game.history.leads_to(n, 5999)} == line
    extend(path, [{"type": "head", "step": max(set(range(5999)) - line), "tip": 5999}])
    with pytest.raises(DamagedSave, match="does not lead to step 5999"):
        Game.open(path)


def test_a_game_stops_at_the_very_step_that_the_reader_would_refuse(tmp_path, monkeypatch):
    def wander(game, steps):
        random = Random(1)
        while len(game.history.steps) < steps:
            if random.random() < 0.3:
                game.go_to(random.randint(game.step // 2, game.step))
            game.answer(random.choice([o.id for o in game.prompt.options if o.id != "give-up"]))

    with monkeypatch.context() as patch, Game.new("delve", seed=3, path=tmp_path / "full.dungeon") as full:
        patch.setattr(history, "MOST_WORK", 5000)
        with pytest.raises(RuleError, match=limits.TOO_MUCH_WORK):
            wander(full, 1000)
    steps = len(full.history.steps)
    with Game.new("delve", seed=3, path=tmp_path / "over.dungeon") as over:
        wander(over, steps + 1)
    monkeypatch.setattr(history, "MOST_WORK", 5000)
    assert Game.open(full.path, watch=True).view() == full.view()
    with pytest.raises(DamagedSave, match=limits.TOO_MUCH_WORK):
        Game.open(over.path)


@pytest.mark.parametrize(("limit", "most"), [("LARGEST_FILE", 15_000), ("MOST_LINES", 16)])
def test_a_save_does_not_grow_past_what_can_be_read(limit, most, path, monkeypatch):
    most += path.stat().st_size * (limit == "LARGEST_FILE")  # The cards alone outweigh that.
    for module in (journal, reader):
        monkeypatch.setattr(module, limit, most)
    with pytest.raises(SaveFailed, match=r"not saved.*larger than a save"), Game.open(path) as game:
        with pytest.raises(SaveFailed, match="larger than a save may be"):
            for _ in range(100):
                carry_on(game)
        assert Game.open(path, watch=True).step == game.step - 1 > 10


@pytest.mark.parametrize("fact", [Marked("x" * 201), Slew("elf", 10**10)])
def test_a_step_that_could_not_be_read_back_is_not_written(fact, path, monkeypatch):
    with Game.open(path) as game:
        in_memory, before = Game.open(path, salvage=True), game.view()
        assert game.prompt == in_memory.prompt
        monkeypatch.setattr(magic, "check_courage", lambda t: t.emit(fact))
        with pytest.raises(RuleError, match="a save cannot hold this step"):
            game.answer("end")
        assert game.view() == before
    assert path.read_bytes() == b"".join(lines_of(played(10)))
    in_memory.answer("end")
    with pytest.raises(GameError, match="a save cannot hold this game"):
        in_memory.save_as(path.with_stem("copy"))
    assert not path.with_stem("copy").exists()


def test_a_rule_that_emits_for_ever_is_stopped(monkeypatch):
    async def endless(t, *_):
        while True:
            t.emit(Paced(1))

    game = Game.new("delve", seed=7)
    while game.prompt.kind != "turn":
        carry_on(game)
    monkeypatch.setitem(commands.ACTIONS, "end", endless)
    with pytest.raises(RuleError, match="never came to a prompt"):
        game.answer("end")


def test_a_note_that_is_not_text_is_refused(path):
    with Game.open(path) as game:
        with pytest.raises(GameError, match="cannot hold this note"):
            game.bookmark("half of a pair: \ud83d")
        assert not game.history.bookmarks
