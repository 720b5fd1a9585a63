"""The people who play: their profiles, their seats, and an evening of several games."""

from whist.words.phrase import Phrase


class People(Phrase):
    """The pages for choosing and editing a profile, and the notices about profiles."""

    HEADING = "People"
    WHO = "Who is playing?"
    WHOM_TO_EDIT = "Whose profile?"
    CHANGE_PLAYER = "Choose who is playing"
    STATISTICS = "Statistics: {name}"
    GUEST = "A guest"
    NEW = "Someone new"
    ASK_NAME = "What is your name?"
    EDIT = "Edit"
    WHOSE = "Player"
    NAME = "Name"
    NO_NAME = "None yet"
    CAMEO = "Cameo"
    CAMEO_NUMBER = "{number} of {count}"
    DELETE = "Delete"
    ASK_DELETE = "Delete this profile?"
    DELETE_WARNING = "The results and progress of “{name}” will be lost for good."
    KEEP = "Keep it"
    TAKEN = "There is already somebody called {name}."
    SEATED = "{name} is already at the table."
    CHARACTER = "{name} is a character in this game. Choose another name."
    NEW_PROFILE = "{name} is new here, and now has a profile."
    RETURNING = "{name} has played here before, and carries on with that profile."
    SECOND_COPY = "Only the copy of the game that was opened first can change the profiles."
    UNCOUNTED = (
        "There is room for only {count} profile, so {name} plays as a guest, and is not counted.",
        "There is room for only {count} profiles, so {name} plays as a guest, and is not counted.",
    )
    FULL = (
        "There is room for {count} profile. Delete one first.",
        "There is room for {count} profiles. Delete one first.",
    )


class Reseating(Phrase):
    """The Change seats page."""

    HEADING = "Change seats"
    HOW = "Choose a seat, and then who takes it."
    HELPED = "A hand in which a seat changes player counts as helped."


class TallyWords(Phrase):
    """The tally between games, on the screen and on the phones."""

    HEADING = "The evening so far"
    PLAYER = "Player"
    GAMES = "Games"
    WON = "Won"
    POINTS = "Points"
    NEXT = "With a change of partners:"
    YOUR_NEXT = "With a change of partners, you will play with {name}."
    SITS = "will sit {seat}"
    AGAINST = "against"
    SAME = "Same partners"
    CHANGE = "Change partners"
