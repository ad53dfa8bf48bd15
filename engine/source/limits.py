"""How much a rule may ask for. Each limit is far above real use.

The comment on each is the name of its row in docs/limits.md. A test holds the two to the same figures.
"""

DICE_IN_A_POOL = 1_000  # Dice in a pool
SIDES_ON_A_DIE = 10_000  # Sides on a die
CARDS_IN_A_DECK = 10_000  # Things in a deck, bag or list
FORMULA_LENGTH = 2_000  # Characters in a formula
FORMULA_DEPTH = 60  # Levels of nesting in a formula
LARGEST_NUMBER = 10**18  # The size of a number
WORK_IN_A_RULE = 100_000  # Terms in a rule, with the values and rules that it names written out
NESTING_IN_A_RULE = 100  # Levels in a rule, with the values and rules that it names written out
STEPS_IN_A_RULE = 1_000  # Steps in a rule
SIDES_IN_A_CONTEST = 100  # Sides in a contest
TIES_IN_A_ROW = 1_000  # Ties in a row
PARTS_IN_A_GAME = 2_000  # Parts in a whole game, with the rules and effects that it plays written out
LOOPS_IN_A_GAME = 15  # Parts that repeat, one inside another
EFFECTS_IN_A_CHAIN = 2  # Card effects that play other cards' effects, one inside another
CHOICES_IN_A_PART = 8  # Names under one `choose`
OPTIONS_IN_A_CHOICE = 5_000  # Options in a choice
PASSES_IN_A_GAME = 20_000  # Turns and other passes before a whole game is called off
WORK_IN_A_TABLE = 20_000_000  # Units of work for all the odds in one printed table

# Past these, odds are estimated.
ODDS_WORK = 2_000_000  # Units of work for the exact odds of one question
BITS_IN_A_CHANCE = 12_000  # Binary digits in an exact fraction
ODDS_WORK_IF_ASKED = 100_000_000  # Units of work for the odds of a whole game, with --exact
RUNS_ENUMERATED = 20_000  # Runs played for the exact odds of a rule in Python
UNRESOLVED_CHANCE = 1e-9  # The chance that exact odds may leave out, where dice explode
RUNS_IN_AN_ESTIMATE = 10_000  # Runs in an estimate of odds
WORK_IN_AN_ESTIMATE = 1_000_000  # Units of work in an estimate of odds
GAMES_IN_AN_ESTIMATE = 30_000  # Whole games in an estimate of odds
WORK_IN_ESTIMATED_GAMES = 3_000_000  # Units of work in an estimate of a whole game's odds
