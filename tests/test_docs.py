"""The manual's examples run, and the files that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}


@pytest.mark.parametrize(("number", "says"), [(0, "win the game"), (1, "RubberResult")])
def test_an_example_on_the_architecture_page_plays_a_whole_match(number, says, capsys):
    exec(re.findall(r"```python\n(.*?)```", PAGES["architecture.md"], re.DOTALL)[number], {})
    assert says in capsys.readouterr().out.splitlines()[-1]


def test_every_source_file_that_the_manual_names_exists():
    files = [file.as_posix() for part in ("whist", "tools", "tests") for file in (ROOT / part).rglob("*.py")]
    named = {name for page in PAGES.values() for name in re.findall(r"`([\w/]+\.py)`", page)} - {"main.py", "match.py"}
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
