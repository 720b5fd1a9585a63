"""Every sentence that a player reads or hears. See docs/words.md."""
