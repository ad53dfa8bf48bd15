"""Reads the files that a game's sections name, and cuts each section's text into blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...engine.source.entries import Entry, Fields, Items, read_fields, read_list, read_text
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.problems import Problems
from ..model.schema import key_of
from ..model.sections import Block
from .markdown_files import (
    CODE_BLOCK,
    CODE_SPAN,
    COMMENT,
    SUFFIXES,
    Chapter,
    MarkdownFile,
    MarkdownFiles,
    chapters_of,
    has_first_rank,
)
from .tree import read_yaml

BOOK_CHARACTERS = 100_000
"""Markdown this long, which is about 17,000 words, is printed as a book unless the game says otherwise."""

_BLOCK = re.compile(
    rf"{CODE_BLOCK}|^ {{0,3}}<!--\s*example:(?=\s*\{{|\s+[\w ]+:\s)(?P<example>(?s:.*?))(?:-->|\Z)"
    rf"|^ {{0,3}}{COMMENT}",
    re.MULTILINE | re.IGNORECASE,
)
_COMMENTS = re.compile(f"{CODE_BLOCK}|{CODE_SPAN}|{COMMENT}", re.MULTILINE)
_NEXT_EXAMPLE = re.compile(r"<!--\s*(?:(end example)\s*-->|example:)", re.IGNORECASE)
_PARAGRAPH = re.compile(r"\s*+(?:(?!<!--|#{1,6} |```)[ \t]*\S[^\n]*\n?)*")
_QUOTE_MARK = re.compile(r"^ {0,3}>", re.MULTILINE)
_OF_WORDS = ("ruling", "note", "warning", "sidebar", "read aloud")
_KEYED = re.compile(r"\s*(?:title|text):")
_KINDS = [key_of(name) for name in Block.fields if name != "prose"]


def open_sections(sections: Entry, files: MarkdownFiles, problems: Problems, *, top: bool = True) -> Items:
    """Sections with their files read, and each text cut into a list of blocks."""
    opened: list[Entry] = []
    listed = read_list(sections)
    for section in listed:
        with problems.gather(section):
            read = _with_file_read(section, files, is_only=top and len(listed) == 1)
            files.has_chapters |= top and len(read) > 1
            opened += [_with_blocks(each, files, problems) for each in read]
    return Items.at(opened, sections.place)


def open_book(book: Entry, files: MarkdownFiles, problems: Problems) -> Entry:
    """The `book` key, with its credits made into a section that has no title."""
    if not isinstance(book, Fields) or not (credits := book.find("credits")):
        return book
    is_file = isinstance(credits, Text) and credits.lower().endswith(SUFFIXES) and "\n" not in credits
    text = files.read(read_text(credits)).body if is_file else credits
    section = _with_blocks(Fields([("title", Text()), ("text", text)], credits.place), files, problems)
    return Fields(((key, section if entry is credits else entry) for key, entry in book.items()), book.place)


def titled_chapters(file: MarkdownFile) -> list[Chapter]:
    """A title in the front matter serves a file that does not start with a heading of the first rank."""
    chapters = chapters_of(file.body)
    starts_with_title = chapters and chapters[0].title and (len(chapters) == 1 or has_first_rank(file.body))
    if file.stated_title and not starts_with_title:
        return [Chapter(file.stated_title, file.body)]
    return chapters


def section_of(chapter: Chapter) -> Fields:
    return Fields([("title", chapter.title), ("text", chapter.text)], chapter.title.place)


def _with_file_read(section: Entry, files: MarkdownFiles, *, is_only: bool) -> list[Entry]:
    """A file with several chapters gives a section for each."""
    if isinstance(section, Text):
        section = Fields([("file", section)], section.place)
    keys = {key.lower(): key for key in section} if isinstance(section, Fields) else {}
    if not isinstance(section, Fields) or "file" not in keys:
        return [section]
    if "text" in keys:
        raise RuleError("a section has a file or a text, not both", keys["file"])
    pairs = dict(section)
    name = read_text(pairs.pop(keys["file"]))
    if not name.lower().endswith((*SUFFIXES, ".txt")):
        raise RuleError("a section is a title with its text, or the name of a Markdown file", name)
    file = files.read(name)
    if "title" in keys:
        own_title = re.match(r"\s*#[ \t]+\S.*", file.body)
        return [
            Fields({"text": file.body.cut(own_title.end() if own_title else 0), **pairs}.items(), name.place)
        ]
    chapters = titled_chapters(file)
    if not any(chapter.title for chapter in chapters):
        raise RuleError("this file needs a title", file.source.at(), "start it with a line such as: # Combat")
    if is_only and len(chapters) == 1 and len(file.body) > BOOK_CHARACTERS:
        chapters = chapters_of(chapters[0].text) if len(chapters_of(chapters[0].text)) > 2 else chapters
    # A condition holds for the whole file, but what follows its text comes once, after the last chapter.
    each = {key: entry for key, entry in pairs.items() if folded(key) not in ("sections", "examples")}
    return [
        Fields({**section_of(chapter), **(pairs if chapter is chapters[-1] else each)}.items(), section.place)
        for chapter in chapters
    ]


def _with_blocks(section: Entry, files: MarkdownFiles, problems: Problems) -> Entry:
    if not isinstance(section, Fields):
        return section
    pairs = dict(section)
    for key, entry in pairs.items():
        if key.lower() == "text":
            blocks = [block for part in read_list(entry) for block in _blocks(part, files, problems)]
            pairs[key] = Items.at(blocks, entry.place)
        elif key.lower() == "sections":
            pairs[key] = open_sections(entry, files, problems, top=False)
    return Fields(pairs.items(), section.place)


def _blocks(text: Entry, files: MarkdownFiles, problems: Problems) -> Iterator[Entry]:
    if not isinstance(text, Text):
        yield text
        return

    def prose(piece: Text) -> list[Text]:
        return [_emptied_comments(piece) if files.format.honours_html else piece] if piece.strip() else []

    done = at = 0
    while found := _BLOCK.search(text, at):
        at = found.end()
        with problems.gather():
            if found["example"] is not None:
                block, at = _example_in_place(text, found)
            elif found["fence"] and _is_ours(text.cut(*found.span("info"))):
                block = _fenced(text, found)
            else:
                continue
            yield from prose(text.cut(done, found.start()))
            yield block
            done = at
    yield from prose(text.cut(done) if done else text)


def _emptied_comments(text: Text) -> Text:
    """A claim or a formula in a comment must be neither checked nor filled in."""
    if "<!--" not in text:
        return text
    blank = _COMMENTS.sub(lambda c: f"<!--{' ' * len(c['comment'])}-->" if c["comment"] else c[0], text)
    return text.overwritten(blank)


def _is_ours(info: Text) -> bool:
    """A near miss would print an example as code, unchecked."""
    kind = folded(info.replace("-", " "))
    hint = did_you_mean(kind, ["example"]) if kind not in _KINDS else ""
    if hint.startswith("did") or "example" in kind.split()[1:]:
        raise RuleError(f'unknown kind of block "{kind}"', info, "start an example with ```example")
    return kind in _KINDS


def _fenced(text: Text, found: re.Match[str]) -> Fields:
    if not found["closing"]:
        raise RuleError(
            "this block is never closed", text.cut(found.start(), found.end("info")), "end it with ```"
        )
    written = text.cut(*found.span("info")).trimmed()
    name, inside = (
        written.overwritten(written.replace("-", " ")),
        text.cut(found.end("info"), found.start("closing")),
    )
    if folded(name) in _OF_WORDS and not _KEYED.match(inside):
        return Fields([(name, inside.trimmed())], name.place)
    return Fields([(name, _yaml_in(inside, text, name))], name.place)


def _example_in_place(text: Text, found: re.Match[str]) -> tuple[Fields, int]:
    """The example that a comment makes of the paragraph below it, and where that paragraph ends."""
    comment = text.cut(found.start(), found.start("example")).trimmed()
    if not found[0].endswith("-->"):
        raise RuleError("this comment is never closed", comment, "end it with -->")
    keys = read_fields(_yaml_in(text.cut(*found.span("example")), text, comment))
    following, paragraph = _NEXT_EXAMPLE.search(text, found.end()), _PARAGRAPH.match(text, found.end())
    assert paragraph is not None
    end, after = following.span() if following and following[1] else (paragraph.end(), paragraph.end())
    story = text.cut(found.end(), end).trimmed()
    if not story or keys.find("text") is not None or keys.find("beats") is not None:
        hint = "write its text just below the comment, or use a fenced ```example"
        raise RuleError("this example takes its text from the paragraph below it", comment, hint)
    # In an example, a quoted line is narration and goes unchecked. Here the quotation is the example.
    is_quoted = story.startswith(">")
    story = story.overwritten(_QUOTE_MARK.sub(lambda mark: " " * len(mark[0]), story)) if is_quoted else story
    shown = [] if keys.find("as") else [("as", Text("quote" if is_quoted else "text"))]
    example = Fields([*keys.items(), *shown, ("text", story)], comment.place)
    return Fields([("example", example)], comment.place), after


def _yaml_in(inside: Text, whole: Text, at: Text) -> Entry:
    if whole.style not in ("", "|"):
        raise RuleError("a block needs its line breaks kept", at, "write `text: |` above it")
    place = inside.cut(0, len(inside.rstrip())).place
    assert place is not None
    return read_yaml(place.source, place.start, place.start + place.length)
