"""The benchmark of `whist serve`. It needs Linux, and talks only to servers that it has started."""
