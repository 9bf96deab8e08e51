"""The player's preferences."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from game import folders
from game.render.camera import View

_MOST_NAMED = 4
_PathText = Annotated[str, Field(pattern=r"^[^\x00]*$")]


class Settings(BaseModel, extra="allow"):
    """Whatever else the file holds is written back as it was: a later version may want it."""

    text_size: Annotated[float, Field(ge=1, le=1.3)] = 1
    speed: Annotated[float, Field(ge=0, le=8)] = 1  # Of animation; 0 is none at all.
    trackpad: bool = False
    level_views: dict[str, View] = {}  # By game.
    last_save: _PathText = ""
    last_folder: _PathText = ""
    hints: bool = True
    hints_seen: list[str] = []
    passed_over: list[str] = []  # Unknown settings that the player has been told of.
    _trouble: str = ""

    @classmethod
    def load(cls) -> "Settings":
        """Whatever is good in the file. If anything is not, the file is mended so that it is told once."""
        path = folders.settings()
        try:
            written, damage = _read(path), ""
        except ValueError as error:
            written, damage = {}, f"The settings cannot be read: {error}. The usual ones are in use."
        good = _good_part(written)
        settings = cls.model_validate(good)
        if bad := [name for name in written if name not in good or good[name] is not written[name]]:
            damage = f"The settings held a bad value for {_named(bad)}. All the others are kept."
        told = [damage, _set_aside(path)] if damage else []
        if unknown := [name for name in settings.model_extra or () if name not in settings.passed_over]:
            settings.passed_over = list(settings.model_extra or ())
            told.append(
                f"This version has no setting called {_named(unknown)}. "
                "If that is from a later version, it is still there for it."
            )
        settings._trouble = " ".join(filter(None, told))
        if told and not (damage and path.exists()):  # Never over the only copy of what was damaged.
            with suppress(OSError):
                settings.save()
        return settings

    def take_trouble(self) -> str:
        """What the player has yet to be told about the file."""
        trouble, self._trouble = self._trouble, ""
        return trouble

    def save(self) -> None:
        path = folders.settings()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(json.dumps(self.model_dump(), indent=2), "utf-8")
        draft.replace(path)


def _read(path: Path) -> dict[str, Any]:
    """Raises a ValueError that names the cause."""
    try:
        written = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise ValueError("a folder is in their place" if path.is_dir() else error.strerror) from error
    except json.JSONDecodeError as error:
        raise ValueError(f"the file goes wrong at line {error.lineno}") from error
    except (ValueError, RecursionError):
        written = None
    if not isinstance(written, dict):
        raise ValueError("the file holds something else")
    return written


def _passes(name: str, value: object) -> bool:
    with suppress(ValidationError, ValueError):
        return bool(Settings.model_validate({name: value}).model_dump_json())
    return False


def _good_part(written: dict[str, Any]) -> dict[str, Any]:
    good = {}
    for name, value in written.items():
        if _passes(name, value):
            good[name] = value
        elif isinstance(value, dict) and _passes(name, {}):
            good[name] = {key: part for key, part in value.items() if _passes(name, {key: part})}
    return good


def _named(names: list[str]) -> str:
    from game.rules.telling import first_few  # Too slow to import before the home screen.

    return first_few([f"“{name[:30]}”" for name in names], _MOST_NAMED)


def _set_aside(path: Path) -> str:
    """It is kept, in case it was typed by hand."""
    from game.engine.journal import free_name  # Too slow to import before the home screen.

    with suppress(OSError):
        return f"What was there is now {path.rename(free_name(path.with_stem('settings damaged')))}."
    return ""
