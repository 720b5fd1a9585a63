"""The yardstick: referees and fixed opponents that measure any whist program. See "Strength" in docs/players.md.

It shares no code with the game, and speaks to it only through the bot protocol. The fixed players must never change,
so that margins against them stay comparable.
"""
