"""A digest of all that can change how a game plays. Simulated results are cached under it."""

from __future__ import annotations

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.normalise import folded
from ..load.game import Game
from ..load.key_reads import outline
from ..write.manifest import digest, digests_of, program_version

_ONLY_WORDS = {
    "": ("theme", "words", "sentences", "options"),
    "playtest": ("caveat", "measures", "questions"),
}
"""Keys that loading reads but that cannot change a run, under the top level and under `playtest`.

Any other key that loading reads counts as a rule. The chosen options count without their descriptions.
"""


def rules_digest(game: Game) -> str:
    """The same for two versions of a game that differ only in their text or their look."""
    keys = sorted(game.loaded_keys - set(_ONLY_WORDS[""]))
    rules = [(key, outline(_without_words(key, game.written.find(key)))) for key in keys]
    options = [(name, choices, game.book.values[name]) for name, choices in game.book.options.items()]
    files = digests_of({*game.other_inputs, *game.plugin_files})
    return digest(program_version(), rules, options, files, outline(Fields(game.changed.items())))


def _without_words(key: str, entry: Entry | None) -> Entry | None:
    if not isinstance(entry, Fields):
        return entry
    if key == "rules":
        return Fields((name, _without_says(rule)) for name, rule in entry.items())
    return Fields(pair for pair in entry.items() if folded(pair[0]) not in _ONLY_WORDS.get(key, ()))


def _without_says(part: Entry) -> Entry:
    """A rule, or a list of a whole game's parts, without its sentences."""
    if isinstance(part, Items):
        return Items(map(_without_says, part))
    if not isinstance(part, Fields):
        return part
    return Fields(
        (key, _without_says(inner) if isinstance(inner, Items) and folded(key) != "given" else inner)
        for key, inner in part.items()
        if folded(key) != "says"
    )
