"""What only the kiosk shows."""
