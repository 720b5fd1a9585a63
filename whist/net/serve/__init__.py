"""`whist serve`: many tables, each reached by a link, with no window."""
