"""The settings page, and the page of an arcade encoder's buttons."""

from whist.words.phrase import Phrase


class SettingsTab(Phrase):
    """The tabs of the settings page."""

    PLAY = "Play"
    LOOK = "Look"
    FURNISHINGS = "Furnishings"
    SCREEN = "Screen and sound"


class SettingName(Phrase):
    """Each setting's name on the settings page."""

    SPEED = "Speed"
    ASCENDING = "Order of the hand"
    TRUMPS_FIRST = "Trumps first"
    PLAY_ONLY_CARD = "Auto-play a forced card"
    CARDS_PLAYED = "Cards played"
    FOUR_COLOURS = "Four-colour deck"
    LARGE_INDICES = "Large indices"
    LARGER_TEXT = "Larger text"
    REDUCED_MOTION = "Reduced motion"
    FULLSCREEN = "Fullscreen"
    VOLUME = "Volume"
    MUSIC = "Music"
    SPEAK = "Speech"
    LANGUAGE = "Language"
    TALK = "Table talk"
    MUTE = "Mute"
    ENCODER_BUTTONS = "Arcade buttons"


class SettingNote(Phrase):
    """Each setting's note, at the foot of the settings page."""

    SPEED = "How quickly the cards move."
    ASCENDING = "Within each suit."
    TRUMPS_FIRST = "Hold the trumps at the left of the hand."
    PLAY_ONLY_CARD = "When only one card is legal, it plays itself."
    CARDS_PLAYED = "A panel of what a perfect memory would know."
    FOUR_COLOURS = "Blue diamonds and green clubs."
    LARGE_INDICES = "Corners that can be read from across the room."
    LARGER_TEXT = "Wherever there is room for it."
    REDUCED_MOTION = "Cards fade into place, and nothing flies."
    FULLSCREEN = "Or a window of any size."
    NO_SOUND = "No sound device was found."
    TALK = "What the characters say between hands."
    LANGUAGE = "The translations were made by a language model."
    SPEAK = "Your screen reader, or the system's voice, reads everything out."
    MUTE = "Nothing in the game is told by sound alone."
    ENCODER_BUTTONS = "Reassign the buttons of an arcade encoder."
    SAMPLE = "♦ are trumps"


class SettingValue(Phrase):
    """The values on the settings page."""

    OFF = "Off"
    ON = "On"
    SLOW = "Slow"
    NORMAL = "Normal"
    FAST = "Fast"
    DESCENDING = "High to low"
    ASCENDING = "Low to high"
    VOLUME = "{count} of 10"
    SYSTEM_LANGUAGE = "As the system"


class Encoder(Phrase):
    """The page for an arcade encoder's buttons."""

    HOW = "Choose a job, then press the button for it. A lever that is not wired as buttons needs nothing."
    NONE = "No encoder is plugged in. An ordinary gamepad needs nothing here."
    RESTORE = "Restore the usual"
    LISTENING = "Press it now"
    BUTTON = "Button {number}"


class EncoderJob(Phrase):
    """The jobs on the page for an arcade encoder's buttons."""

    CONFIRM = "Confirm"
    BACK = "Back"
    LAST_TRICK = "Last trick"
    HINT = "Hint"
    SCORES = "Scores"
    MENU = "Menu"
    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
