"""Knock-out whist, for two to seven."""
