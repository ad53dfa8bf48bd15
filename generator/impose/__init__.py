"""Putting finished pieces on paper. Every length here is in points, from a page's lower left corner."""
