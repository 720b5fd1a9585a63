"""The kinds of whist, behind one protocol. German, knock-out and nomination whist each have a folder."""
