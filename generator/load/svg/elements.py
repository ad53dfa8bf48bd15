"""SVG text as a tree of elements that know their lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ...common.limits import SVG_DEPTH, SVG_ELEMENTS, TEXT_FILE_BYTES

SVG = "http://www.w3.org/2000/svg"
LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_MOST_ENTITIES = 500
_LINE = " line"  # an attribute name that no file can use


class SvgError(Exception):
    """The file is not SVG, passes a limit, or names something that it may not."""

    def __init__(self, message: str, hint: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.line = message, hint, line


class NotUnderstood(SvgError):
    """Something that our reader cannot draw, although the library may. The message says what it is."""


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])


@contextmanager
def blame(element: Element) -> Iterator[None]:
    """Give the element's line to any error that has none yet."""
    try:
        yield
    except SvgError as error:
        error.line = error.line or line_of(element)
        raise


def parse(text: str) -> Element:
    """The root element. SVG's own tags lose their namespace; any other keeps its `{uri}`."""
    parser = expat.ParserCreate("utf-8", namespace_separator="}")
    builder, entities = TreeBuilder(), list[str]()
    depth = count = expanded = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        line = parser.CurrentLineNumber
        if depth > SVG_DEPTH:
            raise SvgError(f"groups are nested more than {SVG_DEPTH} deep", line=line)
        if count > SVG_ELEMENTS:
            raise SvgError(f"the drawing has more than {SVG_ELEMENTS:,} elements", line=line)
        named = {_name(key): value for key, value in attributes.items()}
        if _XLINK_HREF in named:
            named.setdefault("href", named.pop(_XLINK_HREF))
        builder.start(_name(tag), named | {_LINE: str(line)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_name(tag))

    def refuse_entity(name: str, *_: object) -> None:
        raise SvgError(
            f'the drawing uses the XML entity "{name}", which is not a short, plain text',
            "open it in Inkscape and save it as Plain SVG",
            parser.CurrentLineNumber,
        )

    def declare_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles with entities. One may not name a file or another."""
        nonlocal expanded
        expanded += len(value or "") * text.count(f"&{name};")
        entities.append(name)
        is_plain = value is not None and "&" not in value and not is_parameter
        if not is_plain or expanded > TEXT_FILE_BYTES or len(entities) > _MOST_ENTITIES:
            refuse_entity(name)

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler, parser.SkippedEntityHandler = declare_entity, refuse_entity
    try:
        parser.Parse(text.encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        message = f"this is not well-formed SVG: {expat.ErrorString(error.code)}"
        raise SvgError(message, line=error.lineno) from None
    root = builder.close()
    if root.tag != "svg":
        raise SvgError("this is not an SVG drawing: it does not start with <svg>", line=1)
    return root


def _name(name: str) -> str:
    name = name.removeprefix(SVG + "}")
    return "{" + name if "}" in name else name
