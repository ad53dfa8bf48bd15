"""Writes an SVG out again for the library, with nothing left in it that names a file.

The library would read any file that a link names. So a linked picture is found in the game's folder and
copied in, and every other link that leaves the drawing is refused.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Iterator
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement, tostring

from ....engine.source.errors import RuleError
from ....engine.source.places import Source, Text
from ...common import limits
from ...common.drawing import SvgDocument
from ..files import find, read_bytes
from .elements import SvgError, blame, line_of
from .measures import MM_PER_PIXEL
from .svg_file import ParsedSvg

Embed = Callable[[bytes, Text], tuple[str, bytes]]
"""Checks the bytes of a picture inside the drawing, and returns a media type and bytes to embed."""

_DROPPED = frozenset({"style", "script", "metadata", "title", "desc", "foreignObject"})
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_OUTSIDE_LINK = re.compile(r"""url\((?![\s"']*#)""", re.IGNORECASE)
_FONT_LINK = re.compile(r"""url\(\s*["']?([^"')]*)""")
_KINDS_OF_FONT = {"monospace": "courier|mono", "sans-serif": "arial|helvetica|verdana|sans"}
_EMBED_IT = "embed it in the drawing, or copy it into the game's folder and link to it there"


class StandaloneSvg:
    def __init__(self, svg: ParsedSvg, source: Source, embed: Embed) -> None:
        self._svg, self._source, self._embed = svg, source, embed
        self._embedded_bytes = 0
        self._inner_families: tuple[str, ...] = ()

    def document(self, only: Collection[int] | None = None) -> SvgDocument:
        """`only` holds the positions of the elements to draw, if the rest are to be left out."""
        svg, (width, height) = self._svg, self._svg.page
        root = self._copy(svg.root)
        if only is not None:
            # Clones and paints may name any element, so all of them stay, where they are not drawn.
            originals, root[:] = list(root), []
            SubElement(root, "defs").extend(originals)
            root.extend(self._pruned(svg.root, {svg.elements[position] for position in only}))
        root.attrib |= {"x": "0", "y": "0", "width": f"{width}", "height": f"{height}"}
        style, page = svg.css.styles[svg.root], Element("g")
        if only is None and (background := style.get("background-color") or style.get("background")):
            SubElement(page, "rect", width="100%", height="100%", fill=_plain_background(background))
        page.append(root)
        has_text = svg.root.find(".//text") is not None
        return SvgDocument(
            width * MM_PER_PIXEL,
            height * MM_PER_PIXEL,
            tostring(page, "unicode"),
            self._source.at(),
            tuple(self._fonts()) if has_text else (),
            self._families() if has_text else self._inner_families,
        )

    def _pruned(self, group: Element, wanted: set[Element]) -> list[Element]:
        """Copies of the wanted elements inside `group`, each in its own groups."""
        kept = []
        for child in group:
            if child in wanted:
                kept.append(self._copy(child))
            elif inner := self._pruned(child, wanted):
                kept.append(Element(child.tag, self._attributes(child)))
                kept[-1].extend(inner)
        return kept

    def _copy(self, element: Element, is_hidden: bool = False, outer_case: str = "") -> Element:
        """The library does not know `text-transform`, so it is applied here. `outer_case` is the parent's."""
        is_hidden = is_hidden or self._svg.settings(element).get("display") == "none"
        copy, case = Element(element.tag), self._svg.css.styles[element].get("text-transform", outer_case)
        copy.text, copy.tail = _in_case(element.text, case), _in_case(element.tail, outer_case)
        try:
            with blame(element):
                copy.attrib = self._attributes(element)
        except (SvgError, RuleError):
            if not is_hidden:  # a hidden layer often links to a photograph that was traced, and is long gone
                raise
            copy.set("display", "none")
        for child in element:
            if child.tag not in _DROPPED and not child.tag.startswith("{"):
                copy.append(self._copy(child, is_hidden, case))
        return copy

    def _attributes(self, element: Element) -> dict[str, str]:
        kept = {k: v for k, v in element.attrib.items() if k[0] not in "{ " or k == _SPACE}
        style = {k: v for k, v in self._svg.css.styles[element].items() if not k.startswith("background")}
        for settings in (kept, style):
            if family := settings.get("font-family"):
                settings["font-family"] = _with_stand_in(family)
        if style:
            kept["style"] = ";".join(f"{name}:{value}" for name, value in style.items())
        link = kept.pop("href", "").strip()
        if any(_OUTSIDE_LINK.search(value) for name, value in kept.items() if not name.startswith("data-")):
            raise SvgError("url() may name only something in the same file, as url(#id)")
        if link.startswith("#") and element.tag != "image":
            kept["href"] = link
        elif link and element.tag in ("image", "feImage"):
            kind, data = self._embed(*self._read_link(link, line_of(element)))
            if b"<text" in data:
                self._inner_families = ("serif",)
            self._count(data)
            kept["href"] = f"data:{kind};base64,{b64encode(data).decode()}"
        elif link and element.tag != "a":
            raise SvgError(f"<{element.tag}> may name only something in the same file, as #id")
        return kept

    def _families(self) -> tuple[str, ...]:
        """Those that some text is set in. Inkscape also leaves names on text that has become paths."""

        def used(element: Element, family: str) -> Iterator[str]:
            family = self._svg.settings(element).get("font-family", family)
            if element.tag in ("text", "tspan", "textPath") and (element.text or "").strip():
                yield family
            for child in element:
                yield from used(child, family)

        return tuple(dict.fromkeys(["serif", *used(self._svg.root, "serif")]))

    def _fonts(self) -> list[tuple[str, bytes]]:
        """The fonts that the drawing carries, or names in the game's folder. None comes from the web."""
        fonts = []
        for face in self._svg.css.font_faces:
            links = _FONT_LINK.findall(face.get("src", ""))
            if link := next((link for link in links if not re.match(r"https?:|//|#", link)), None):
                try:
                    data = self._read_link(link, 1)[0]
                except RuleError:
                    continue  # the font is then reported as missing, if any text uses it
                self._count(data)
                fonts.append((face.get("font-family", "").strip("\"'"), data))
        return fonts

    def _read_link(self, link: str, line: int) -> tuple[bytes, Text]:
        """The bytes that a link stands for, and a name for them in messages."""
        place = self._source.at(line)
        if link[:5].lower() == "data:":
            header, _, body = link.partition(",")
            data = unquote_to_bytes(body)
            try:
                data = b64decode(data + b"==") if header.lower().endswith("base64") else data
            except ValueError:
                raise SvgError("a picture or font that is embedded here is damaged") from None
            return data, Text.at("the embedded picture", place)
        if re.match(r"\w+:|[/\\]", link):
            raise RuleError(f'"{link[:80]}" is outside the game\'s folder', place, _EMBED_IT)
        name = Text.at(unquote(link), place)
        return read_bytes(find(name), name), name

    def _count(self, data: bytes) -> None:
        self._embedded_bytes += len(data)
        if self._embedded_bytes > limits.PICTURE_FILE_BYTES:
            most = limits.PICTURE_FILE_BYTES // limits.MIB
            raise SvgError(f"the pictures and fonts in the drawing pass the limit of {most} MiB")


def _in_case(text: str | None, case: str) -> str | None:
    if text and case == "capitalize":
        return re.sub(r"(?<!\S)\w", lambda first: first[0].upper(), text)
    return text and {"uppercase": text.upper(), "lowercase": text.lower()}.get(case, text)


def _with_stand_in(families: str) -> str:
    """A browser replaces a missing Arial or Courier with a font of the same kind, not with its default."""
    kinds = (kind for kind, names in _KINDS_OF_FONT.items() if re.search(names, families, re.IGNORECASE))
    return ", ".join([families, *kinds])


def _plain_background(value: str) -> str:
    return value if re.fullmatch(r"#?\w+|(rgb|hsl)a?\([^()]*\)", value) else "none"
