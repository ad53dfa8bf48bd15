"""How much a game folder may hold. Each limit is far above real use.

The comment on each is the name of its row in docs/limits.md. A test holds the two to the same figures.
"""

MIB = 1024 * 1024

TEXT_FILE_BYTES = 16 * MIB  # A text file
PICTURE_FILE_BYTES = 64 * MIB  # A picture, font or workbook file
YAML_DEPTH = 40  # Levels of nesting in YAML
YAML_ENTRIES = 1_000_000  # Entries in YAML, with aliases written out
YAML_ALIASED_CHARACTERS = 16 * MIB  # Text in YAML, with aliases written out
INCLUDED_FILES = 500  # Included files
INCLUDE_DEPTH = 20  # Includes within includes
EXTENDS_DEPTH = 8  # Games that extend games, in a chain
MARKDOWN_CHARACTERS = 16 * MIB  # All the Markdown files of a game
NAMED_THINGS = 2_000  # Values, tables, rules or characters, of each kind
FILLED_CHARACTERS = MIB  # What formulas fill into one text
CLAIMS_IN_A_TEXT = 2_000  # Claims in one text
PARTS_OF_A_WORKING = 5_000  # Parts of a value's working that a claimed sum is compared with
DEPTH_OF_A_SUM = 24  # Steps that a corrected sum is followed back through
BEATS = 500  # Beats in an example
SLOTS_IN_A_SENTENCE = 100  # Values in a sentence that a rule says
WORDS_TRIED_IN_A_CLAIM = 50_000  # Words tried, in all the ways to read one claimed sentence

SVG_DEPTH = 64  # Levels of nesting in an SVG
SVG_ELEMENTS = 50_000  # Elements in an SVG
SVG_SEGMENTS = 200_000  # Path segments in an SVG
SVG_STYLE_RULES = 1_000  # Style rules in an SVG
SVG_SELECTOR_STEPS = 10_000_000  # Steps to match an SVG's style rules
SVG_VALUE_CHARACTERS = 10_000  # Characters that variables put in one style of an SVG
SVG_NESTING = 3  # SVG files linked inside one another
SVG_SECONDS = 30  # Seconds to draw one SVG as pixels
SVG_BYTES = 2048 * MIB  # Memory to draw one SVG as pixels, on Linux
SVG_PIXELS = 25_000_000  # Pixels that an SVG is drawn with
SVG_FILTERED_PIXELS = 9_000_000  # Pixels that an SVG with a filter is drawn with
ICON_FILES = 20_000  # Files in a folder of icons
SVG_COORDINATE = 1e9  # A coordinate in an SVG
SILHOUETTE_POINTS = 100_000  # Points in a silhouette's outlines
SILHOUETTE_TILES = 64  # Sheets of paper for one silhouette
SILHOUETTE_SHAPES = 500  # Shapes in a silhouette
SILHOUETTE_MILLIMETRES = 2_000  # A silhouette's height, in millimetres

LENGTH_MILLIMETRES = 5_000  # A length, in millimetres
PERCENTAGE = 1_000  # A percentage in a layout
FONT_SIZE_POINTS = 2_000  # A font size, in points
LAYOUT_DEPTH = 30  # Levels of boxes in a layout
LAYOUT_BOXES = 20_000  # Boxes in a layout
LAYOUT_CHARACTERS = 500_000  # Characters of text on one piece
LAYOUT_REPEATS = 1_000  # Repeats of one box
POLYGON_CORNERS = 200  # Corners of a polygon
CLOCK_SEGMENTS = 60  # Segments of a clock
TEMPLATE_STEPS = 100_000  # Steps of Jinja in a layout
TEMPLATE_CHARACTERS = 100_000  # Characters that Jinja writes in a layout
PICTURE_PIXELS = 50_000_000  # Pixels in a picture
PICTURED_CARDS_OR_DICE = 100  # Cards or dice in one picture
PRINTED_TABLE_CELLS = 10_000  # Cells in a printed table
BARS = 60  # Bars in a chart of a column
STAT_BLOCKS = 2_000  # Stat blocks that one block prints
ROLLS_FOR_A_RESULT = 100  # Rolls on tables that one result leads to
ROLLS_AT_ONCE = 1_000  # Rolls of `roll --times`
TABLE_MODIFIERS = 200  # The distance between a random table's lowest and highest modifiers
PAGE_TEMPLATE_CHARACTERS = 4 * MIB  # What Jinja writes in a page template
PAGE_TEMPLATE_STEPS = 1_000_000  # Steps of Jinja in a page template
TYPESETTING_SECONDS = 20  # Seconds of processor time to lay out a document
TYPESETTING_BYTES = 512 * MIB  # Memory to lay out a document
TYPESETTING_CHARACTERS = 200_000  # Characters of HTML that earn that time and memory again

WORKBOOK_UNPACKED_BYTES = 128 * MIB  # A workbook, once unpacked
ROWS = 50_000  # Rows in a table of cards
CELLS = 2_000_000  # Cells in a table of cards
COPIES = 1_000  # Copies of one row
PIECES = 50_000  # Pieces in one file
PAGES = 10_000  # Pages in one file
EXPORT_DPI = 2_400  # Dots per inch of an exported image
EXPORTED_PIXELS = 50_000_000  # Pixels in an exported image
EFFORT = 100_000  # Games that the clever player tries out for one choice
RUNS_FOR_PRINT = 4_000  # Runs that a build plays to narrow one printed chance
DRAWN_ZONES = 15  # Zones on a drawn map
