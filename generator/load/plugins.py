"""Finding the Python that a game names: installed, or in its own folder by the user's leave."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.metadata import EntryPoints, entry_points
from types import ModuleType

from ...engine.runtime.rule import Plugin
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Source, Text
from ..common.problems import Problems
from .files import read_named

GROUP = "rulepress.plugins"


def load_plugins(names: Iterable[Text], *, allow_python: bool) -> Plugin:
    """All of them as one. A later plug-in's rule or function replaces an earlier one of the same name."""
    plugins, problems = [], Problems()
    for name in names:
        with problems.gather():
            plugin = _from_folder(name, allow_python) if name.lower().endswith(".py") else _installed(name)
            if not isinstance(plugin, Plugin):
                raise RuleError(f'"{name}" has no plug-in in it', name, "define: plugin = Plugin(rules={…})")
            plugins.append(plugin)
    problems.stop_on_errors()
    return Plugin(
        rules={name: rule for plugin in plugins for name, rule in plugin.rules.items()},
        functions={name: function for plugin in plugins for name, function in plugin.functions.items()},
        policies={name: policy for plugin in plugins for name, policy in plugin.policies.items()},
    )


@cache
def _entry_points() -> EntryPoints:
    return entry_points(group=GROUP)


def _installed(name: Text) -> object:
    if name not in _entry_points().names:
        raise RuleError(f'no plug-in "{name}" is installed', name, did_you_mean(name, _entry_points().names))
    try:
        return _entry_points()[name].load()
    except Exception as error:
        raise RuleError(f'the plug-in "{name}" failed to load: {error!r}', name) from error


def _from_folder(name: Text, allow_python: bool) -> object:
    if not allow_python:
        hint = "it could do anything on this computer; if you trust it, add --allow-python"
        raise RuleError(f'this game wants to run its own Python, "{name}"', name, hint)
    source = read_named(name)
    module = ModuleType(f"rulepress_plugin_{sha256(source.text.encode()).hexdigest()[:12]}")
    module.__file__ = source.path
    sys.modules[module.__name__] = module
    try:
        exec(compile(source.text, source.path, "exec"), module.__dict__)
    except Exception as error:
        raise plugin_failure(error, name, source) from error
    return getattr(module, "plugin", None)


def plugin_failure(error: Exception, at: object, source: Source | None = None) -> RuleError:
    """A crash in Python that a game named, with the line where it happened."""
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    if isinstance(error, SyntaxError) and source:
        return RuleError(f"Python cannot read this: {error.msg}", source.at(error.lineno or 1))
    hint = f"at line {frame.tb_lineno} of {frame.tb_frame.f_code.co_filename}" if frame else ""
    return RuleError(f"Python failed here with {error!r}", at, hint)
