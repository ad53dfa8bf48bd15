"""Works out which CSS applies to each element of an SVG.

The result is written back into the tree, so that our reader and the library see the same plain values, and
neither has to know about selectors, `!important`, variables or CSS's newer ways to write a colour.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from ...common.colours import parse_css_colour
from ...common.limits import SVG_SELECTOR_STEPS, SVG_STYLE_RULES, SVG_VALUE_CHARACTERS
from .elements import SvgError, blame, line_of

Style = dict[str, str]
Declaration = tuple[str, str, bool]
"""A property, its value, and whether it is `!important`."""

_COLOURED = frozenset({"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"})
_GEOMETRY = frozenset({"x", "y", "cx", "cy", "r", "rx", "ry", "width", "height"})
_NEEDS_A_PARSER = re.compile(r"""["'\\!]|/\*|data:""")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_PLAIN_COLOUR = re.compile(r"#[0-9a-fA-F]{6}|none|inherit|url\(.*|context-\w+|(?i:currentcolor)")
_LIGHT_DARK = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))*),.*\)", re.DOTALL)
_MEDIA_BY_SIZE = re.compile(r"width|height|orientation|aspect-ratio")
_PLAIN_MEDIA = re.compile(r"(only )?(all|screen)|\(prefers-color-scheme: ?light\)")
_VARIABLE_DEPTH = 8


class Cascade:
    """The CSS of one file."""

    def __init__(self, root: Element) -> None:
        self.font_faces: list[Style] = []
        """The descriptors of each `@font-face` rule."""
        self.not_printed: dict[str, int] = {}
        """What the CSS asks for that is left out, such as another file, with its line."""
        self._rules: list[tuple[Any, list[Declaration]]] = []
        for sheet in root.iter("style"):
            with blame(sheet):
                if sheet.get("type", "").strip().lower() in ("", "text/css"):
                    self._read_rules(sheet.text or "", line_of(sheet))
        self._matched = _match(root, self._rules) if self._rules else {}
        self.styles: dict[Element, Style] = {}
        """For each element, what CSS sets on it. This overrides its attributes."""
        self._apply(root, {})

    def _read_rules(self, css: Any, line: int, depth: int = 0) -> None:
        import tinycss2

        for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
            keyword = rule.lower_at_keyword if rule.type == "at-rule" else ""
            if keyword == "import":
                self.not_printed.setdefault("the style sheet that @import names", line)
            elif rule.type == "qualified-rule":
                self._rules.append((rule.prelude, _parsed(rule.content)))
            elif keyword == "font-face" and rule.content:
                self.font_faces.append({name: value for name, value, _ in _parsed(rule.content)})
            elif keyword in ("media", "supports", "layer") and rule.content and depth < _VARIABLE_DEPTH:
                queries = tinycss2.serialize(rule.prelude).lower().split(",")
                if keyword != "media" or any(_PLAIN_MEDIA.fullmatch(query.strip()) for query in queries):
                    self._read_rules(rule.content, line, depth + 1)
                elif any(map(_MEDIA_BY_SIZE.search, queries)):
                    self.not_printed.setdefault("a style that depends on the size of the window", line)
            if len(self._rules) > SVG_STYLE_RULES:
                raise SvgError(f"the drawing has more than {SVG_STYLE_RULES:,} style rules")

    def _apply(self, element: Element, variables: Style) -> None:
        declared = [*self._matched.get(element, ()), *_declarations(element.attrib.pop("style", ""))]
        declared.sort(key=lambda declaration: declaration[2])
        if own := {name: value for name, value, _ in declared if name.startswith("--")}:
            variables = variables | own
        style = self.styles[element] = {}
        with blame(element):
            for name, value in element.attrib.items():
                if name in _COLOURED or "var(" in value:
                    value = _with_variables(value, variables) if "var(" in value else value
                    element.set(name, _plain_colour(value) or value if name in _COLOURED else value)
            for name, value, _ in declared:
                if not name.startswith("-"):
                    _set(element, style, name, _with_variables(value, variables))
        for child in element:
            self._apply(child, variables)


