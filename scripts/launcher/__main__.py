"""`python -m rulepress`. pyproject.toml installs this file at the top of the `rulepress` package."""

from rulepress.generator.cli import main

if __name__ == "__main__":
    main()
