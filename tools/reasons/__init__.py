"""Audits the computer players' reasons. Its tests of truth share no code with `whist.ai.reasons` or its memory."""
