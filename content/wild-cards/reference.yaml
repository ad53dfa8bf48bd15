reference:
