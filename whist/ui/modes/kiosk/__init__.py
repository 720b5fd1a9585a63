"""The unattended game: the attract loop, and a visitor's hand."""
