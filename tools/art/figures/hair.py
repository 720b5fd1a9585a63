"""Hair, whiskers and beards: a dark mass, with the light on it drawn in fine strokes."""

from dataclasses import dataclass

from tools.art.curves import Point, polar, spiral, through, walk
from tools.art.figures.faces import ear
from tools.art.ornament import leaf
from tools.art.palette import GOLD, INK, SILVER
from tools.art.svg import brush, disc, put, shape


@dataclass(frozen=True)
class Hair:
    """A colour of hair, and the ways to dress it."""

    shade: str
    light: str

    def combed(self, first: str, last: str, count: int, width: float = 1.5) -> str:
        """Strands that fan from one guide to the other, with ragged ends."""
        guides = [(a, b) for (a, _), (b, _) in zip(walk(first, 13), walk(last, 13), strict=True)]
        strands = []
        for k in range(count):
            points = [a + (b - a) * k / (count - 1) for a, b in guides][k * 2 % 3 : 13 - k * 3 % 4]
            strands.append(through(points[(len(points) - 1) * i // 3] for i in range(4)))
        return brush(";".join(strands), self.light, width)

    def curl(self, at: Point, radius: float, start: float = 0) -> str:
        coil = brush(spiral(at, radius * 0.8, start, 430, 0.25), self.light, 0.7 + radius * 0.11)
        return disc(at, radius, self.shade) + coil

    def curls(self, curve: str, count: int, radius: float) -> str:
        places = enumerate(walk(curve, count))
        return "".join(
            self.curl(at + way * 1.2j * (-1) ** k, radius * (1 - k % 2 / 7), 140 * k) for k, (at, way) in places
        )

    def ringlet(self, curve: str, turns: int, radius: float) -> str:
        coil = shape("-10,-1 -3,-7.5 9,-7 10,1 3,7.5 -9,7", self.shade) + brush("-8.5,3.5 1,2 8.5,-5", self.light, 2.6)
        places = enumerate(walk(curve, turns))
        return "".join(put(coil, at, radius / 10 * (1 - 0.35 * k / turns)) for k, (at, _) in places)

    def locks(self, curves: str, width: float) -> str:
        """Loose pointed locks, each lying over the one before."""
        art = ""
        for curve in curves.split(";"):
            places = walk(curve, 7)[1:6:2]
            ends = walk(curve, 2)
            art += brush(curve, self.shade, width)
            for side in (-0.2, 0.18):
                strand = [at + way * 1j * width * side * (1 if k == 1 else 0.55) for k, (at, way) in enumerate(places)]
                art += brush(through([*strand, ends[1][0]] if side < 0 else [ends[0][0], *strand]), self.light, 1.3)
        return art

    def plait(self, curve: str, count: int, size: float) -> str:
        return "".join(
            leaf(
                at - way * size * (0.5 + 0.3j * side),
                way * size * polar(1, 28 * side),
                self.shade,
                self.light,
                0.9,
                0.24,
            )
            for at, way in walk(curve, count)
            for side in (-1, 1)
        )

    def knot(self, at: Point, radius: float, turn: float = 0) -> str:
        coils = self.combed("-17,6 -10,-14 10,-15 18,2", "-6,14 -4,4 4,1 10,10", 6, 1.6)
        return put(disc(0j, 20, self.shade) + coils + brush("-14,11 0,18 15,9", self.light, 1.5), at, radius / 20, turn)

    def swept_up(self) -> str:
        """A woman's hair, drawn back to a knot on the crown."""
        mass = "33,20! 24,4 -4,-4 -34,6 -49,36 -44,64 -25,91! -17,74 -12,54! 4,50 16,34"
        return (
            shape(mass, self.shade)
            + self.combed("29,15 12,3 -12,0 -34,10", "4,46 -12,42 -26,32 -38,18", 9)
            + self.combed("-11,50 -22,44 -32,34 -39,20", "-27,83 -41,64 -46,42 -43,22", 6)
            + ear()
        )

    def parted(self) -> str:
        """A woman's hair, looped over the ear to a knot at the nape."""
        mass = "34,22! 25,5 -4,-4 -35,7 -50,38 -44,68 -26,86! -14,72! 3,64 16,44"
        return shape(mass, self.shade) + self.combed("24,8 -8,0 -38,16 -47,52", "30,23 12,46 -6,66 -36,68", 13)

    def cropped(self, whisker: float = 78) -> str:
        """A man's hair below the line of a hat, with a side-whisker down to y = `whisker`."""
        cheek = f"-2,54! 0,68 10,{whisker}! 12,62 11,48"
        mass = f"31,18! 20,2 -10,-3 -40,10 -50,42 -44,70 -29,92! -18,76 -13,54! {cheek} 21,34"
        return (
            shape(mass, self.shade)
            + self.locks("-36,56 -38,76 -33,96;-24,54 -26,74 -20,88;-42,34 -49,54 -45,78;-28,28 -37,46 -33,68", 13)
            + self.locks("-16,26 -24,42 -20,60;-18,24 -8,40 10,48;-4,18 8,32 24,37", 13)
            + self.combed(f"1,50 2,64 8,{whisker - 3}", f"8,48 9,60 10,{whisker - 6}", 3, 1.2)
            + ear()
        )

    def windswept(self) -> str:
        """The Brutus: short, and tousled forward."""
        crown = "-30,8 -48,20 -54,42;-32,10 -36,26 -28,44;-40,14 -28,-3 -6,-10;-30,14 -16,26 4,28;-32,10 -12,12 12,22"
        fringe = "-24,4 0,-6 24,-6;0,12 20,20 31,32;-14,6 12,8 30,17;2,0 24,2 41,12;16,8 33,14 40,27"
        return self.cropped(82) + self.locks(f"{crown};{fringe}", 14)

    def flowing(self) -> str:
        """A king's hair, falling in waves to the collar."""
        mass = "30,20! 10,2 -30,6 -49,30 -55,52 -51,72 -60,98 -40,112 -14,104 -4,78 6,54 16,38"
        wave = (0j, -6 + 16j, -5 + 32j, -3 + 46j, -9 + 60j, -12 + 72j)
        strands = (
            through(complex(-44 + 6.2 * k, 29 - k % 2 * 3) + step - step.imag * k / 36 for step in wave)
            for k in range(11)
        )
        waves = brush(";".join(strands), self.light, 1.8)
        return shape(mass, self.shade) + waves + self.curls("-56,102 -38,109 -17,103", 4, 9.5)

    def moustache(self) -> str:
        hair = shape("42,73.4! 45,77 43.6,80.4! 36,81.6 27,85 19,80! 28,79 34,75", self.shade)
        return hair + brush("43,75.6 34,79.5 22,81.6;43,78.6 35,80.6 27,83.6", self.light, 1.2)

    def beard(self, tip: Point) -> str:
        """A beard combed to a point. It starts beneath the lip, so that the mouth still shows."""
        end = through([tip])
        waist = (tip + 42 + 96j) / 2
        front = through([waist + 2.5])
        back = through([(tip - 6 + 92j) / 2 - 3 + 8j])
        mass = f"4,52! 10,68 21,82 31,89 38.6,88.6! 43,96 {front} {end}! {back} -4,90 -7,68"
        strands = self.combed(
            f"39,91 41.5,100 {through([waist + 1])} {end}",
            f"-2,60 -1,90 {through([(tip - 6 + 92j) / 2 + 4j])} {end}",
            9,
        )
        return shape(mass, self.shade) + strands + self.moustache()

    def curly_beard(self) -> str:
        mass = shape("4,52! 10,68 21,82 31,89 38.6,88.6! 44,100 34,116 10,112 -6,90 -7,68", self.shade)
        rows = self.curls("-3,84 8,108 34,118", 6, 8) + self.curls("1,62 8,84 22,98 39,100", 7, 6.8)
        return mass + rows + self.moustache()


# The masses stay close to ink, so that a head reads as one piece of cut paper.
BLACK = Hair(INK, GOLD)
BROWN = Hair("#241d1c", "#c9973f")
AUBURN = Hair("#2b1b19", "#d98540")
FAIR = Hair("#2d2419", "#f0cd72")
GREY = Hair("#26262e", SILVER)
