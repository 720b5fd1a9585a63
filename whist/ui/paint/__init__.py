"""Turning what a scene asks for into pixels, as few of them as possible."""
