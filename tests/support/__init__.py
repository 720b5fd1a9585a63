"""What the tests and the tools share: the puppet that works the real loop, and stand-ins for slow parts."""
