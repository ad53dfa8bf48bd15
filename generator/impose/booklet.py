"""Pages two to a side, in the order that reads through once the sheets are folded."""

from __future__ import annotations

from io import BytesIO

import pikepdf

from ..common.paper import Paper


def booklet_order(pages: int) -> list[tuple[int | None, int | None]]:
    """For each side of each sheet, its left and right pages, from 0. None is a blank."""
    padded = [*range(pages), *[None] * (-pages % 4)]
    sides = [(padded[-1 - n], padded[n]) for n in range(len(padded) // 2)]
    return [side if n % 2 == 0 else side[::-1] for n, side in enumerate(sides)]


def impose_booklet(data: bytes, paper: Paper) -> bytes:
    """Each page is fitted to half a sheet, which prints on both sides and flips on its short edge."""
    sheet, file = paper.turned(), BytesIO()
    with pikepdf.open(BytesIO(data)) as source, pikepdf.new() as booklet:
        for side in booklet_order(len(source.pages)):
            page = booklet.add_blank_page(page_size=sheet.size)
            drawn = b""
            for half, number in enumerate(side):
                if number is not None:
                    form = booklet.copy_foreign(source.pages[number].as_form_xobject())
                    name = page.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Page{number}"))
                    room = pikepdf.Rectangle(
                        half * sheet.width / 2, 0, (half + 1) * sheet.width / 2, sheet.height
                    )
                    drawn += page.calc_form_xobject_placement(
                        form, name, room, invert_transformations=True, allow_shrink=True, allow_expand=False
                    )
            page.contents_add(drawn)
        booklet.docinfo.Title = str(source.docinfo.get("/Title", ""))
        booklet.Root.Lang = str(source.Root.get("/Lang", "en"))
        booklet.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipShortEdge, DisplayDocTitle=True
        )
        booklet.save(file, deterministic_id=True)
    return file.getvalue()
