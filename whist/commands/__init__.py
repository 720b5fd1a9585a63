"""The command line's flags, and the commands that run without a window."""
