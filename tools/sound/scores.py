"""The pieces of music, in the dance forms of the time.

A bar is its chords, which share it equally, and then its tune. A note lasts one unit unless a length follows it; `r`
is a rest, and `t` before a note is a trill. The left hand plays a figure on each bar's chords: `B` is the bass, `1` to
`3` are the notes above it from the lowest, and `C` is those three together.
"""

from typing import NamedTuple


class Strain(NamedTuple):
    """One section of a piece: the figure of its accompaniment, and its bars."""

    figure: str
    bars: str


class Piece(NamedTuple):
    """A piece of music: its tempo, its strains, and the order in which they are played."""

    unit: float  # seconds
    form: str  # the strains, by letter
    strains: tuple[Strain, ...]


_MINUET = Piece(0.29, "AABBCCAB", (
    Strain("B:2 C:2 C:2", """
        F                | C5:2 F5:1.5 G5:.5 A5:2
        C7/E             | Bb5:2 G5:2 r E5
        F F Gm/Bb        | F5 E5 F5 A5 G5 F5
        C                | F5:2 E5:2 r:2
        Dm               | D5:2 F5:1.5 G5:.5 A5:2
        Gm/Bb            | Bb5:2 D6 Bb5 G5:2
        F/C F/C C7       | A5 C6 F5:2 tG5:2
        F                | F5:4 r:2"""),
    Strain("B:2 2 1 C:2", """
        D7/F#            | A5 C6 A5 F#5 D5:2
        Gm               | G5:1.5 A5:.5 Bb5:2 r:2
        C7/E             | G5 Bb5 G5 E5 C5:2
        F                | F5:1.5 G5:.5 A5:2 r:2
        Bb Bb Gm/Bb      | D6:3 C6 Bb5 G5
        F/A              | C6:3 Bb5 A5 F5
        Gm/Bb F/C C7     | D5 G5 F5:2 tE5:2
        F                | F5:4 r:2"""),
    Strain("B 1 2 3 2 1", """
        Bb               | D5:3 Eb5 F5 D5
        F7/A             | C5:3 D5 Eb5 C5
        Bb Bb Eb         | Bb4 D5 F5:2 G5 Eb5
        Bb/F F F         | D5:2 C5:2 r:2
        Bb/D             | F5:3 G5 F5 Bb5
        Eb Eb Cm/Eb      | G5:3 F5 Eb5 C5
        Bb/F Bb/F F7     | Bb4 D5 F5 D5 C5 Eb5
        Bb               | C5:2 Bb4:2 r:2"""),
))  # fmt: skip

_COUNTRY_DANCE = Piece(0.31, "AABBCCAB", (
    Strain("B C B C", """
        D                | F#5 A5:.5 F#5:.5 D5 F#5
        A7/C#            | E5 G5:.5 E5:.5 A4:2
        D G              | D5:.5 E5:.5 F#5 B5 G5
        D/A A            | F#5:1.5 G5:.5 E5:2
        D                | F#5 A5:.5 F#5:.5 D5 F#5
        G Em/G           | B5 D6:.5 B5:.5 G5 E5
        D/A A7           | A5:.5 G5:.5 F#5 E5:.5 G5:.5 C#5
        D                | D5:2 r:2"""),
    Strain("B C B C", """
        A                | C#5 E5 A5:1.5 G#5:.5
        E7/G#            | B5 G#5:.5 E5:.5 D5:2
        A D              | C#5:.5 D5:.5 E5 F#5:.5 G#5:.5 A5
        E7 A             | B4 G#5 A5:2
        D7/F#            | A5 C6:.5 A5:.5 F#5 D5
        G Em/G           | B5:1.5 A5:.5 G5 E5
        D/A A7           | F#5:.5 A5:.5 D5 E5:.5 G5:.5 C#5
        D                | D5:2 r:2"""),
    Strain("B:.5 2:.5 1:.5 2:.5 B:.5 2:.5 1:.5 2:.5", """
        Bm               | B4 D5:.5 F#5:.5 B5 F#5
        F#7/A#           | E5 C#5:.5 E5:.5 F#5:2
        Bm Em            | D5:.5 E5:.5 F#5 G5 E5
        F#               | D5 C#5 r F#5
        G                | G5 B5:.5 G5:.5 D5 G5
        D/F#             | F#5 A5:.5 F#5:.5 D5 F#5
        Em/G E7/G#       | E5:.5 F#5:.5 G5 E5 B5
        A A7             | A5:2 G5 E5"""),
))  # fmt: skip

_WALTZ = Piece(0.47, "AABBCCAB", (
    Strain("B C C", """
        Eb               | G5:1.5 F5:.5 Eb5
        Eb/G             | Bb4 Eb5 G5
        Bb7/F            | Ab5:1.5 G5:.5 F5
        Bb7/D            | D5 Bb4:2
        Eb7              | Eb5:.5 F5:.5 G5:.5 Bb5:.5 Db6
        Fm/Ab            | C6 Ab5 F5
        Eb/Bb Eb/Bb Bb7  | G5:.5 Bb5:.5 Eb5 D5
        Eb               | Eb5:2 r"""),
    Strain("B C C", """
        G7/B             | D5:.5 F5:.5 G5 G5
        Cm               | Eb5:.5 G5:.5 C6:2
        F7/A             | C5:.5 Eb5:.5 F5 F5
        Bb               | D5:.5 F5:.5 Bb5:2
        Ab               | C6:1.5 Bb5:.5 Ab5
        Eb/G             | Bb5:1.5 Ab5:.5 G5
        Bb7              | F5:.5 G5:.5 Ab5:.5 F5:.5 D5
        Eb               | Eb5:2 r"""),
    Strain("B:.5 1:.5 2:.5 3:.5 2:.5 1:.5", """
        Ab               | C5:2 Eb5
        Ab/C             | Ab5:2 G5:.5 F5:.5
        Eb7              | Eb5 Db5 Bb4
        Ab               | Db5 C5 r
        Db               | F5:2 Ab5
        Ab/Eb            | Eb5:2 C5
        Eb7              | Bb4:.5 C5:.5 Db5:.5 Eb5:.5 G4
        Ab               | Ab4:2 r"""),
))  # fmt: skip

