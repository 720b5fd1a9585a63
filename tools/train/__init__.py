"""Trains the expert's weights from nothing, with numpy alone: `python -m tools.train`."""
