"""What to tell a designer when no font has the letters of a text."""

from __future__ import annotations

import sys
import unicodedata

from ....engine.source.errors import ErrorKind, RuleError

_EAST_ASIAN = "Chinese, Japanese or Korean"
_EAST_ASIAN_NAMES = (
    "CJK",
    "HIRAGANA",
    "KATAKANA",
    "HANGUL",
    "BOPOMOFO",
    "IDEOGRAPHIC",
    "FULLWIDTH",
    "HALFWIDTH",
)
_PACKAGES = {
    "Hebrew": "frank-ruhl-libre",
    **{
        script: f"noto-sans-{script.lower()}"
        for script in ("Arabic", "Devanagari", "Tamil", "Telugu", "Thai")
    },
}
"""The `fontpkg-` package that has each script."""
_IN_NO_SCRIPT = {
    "Cc": ("control", "it cannot be seen, and may have been pasted in; delete it, or type the text again"),
    "Co": ("private", "only an icon font has it; put that font's file in the folder of the game or the deck"),
}
"""By Unicode category, the characters that no ordinary font would mend, and what to do instead."""


def missing_font(character: str, at: object) -> RuleError:
    """Its `about` is the character's script, which is the same for all that one font would mend."""
    if no_script := _IN_NO_SCRIPT.get(unicodedata.category(character)):
        kind, hint = no_script
        message = f"no font has U+{ord(character):04X}, or other {kind} characters like it"
        return RuleError(message, at, hint, kind=ErrorKind.MISSING_FONT, about=kind)
    script = _script_of(character)
    if script == _EAST_ASIAN:
        family, package = "Noto Sans JP (or SC, TC or KR)", "fonts-noto-cjk"
    else:
        family, package = (
            "Noto Sans Symbols 2" if script == "symbol" else f"Noto Sans {script}",
            "fonts-noto-core",
        )
    hint = f"download {family} from Google Fonts, and put its .ttf file in the folder of the game or the deck"
    if script in _PACKAGES:
        hint = f"run `pip install fontpkg-{_PACKAGES[script]}`, or {hint}"
    elif sys.platform == "linux":
        hint = f"run `sudo apt install {package}`, or {hint}"
    message = f"no font has {described(character)}, or other {script} characters like it"
    return RuleError(message, at, hint, kind=ErrorKind.MISSING_FONT, about=script)


def described(character: str) -> str:
    name = unicodedata.name(character, "").lower()
    return f'"{character}" (U+{ord(character):04X}{", " * bool(name)}{name})'


def _script_of(character: str) -> str:
    """Unicode starts the name of a letter with that of its script."""
    name = unicodedata.name(character, "")
    if name.startswith(_EAST_ASIAN_NAMES) or "\u3000" <= character <= "\u33ff":
        return _EAST_ASIAN
    is_of_a_script = unicodedata.category(character)[0] in "LM" or "\u0590" <= character <= "\u19df"
    return name.replace("-", " ").split()[0].title() if name and is_of_a_script else "symbol"
