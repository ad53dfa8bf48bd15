"""Describes Rulepress's public interface as plain data, so that it can be compared with a release's."""

import inspect
from functools import reduce
from importlib import import_module

import typer

from rulepress.generator.cli import _app


def public_object(path):
    """`engine.Scene.roll` is that method of `rulepress.engine.Scene`."""
    package, *names = path.split(".")
    return reduce(getattr, names, import_module(f"rulepress.{package}"))


def parameters(function):
    """Each parameter's name, how it may be passed, and its default if that is a plain value."""
    described = []
    for parameter in inspect.signature(function).parameters.values():
        facts = {"name": parameter.name, "kind": parameter.kind.name.lower()}
        is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        facts["required"] = parameter.default is parameter.empty and not is_variadic
        if isinstance(parameter.default, str | int):
            facts["default"] = parameter.default
        described.append(facts)
    return described


def commands():
    """For each command, its flags and what they take (`--seed VALUE`), and its arguments by position."""
    group = typer.main.get_command(_app(""))
    return {name: _flags(command) for name, command in {"": group, **group.commands}.items()}


def _flags(command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    found = [f"argument {n}" + " ..." * (each.nargs == -1) for n, each in enumerate(arguments, 1)]
    for option in command.params:
        if option not in arguments:
            takes = "" if option.is_flag else " VALUE"
            found += [flag + takes for flag in (*option.opts, *option.secondary_opts)]
    return found


def json_keys(data, path=""):
    """Every key's path and the type of its value, such as `problems[].line: number`."""
    if isinstance(data, dict):
        keys = {found for key, inner in data.items() for found in json_keys(inner, f"{path}.{key}")}
        return keys | {f"{path[1:]}: object"}
    if isinstance(data, list):
        return {found for inner in data for found in json_keys(inner, f"{path}[]")} | {f"{path[1:]}: list"}
    kinds = {str: "text", bool: "boolean", int: "number", float: "number"}
    return set() if data is None else {f"{path[1:]}: {kinds[type(data)]}"}
