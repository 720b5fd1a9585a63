"""The expert in a process of its own, polled so that no frame waits."""
