"""Pieces as pictures: for a printing house, or for a virtual tabletop."""
