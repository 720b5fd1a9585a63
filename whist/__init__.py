"""Regency Whist. The public surface is `whist.engine`, `whist.ai` and `whist.pbn`; see docs/architecture.md."""

__version__ = "2.0.0"
