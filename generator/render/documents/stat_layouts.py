"""Stat blocks that have a `layout`: each is painted as its card would be, and placed in the text."""

from __future__ import annotations

import re
from hashlib import sha256

from msgspec.structs import replace

from ....engine.source.errors import RuleError
from ...common.paper import Paper
from ...common.problems import Problems
from ...model.stat_blocks import StatBlocksBlock
from ...text.designs import stat_block_faces
from ...text.stat_blocks import StatBlocks
from ..pdf.opening import open_document
from ..pieces.printer import paint_face, painter_for
from .context import BlockHtml, DocumentContext
from .cross_references import plain_text


def placed_layouts(block: StatBlocksBlock, found: StatBlocks, context: DocumentContext) -> BlockHtml:
    from .typesetting.imported import imported_pages

    game, settings = context.game, replace(context.kit.settings, draft=False, proof=False)
    painter, document, problems = painter_for(game, settings), open_document(game, settings, ""), Problems()
    assert found.layout is not None
    if painter.has_fields(found.layout):
        hint = "show each value with `text`, or print this layout under `sheets`"
        raise RuleError("a layout with fields to fill in cannot be placed in the text", found.layout, hint)
    faces = stat_block_faces(game, block)
    for face in faces:
        assert face.size is not None
        with document.page(Paper("", *face.size)) as canvas, problems.gather(face.place):
            paint_face(painter, canvas, face, face.size, bleed=0)
    problems.stop_on_errors()
    context.notices += painter.notices
    if not faces:
        return BlockHtml("")
    data = document.finish()
    digest, pages, pieces = sha256(data).hexdigest()[:24], imported_pages(data), []
    for n, (face, page) in enumerate(zip(faces, pages, strict=True)):
        title = plain_text(context.prose.line(str(face.cells["stat_title"])))
        words = re.sub(r"<[^<>]*>|\*", "", str(face.cells["stat_text"]))
        pieces.append(
            {
                "title": title,
                "anchor": context.prose.anchor(title) if title else "",
                "picture": context.assets.add_page(f"{digest}-{n}", page),
                "description": " ".join(f"{face.cells['title']}. {words}".split()),
            }
        )
    html = context.fill("stat-layouts.html", pieces=pieces, level=min(context.level, 3))
    return BlockHtml(html, found.wide or pages[0].width > context.measures.column)
