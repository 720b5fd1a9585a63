"""Grouping tags into records, even where blank lines are missing or stray."""

from collections.abc import Iterator
from dataclasses import dataclass

from whist.pbn.tags import Tag, paragraphs

_SEQUELS = {"turnup", "auction", "play"}
_OUTCOME = {"declarer", "contract", "auction", "play"}


@dataclass(frozen=True, slots=True)
class Board:
    """One record's tags, by their names in lower case, before they are read as whist."""

    line: int
    tags: dict[str, Tag]
    borrows: bool = False  # its deal is that of another record

    def value(self, name: str) -> str:
        """The tag's value, or "" if it is absent or unknown."""
        value = self.tags[name].value.strip() if name in self.tags else ""
        return "" if value in ("?", "-") else value

    @property
    def reached_a_table(self) -> bool:
        """Whether it has any sign of having been bid or played."""
        return not _OUTCOME.isdisjoint(self.tags) or "turnup" in self.tags


def boards(text: str) -> Iterator[Board]:
    """Each record of `text`, as it is written. Of a repeated tag the first counts."""
    for paragraph in _rejoined(paragraphs(text)):
        for record in _split_records(paragraph):
            yield Board(record[0].line, {tag.name: tag for tag in reversed(record)})


def _rejoined(paragraphs: Iterator[list[Tag]]) -> Iterator[list[Tag]]:
    """Mend a record that has a stray blank line in it."""
    record: list[Tag] = []
    names: set[str] = set()
    for paragraph in paragraphs:
        more = {tag.name for tag in paragraph}
        if not _completes(names, paragraph[0].name, more):
            if record:
                yield record
            record = []
            names = set()
        record += paragraph
        names |= more
    if record:
        yield record


def _completes(names: set[str], first: str, more: set[str]) -> bool:
    """Whether the tags `more`, which begin with `first`, are the rest of a record that has `names`."""
    if "deal" in more:
        return "dealer" in names and names.isdisjoint(more | _OUTCOME)
    if "deal" not in names:
        return False
    if first in _SEQUELS and first not in names:
        return "contract" not in names or "contract" not in more
    has_trumps = "contract" in names or "turnup" in names
    return not has_trumps and names.isdisjoint(more) and bool(more & {"contract", "turnup"}) and "board" not in more


def _split_records(paragraph: list[Tag]) -> Iterator[list[Tag]]:
    """Part records with no blank line between them: a second deal or play shows that one began at the first repeat."""
    start = 0
    repeat = None
    seen: set[str] = set()
    deal_comes_first = next((tag.name for tag in paragraph if tag.name in ("deal", "play")), "") == "deal"
    for place, tag in enumerate(paragraph):
        if "deal" in seen and tag.name in seen and tag.name != "note":
            before = paragraph[place - 1]
            if (tag.name, tag.value) == (before.name, before.value):
                continue  # merely a line typed twice
            repeat = repeat or place
            second_table = tag.name == "play" and deal_comes_first and repeat < place
            if tag.name == "deal" or second_table:
                yield paragraph[start:repeat]
                start = repeat
                repeat = None
                if not second_table:
                    seen = {tag.name for tag in paragraph[start:place]}
        seen.add(tag.name)
    yield paragraph[start:]
