"""The lines that the title offers: at most seven, and Quit."""

from dataclasses import replace

from whist.model.save import Save
from whist.model.stakes import game_title
from whist.store.folder import DataFolder
from whist.ui.options import Options
from whist.words.daily import DailyTile
from whist.words.names import show_code
from whist.words.phrase import Phrase
from whist.words.season import SeasonTile
from whist.words.title import Continuing, TitleEntry, TitleNote

Lines = dict[Phrase, str]  # the label of each, with its note
BY_FLAG: dict[str, Phrase] = {"season": SeasonTile.LABEL, "daily": DailyTile.LABEL}  # the line that a flag asks for


def title_lines(folder: DataFolder, options: Options, *, has_played: bool) -> Lines:
    """`has_played` is since the game was opened. Until then a match that the command line asked for comes first.

    There is room for one line more in place of Statistics: for that match beside Continue, or for a newcomer.
    """
    lines = Lines()
    continuing = _continue_note(folder)
    if not continuing or (options.afresh and not has_played):
        lines[TitleEntry.PLAY] = _play_note(folder, options)
    if continuing:
        lines[TitleEntry.CONTINUE] = continuing
    elif folder.was_new and not has_played:
        lines[TitleEntry.NEWCOMER] = TitleNote.NEWCOMER()
    has_room_for_statistics = len(lines) == 1
    lines[SeasonTile.LABEL] = SeasonTile.NOTE()
    lines[DailyTile.LABEL] = DailyTile.NOTE()
    for entry in (TitleEntry.NEW_GAME, TitleEntry.LEARN, TitleEntry.STATISTICS, TitleEntry.SETTINGS, TitleEntry.QUIT):
        if entry is not TitleEntry.STATISTICS or has_room_for_statistics:
            lines[entry] = TitleNote[entry.name]()
    return lines


def _continue_note(folder: DataFolder) -> str:
    """What Continue takes up, or nothing if there is no such thing."""
    bookmark = folder.last_played.bookmark
    if bookmark and bookmark.feature.upper() in Continuing.__members__:
        return Continuing[bookmark.feature.upper()](number=bookmark.number)
    save = folder.match.save
    if not save:
        return ""
    if not isinstance(save, Save):
        return TitleNote.CONTINUE_OTHER_GAME(rules=save.title, number=len(save.hands))
    score = "–".join(map(str, save.match.score))
    return TitleNote.CONTINUE(rules=save.title, number=len(save.hands), score=score)


def _play_note(folder: DataFolder, options: Options) -> str:
    rules = game_title(replace(folder.settings.now, game=options.game).chosen_rules)
    if options.deals:
        return TitleNote.PLAY_FILE(len(options.deals), rules=rules)
    if options.seed:
        return TitleNote.PLAY_CODE(rules=rules, code=show_code(options.seed))
    return rules
