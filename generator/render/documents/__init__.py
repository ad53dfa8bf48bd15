"""Flowing pages: a game's text becomes HTML by way of templates, and WeasyPrint sets it."""
