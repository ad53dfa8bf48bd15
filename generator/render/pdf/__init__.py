"""The only code that uses ReportLab's internals. pyproject.toml caps its version for that reason."""