def _set(element: Element, style: Style, name: str, value: str) -> None:
    if name in _COLOURED:
        # An exporter may follow a colour with the same one in a newer syntax. If need be, the first stands.
        style[name] = _plain_colour(value) or style.get(name, value)
    elif name == "transform":
        element.set(name, _as_attribute(value))
    elif name in _GEOMETRY:
        if element.tag != "svg":
            element.set(name, value)
    elif name == "d" and (path := re.fullmatch(r"""path\(\s*["'](.*)["']\s*\)""", value, re.DOTALL)):
        element.set(name, path[1])
    else:
        style[name] = value


def _match(root: Element, rules: list[tuple[Any, list[Declaration]]]) -> dict[Element, list[Declaration]]:
    """What the style sheets declare for each element, from the weakest rule to the strongest."""
    import cssselect2

    steps = 0

    class Counted(cssselect2.ElementWrapper):  # type: ignore[misc]
        """Counts every look at an element, since a few selectors can take exponential time."""

        def __getattribute__(self, name: str) -> Any:
            nonlocal steps
            if (steps := steps + 1) > SVG_SELECTOR_STEPS:
                raise SvgError("the drawing's style sheet has selectors that take too long to match")
            return super().__getattribute__(name)

    matcher = cssselect2.Matcher()
    for prelude, declarations in rules:
        try:
            selectors = cssselect2.compile_selector_list(prelude)
        except (cssselect2.SelectorError, SyntaxError, MemoryError):
            continue  # a browser also drops a rule whose selector it cannot read
        for selector in selectors:
            matcher.add_selector(selector, declarations)
    return {
        each.etree_element: [d for *_, pseudo, found in matcher.match(each) if not pseudo for d in found]
        for each in Counted.from_xml_root(root).iter_subtree()
    }


def _declarations(css: str) -> Iterator[Declaration]:
    if _NEEDS_A_PARSER.search(css):
        yield from _parsed(css)
        return
    for name, _, value in (declaration.partition(":") for declaration in css.split(";")):
        if value.strip():
            yield name.strip() if "--" in name else name.strip().lower(), value.strip(), False


def _parsed(css: Any) -> list[Declaration]:
    import tinycss2

    return [
        (d.name if "--" in d.name else d.lower_name, tinycss2.serialize(d.value).strip(), d.important)
        for d in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
        if d.type == "declaration"
    ]


def _with_variables(value: str, variables: Style) -> str:
    length = 0

    def replaced(found: re.Match[str]) -> str:
        nonlocal length
        text = variables.get(found[1], found[2] or "inherit").strip()
        if (length := length + len(text)) > SVG_VALUE_CHARACTERS:
            raise SvgError(f"with its variables, a style has over {SVG_VALUE_CHARACTERS:,} characters")
        return text

    for _ in range(_VARIABLE_DEPTH if "var(" in value else 0):
        value = _VARIABLE.sub(replaced, value)
    return value


@lru_cache(maxsize=256)
def _plain_colour(value: str) -> str | None:
    """A colour as `#rrggbb` or `rgba()`. Any other paint is kept, and what is no paint gives None."""
    if pair := _LIGHT_DARK.fullmatch(value := value.strip()):
        value = pair[1].strip()  # paper is light
    if _PLAIN_COLOUR.fullmatch(value):
        return "currentColor" if value.lower() == "currentcolor" else value
    if (found := parse_css_colour(value[:80])) is None:
        return None
    colour, opacity = found
    return colour if opacity == 1 else f"rgba({','.join(map(str, bytes.fromhex(colour[1:])))},{opacity:g})"


def _as_attribute(transform: str) -> str:
    """A CSS transform in the syntax of the `transform` attribute, which has no units."""
    transform = re.sub(r"(?<=\d)(px|deg)\b", "", transform)
    transform = re.sub(r"([-+]?\d*\.?\d+)turn\b", lambda turns: f"{float(turns[1]) * 360:g}", transform)
    for name, unchanged in (("translate", 0), ("scale", 1)):
        transform = re.sub(rf"{name}X\(([^()]*)\)", rf"{name}(\1,{unchanged})", transform)
        transform = re.sub(rf"{name}Y\(([^()]*)\)", rf"{name}({unchanged},\1)", transform)
    return transform
