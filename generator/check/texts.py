"""Checking all of a game's text that is not an example."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from ...engine.formulas.syntax import Formula
from ...engine.formulas.values import truth
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import texts_in
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Text
from ..common.problems import Problem, Problems, Severity, left_out, notice
from ..load.game import Game
from ..load.pictures import pictured_cards, pictured_dice, read_image
from ..model.blocks import NoteBlock
from ..model.schema import Model
from ..model.sections import Block, Section, examples_of
from ..text.claim_log import ClaimingText, logging_claims
from ..text.claims import find_claims, without_brackets
from ..text.column_counts import column_counts
from ..text.markdown_html import html_notices
from ..text.odds_questions import question_of
from ..text.prose import fill, markdown_of, value_of, wrong_sums
from ..text.random_tables import split_at_tables
from ..text.references import anchor_of, anchors_of_title, check_references, headings_in, ids_in, picture_file
from ..text.stat_blocks import stat_blocks_of
from ..text.tabulate import label_of, tabulate_grid, tabulate_ladder, tabulate_table
from .agreement.facts import Certainty
from .agreement.terms import Terms
from .findings import Objection, Verdict
from .stat_blocks import check_stat_blocks
from .timeline import Stretch
from .verdicts import Judge

if TYPE_CHECKING:
    from ...engine.odds import Odds

# Their cells are filled in row by row when they are drawn.
_PIECES = ("cards", "sheets", "mats", "tokens", "standees", "tuck boxes", "tuck_boxes", "layouts")
_BLOCK_CHECKS: Mapping[str, Callable[[Any, Game], object]] = {
    "table": tabulate_table,
    "stat_blocks": lambda block, game: stat_blocks_of(block, game, Problems()),
    "ladder": tabulate_ladder,
    "grid": tabulate_grid,
    "odds": lambda block, game: question_of(block, game.book),
    "chart": lambda block, game: column_counts(block, game.book),
    "art": lambda block, _: _check_picture(block.file),
    "picture": lambda block, _: [*map(pictured_cards, block.cards), *map(pictured_dice, block.dice)],
}


def is_printed(section: Section, book: Rulebook) -> bool:
    return section.when is None or truth(value_of(section.when, book))


def printed_sections(
    sections: Iterable[Section], game: Game, problems: Problems | None = None, depth: int = 0
) -> Iterator[tuple[Section, int]]:
    """Each with how deeply it is nested, and without inherited blocks about something since dropped."""
    problems = Problems() if problems is None else problems
    for section in sections:
        if is_printed(section, game.book):
            blocks = tuple(block for block in section.text if not _is_outdated(block, game, problems))
            if blocks or not section.text:
                yield section.replace(text=blocks), depth
            yield from printed_sections(section.sections, game, problems, depth + 1)


def _is_outdated(block: Block, game: Game, problems: Problems) -> bool:
    try:
        if game.inherits(block):
            for text in _prose_in(block, game):
                markdown_of(text, game.book)
            if block.kind in _BLOCK_CHECKS:
                _BLOCK_CHECKS[block.kind](block.body, game)
    except RuleError as error:
        problems.append(left_out(error, block))
        return True
    return False


def ruling_of(ruling: Text, game: Game) -> Text:
    """An option's name stands for the words of its choice in use."""
    options = game.content.options
    for key, option in options.items():
        if folded(key) == folded(ruling):
            choice = game.book.value(key)
            return option.choices[choice] or Text.at(f"{option.title or label_of(key)}: {choice}.", key.place)
    hint = did_you_mean(ruling, options) if re.fullmatch(r"[a-z][\w ]{,60}", ruling) else ""
    if hint.startswith("did"):
        raise RuleError(f'the game has no option "{ruling}"', ruling, hint)
    return ruling


def check_texts(game: Game, problems: Problems) -> list[Verdict]:
    verdicts: list[Verdict] = []
    sections, prose = list(_sections(game, problems)), list(prose_of(game, problems))
    for text in prose:
        with problems.gather(text):
            verdicts += judge_prose(text, game)
            problems += wrong_sums(text, markdown_of(text, game.book))
    problems += html_notices((text, game.format_at(text).honours_html) for text in prose)
    for cover in game.content.book.covers if game.content.book else ():
        with problems.gather(cover):
            _check_picture(cover.art)
    if game.content.book and (art := game.content.book.contents_art):
        with problems.gather(art):
            _check_picture(art.file)
    with logging_claims() as logged:
        _check_links(game, sections, prose, check_stat_blocks(game, sections, problems), problems)
        for block in (block for one in sections for block in one.text if block.kind in _BLOCK_CHECKS):
            with problems.gather(block):
                _BLOCK_CHECKS[block.kind](block.body, game)
        for text, names in (*_cells(game), *((text, {}) for text in _playtest_texts(game))):
            with problems.gather(text):
                problems += wrong_sums(text, markdown_of(text, game.book, names))
    for key in _PIECES:
        for text in texts_in(game.written.find(key) or Text()):
            problems += wrong_sums(text, text)
    problems += [_for_this_game(verdict, verdict.problem, game) for verdict in verdicts if verdict.problem]
    return [*verdicts, *judge_logged(logged, game, problems, verdicts)]


