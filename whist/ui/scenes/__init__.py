"""The screens of the game. A scene holds no rules."""
