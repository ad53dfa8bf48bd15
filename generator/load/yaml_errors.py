"""The YAML parser's complaints, put so that someone who does not program can mend them."""

from __future__ import annotations

import re

import yaml

from ...engine.source.errors import RuleError
from ...engine.source.places import Place, Source

_QUOTE_IT = "put the whole text in quotes, or write `|` after the key and the text below it"
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def explain(error: yaml.YAMLError, source: Source, start: int) -> RuleError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = _CONTROL.search(source.text, start)
        place = Place(source, found.start() if found else start, 1)
        return RuleError("this file holds a control character", place, "delete it, and save as plain text")
    place = Place(source, min(start + error.problem_mark.index, len(source.text)), 1)
    opened = Place(source, start + error.context_mark.index, 1) if error.context_mark else place
    problem, context, line = error.problem or "", error.context or "", place.whole_line
    if "\t" in line[: len(line) - len(line.lstrip())] or "tab character" in problem:
        return RuleError("this line is indented with a tab", place, "YAML needs spaces: replace each tab")
    if line.startswith("```"):
        return RuleError("a Markdown fence is not YAML", place, "delete the lines that start with ```")
    if "quoted scalar" in context and "escape" not in problem:
        return RuleError("this quote is never closed", opened)
    if "mapping values are not allowed" in problem:
        hint = f"check its indent; if the colon is part of the text, {_QUOTE_IT}"
        return RuleError("YAML did not expect a colon here", place, hint)
    if "flow" in context:
        hint = f"check its commas and its closing bracket; if it is text, {_QUOTE_IT}"
        return RuleError("the list or mapping that opens here is not closed properly", opened, hint)
    if "simple key" in context:
        return RuleError("this line needs a colon and a space after its key", opened, "or check its indent")
    if re.match(r"""\s*(- |[^:]*: )\s*[\[{*"'>@`%&]""", line):
        return RuleError("YAML gives the first character of this text a special meaning", place, _QUOTE_IT)
    hint = "check that it lines up with the lines that it belongs with"
    return RuleError(f"YAML cannot read this line ({problem})", place, hint)
