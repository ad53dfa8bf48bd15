"""The things on the table: cards, dice, decks, tables and poker hands."""
