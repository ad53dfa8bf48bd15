"""Turns Markdown into HTML that is safe to typeset, and reports the HTML in it that is not honoured."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING, Any

from ...engine.source.errors import ErrorKind
from ...engine.source.places import Text
from ..common.problems import Problem, Severity
from ..load.markdown_files import CODE_BLOCK, CODE_SPAN, COMMENT

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

SAFE_TAGS = frozenset(
    "a abbr aside b blockquote br caption cite code col colgroup dd del div dl dt em figcaption figure "  # noqa: SIM905
    "h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre s small span strike strong sub sup "
    "table tbody td tfoot th thead tr tt u ul".split()
)
_CELL = {"colspan", "rowspan", "align", "style"}
_SAFE_ATTRIBUTES = {
    "*": {"id"},
    "a": {"href", "name"},
    "img": {"src", "alt", "width"},
    "ol": {"start"},
    "p": {"align"},
    "div": {"align"},
    "td": _CELL,
    "th": _CELL,
}
_UNPAIRED_TAGS = ("area", "base", "body", "embed", "html", "input", "link", "meta", "source", "track", "wbr")
_TAG = r"(?<!\\)</?(?P<tag>[A-Za-z][A-Za-z0-9-]*+)(?P<attributes>\s(?:\"[^\"]*+\"|[^<>\"])*+)?/?>"
_TAGS = re.compile(_TAG)
_HTML_OUTSIDE_CODE = re.compile(rf"{CODE_BLOCK}|{CODE_SPAN}|\]\(<[^<>\n]*>|{COMMENT}|{_TAG}", re.MULTILINE)
_LOOKS_OR_CODE = re.compile(r"\s(style|on[a-z]+)\s*=", re.IGNORECASE)
_FOR_A_WEBSITE = re.compile(
    r"^(?:(?:1\.|[-*]) .*\n\{:toc\}|\{: ?\.[^{}\n]*\})[ \t]*$|\{: ?(?:\.|[\w-]+=)[^{}\n]*\}", re.MULTILINE
)
"""Jekyll's marks for a list of contents and for a CSS class or an attribute."""
_BLOCK_ID = re.compile(rf"{CODE_BLOCK}|(?P<id>(?:^|(?<=[ >]))\^[A-Za-z0-9-]{{4,}} *$)", re.MULTILINE)
"""Obsidian's name for a paragraph or a table, such as `^d7c2c2`."""
_CALLOUT = re.compile(r"(<blockquote>\n<p>)\[!(\w+)\][+-]? *((?:(?!</p>).)*)(\n?)")
"""A quotation that starts with `[!NOTE]` or the like, and perhaps a title."""
_BLOCK_TAGS = ("article", "center", "details", "footer", "header", "main", "nav", "section", "summary")
"""They are not honoured, but what they hold still starts a new line."""
_QUOTES = {"de": "„“‚‘", "fr": ["«\xa0", "\xa0»", "“", "”"], "es": "«»“”", "it": "«»“”", "pl": "„”«»"}


@lru_cache(maxsize=8192)
def html_of(markdown: str, language: str, *, honours_html: bool, is_line: bool = False) -> str:
    """A footnote becomes a `<span class="footnote">` where it is called.

    With `is_line` there is no paragraph around the result, and only what fits in a line is Markdown.
    """
    parser, env = _parser(language[:2], honours_html), dict[str, Any]()
    markdown = _FOR_A_WEBSITE.sub("", markdown) if honours_html and "{:" in markdown else markdown
    if honours_html and not is_line and "^" in markdown:
        markdown = _BLOCK_ID.sub(lambda found: "" if found["id"] else found[0], markdown)
    tokens = parser.parse(markdown, env) if not is_line else parser.parseInline(markdown.strip(), env)
    inner = [child for token in tokens for child in token.children or ()]
    raw = [token for token in (*tokens, *inner) if token.type in ("html_block", "html_inline")]
    for token in raw:
        token.content = _TAGS.sub(lambda tag: _to_sanitise(tag, markdown), token.content)
    end = next((n for n, token in enumerate(tokens) if token.type == "footnote_block_open"), len(tokens))
    env["notes"] = _footnotes(tokens[end:], parser)
    html: str = parser.renderer.render(tokens[:end], parser.options, env)
    html = _CALLOUT.sub(_titled_quotation, html) if honours_html else html
    return _sanitised(html) if raw else html


def _to_sanitise(tag: re.Match[str], markdown: str) -> str:
    if not _is_markup(tag, markdown):
        return escape(tag[0])
    if tag["tag"].lower() in _BLOCK_TAGS:
        return "</div>" if tag[0].startswith("</") else f"<div{tag['attributes'] or ''}>"
    return tag[0]


