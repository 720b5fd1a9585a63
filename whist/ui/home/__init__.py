"""The title, and the pages that lead from it to each feature."""
