"""Playing at a table with no window: the session, its actions and events, and what each seat may see."""
