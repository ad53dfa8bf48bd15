"""Playtest: a game and its scenarios in, answers with their intervals out."""
