"""An SVG file once it is parsed: its tree, its page, and the settings of each element."""

import re
from xml.etree.ElementTree import Element

from .cascade import Cascade, Style
from .elements import SvgError, blame, parse
from .measures import page_size

_LINK = re.compile(r"""(?:url\(\s*["']?)?\s*#([^"')]*)""")


class ParsedSvg:
    def __init__(self, text: str) -> None:
        self.root = parse(text)
        self.elements = list(self.root.iter())
        """In the file's order, so that a position in this list names an element of any copy of the tree."""
        self._by_id = {e.attrib["id"]: e for e in reversed(self.elements) if "id" in e.attrib}
        with blame(self.root):
            try:
                self.css = Cascade(self.root)
            except RecursionError:
                raise SvgError("the drawing's styles are nested too deeply") from None
            self.page = page_size(self.root)
            """Its width and height, in pixels."""

    def settings(self, element: Element) -> Style:
        """The element's own attributes and CSS properties, without what it inherits."""
        stated = element.attrib | self.css.styles[element]
        return {
            name: value for name, text in stated.items() if (value := text.strip()) not in ("inherit", "")
        }

    def linked(self, link: str) -> Element | None:
        """The element that `#id` or `url(#id)` names."""
        found = _LINK.match(link)
        return self._by_id.get(found[1].strip()) if found else None
