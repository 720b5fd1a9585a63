"""The manual's examples run, and the files and headings that it names exist."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FILES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
PAGES = {page.name: page.read_text(encoding="utf-8") for page in FILES}


@pytest.mark.parametrize(("number", "says"), [(0, "win the game"), (1, "RubberResult")])
def test_an_example_on_the_architecture_page_plays_a_whole_match(number, says, capsys):
    exec(re.findall(r"```python\n(.*?)```", PAGES["architecture.md"], re.DOTALL)[number], {})
    assert says in capsys.readouterr().out.splitlines()[-1]


def test_every_source_file_that_the_manual_names_exists():
    files = [file.as_posix() for part in ("whist", "tools", "tests") for file in (ROOT / part).rglob("*.py")]
    named = {name for page in PAGES.values() for name in re.findall(r"`([\w/]+\.py)`", page)} - {"main.py", "match.py"}
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_every_link_in_the_manual_leads_to_a_file_and_a_heading_that_exist():
    for page in FILES:
        name = page.name
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[name]):
            target = page.parent / (file or name)
            assert target.exists(), (name, file)
            headings = re.findall(r"(?m)^#+ (.*)", PAGES.get(target.name, ""))
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in ("", *anchors), (name, file, anchor)


def test_the_readme_leads_to_every_page_of_the_manual():
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in PAGES["README.md"]] == []


def test_the_workflow_runs_the_readmes_test_commands_and_powershell_5_can_parse_its_own():
    blocks = dict(re.findall(r"```(sh|powershell)\n([^`]*pytest[^`]*)```", PAGES["README.md"]))
    workflow = (ROOT / ".github" / "workflows" / "checks.yml").read_text(encoding="utf-8")
    assert [blocks[shell].splitlines()[-1] in workflow for shell in ("sh", "powershell")] == [True, True]
    assert "&&" not in blocks["powershell"]


def test_every_dependency_is_bounded_at_both_ends():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert [need for need in needs if not re.search(">=.+,<", need)] == []
