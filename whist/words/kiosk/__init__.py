"""The words of the kiosk: those for visitors, and those for its operator."""
