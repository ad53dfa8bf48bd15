"""How much a rule may ask for. Each limit is far above real use; docs/limits.md lists them."""

DICE_IN_A_POOL = 1_000
SIDES_ON_A_DIE = 10_000
CARDS_IN_A_DECK = 10_000
FORMULA_LENGTH = 2_000
FORMULA_DEPTH = 60
LARGEST_NUMBER = 10**18
WORK_IN_A_RULE = 100_000
NESTING_IN_A_RULE = 100
TIES_IN_A_ROW = 1_000
