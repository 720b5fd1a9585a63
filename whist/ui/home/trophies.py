"""The picture beside the statistics: a player's portrait in a wreath, over medals for what they have won."""

from collections.abc import Sequence

from pygame import FRect

from whist.model.player import Player
from whist.store.totals import Totals, VariantTotals
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.cloth import draw_swatch
from whist.ui.paint.theme import GOLD, INK, IVORY
from whist.words.phrase import numeral
from whist.words.statistics import Trophy


def classic_trophies(totals: Sequence[Totals]) -> dict[Trophy, int]:
    return {
        Trophy.GAMES: sum(each.games_won for each in totals),
        Trophy.RUBBERS: sum(each.rubbers_won for each in totals),
        Trophy.SLAMS: sum(each.slams_won for each in totals),
    }


def game_trophies(totals: Sequence[VariantTotals]) -> dict[Trophy, int]:
    return {
        Trophy.GAMES: sum(each.matches_won for each in totals),
        Trophy.HANDS: sum(each.hands for each in totals),
        Trophy.TRICKS: sum(each.tricks for each in totals),
    }


def draw_trophies(canvas: Canvas, box: FRect, player: Player, counts: dict[Trophy, int]) -> None:
    draw_swatch(canvas, canvas.looks.table, box)
    wreath = FRect(0, 0, 4 / 3, 1).scale_by(min(280, box.height - 186))
    wreath.midtop = box.centerx, box.centery - (wreath.height + 160) / 2
    canvas.glow(wreath, GOLD)
    canvas.sprite("props/laurel", wreath)
    draw_face(canvas, player, player.name[:1], around(wreath.center, 0.56 * wreath.height, 0.7 * wreath.height))
    step = min(170, (box.width - 24) / 3)
    for place, (trophy, count) in enumerate(counts.items(), -1):
        medal = FRect(0, wreath.bottom + 6, 88, 110).move_to(centerx=box.centerx + step * place)
        canvas.sprite("props/medal" if count else "props/medal-blank", medal)
        canvas.text(numeral(count), around((medal.centerx, medal.bottom - 42), 60, 40), 28, INK)
        canvas.text(trophy(count), around((medal.centerx, medal.bottom + 23), step - 6, 44), 16, IVORY, italic=True)
