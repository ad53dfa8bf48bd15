"""From a game folder to a kit. The names exported here are the Python API; the modules are internal."""
