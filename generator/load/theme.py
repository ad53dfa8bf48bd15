"""A game's look and its fixed words: a bundled file, with the game's own changes on top."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...engine.runtime.trace import SLOT
from ...engine.source.entries import read_fields, read_text, read_word
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Text
from ..common.colours import channels
from ..common.problems import Problems
from ..model.readers import Frozen
from ..model.theme import USUAL_ORNAMENTS, Theme
from .files import TEMPLATES, read_source
from .tree import read_yaml

_HALFWAY = 0.5


def load_theme(own: Theme | None = None) -> Theme:
    own = own or Theme()
    folder = TEMPLATES / "themes"
    name = read_word(own.name, sorted(path.stem for path in folder.glob("*.yaml")), "theme")
    base = Theme.read(read_yaml(read_source(folder / f"{name}.yaml", TEMPLATES)))
    changed = {key: getattr(own, key) for key in own.fields_set}
    merged: dict[str, Any] = {
        "fonts": Frozen({**base.fonts, **own.fonts}),
        "colours": Frozen({**base.colours, **own.colours}),
        "ornament_icons": _ornament_icons({**base.ornament_icons, **own.ornament_icons}),
    }
    lightness = {name: sum(channels(colour)) / 765 for name, colour in merged["colours"].items()}
    if lightness["ink"] > _HALFWAY or lightness["paper"] < _HALFWAY:
        hint = "pages are not coloured in: `paper` is the colour of the sheet that you print on"
        raise RuleError("`ink` must be dark and `paper` light", own.place_of("colours"), hint)
    return base.replace(**changed | merged | {"name": Text(name)})


def _ornament_icons(chosen: Mapping[Text, Text]) -> Frozen[Text]:
    bundled = sorted(path.stem for path in (TEMPLATES / "icons").glob("*.svg"))
    icons = USUAL_ORNAMENTS | {
        read_word(ornament, USUAL_ORNAMENTS, "ornament"): read_word(icon, bundled, "icon")
        for ornament, icon in chosen.items()
    }
    return Frozen({Text(ornament): Text(icon) for ornament, icon in icons.items()})


def load_words(own: Mapping[Text, Text] | None = None) -> Mapping[str, str]:
    written = read_fields(read_yaml(read_source(TEMPLATES / "words" / "en.yaml", TEMPLATES)))
    words: dict[str, str] = {key: read_text(entry) for key, entry in written.items()}
    problems = Problems()
    for key, text in (own or {}).items():
        with problems.gather():
            if key not in words:
                raise RuleError(f'no page has a fixed word "{key}"', key, did_you_mean(key, words))
            slots = [slot[1] for slot in SLOT.finditer(words[key])]
            if stray := next((slot for slot in SLOT.finditer(text) if slot[1] not in slots), None):
                hint = did_you_mean(stray[1], slots)
                raise RuleError(f"there is no {stray[0]} to fill in here", text.cut(*stray.span()), hint)
            words[key] = text
    problems.stop_on_errors()
    return words


def fill_word(words: Mapping[str, str], key: str, /, **slots: object) -> str:
    return SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), words[key])
