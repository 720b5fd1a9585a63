"""The kiosk's rules and files: its board, its opening hours and kiosk.toml. See docs/kiosk.md."""