def judge_logged(
    logged: Iterable[ClaimingText], game: Game, problems: Problems, judged: Iterable[Verdict]
) -> list[Verdict]:
    """A claim that prints more than once gets each distinct verdict once, unless `judged` has one."""
    settled = {verdict.claim.place for verdict in judged}
    found: dict[object, Verdict] = {}
    for text, names, as_typed in logged:
        with problems.gather(text):
            for verdict in judge_prose(text, game, names):
                if verdict.claim.start in as_typed:
                    problems.append(_printed_as_typed(verdict, game))
                elif verdict.claim.place not in settled:
                    found.setdefault((verdict.claim.place, verdict.problem), verdict)
    problems += filter(None, (verdict.problem for verdict in found.values()))
    return list(found.values())


def _printed_as_typed(verdict: Verdict, game: Game) -> Problem:
    claim = verdict.claim
    hint = verdict.problem.hint if verdict.problem and verdict.problem.severity is Severity.UNUSABLE else ""
    hint = "; ".join(filter(None, [hint, "if they are no claim, put a space between ] and ("]))
    message = f"({claim.formula}) is not a value of the game or the row, so these brackets are not checked"
    return Objection(message, hint, Certainty.DOUBTFUL_WORDING).as_problem(
        game.format_at(claim), claim.formula
    )


def _playtest_texts(game: Game) -> Iterator[Text]:
    """Inherited ones are left to the build, which drops what house rules have broken."""
    content = game.content
    texts = [content.playtest.caveat, *(one.text for one in content.playtest.questions.values())]
    texts += [text for name, one in content.scenarios.items() for text in (name, one.text)]
    return (text for text in texts if text and not game.inherits(text))


def _check_picture(name: Text | None) -> None:
    if name:
        read_image(picture_file(name, name), name)


def _for_this_game(verdict: Verdict, problem: Problem, game: Game) -> Problem:
    """A figure in inherited text that house rules have changed is put right on the page."""
    if verdict.correction is None or not game.inherits(verdict.claim):
        return problem
    return notice(f"under these house rules this prints as {verdict.correction}", problem.place)


def printed_markdown(text: str, game: Game) -> str:
    if "](" not in text or not isinstance(text, Text) or not game.inherits(text):
        return markdown_of(text, game.book)
    right = {verdict.claim.place: verdict.correction for verdict in judge_prose(text, game)}
    claims = find_claims(text, in_example=False)
    return without_brackets(text, claims, lambda piece: right.get(piece.place) or fill(piece, game.book))


def judge_prose(text: Text, game: Game, names: Mapping[str, Any] | None = None) -> list[Verdict]:
    return prose_judge(game, names).verdicts(text) if "](" in text else []


def prose_judge(game: Game, names: Mapping[str, Any] | None = None) -> Judge:
    """For text outside an example, whose claims are about the game's values and `names`."""
    return Judge(
        Terms(game, (), {}), Stretch(), partial(_odds, game.book), names=names or {}, in_example=False
    )


def _odds(book: Rulebook, condition: Formula) -> Odds:
    from ...engine.odds import odds_of_formula

    return odds_of_formula(book, condition, {})


def _check_links(
    game: Game, sections: list[Section], prose: list[Text], stat_titles: list[Text], problems: Problems
) -> None:
    anchors = dict.fromkeys(map(anchor_of, stat_titles))
    for title in (
        *(section.title for section in sections),
        *(h for text in prose for h in headings_in(text)),
    ):
        with problems.gather(title):
            anchors |= dict.fromkeys(anchors_of_title(markdown_of(title, game.book)))
    anchors |= dict.fromkeys(anchor for text in prose for anchor in ids_in(text))
    stories = [beat.text for s in sections for e in examples_of(s) for beat in (e, *e.beats) if beat.text]
    for text in (*prose, *stories):
        with problems.gather(text):
            # House rules may drop a section that the inherited text points to.
            known = None if game.inherits(text) else anchors
            problems += check_references(text, known, game.format_at(text).honours_html)


def _sections(game: Game, problems: Problems) -> Iterator[Section]:
    for top in game.content.top_sections():
        with problems.gather(top):
            yield from (section for section, _ in printed_sections([top], game, problems))


def prose_of(game: Game, problems: Problems) -> Iterator[Text]:
    content, book = game.content, game.book
    yield from filter(None, [content.title, content.subtitle, content.credit, *content.needs])
    yield from (cover.text for cover in (content.book.covers if content.book else ()) if cover.text)
    for key, option in content.options.items():
        # The words of a choice that is not in use may well be untrue of the game as it stands.
        yield from (words for choice, words in option.choices.items() if choice == book.value(key))
    for section in _sections(game, problems):
        yield section.title
        for block in section.text:
            with problems.gather(block):
                yield from _prose_in(block, game)


def _prose_in(block: Block, game: Game) -> Iterator[Text]:
    if block.prose or (block.ruling and ruling_of(block.ruling, game) is block.ruling):
        yield block.body
    elif block.questions:
        yield from block.questions
        yield from (answer for answer in block.questions.values() if ruling_of(answer, game) is answer)
    elif block.example is None and isinstance(block.body, Model):
        keys = ("title", "text") if isinstance(block.body, NoteBlock) else ("caption", "note")
        yield from filter(None, (getattr(block.body, key, None) for key in keys))


def _cells(game: Game) -> Iterator[tuple[Text, Mapping[str, Any]]]:
    for table in game.book.tables.values():
        for key, written in table.written.items():
            row = table.rows[key]
            columns = {name_of(name): value for name, value in row.items()} if isinstance(row, dict) else {}
            names = {"name": key, **columns}
            pieces = (piece for cell in texts_in(written) for piece in split_at_tables(cell, game.book))
            yield from ((piece, names) for piece, named_table in pieces if named_table is None)
