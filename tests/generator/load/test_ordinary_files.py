import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rulepress.engine.source.places import Source
from rulepress.generator import check, load
from rulepress.generator.load.tree import read_yaml
from support import NIGHT_FERRY, copy_game, run, write_game

CLEAN = (NIGHT_FERRY / "game.yaml").read_text("utf-8").replace("Night Ferry", "Zoë’s Ferry")
SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "curly quotes": CLEAN.replace('"failed landing"', "“failed landing”").encode(),
    "minus sign": CLEAN.replace(" - hull", " − hull")
    .replace("2-5", "2–5")
    .replace("r.total - ", "r.total – ")
    .encode(),
    "no-break spaces": CLEAN.replace(" + ", "\u00a0+\u00a0")
    .replace("  target: 8", "\u00a0\u00a0target:\u00a08")
    .encode(),
    "capital dice": CLEAN.replace("2d6", "2D6").encode(),
    "capital keys": CLEAN.replace("rules:", "Rules:").replace("each side", "Each_Side").encode(),
    "comments": CLEAN.replace("target: 8", "target: 8 #to land").replace("fog", "fog  #rare").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_result(how, tmp_path):
    game = load(write_game(tmp_path / "mes jeux d’été", "", {"game.yaml": SAVED[how]}))
    report = check(game, strict=True)
    assert (game.title, report.examples, report.claims) == ("Zoë’s Ferry", 5, 15)
    assert [problem.severity.label for problem in report.problems] == ["notice"] * (how == "windows-1252")


@pytest.mark.parametrize("name", ["No", "007", "Zoë O'Hara", "Black Bart", "Null", "1:30", "Two Guns"])
def test_any_name_can_be_a_side(name, tmp_path):
    path = copy_game(NIGHT_FERRY, tmp_path) / "game.yaml"
    text = path.read_text("utf-8").replace("lengths.", "lengths, with [12](Heron.total).")
    path.write_text(text.replace("Heron", name), "utf-8")
    assert check(path.parent, strict=True).problems == ()


def test_scalars_take_their_type_from_their_use(tmp_path):
    book = load(
        write_game(tmp_path, "values: {a: No, b: 010, c: 1:30, d: +2, e: '3', f: d + 1, g: half-cocked}")
    ).book
    assert book.values == {"a": "No", "b": "010", "c": "1:30", "d": 2, "e": "3", "f": 3, "g": "half-cocked"}


def test_a_loaded_game_cannot_be_changed_and_knows_its_places():
    content = load(NIGHT_FERRY).content
    assert (content.values["target"].place.line, content.values["target"].place.column) == (5, 11)
    with pytest.raises(TypeError):
        content.values["target"] = 9
    with pytest.raises(ValueError, match="frozen"):
        content.title = "Other"


def test_a_file_that_mixes_encodings_shows_how_it_was_read(tmp_path):
    write_game(
        tmp_path, "", {"game.yaml": "format: 1\ntitle: Zoë\n".encode() + "subtitle: café\n".encode("cp1252")}
    )
    said = run("check", tmp_path).said
    assert "game.yaml:2:8: notice: this file is not in UTF-8" in said and "ZoÃ«" in said


def test_sections_in_markdown_are_checked_to_that_files_lines(tmp_path):
    example = "rule: r\ngiven: {a: 4}\ntext: |\n  It shows [5](a).\n"
    markdown = f"# Luck\n\nRoll.\n\n```example\n{example}```\n\nThe end.\n"
    write_game(tmp_path, "rules: {r: {steps: {a: d6}}}\nsections: [text/luck.md]", {"text/luck.md": markdown})
    game = load(tmp_path)
    (problem,) = check(game).problems
    assert (problem.place.file.endswith("luck.md"), problem.place.line, problem.place.column) == (True, 9, 13)
    (section,) = game.content.sections
    assert (section.title, [bool(block.example) for block in section.text]) == ("Luck", [False, True, False])


@given(st.text("ab ♥é\n'\"\\#:[", min_size=1, max_size=40), st.sampled_from([None, "'", '"', "|", ">"]))
def test_every_letter_knows_its_place_in_any_style_of_yaml(words, style):
    dumped = yaml.dump([words], default_style=style, allow_unicode=True, width=12)
    (text,) = read_yaml(Source("x.yaml", dumped))
    assert text == words
    for n, letter in enumerate(words):
        if letter.isalpha() or letter == "♥":
            assert text.cut(n, n + 1).place.written == letter


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"```yaml\n{CLEAN}```\n", "Markdown fence"), ("format: 1\ntitle:\n", "the title is blank")],
    ids=["pasted with its fence", "no title"],
)
def test_a_slip_in_copying_is_named(text, cause, tmp_path):
    assert cause in run("check", write_game(tmp_path, "", {"game.yaml": text.encode()})).said
