"""The manual keeps up with the program."""

import re
from pathlib import Path

import pytest

from game.session.games import GAMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text("utf-8")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", read(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", read(page))
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read(PAGES[0])] == []


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_type_of_fact_is_in_the_save_format(rules):
    told = read(ROOT / "docs" / "save-format.md")
    assert [fact.type for fact in rules.facts if f"`{fact.type}`" not in told] == []


@pytest.mark.parametrize("game", ["delve", "guild"])
def test_every_option_is_in_the_manual(game):
    told = " ".join(map(read, PAGES))
    keys = [key for key in GAMES[game].options.model_fields if not re.fullmatch("x[2-6]", key)]
    assert [key for key in keys if not re.search(f"`{key}[`=]", told)] == []
