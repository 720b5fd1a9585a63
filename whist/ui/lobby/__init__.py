"""The lobby where phones join, and the table while they play."""
