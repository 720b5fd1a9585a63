"""The yardstick: referees and fixed opponents that measure any whist program. See "Strength" in docs/players.md.

It shares no code with the game, and speaks to it only through the bot protocol. The fixed players must never change,
so that margins against them stay comparable.

For scale, `random` makes -1.79 tricks a hand against `tips`, -3.57 against `steady` at German whist, and -3.63 points
at nomination for four. `exact` makes +0.41 against `steady`. `python -m tools.yardstick.match` gives these.
"""
