"""The client of a served table, for the window. It needs no pygame."""
