"""From a game folder to a kit."""
