"""The matches behind the manual's figures of strength. The game's own players go by their level or key."""

from tools.yardstick.match import Match

LEVELS = ("novice", "book", "expert")
CHARACTERS = ("harriet", "collins", "mrs-bennet", "emma", "wentworth", "anne", "lady-catherine", "darcy")
RELEASE = "a29735b"  # the commit whose expert plays as `release`

FIGURES = {
    "expert-tips": Match("expert", "tips", 2000),
    "expert-beside-tips": Match("expert", "tips", 2000, partner="tips"),
    "expert-release": Match("expert", "release", 1000),
    "expert-sampler": Match("expert", "sampler:20", 300),
    "expert-sampler-no-trumps": Match("expert", "sampler:20", 300, no_trumps=True),
    "expert-beside-book": Match("expert", "tips", 200, partner="book"),
    "expert-beside-novice": Match("expert", "tips", 200, partner="novice"),
    "expert-book": Match("expert", "book", 200),
    "book-tips": Match("book", "tips", 4000),
    "book-tips-no-trumps": Match("book", "tips", 4000, no_trumps=True),
    "book-novice": Match("book", "novice", 1000),
    "novice-tips": Match("novice", "tips", 4000),
    "novice-tips-no-trumps": Match("novice", "tips", 1000, no_trumps=True),
    **{f"character-{key}": Match(key, "tips", 2000) for key in CHARACTERS},
    "german-expert": Match("expert", "exact", 300, "german"),
    "german-book": Match("book", "steady", 300, "german"),
    "german-novice": Match("novice", "steady", 100, "german"),
    "nomination-expert": Match("expert", "steady", 700, "nomination"),
    "nomination-book": Match("book", "steady", 700, "nomination"),
    "nomination-novice": Match("novice", "steady", 700, "nomination"),
    **{
        f"nomination-{players}-{name}": Match(player, "steady", deals, "nomination", players=players)
        for players, deals in ((3, 175), (6, 70))
        for name, player in (("expert", "expert"), ("sampler", "sampler:30"))
    },
}
