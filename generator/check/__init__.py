"""Check: every example against the rules."""
