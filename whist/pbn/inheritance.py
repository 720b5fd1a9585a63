"""Filling in what a record takes from earlier ones: "#" and "##" values, and the deal of a second table."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from whist.pbn.boards import Board
from whist.pbn.notation import plain
from whist.pbn.tags import READ, STAKES, Tag

_LIKE_A_DEAL = re.compile(r"\b[NESW]: *+(?:\w*+\.){3}", re.IGNORECASE)


def inherited(boards: Iterable[Board]) -> Iterator[Board]:
    """Each record, with what it takes from those before it."""
    numbered: dict[str, Board | None] = {}  # None once a number has had two deals
    previous = None
    for board in _with_repeats(boards):
        number = _number(board)
        if not board.value("deal"):
            if previous and number:
                follows = number == _number(previous)
            else:
                follows = previous is not None and "deal" not in board.tags
            first = previous if follows else numbered.get(number)
            if first and _is_second_table(board, first):
                board = _second_table(board, first)
        elif number:
            earlier = numbered.setdefault(number, board)
            if earlier and _differ(board, earlier, "deal"):
                numbered[number] = None
        previous = board if board.value("deal") else None
        yield board


def _with_repeats(boards: Iterable[Board]) -> Iterator[Board]:
    """A "#" repeats the latest value. After a "##" the latest also stands in every record that leaves the tag out."""
    latest: dict[str, str] = {}
    standing: set[str] = set()
    for board in boards:
        is_header = False
        for name, tag in board.tags.items():
            if tag.value == "#":
                tag.value = latest.get(name, "")
            elif tag.value.startswith("##"):
                tag.value = tag.value[2:]
                is_header = True
                if name in READ:
                    standing.add(name)
            latest[name] = tag.value
        if not is_header or board.reached_a_table or "deal" in board.tags:
            yield Board(board.line, {name: Tag(board.line, name, latest[name]) for name in standing} | board.tags)


def _is_second_table(board: Board, first: Board) -> bool:
    """Whether nothing speaks against it. Another event has other deals, unless the play can bear this one out."""
    dealers = {plain(each.value("dealer"))[:1] for each in (board, first)} - {""}
    elsewhere = _differ(board, first, "event") and "play" not in board.tags
    if not board.reached_a_table or len(dealers) > 1 or _differ(board, first, "turnup") or elsewhere:
        return False
    texts = (text for tag in board.tags.values() for text in (tag.value, *(line.text for line in tag.section)))
    return not any(map(_LIKE_A_DEAL.search, texts))  # it has a deal of its own, in a tag that is misspelt


def _second_table(board: Board, first: Board) -> Board:
    shared = ["board", "dealer", "deal"]
    if not board.value("contract") or plain(board.value("contract")) == plain(first.value("contract")):
        shared += ["turnup", *STAKES]
    borrowed = {name: first.tags[name] for name in shared if first.value(name) and not board.value(name)}
    return replace(board, tags=board.tags | borrowed, borrows=True)


def _number(board: Board) -> str:
    return board.value("board").lstrip("0")


def _differ(one: Board, other: Board, name: str) -> bool:
    return len({plain(one.value(name)), plain(other.value(name))} - {""}) == 2
