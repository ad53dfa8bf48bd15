"""Makes a game of a Markdown file, or of a folder of them, that has no game.yaml."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError, did_you_mean, nearest
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common import limits
from ..model.book import BookDesign
from ..model.content import Content
from ..model.formats import NEWEST
from ..model.schema import key_of
from .files import inside, note_input, read_source, shown
from .markdown import section_of, titled_chapters
from .markdown_files import (
    SUFFIXES,
    Chapter,
    MarkdownFile,
    MarkdownFiles,
    chapters_of,
    has_first_rank,
    title_from_name,
)

_HANDOUT_CHARACTERS = 20_000
"""A shorter file with one title is printed without a cover or chapters, unless it asks for them."""
_TITLE_PAGE_CHARACTERS = 4_000
_TITLE_FILES = ("index", "readme", "book")
_NOT_CHAPTERS = ("build", "node_modules", "templates", "summary", "changelog", "contributing")
_ORDER_KEYS = ("order", "nav order", "weight", "sidebar position")
"""How the makers of websites number their pages."""
_OTHER_NAMES = {"author": "credit", "authors": "credit", "lang": "language"}
_BOOK_KEYS = [key_of(name) for name in BookDesign.fields]
_GAME_KEYS = [key_of(name) for name in Content.fields if name != "format"]
_WITHOUT_RULES = (
    "title",
    "subtitle",
    "credit",
    "language",
    "theme",
    "words",
    "needs",
    "book",
    "screen",
    "icons",
    "format",
)


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def has_chapter_files(folder: Path) -> bool:
    return any(is_markdown(path) and path.stem.lower() != "readme" for path in folder.iterdir())


def read_loose_book(path: Path, markdown: MarkdownFiles) -> Fields:
    """The YAML that the book would have had. The front matter of its first file may give any of it."""
    folder = path if path.is_dir() else path.parent
    files = _read_all(list(_chapter_files(path, folder)) if path.is_dir() else [path], folder, markdown)
    files = _in_stated_order(files)
    keys = _settings(files[0].front_matter)
    for file in files:
        file.source.has_formulas = any(key not in _WITHOUT_RULES for key in keys)
    if len(files) == 1:
        title, chapters, is_book = _one_file(files[0])
    else:
        (title, chapters), is_book = _many_files(files, folder), True
    if not any(file.body.strip() for file in files):
        raise RuleError("there is no text to print", files[0].source.at())
    markdown.has_chapters |= is_book
    sections = Items.at(map(section_of, chapters or [Chapter(title.cut(0, 0), Text())]), title.place)
    defaults = {"format": Text(str(NEWEST.number)), "theme": Text("plain")}
    return Fields({**defaults, **keys, "title": title, "sections": sections}.items(), files[0].source.at())


def _chapter_files(folder: Path, root: Path) -> Iterator[Path]:
    """In the order of their names, with 2 before 10. A folder's index or README comes first."""

    def order(path: Path) -> tuple[bool, list[str]]:
        parts = re.split(r"(\d+)", (path.name if path.is_dir() else path.stem).lower())
        return path.stem.lower() not in _TITLE_FILES, [
            part.zfill(20) if part.isdigit() else part for part in parts
        ]

    note_input(folder)
    for path in sorted(folder.iterdir(), key=lambda path: (order(path), path.is_dir())):
        is_hidden = path.name.startswith((".", "_", "~")) or path.stem.lower() in _NOT_CHAPTERS
        if is_hidden or not inside(path, root):
            continue
        if is_markdown(path):
            yield path
        elif path.is_dir() and not path.is_symlink() and os.access(path, os.R_OK):
            yield from _chapter_files(path, root)


def _read_all(paths: list[Path], folder: Path, markdown: MarkdownFiles) -> list[MarkdownFile]:
    if not 0 < len(paths) <= limits.INCLUDED_FILES:
        most = f"{limits.INCLUDED_FILES} Markdown files"
        raise RuleError(f"a book has from 1 to {most}, but {shown(folder)} has {len(paths)} chapter files")
    return [markdown.counted(read_source(path, folder, notices=markdown.notices), None) for path in paths]


def _in_stated_order(files: list[MarkdownFile]) -> list[MarkdownFile]:
    """The chapters of one folder change places if the front matter of each gives it a different number."""
    ordered, by_folder = list(files), dict[Path, list[int]]()
    for n, path in enumerate(Path(file.source.path) for file in files):
        if path.stem.lower() not in _TITLE_FILES:
            by_folder.setdefault(path.parent, []).append(n)
    for places in by_folder.values():
        numbered = {number: files[n] for n in places if (number := _stated_number(files[n])) is not None}
        if len(numbered) == len(places):
            for n, number in zip(places, sorted(numbered), strict=True):
                ordered[n] = numbered[number]
    return ordered


