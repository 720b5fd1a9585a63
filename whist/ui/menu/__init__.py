"""Menus and pages that work alike by keyboard, pad and pointer."""
