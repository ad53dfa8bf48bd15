"""Reads the words of an example into typed pieces: numbers, dice, cards, names, signs and plain words."""
