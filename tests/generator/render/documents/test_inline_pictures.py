import pypdfium2
import pytest

from support import run, write_game

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'


def game(words, format=2):
    text = f'sections: [{{title: A, text: "{words}"}}]\ncards: [{{rows: [{{name: A, text: "{words}"}}]}}]'
    return f"format: {format}\ntitle: Test\n{text}"


def pixels(pdf):
    return pypdfium2.PdfDocument(pdf.data)[0].render(scale=1.5).to_pil().tobytes()


@pytest.mark.parametrize("name", ["rules.pdf", "cards.pdf"])
def test_each_mark_becomes_a_picture_of_its_own(printed, name):
    marks = ["skull", "coin", "d6", "d6=4", "d6=5", "dF=-1", "clock 6", "clock 2/6"]
    pdfs = [printed(game(f"Before :{mark}: after"), {"icons/coin.svg": DOT}, name=name) for mark in marks]
    assert len(set(map(pixels, pdfs))) == len(marks)
    for mark, pdf in zip(marks, pdfs, strict=True):
        assert f":{mark}:" not in pdf.text
        assert pdf.notices == []


def test_a_picture_is_described_for_a_screen_reader(printed):
    page = printed(game("Mark :clock 2/6: now"))
    [figure] = page.tagged("Figure")
    assert figure["/Alt"] == "clock 2/6"


def test_code_times_and_other_words_stay_as_typed(printed):
    page = printed(game("`:skull:` at 1:30:45, key:value:pair"))
    assert ":skull: at 1:30:45, key:value:pair" in page.text
    assert page.notices == []


@pytest.mark.parametrize("name", ["rules.pdf", "cards.pdf"])
@pytest.mark.parametrize(
    ("mark", "said"),
    [(":d6=7:", "a d6 has no 7"), (":clock 7/6:", "cannot have 7 filled"), (":skul:", 'no icon "skul"')],
)
def test_an_impossible_picture_prints_as_typed_with_a_notice(printed, name, mark, said):
    pdf = printed(game(f"Roll {mark} now"), name=name)
    assert mark in pdf.text
    assert [said in notice for notice in pdf.notices] == [True]


def test_format_1_prints_a_mark_in_the_rules_as_typed_but_not_on_a_card(printed):
    old = game("Take a :skull: and a :skul:", format=1)
    page = printed(old)
    assert "Take a :skull: and a :skul:" in page.text
    assert ['":skull:" prints as typed' in notice for notice in page.notices] == [True]
    assert ":skull:" not in printed(old, name="cards.pdf").text


def test_an_upgrade_names_a_mark_that_becomes_a_picture(tmp_path):
    ran = run("upgrade", write_game(tmp_path, game("`:star:` or :skull:", format=1)))
    assert 'game.yaml:3:42: notice: ":skull:" printed as typed, and is now a picture' in ran.said
    assert "1 thing for you to decide" in ran.said
