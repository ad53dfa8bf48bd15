# On GitHub, this checks the game after every push and keeps its PDFs for download.
name: Rulepress

on: [push, pull_request]

permissions:
  contents: read

jobs:
  kit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Rulepress is installed by its address. A package of that name on PyPI would be someone else's.
      - name: Install Rulepress
        env:
          RULEPRESS_URL: ${{ vars.RULEPRESS_URL }}
        run: |
          case "$RULEPRESS_URL" in
            git+https://* | git+ssh://* | https://*) ;;
            *)
              echo "::error::Say where Rulepress comes from. Under Settings > Secrets and variables > Actions > Variables, add RULEPRESS_URL: git+ and then the https address of its repository."
              exit 1 ;;
          esac
          python -m pip install "$RULEPRESS_URL"
          sudo apt-get update -qq
          sudo apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - run: rulepress check --strict --format github
      # Take away the "# " to fail, too, when no example would notice a change to a value.
      # - run: rulepress audit
      - run: rulepress build
      - uses: actions/upload-artifact@v4
        with:
          name: kit
          path: build/