def _titled_quotation(callout: re.Match[str]) -> str:
    opening, kind, title, line_end = callout.groups()
    return f"{opening}<strong>{title or kind.capitalize()}</strong>{'<br>' if line_end else ''}"


def html_notices(texts: Iterable[tuple[Text, bool]]) -> Iterator[Problem]:
    """One for each kind of HTML that a file has and that is not honoured. Each text says if any HTML is."""
    places: dict[tuple[object, str, str], list[Text]] = defaultdict(list)
    for text, honours_html in texts:
        for found in _HTML_OUTSIDE_CODE.finditer(text) if "<" in text else ():
            is_html = found["tag"] or found["comment"] is not None
            if is_html and not found[0].startswith("</") and (fate := _fate(found, text, honours_html)):
                places[text.place and text.place.source, *fate].append(text.cut(*found.span()))
    for (_, message, hint), (first, *others) in places.items():
        more = f", here and in {len(others):,} more place{'s' * (len(others) > 1)}" if others else ""
        kind = ErrorKind.FORMAT if hint == _UPGRADE else ErrorKind.OTHER
        yield Problem(message + more, first.place, hint, Severity.NOTICE, kind)


_UPGRADE = "format 2 honours common HTML, and drops comments: run rulepress upgrade"


def _fate(found: re.Match[str], text: str, honours_html: bool) -> tuple[str, str] | None:
    """A message and a hint, unless the HTML does what its author meant."""
    tag = (found["tag"] or "").lower()
    if not honours_html:
        what = f"the HTML tag <{tag}>" if tag else "an HTML comment"
        return (f"{what} prints as typed", _UPGRADE) if not tag or _is_markup(found, text) else None
    if tag and not _is_markup(found, text):
        return f"<{tag}> is not HTML, so it prints as typed", "write \\< to say that this is meant"
    if tag and tag not in SAFE_TAGS:
        kept = "with all that it holds" if tag in ("script", "style") else "but its words are kept"
        return f"the HTML tag <{tag}> is left out, {kept}", ""
    if tag and (attribute := _LOOKS_OR_CODE.search(found["attributes"] or "")):
        return f'the HTML attribute "{attribute[1].lower()}" is ignored', "a theme sets how the pages look"
    return None


def _is_markup(tag: re.Match[str], text: str) -> bool:
    """Authors also write `<your name>` for a blank to fill in, and that must not be lost."""
    name = tag["tag"].lower()
    words_follow = bool((tag["attributes"] or "").strip(" \n/")) and "=" not in tag["attributes"]
    is_known = (name in SAFE_TAGS or name in _UNPAIRED_TAGS) and not words_follow
    return is_known or "=" in tag[0] or tag[0].endswith("/>") or name in _closed_tags(text)


@lru_cache(maxsize=1)
def _closed_tags(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"</([a-z0-9-]+)\s*>", text.lower()))


@cache
def _parser(language: str, honours_html: bool) -> MarkdownIt:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    def footnote(_: object, tokens: Sequence[Token], n: int, __: object, env: dict[str, Any]) -> str:
        note = env["notes"].get(tokens[n].meta["id"])
        return f'<span class="footnote">{note}</span>' if note else ""

    options = {"html": honours_html, "typographer": True, "quotes": _QUOTES.get(language, "“”‘’")}
    parser = MarkdownIt("commonmark", options).enable(["table", "smartquotes", "strikethrough"])
    parser.use(footnote_plugin).add_render_rule("footnote_ref", footnote)
    return parser


def _footnotes(tokens: Sequence[Token], parser: MarkdownIt) -> dict[int, str]:
    """By number. The paragraphs of one are joined by line breaks."""
    paragraphs: dict[int, list[str]] = defaultdict(list)
    number = 0
    for token in tokens:
        if token.type == "footnote_open":
            number = token.meta["id"]
        elif token.type == "inline":
            paragraphs[number].append(parser.renderer.render([token], parser.options, {"notes": {}}))
        elif token.content:
            paragraphs[number].append(escape(token.content))
    return {number: "<br>".join(some) for number, some in paragraphs.items()}


def _sanitised(html: str) -> str:
    import nh3

    def small_spans(_: str, attribute: str, value: str) -> str | None:
        return None if attribute.endswith("span") and not re.fullmatch(r"[1-9]\d?", value) else value

    return nh3.clean(
        html,
        tags=set(SAFE_TAGS),
        attributes=_SAFE_ATTRIBUTES,
        attribute_filter=small_spans,
        allowed_classes={"span": {"footnote"}},
        filter_style_properties={"text-align"},
        link_rel=None,
    )
