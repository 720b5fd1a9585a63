"""The one list of the features that the title leads to.

Importing it loads nearly the whole game, so that is done on a thread behind the title.
"""

from whist.features.season.seals import Seals
from whist.store.folder import DataFolder
from whist.ui.coach.features import PastHandsFeature, SkillFeature
from whist.ui.coach.flow import CoachFlow
from whist.ui.daily.flow import DailyFlow
from whist.ui.home.menus import Menus
from whist.ui.join.feature import LinkFeature
from whist.ui.lessons.flow import LessonsFlow, NewcomerFeature
from whist.ui.lobby.feature import PhonesFeature
from whist.ui.menu.feature import Feature
from whist.ui.options import Options
from whist.ui.puzzles.flow import PuzzlesFlow
from whist.ui.reference.features import HowToPlayFeature
from whist.ui.season.flow import DriveFlow, SeasonFlow


def features(menus: Menus, folder: DataFolder, options: Options) -> list[Feature]:
    """Every feature, in the order of their buttons and tiles."""
    matches = menus.matches
    parts = matches.parts

    # The first lessons lead into the Season.
    season = SeasonFlow(matches, folder.slots, folder.shared(Seals))
    lessons = LessonsFlow(matches, folder.profiles, menus.return_to, season.begin)
    # The coach offers lessons and puzzles as practice, and the cards that it finds costly come back as puzzles.
    puzzles = PuzzlesFlow(parts, folder, menus.return_to, lambda: coach.judge.judged)
    coach: CoachFlow = CoachFlow(parts, folder, lessons.begin, puzzles.open)
    # The phones' lobby offers a table by a link.
    links = LinkFeature(matches, folder, options)

    return [
        NewcomerFeature(lessons),
        season,
        DailyFlow(matches, folder.slots),
        PhonesFeature(matches, folder, options, links.make_table),
        links,
        DriveFlow(matches, folder.slots, folder.shared(Seals)),
        lessons,
        puzzles,
        HowToPlayFeature(parts.stage, parts.stack.open),
        SkillFeature(coach),
        PastHandsFeature(coach),
    ]
