"""Nomination whist, or Oh Hell, for three to seven."""
