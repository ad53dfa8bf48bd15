"""From a whole game's words to its checked plan, and from `playtest.policies` to players."""
