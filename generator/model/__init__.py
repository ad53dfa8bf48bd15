"""The content format, as frozen types. Nothing here reads a file."""
