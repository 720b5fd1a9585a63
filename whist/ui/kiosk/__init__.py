"""The unattended game: the attract loop, a visitor's hand and the keeper that watches over both."""
