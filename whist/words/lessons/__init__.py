"""The lessons' pages and table. Each lesson's own words are in its TOML file in this folder."""

from whist.words.phrase import Phrase


class LessonList(Phrase):
    ENTRY = "{number}. {title}"
    DONE = "Done"


class InLesson(Phrase):
    TITLE = "Lesson {number}: {title}"
    HOW = "Choose a card with {keys}, and play it with {key}"
    HOW_TO_TAP = "Tap a card to play it."
    BEGIN = "Begin"
    GO_ON = "Go on"
    LEAVE = "Leave the lesson"
    WELL_PLAYED = "Well played"
    NEXT = "Next lesson"
    PLAY_A_GAME = "Play a game"
    ALL = "All lessons"


class Progress(Phrase):
    START_HERE = "Start here"
    DONE = "{count} of {total} done"
