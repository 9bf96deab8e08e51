"""Writes a game out in the form that a file's extension names."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from game.board.state import Board
from game.engine.errors import GameError
from game.engine.lines import Cards, Line, encode
from game.exchange import files, markdown, pictures, uvtt
from game.exchange.animation import animation
from game.render.scene import levels
from game.session import branches
from game.session.game import Game

FORMATS = (".png", ".webp", ".gif", ".pdf", ".md", ".dd2vtt", ".dungeon")
_WHOLE_LINE = (".gif", ".dungeon")


def outputs(out: Path, shown: Sequence[int] = ()) -> list[Path]:
    """Every file that an export of these levels to `out` writes."""
    if out.suffix.lower() == ".dd2vtt" and len(shown) > 1:  # The format knows nothing of levels.
        return [out.with_stem(f"{out.stem}-level-{level}") for level in shown]
    return [out, out.with_name(f"{out.stem}-map.png")] if out.suffix.lower() == ".md" else [out]


def export(
    game: Game,
    out: Path,
    level: int | None = None,
    *,
    at: int | None = None,
    replace: bool = False,
    progress: Callable[[float], object] = lambda share: None,
    salvaged_from: Path | None = None,
    paper: str = "a4",
) -> list[Path]:
    """Without `at`, a picture or report is of the present step, and a .gif or .dungeon of the whole line.

    The copy of a salvaged game keeps its branches too, since they can be had from nowhere else.
    """
    shown = levels(game.view() if at is None else _view(game, at))
    check(out, level, shown, salvaged_from or game.path, replace=replace)
    if salvaged_from and at is None and out.suffix.lower() == ".dungeon":
        contents = {out: as_save([game.header, Cards(game.content), *game.history.lines()])}
    else:
        contents = make(game, out, level, at, progress, paper)
    files.write(contents, replace=replace)
    progress(1)
    return list(contents)


def check(out: Path, level: int | None, shown: Sequence[int], save: Path | None, *, replace: bool) -> None:
    if out.suffix.lower() not in FORMATS:
        endings = f"{', '.join(FORMATS[:-1])} or {FORMATS[-1]}"
        raise GameError(f"cannot export to {out.name or out}: the name must end in {endings}")
    if out.suffix.lower() == ".dungeon" and level is not None:
        raise GameError("a .dungeon holds every level, so none can be named")
    files.check(outputs(out, shown if level is None else ()), save, replace=replace)


def make(
    game: Game,
    out: Path,
    level: int | None,
    at: int | None,
    progress: Callable[[float], object],
    paper: str = "a4",
) -> dict[Path, bytes]:
    """What each file is to hold. Nothing is written, and the game stays where it is."""
    kind = out.suffix.lower()
    step = at if at is not None else game.steps if kind in _WHOLE_LINE else game.step
    view = _view(game, step)
    if kind == ".dungeon":
        return {out: as_save(branches.alone(game, step))}
    if level is not None and level not in levels(view):
        raise GameError(f"there is no level {level} at step {step}")
    if kind == ".gif":
        return {out: animation(game, step, level, progress)}
    shown = (levels(view) or [1]) if level is None else [level]
    if kind == ".pdf":
        from game.exchange.printing.poster import poster

        return {out: poster(view, shown, game.rules.summary(view).title, paper, progress)}
    if kind == ".dd2vtt":
        contents: dict[Path, bytes] = {}
        for path, number in zip(outputs(out, shown), shown, strict=True):
            progress((len(contents) + 0.2) / len(shown))
            contents[path] = uvtt.document(view, number)
        return contents
    progress(0.1)
    picture = pictures.still(view, level)
    progress(0.4)
    if kind == ".md":
        chart = outputs(out)[1]
        return {out: markdown.report(game, step, view, chart.name).encode(), chart: pictures.png(picture)}
    return {out: pictures.png(picture) if kind == ".png" else pictures.webp(picture)}


def _view(game: Game, step: int) -> Board:
    if not 0 <= step <= game.steps:
        raise GameError(f"there is no step {step}; this line of play has steps 0 to {game.steps}")
    return game.history.state_at(game.history.line[step]).view()


def as_save(lines: Iterable[Line]) -> bytes:
    return b"".join(map(encode, lines))
