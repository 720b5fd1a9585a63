"""The screens. A scene shows, and reports what was chosen. It holds no rules, and opens no other scene."""
