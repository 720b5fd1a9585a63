"""Trying the game on Windows Python, from Linux, under Wine."""
