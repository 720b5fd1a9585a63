"""`whist check-kiosk` and `whist statistics --kiosk`. Neither writes anything, so they may run beside the kiosk."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from whist.commands.terminal import complain, show
from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.hours import ALWAYS, DAYS
from whist.features.kiosk.house import FILE, read_house
from whist.store.folder import DataFolder
from whist.words.kiosk.operator import BadHouse


def check(data_dir: Path | None, lacks_letter: Callable[[str], bool]) -> int:
    """Print the mistakes that the kiosk would find, and the opening hours as it understands them."""
    file = DataFolder(data_dir, complain).settings_folder / FILE
    house, mistakes = read_house(file.parent, lacks_letter)
    for mistake in mistakes:
        show(BadHouse.IN_FILE(file=file, mistake=mistake))
    if not mistakes:
        show(BadHouse.SOUND(file=file) if file.exists() else BadHouse.MISSING(file=file))
    if house.hours != ALWAYS:
        for day, spans in enumerate(house.hours):
            line = f'{DAYS[day]} = "{", ".join(map(str, spans)) or "closed"}"'
            if day in house.days_without_a_line:
                line += f"  # {BadHouse.NO_LINE()}"
            show(line)
    return 1 if mistakes else 0


def statistics(data_dir: Path | None) -> int:
    """Every cell is a date or a number, so a spreadsheet can take none for a formula."""
    board = DataFolder(data_dir, complain, kiosk=True).shared(KioskBoard)
    if board.trouble:
        complain(board.trouble)
        if not board.recovered:
            return 2
    rows = ["date,hands,visits,finished,minutes"]
    for day in sorted(board.hands_played.keys() | board.use.keys()):
        use = board.use.get(day)
        visits = f"{use.visits},{use.finished},{round(use.seconds / 60)}" if use else ",,"
        with suppress(ValueError):
            rows.append(f"{date.fromisoformat(day)},{board.hands_played.get(day, 0)},{visits}")
    show(*rows)
    return 0
