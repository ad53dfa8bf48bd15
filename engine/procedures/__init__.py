"""Rules written in YAML: one bounded resolution, step by step."""
