"""The loop, the scene stack, the screen, the sound, and what each system needs."""
