"""The screens for choosing and editing profiles."""
