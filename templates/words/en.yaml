# Every fixed word on a page. A game translates or replaces any of them under its own `words:` key.
# Keep the {names} in braces: they are filled in.
draft: Draft
