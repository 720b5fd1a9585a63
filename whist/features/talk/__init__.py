"""What the characters say between hands."""
