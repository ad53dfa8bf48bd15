"""Rules written in YAML: plain rules of steps here, and whole games in `game`."""