def _stated_number(file: MarkdownFile) -> float | None:
    stated = next((entry for key, entry in file.front_matter.items() if folded(key) in _ORDER_KEYS), None)
    return float(stated) if isinstance(stated, Text) and re.fullmatch(r"-?\d+(\.\d+)?", stated) else None


def _settings(front_matter: Fields) -> dict[str, Entry]:
    """Keys that are meant for other programs are ignored, but a misspelling of one of ours is not."""
    keys: dict[str, Entry] = {}
    book: dict[str, Entry] = {}
    for key, entry in front_matter.items():
        name = _OTHER_NAMES.get(folded(key), folded(key.replace("-", " ")))
        if name == "credit" and isinstance(entry, Items):
            names = (each.find("name") if isinstance(each, Fields) else each for each in entry)
            keys[name] = Text.at(", ".join(each for each in names if isinstance(each, Text)), entry.place)
        elif name == "sections":
            raise RuleError("`sections` belongs in a game.yaml", key, "here the headings make the sections")
        elif name in _BOOK_KEYS or name in _GAME_KEYS:
            (book if name in _BOOK_KEYS else keys)[name] = entry
        elif (
            len(name) > 4 and name != "chapter" and nearest(name, ours := [*_BOOK_KEYS, "subtitle", "theme"])
        ):
            raise RuleError(f'unknown key "{key}"', key, did_you_mean(name, ours))
    if book:
        more = given if isinstance(given := keys.get("book"), Fields) else Fields()
        keys["book"] = Fields({**more, **book}.items(), front_matter.place)
    return keys


def _one_file(file: MarkdownFile) -> tuple[Text, list[Chapter], bool]:
    """Its title, its chapters, and whether it is a book."""
    chapters, title = chapters_of(file.body), file.stated_title
    titled = [chapter for chapter in chapters if chapter.title]
    if len(titled) == 1 and (title is None or len(chapters_of(titled[0].text)) > 1):
        before = chapters[: chapters.index(titled[0])]
        is_long = len(file.body) > _HANDOUT_CHARACTERS
        return title or titled[0].title, [*before, *chapters_of(titled[0].text)], is_long
    title = title or file.name_as_title
    if titled and (
        _is_title_page(titled[0], title) or (not file.stated_title and _is_copyrighted(titled[0]))
    ):
        first = chapters.index(titled[0])
        chapters[first : first + 1] = [titled[0]._replace(title=title.cut(0, 0))] * bool(
            titled[0].text.strip()
        )
        title = file.stated_title or titled[0].title
    return (
        title,
        chapters,
        len(titled) > 1 and (has_first_rank(file.body) or len(file.body) > _HANDOUT_CHARACTERS),
    )


def _is_title_page(chapter: Chapter, title: str) -> bool:
    """Whether a first heading is the book's name, with a few words of copyright or welcome below it."""
    own, books = set(_words(chapter.title)), set(_words(title))
    is_named_alike = own <= books or (len(books) > 1 and books <= own)
    return is_named_alike and len(chapter.text) < _TITLE_PAGE_CHARACTERS


def _is_copyrighted(chapter: Chapter) -> bool:
    """Whether a few words below a heading give it a copyright, as in `The Night Ferry ©2020`."""
    notice = rf"(?i){re.escape(chapter.title)}[*_™®,. ]*(?:is )?(?:©|&copy;|\(c\)|copyright\b)"
    return len(chapter.text) < _TITLE_PAGE_CHARACTERS and re.search(notice, chapter.text) is not None


def _many_files(files: list[MarkdownFile], folder: Path) -> tuple[Text, list[Chapter]]:
    first = files[0]
    title = Text.at(title_from_name(folder.name), first.source.at())
    chapters = [_chapters_in(file) for file in files]
    if Path(first.source.path).stem.lower() in _TITLE_FILES and chapters[0]:
        opening, *rest = chapters[0]
        is_untitled = not first.stated_title and opening.title == first.name_as_title
        title = title if is_untitled else first.stated_title or opening.title
        if is_untitled or title == opening.title:
            chapters[0] = [opening._replace(title=title.cut(0, 0))] * bool(opening.text.strip()) + rest
    elif first.stated_title and folded(first.stated_title) != folded(
        chapters[0][0].title if chapters[0] else ""
    ):
        title = first.stated_title
    return title, [chapter for some in chapters for chapter in some]


def _chapters_in(file: MarkdownFile) -> list[Chapter]:
    chapters = titled_chapters(file)
    return [Chapter(file.name_as_title, file.body)] if chapters and not chapters[0].title else chapters


def _words(title: str) -> list[str]:
    return re.findall(r"[^\W_]+", title.lower())
