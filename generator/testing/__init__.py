"""The pytest plug-in. Every pytest run on the machine loads this, so it imports nothing until asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("rulepress_games", "Game folders whose examples are collected as tests.", "paths")
    parser.addini("rulepress_strict", "Treat an example's warnings as failures.", "bool", False)
    parser.addini("rulepress_allow_python", "Run the Python in those games' folders.", "bool", False)


def pytest_configure(config: pytest.Config) -> None:
    if config.getini("rulepress_games"):
        from .collecting import Games

        config.pluginmanager.register(Games(config), "rulepress-games")