_SICILIANA = Piece(0.38, "AABB", (
    Strain("B:2 C B:2 C", """
        Gm               | D5:1.5 Eb5:.5 D5 G5:2 Bb5
        D7/F# Gm         | A5:1.5 F#5:.5 D5 Bb4:2 D5
        Cm Gm/Bb         | Eb5:1.5 F5:.5 G5 D5:2 Bb4
        Cm D             | C5:1.5 Bb4:.5 C5 A4:3
        Gm               | D5:1.5 Eb5:.5 D5 G5:2 Bb5
        F7/A Bb          | C6:1.5 A5:.5 Eb5 D5:2 F5
        Eb F7            | G5:1.5 Eb5:.5 Bb4 tC5:3
        Bb               | Bb4:5 r"""),
    Strain("B 1 3 B 1 3", """
        G7/B Cm          | F5:1.5 G5:.5 F5 Eb5:2 C5
        F7/A Bb          | Eb5:1.5 F5:.5 Eb5 D5:2 Bb4
        Eb Cm            | G5:1.5 A5:.5 Bb5 C6:1.5 G5:.5 Eb5
        D                | D5:2 F#5 A5:2 r
        Gm Gm/Bb         | Bb5:1.5 A5:.5 G5 D5:2 G5
        Ab/C             | Ab5:1.5 Eb5:.5 C5 Eb5:2 C5
        Gm/D D7          | Bb4:1.5 C5:.5 D5 tA4:3
        Gm               | G4:5 r"""),
))  # fmt: skip

_COTILLION = Piece(0.24, "AABBCAB", (
    Strain("B:2 C B:2 C", """
        A                | E5:2 C#5 A4 C#5 E5
        D A/C#           | F#5:2 A5 E5:2 C#5
        Bm/D E7          | D5 F#5 B5 G#5 E5 D5
        A E              | C#5 D5 E5 B4:3
        A                | E5:2 C#5 A4 C#5 E5
        D B7/D#          | F#5 G#5 A5 B5:2 A5
        A/E E7           | A5 E5 C#5 D5 E5 G#5
        A                | A5:3 A4:2 r"""),
    Strain("B C C B C C", """
        E                | B5:2 G#5 E5 G#5 B5
        B7/D# E          | A5:2 F#5 G#5:2 E5
        A B7             | C#5 E5 A5 F#5 D#5 B4
        E E7             | E5:3 D5:3
        A/C# D           | C#5 E5 A5 A5 F#5 D5
        E7 F#m           | B4 D5 G#5 A5:2 F#5
        Bm/D E7          | D5 F#5 B5 E5 F#5 G#5
        A                | A5:3 A4:2 r"""),
    Strain("B 1 2 B 1 2", """
        Am               | C5 B4 A4 E5:2 E5
        Dm Am            | F5 E5 D5 E5:3
        Dm Am/C          | D5 F5 A5 C5 E5 A5
        E                | G#5:2 E5 B4:3
        F                | A5 G5 F5 C5:2 C5
        C/E              | G5 F5 E5 C5:3
        Dm B7/D#         | D5 E5 F5 F#5:2 A5
        E E7             | G#5:3 D5:2 r"""),
))  # fmt: skip

_POLONAISE = Piece(0.35, "AABA", (
    Strain("B C:.5 C:.5 C C B C", """
        C                | G5:1.5 E5:.5 C5 E5:.5 G5:.5 C6 G5
        G7/B             | F5:1.5 D5:.5 B4 D5:.5 F5:.5 G5:2
        Am Am F          | E5:.5 F5:.5 E5:.5 D5:.5 C5 E5 A5 F5
        C/G C/G G        | E5:.5 F5:.5 G5:.5 E5:.5 E5:2 D5:2
        C                | G5:1.5 E5:.5 C5 E5:.5 G5:.5 C6 G5
        F                | A5:1.5 F5:.5 C5 F5:.5 A5:.5 C6 A5
        C/E C/E Dm/F     | G5:.5 A5:.5 G5:.5 F5:.5 E5 G5 D5 F5
        C/G G7 C         | E5:.5 F5:.5 E5:.5 C5:.5 B4:2 C5:2"""),
    Strain("B C C C C C", """
        E7/G#            | B4:1.5 D5:.5 E5 G#5:.5 B5:.5 D6 B5
        Am               | C6:1.5 B5:.5 A5 E5 C5:2
        D7/F#            | A4:1.5 C5:.5 D5 F#5:.5 A5:.5 C6 A5
        G                | B5:1.5 A5:.5 G5 D5 B4:2
        Fm/Ab            | C5 F5 Ab5:2 G5 F5
        C/G              | E5 G5 C6:2 G5 E5
        D7/F#            | D5:.5 E5:.5 F#5:.5 G5:.5 A5 C6 A5 F#5
        G G G7           | G5:2 G4 B4 D5 F5"""),
))  # fmt: skip

PIECES = {
    "minuet": _MINUET,
    "siciliana": _SICILIANA,
    "country-dance": _COUNTRY_DANCE,
    "waltz": _WALTZ,
    "cotillion": _COTILLION,
    "polonaise": _POLONAISE,
}
