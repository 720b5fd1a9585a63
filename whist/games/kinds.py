"""The names of the kinds of whist. The title needs only these, and so does not wait for the rules in `catalogue`."""

CLASSIC = "classic"
GAMES = (CLASSIC, "german", "knock-out", "nomination")
MOST_SEATS = 7
