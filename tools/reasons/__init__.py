"""Audits the reasons that the computer players give. It shares no code with `whist.ai.reasons` or its memory."""
