"""Trains the expert's weights, with numpy alone. The steps that made those shipped are in `shipped.sh`."""
