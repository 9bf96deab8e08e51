"""The window looks rules up by the ids that facts carry."""

import re
from pathlib import Path

from game import folders
from game.rules import delve

ID = r"(?:[HR]Q|GS|EV|SD)-Q?\d+"
BOOK = "".join(
    (folders.ASSETS / "rulebook" / f"{name}.md").read_text("utf-8")
    for name in ("delve", "guile-search", "events")
)
IDS = re.findall(rf"(?m)^- ({ID}) \[[SBMD]\] ", BOOK)


def named_in(paths):
    return set(re.findall(ID, "".join(path.read_text("utf-8") for path in paths)))


def test_the_books_state_every_rule_once():
    series = {"HQ-": range(1, 28), "RQ-": range(1, 62), "RQ-Q": range(6), "GS-": range(1, 20)}
    series |= {"EV-": range(1, 101), "SD-": range(1, 8)}
    assert sorted(IDS) == sorted(f"{prefix}{n}" for prefix, numbers in series.items() for n in numbers)


def test_every_rule_that_the_code_names_is_in_the_books():
    named = named_in(Path(delve.__file__).parent.rglob("*.py"))
    named |= named_in((folders.ASSETS / "content").glob("event*.toml"))
    assert named and named <= set(IDS)


def test_the_books_refer_only_to_their_own_rules():
    assert set(re.findall(r"\b[A-Z]{2}-Q?\d+", BOOK)) == set(IDS)


def test_every_rule_is_named_by_a_test():
    tests = Path(__file__).parents[1]
    paths = (path for folder in ("board", "content", "rules") for path in (tests / folder).glob("test_*.py"))
    assert not set(IDS) - named_in(paths)
