"""The words that are understood in kiosk.toml's opening hours, whatever the game's language."""

DAY_GROUPS = {"daily": "mon-sun", "every day": "mon-sun", "weekday": "mon-fri", "weekend": "sat-sun"}
ALWAYS_OPEN = ("open", "always", "all day", "24 hours", "24h", "24/7")
# Each pattern, and what takes its place.
TIME_WORDS = {"(12 ?)?(noon|midday)": "12pm", "(12 ?)?midnight": "24:00", r"\b(from|uhr)\b": ""}
