"""Keyboard, pointer and pads, all mapped to the same few intents."""
