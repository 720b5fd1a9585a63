"""The rules and stored rows of each feature, in a folder each. None of them imports pygame."""
