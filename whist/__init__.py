"""Regency Whist. The public surface is `whist.engine` and `whist.ai`; see docs/architecture.md."""

__version__ = "2.0.0"
