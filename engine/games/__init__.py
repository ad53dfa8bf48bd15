"""The rules that YAML cannot state, for the bundled games. Each is an ordinary plug-in."""
