"""The lessons' pages and table. Each lesson's own words are in its TOML file in this folder."""

from whist.words.phrase import Phrase


class LessonsTile(Phrase):
    """The tile of the lessons, under Learn."""

    LABEL = "Lessons"
    NOTE = "Learn at the table in five minutes."


class LessonList(Phrase):
    """The list of lessons."""

    ENTRY = "{number}. {title}"
    DONE = "Done"


class InLesson(Phrase):
    """A lesson's table, and the pages before and after it."""

    TITLE = "Lesson {number}: {title}"
    HOW = "Choose a card with {keys}, and play it with {key}"
    HOW_TO_TAP = "Click or tap a card to play it."
    BEGIN = "Begin"
    GO_ON = "Go on"
    LEAVE = "Leave the lesson"
    WELL_PLAYED = "Well played"
    NEXT = "Next lesson"
    TO_THE_SEASON = "On to the Season"
    PLAY_IT = "Play this game"
    ALL = "All lessons"


class Progress(Phrase):
    """How far the lessons have got, on their entry of the Learn page."""

    START_HERE = "Start here"
    DONE = "{count} of {total} done"
