"""Whole figures in cut paper. Each faces right, is 400 tall, and gives a hand at (84, 62)."""

from tools.art.figures.faces import Face
from tools.art.figures.hair import Hair
from tools.art.figures.trimmings import plume
from tools.art.ornament import beads
from tools.art.palette import CREAM, GOLD, INK, LINEN, WHITE
from tools.art.svg import brush, ellipse, line, put, shape


def lady(hair: Hair, gown: str, shade: str, sash: str, plumed: bool = False) -> str:
    locks = hair.swept_up() + hair.knot(-42 + 14j, 20, -60) + hair.curls("30,20 20,30 8,42", 4, 7)
    head = plume("-14,8 -20,-30 -44,-56 -74,-50", 26) * plumed + Face(True).draw() + locks
    feet = shape("22,378! 36,380 54,396! 24,396!", sash, INK) + shape("-44,378! -30,380 -40,398! -52,392", sash, INK)
    skirt = "-20,82! -2,90 16,84! 22,99 17,114! 26,180 42,280 60,372! 20,388 -40,386 -98,364! -58,290 -33,190 -19,114!"
    folds = brush("-10,120 -26,250 -62,372;0,124 -4,260 -16,384;10,120 20,260 30,382", shade, 8)
    hem = line("57,360 20,375 -40,373 -91,353", sash, 3) + beads("54,348 20,363 -38,361 -84,343", 16, 2, sash)
    far_arm = shape("-20,88! -8,94! -27,142 -48,192 -52,210! -60,204 -55,188 -38,138", INK)
    arm = shape("4,87! 42,103! 72,74 78,60 85,52! 86,66 78,78 48,114 38,114 0,100!", INK) + line("69,76 76,82", GOLD, 2)
    return (
        ellipse(-10 + 396j, 84, 9, INK, opacity=0.25)
        + feet
        + far_arm
        + shape("-12,52! 3,52! 6,68 17,86! 12,98! -20,96! -19,78 -13,66", INK)
        + shape(skirt, gown, shade, 1.2)
        + folds
        + hem
        + brush("-20,114 -40,150 -58,200;-20,114 -44,136 -68,166", sash, 6)
        + line("-19,113 0,116 17,113", sash, 6)
        + arm
        + ellipse(-1 + 92j, 13, 12, gown, shade, 1.5)
        + put(head, 1 + 6j, 0.48, -4)
    )


def gentleman(hair: Hair, coat: str, trim: str = GOLD) -> str:
    behind = "-24,164! 14,170! 4,236 -10,288 -22,324 -44,384! -55,380! -46,324 -32,284 -28,226"
    before = "-16,164! 21,164! 33,236 37,288 39,330 44,386! 33,388! 15,326 13,288 -6,230"
    legs = (
        shape(behind, LINEN, INK, 0.8) + shape(before, CREAM, INK, 0.8) + line("14,294 36,292;-32,286 -10,292", INK, 2)
    )
    shoes = shape("32,384! 45,382! 68,397! 32,397!", INK) + shape("-57,376! -43,382! -34,398! -46,396 -60,386!", INK)
    tails = "-14,60! 6,70! 24,96 26,130 20,164! 2,166! -8,216 -36,288! -54,282! -70,262! -38,200 -20,156 -27,104 -25,76"
    front = shape("6,62! 16,68 27,92 24,112! 10,84", WHITE, LINEN) + shape(
        "-2,160! 21,160! 23,178! -6,174!", WHITE, LINEN
    )
    arm = shape("-14,76 2,74 38,100! 66,72! 76,82! 46,121 34,121 -12,98", coat)
    arm += line("2,74 38,100! 66,72;76,82 46,121 34,121 -6,101", INK, 1.2) + line("64,75 73,84", trim, 4)
    return (
        ellipse(396j, 74, 9, INK, opacity=0.25)
        + legs
        + shoes
        + put(Face(hook=0.6).draw(), 1 - 4j, 0.5)
        + shape(tails, coat, INK, 1)
        + front
        + shape("-18,48! 8,56! 8,72! -20,70!", coat, INK)
        + line("-2,52 11,55 9,64", WHITE, 4)
        + beads("19,118 15,154", 3, 2.4, trim)
        + shape("67,74! 74,60 84,51! 86,66 75,81!", INK)
        + arm
        + put(hair.windswept(), 1 - 4j, 0.5)
    )


def couple(she: str, he: str) -> str:
    """Turning by the hand, on a floor at y = 0."""
    return put(she, -82 - 400j) + put(he, 82 - 400j, flip=True)
