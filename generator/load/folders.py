"""Finding a game's folder, and reading it, with all that it includes, into one tree."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ...engine.source.entries import Entry, Fields, Items, read_fields, read_list, read_number, read_text
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Source, Text, place_of
from ..common import limits
from ..common.problems import Problem, Problems
from ..model.formats import FORMATS, NEWEST, Format
from .files import BUNDLED, inside, note_input, read_named, read_source, shown
from .loose_book import has_chapter_files, is_markdown, read_loose_book
from .markdown import BOOK_CHARACTERS, open_book, open_sections
from .markdown_files import SUFFIXES, MarkdownFiles
from .tree import read_yaml

GAME_FILE = "game.yaml"
SECTION_KEYS = ("sections", "reference")


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob(f"*/{GAME_FILE}"))


def find_game(game: str | Path | None = None) -> Path:
    """A game's folder, a Markdown file, or a folder of Markdown files.

    An existing folder wins over a bundled name. With no name, it is the current folder.
    """
    path = Path(game or ".")
    if path.name == GAME_FILE and path.is_file():
        return path.parent
    if (path / GAME_FILE).is_file() or is_markdown(path):
        return path
    if str(game) in bundled_games():
        return BUNDLED / str(game)
    if path.suffix.lower() in SUFFIXES and not path.exists():
        beside = [file.name for file in path.parent.glob(f"*{path.suffix}")]
        raise RuleError(f'there is no file "{game}"', game, did_you_mean(path.name, beside))
    if not path.is_dir():
        raise RuleError(
            f'there is no folder or bundled game "{game}"', game, did_you_mean(str(game), bundled_games())
        )
    near = next(
        (file.name for file in sorted(path.iterdir()) if file.name.lower().startswith("game.y")), None
    )
    hint = "name a game, or start one with: rulepress new my-game"
    if near:
        hint = f'rename "{near}" to {GAME_FILE}'
    elif has_chapter_files(path):
        if game:
            return path
        hint = "to print the Markdown files here as a book, name this folder with a dot: rulepress build ."
    raise RuleError(f"there is no {GAME_FILE} in {shown(path) if game else 'this folder'}", hint=hint)


def name_of_game(path: Path) -> str:
    """What the kit's folder is called. `path` comes from `find_game`, and is absolute."""
    return path.stem if path.is_file() else path.name


def is_loose_book(path: Path) -> bool:
    return not (path / GAME_FILE).is_file()


def read_folder(folder: Path, problems: Problems) -> Fields:
    """`folder` may also be a Markdown file, or a folder of them."""
    if is_loose_book(folder):
        note_input(folder / GAME_FILE)
        reader = _FolderReader(NEWEST, problems)
        return reader.read(read_loose_book(folder, reader.markdown), [], folder)
    if not inside(folder / GAME_FILE, folder):
        raise RuleError(f"{shown(folder / GAME_FILE)} is a link to a file outside the game's folder")
    source = read_source(folder / GAME_FILE, folder, notices=problems)
    tree = read_fields(read_yaml(source))
    _check_format(tree, source)
    source.has_digit_dice = format_of(tree).d66_is_two_dice
    return _FolderReader(format_of(tree), problems).read(tree, [source], folder)


def _check_format(tree: Fields, source: Source) -> None:
    if tree.find("format") is None:
        hint = f"start the file with: format: {NEWEST.number}"
        raise RuleError('"format" is missing here', source.at(), hint)
    format_of(tree)


def format_of(tree: Fields) -> Format:
    """The format that a game's YAML states. Raises `RuleError` for one that this release cannot read."""
    written = tree.need("format")
    if (number := read_number(written)) not in FORMATS:
        known = " and ".join(map(str, FORMATS))
        hint = "upgrade Rulepress to open it" if number > NEWEST.number else ""
        raise RuleError(
            f"this game is in format {number}, but this Rulepress reads formats {known}", written, hint
        )
    return FORMATS[number]


class _FolderReader:
    """Joins a game's files: lists run on, and mappings share no key."""

    def __init__(self, written_in: Format, problems: Problems) -> None:
        self.markdown, self.problems = MarkdownFiles(written_in, problems), problems
        self.pairs: dict[str, tuple[str, Entry]] = {}
        self.seen: set[Path] = set()

    def read(self, tree: Fields, chain: list[Source], folder: Path) -> Fields:
        self.take(tree, chain)
        is_book = self.markdown.has_chapters or self.markdown.characters > BOOK_CHARACTERS
        if is_book and "book" not in self.pairs:
            # A book does not use this template, so a game that has its own stays as it is.
            note_input(own_page := folder / "templates" / "documents" / "rules.html")
            self.pairs |= {} if own_page.is_file() else {"book": ("book", Fields(place=tree.place))}
        return Fields(self.pairs.values(), tree.place)

    def take(self, tree: Fields, chain: list[Source]) -> None:
        for key, entry in tree.items():
            if folded(key) != "include":
                with self.problems.gather():
                    self._add(key, self._opened(folded(key), entry))
        for name in read_list(tree.find("include") or Text()):
            with self.problems.gather():
                self._include(read_text(name), chain)

    def _opened(self, key: str, entry: Entry) -> Entry:
        if key in SECTION_KEYS:
            return open_sections(entry, self.markdown, self.problems, top=key == "sections")
        return open_book(entry, self.markdown, self.problems) if key == "book" else entry

    def _include(self, name: Text, chain: list[Source]) -> None:
        source = read_named(name, notices=self.problems)
        path = Path(source.path).resolve()
        if path in (Path(outer.path).resolve() for outer in chain):
            circle = " → ".join(Path(link.path).name for link in (*chain, source))
            raise RuleError(f"these files include one another in a circle: {circle}", name)
        if path in self.seen:
            raise RuleError(f'"{name}" is included twice', name)
        self.seen.add(path)
        if len(self.seen) > limits.INCLUDED_FILES or len(chain) > limits.INCLUDE_DEPTH:
            most = f"{limits.INCLUDED_FILES} files, {limits.INCLUDE_DEPTH} deep"
            raise RuleError(f"the game's includes pass the limit of {most}", name)
        self.take(_tree_of(source.path, source.text, source.root, source.has_digit_dice), [*chain, source])

    def _add(self, key: str, entry: Entry) -> None:
        first, earlier = self.pairs.get(folded(key), (key, Text()))
        if earlier == "":
            joined = entry
        elif entry == "" or (folded(key) == "format" and entry == earlier):
            joined = earlier
        elif isinstance(earlier, Items) and isinstance(entry, Items):
            joined = Items.at(earlier + entry, earlier.place)
        elif isinstance(earlier, Fields) and isinstance(entry, Fields):
            self.problems += [_twice(name, earlier[name]) for name in entry if name in earlier]
            joined = Fields([*earlier.items(), *entry.items()], earlier.place)
        else:
            self.problems.append(_twice(key, earlier))
            return
        self.pairs[folded(key)] = first, joined


@lru_cache(maxsize=64)
def _tree_of(path: str, text: str, root: str, has_digit_dice: bool) -> Fields:
    """The preview loads a game after every save, and most of its files are as they were."""
    return read_fields(read_yaml(Source(path, text, root, has_digit_dice)))


def _twice(key: str, earlier: Entry) -> Problem:
    return Problem(f'duplicate key "{key}"', place_of(key), f"the first is at {earlier.place}")
