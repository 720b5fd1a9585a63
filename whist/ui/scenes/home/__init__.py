"""The title, and the pages that open from it."""
