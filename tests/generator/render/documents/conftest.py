import io

import pikepdf
import pypdfium2
import pytest

from rulepress.generator.check.report import check
from rulepress.generator.common.settings import Settings
from rulepress.generator.load.game import load
from rulepress.generator.pipeline.outputs import OUTPUTS
from rulepress.generator.render.shared.kit import Kit
from support import page_texts, write_game


class Printed:
    """A PDF, read back."""

    def __init__(self, rendered):
        self.data, self.notices = rendered.data, [notice.message for notice in rendered.notices]
        self.pages = page_texts(self.data)
        self.extras = rendered.extras
        self.text = " ".join(self.pages)
        self.pdf = pikepdf.open(io.BytesIO(self.data))

    def tagged(self, tag):
        return [o for o in self.pdf.objects if isinstance(o, pikepdf.Dictionary) and o.get("/S") == f"/{tag}"]

    def bookmarks(self):
        return [
            (item.title, [child.title for child in item.children]) for item in self.pdf.open_outline().root
        ]

    def text_area(self, number):
        """The left and right edges of the words on a page, counted from 1."""
        text = pypdfium2.PdfDocument(self.data)[number - 1].get_textpage()
        boxes = [text.get_rect(n) for n in range(text.count_rects())]
        return min(box[0] for box in boxes), max(box[2] for box in boxes)

    def least_margin(self):
        """From any letter to the paper's edge, in points."""
        gaps = []
        for page in pypdfium2.PdfDocument(self.data):
            text, (width, height) = page.get_textpage(), page.get_size()
            for n in range(text.count_rects()):
                left, bottom, right, top = text.get_rect(n)
                gaps += [left, bottom, width - right, height - top]
        return min(gaps)


@pytest.fixture
def printed(tmp_path):
    def render(game, files=None, name="rules.pdf", **settings):
        game = load(write_game(tmp_path, game, files) if isinstance(game, str) else game)
        report = check(game)
        assert report.ok, report.problems
        output = next(output for output in OUTPUTS if output.name == name)
        return Printed(output.render(Kit(game, report, Settings(**settings))))

    return render
