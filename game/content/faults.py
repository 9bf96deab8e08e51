"""What is wrong with a pack, in a player's words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.fields import ID_PATTERN
from game.engine.errors import GameError, unknown

MOST_FAULTS = 200
ID_FORM = "an id is up to 40 letters, digits and hyphens, such as cave-troll"

Flaw = tuple[str, str, str, str]  # Section, entry, field and why.
# A section, an entry, the path of one of its fields, what kind of thing that names, and the names.
Reference = tuple[str, str, str, str, list[str | None]]

_FORMS = {
    "monsters": 'write "none", or a roll such as "M5" or "1+M5"',
    "rows": "a row is 1 to 12 of the marks # and . (in a passage, # . E A B C)",
    "photo": "name a .png, .jpg or .webp file that is directly in the pack's folder",
    "art": 'name a picture such as "items/rope" or "figures/orc"',
    "tint": 'write a colour such as "#a89272"',
}
# By the start of pydantic's name for the error.
_FIXES = {
    "int_": "write a whole number{found}",
    "finite_": "write a whole number{found}",
    "float_": "write a number{found}",
    "bool_": "write true or false{found}",
    "string_type": "write words in quotes{found}",
    "string_too_short": "this may not be empty; write something",
    "string_too_long": "this is too long; cut it to {max_length} characters",
    "tuple_type": "write a list in square brackets{found}",
    "dict_type": "write fields in braces, as {{ field = value }}{found}",
    "model_": "write fields in braces, as {{ field = value }}{found}",
    "greater_than_equal": "write {ge} or more{found}",
    "less_than_equal": "write {le} or less{found}",
    "too_long": "the list is too long; cut it to {max_length}",
    "too_short": "the list is too short; it needs {min_length}",
    "recursion_loop": "this is nested too deeply",
}
# By the start of tomllib's message.
_SYNTAX = {
    "Invalid value": 'after the = write a number, true, false, "words in quotes" or a [list]',
    "Cannot overwrite": "this is given twice; keep one",
    "Duplicate": "this is given twice; keep one",
    "Cannot declare": "this heading is given twice; keep one",
    "Expected '='": "write field = value, with no space in the field's name",
    "Expected ']": "close the heading with ], and write no space in its id",
    "Expected newline": "put words in quotes, and one field on a line",
    "Unclosed array": "part the list with commas, and close it with ]",
    "Unclosed inline": "part the fields with commas, and close them with } on the same line",
    "Illegal character": "close the quotes on the same line",
    "Unterminated": "close the quotes",
    "Unescaped": "write a backslash twice",
}


class Fault(NamedTuple):
    file: str
    section: str
    entry: str
    field: str
    why: str

    @property
    def place(self) -> str:
        return ".".join(filter(None, (self.section, self.entry, self.field)))

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, self.place, self.why)))


class PackError(GameError):
    """Its message is the first of its faults."""

    def __init__(self, faults: str | Sequence[Fault]) -> None:
        self.faults = (Fault("", "", "", "", faults),) if isinstance(faults, str) else tuple(faults)
        super().__init__(str(self.faults[0]))


def of_syntax(name: str, text: str, error: ValueError) -> Fault:
    """With the heading and the field that the line is under, as far as they can be made out."""
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", str(error))
    number = min(int(found[1]), len(lines)) if found else len(lines)
    heading = field = ""
    for line in lines[:number]:
        if named := re.match(r"\s*\[+([\w.-]{1,130})\]+\s*(#|$)", line):
            heading, field = named[1], ""
        elif named := re.match(r"\s*([\w-]{1,40})\s*=", line):
            field = named[1]
    usual = "write a [section.id] heading, field = value, or a comment after #"
    fix = next((fix for start, fix in _SYNTAX.items() if str(error).startswith(start)), usual)
    if re.search("=\\s*\\[?[\u201c\u2018]", lines[number - 1]):
        fix = 'write straight quotes ("), not curly ones'
    elif "\xa0" in lines[number - 1]:
        fix = "it holds a no-break space; type its spaces again"
    section, _, entry = heading.partition(".")
    return Fault(name, section, entry, field, f"line {number} cannot be read; {fix}")


def of_entry(model: type[BaseModel], raw: Any, error: ValidationError) -> list[tuple[str, str]]:
    """Each faulty field, as a path that counts a list's items from #1, and why."""
    errors = [(path_to(raw, found), found) for found in error.errors()[:MOST_FAULTS]]
    # A misspelt field is also a missing one, and the spelling is the more useful news.
    errors.sort(key=lambda pair: pair[1]["type"] != "extra_forbidden")
    told: list[tuple[str, str]] = []
    for path, found in errors:
        field = "".join(f"#{step + 1}" if isinstance(step, int) else f".{step}" for step in path)[1:]
        if found["type"] == "missing" and any(f"mean {path[-1]!r}" in why for _, why in told):
            continue
        # Each arm of a union reports its own error, and a list with a bad item seems short too.
        if any(f"{other}#".startswith(f"{field}#") for other, _ in told):
            continue
        # A list, where a number or a list will do, is told only what is wrong with it as a list.
        if found["type"] == "int_type" and isinstance(found["input"], list) and len(found["loc"]) > len(path):
            continue
        told.append((field, _why(model, path, found)))
    return told


def path_to(raw: Any, found: ErrorDetails) -> list[str | int]:
    """The keys that lead to an error, without the names that pydantic gives to the arms of a union."""
    path: list[str | int] = []
    for step in found["loc"]:
        with suppress(LookupError, TypeError):
            if isinstance(raw, dict | list):
                raw = raw[step]  # type: ignore[index]
                path.append(step)
    return [*path, found["loc"][-1]] if found["type"] == "missing" else path


def _why(model: type[BaseModel], path: list[str | int], found: ErrorDetails) -> str:
    kind, given, facts = found["type"], found["input"], found.get("ctx", {})
    if kind == "extra_forbidden":
        return unknown("field", str(path[-1])[:60], _model_at(model, path[:-1]).model_fields)
    if kind == "missing":
        return "this is required; add it"
    if kind == "literal_error":
        return unknown("choice", str(given)[:60], filter(None, re.findall("'(.*?)'", facts["expected"])))
    if kind == "string_pattern_mismatch":
        return ID_FORM if facts["pattern"] == ID_PATTERN else _FORMS.get(str(path[0]), ID_FORM)
    fix = next((fix for start, fix in _FIXES.items() if kind.startswith(start)), "")
    return fix.format(found=f", not {_shown(given)}", **facts) or found["msg"].removeprefix("Value error, ")


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "fields in braces"
    if isinstance(value, int) and abs(value) > 10**20:
        return "so large a number"
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()


def _model_at(model: type[BaseModel], path: list[str | int]) -> type[BaseModel]:
    for field in path:
        kinds: list[Any] = [model.model_fields[field].annotation] if field in model.model_fields else []
        for kind in kinds:
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                model = kind
            kinds += get_args(kind)
    return model
