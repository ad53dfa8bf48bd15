"""The formula language: parsed by a small grammar, checked when loaded, and never given to `eval`."""
