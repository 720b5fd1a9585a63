"""Where each line of the title leads. Importing this loads the rest of the game."""

from whist.ui.app import App
from whist.ui.occasions.match import continue_match, offer_match
from whist.ui.scenes.how_to_play import HowToPlay
from whist.ui.scenes.lessons import Lessons
from whist.ui.scenes.new_game import NewGame
from whist.ui.scenes.settings import SettingsPage
from whist.ui.scenes.statistics import Statistics

_PAGES = {
    "New game": NewGame,
    "Lessons": Lessons,
    "How to play": HowToPlay,
    "Statistics": Statistics,
    "Settings": SettingsPage,
}


def enter(app: App, door: str) -> None:
    if door == "Continue" and app.bureau.save:
        continue_match(app, app.bureau.save)
    elif door == "Play":
        offer_match(app, app.options.seed, app.options.deals)
    elif door == "Quit":
        app.quit()
    else:
        app.open(_PAGES[door](app))
