"""Playing a rule many times, on the same engine that checks the examples."""
