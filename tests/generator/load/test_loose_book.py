"""A Markdown file, or a folder of them, without a game.yaml."""

import pytest
from PIL import Image

from rulepress.generator.load.game import load
from support import page_texts, run

LONG = "word " * 5_000


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def outline(path):
    content = load(path).content
    return content.title, [section.title for section in content.sections], content.book is not None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# A\nx\n# B #\ny\n```\n# no\n```\n<!--\n# nor\n-->", ("Night Ferry", ["A", "B"], True)),
        ("A\n===\nx\n\nB\n===\ny", ("Night Ferry", ["A", "B"], True)),
        ("# Night ferry\n© us\n# A\nx\n# B\ny", ("Night ferry", ["", "A", "B"], True)),
        ("# Tides\n_Tides_ ©2020 us\n# A\nx\n# B\ny", ("Tides", ["", "A", "B"], True)),
        (f"# Tides\n## A\n{LONG}\n## B\ny", ("Tides", ["A", "B"], True)),
        ("# Tides\nHello.\n## A\nx\n## B\ny", ("Tides", ["", "A", "B"], False)),
        (f"## A\n{LONG}\n## B\ny\n# Licence\nz", ("Night Ferry", ["A", "B", "Licence"], True)),
        ("---\ntitle: Tides\nlayout: post\ntags: [a]\n---\n# A\nx\n# B\ny", ("Tides", ["A", "B"], True)),
        ('+++\ntitle = "Tides"\n+++\nOnly words.', ("Tides", [""], False)),
        ("---\npage: a5\n---\n# Tides\n## A\nx", ("Tides", ["A"], True)),
    ],
    ids=range(10),
)
def test_the_title_and_the_chapters_of_one_file(tmp_path, text, expected):
    assert outline(write(tmp_path, {"night-ferry.md": text}) / "night-ferry.md") == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows(tmp_path, encoding):
    text = "---\r\ntitle: Marée\r\n---\r\n# A\r\nx\r\n# B\r\n".encode(encoding)
    assert outline(write(tmp_path, {"Book.MD": text}) / "Book.MD") == ("Marée", ["A", "B"], True)


def test_a_folder_is_read_in_the_order_of_its_names(tmp_path):
    files = {
        "10-end.md": "No heading.",
        "2-boats.md": "# Boats",
        "3/a.md": "---\ntitle: Fog\n---\n## Thick\n## Thin",
    }
    files |= {"README.md": "# Ferry\nBy us.", "_draft.md": "# No", "build/x.md": "# No"}
    assert outline(write(tmp_path, files)) == ("Ferry", ["", "Boats", "Fog", "End"], True)


def test_a_build_needs_no_yaml_and_notices_a_new_chapter(tmp_path):
    book = write(
        tmp_path / "tides", {"1.md": "# Boats\nSee [fog](2.md), {{ page.x }} [3](x).", "2.md": "# Fog"}
    )
    assert run("build", book, "--out", tmp_path / "out").status == 0
    rules = tmp_path / "out/tides/rules.pdf"
    assert "See fog (p. 4), {{ page.x }} 3." in page_texts(rules.read_bytes())[2]
    assert [path.name for path in rules.parent.glob("*.pdf")] == ["rules.pdf"]
    write(book, {"3.md": "# Rocks"})
    run("build", book, "--out", tmp_path / "out")
    assert "Rocks" in page_texts(rules.read_bytes())[-1]
    run("build", book / "3.md", book / "2.md", "--out", tmp_path / "out", "--jobs", "2")
    assert "Fog" in page_texts((tmp_path / "out/2/rules.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("", 2, "there is no text to print"),
        ("---\ncolums: 2\n---\n# A", 2, 'a.md:2:1: error: unknown key "colums"'),
        ("---\npage: 2x3in\n---\n# A", 2, "a.md:2:7: error: a book's page must be at least 3 in"),
        ("---\ncover: no.png\n---\n# A\nx", 2, 'a.md:2:8: error: there is no file "no.png"'),
        ("# A\n![x](https://example.org/x.png)", 0, "a.md:2:6: warning: a picture must be a file"),
        ("# A\n[x](#nowhere)", 0, "a.md:2:5: warning: no section or heading matches"),
        ("# A\nx[^9]", 0, "a.md:2:2: notice: there is no footnote"),
        ("# A\n##B", 0, "a.md:2:1: notice: this line is not a heading"),
        (
            "# A\nx\n<!-- example: {rule: r} -->\n\n## B",
            2,
            "a.md:3:1: error: this example takes its text from",
        ),
    ],
)
def test_problems(tmp_path, text, status, said):
    ran = run("check", write(tmp_path, {"a.md": text}) / "a.md")
    assert (ran.status, said in ran.said) == (status, True), ran.said


def test_a_readme_with_no_heading_leaves_the_title_to_the_folder(tmp_path):
    book = write(tmp_path / "night-ferry", {"README.md": "By us.", "a.md": "# Boats"})
    assert outline(book) == ("Night Ferry", ["", "Boats"], True)


@pytest.mark.parametrize(
    ("first", "second", "titles"),
    [
        ("order: 10", "order: 9", ["B", "A"]),
        ("nav_order: 2", "nav_order: 1.5", ["B", "A"]),
        ("order: 2", "order: 2", ["A", "B"]),
        ("order: 2", "weight: heavy", ["A", "B"]),
    ],
)
def test_chapters_that_all_have_numbers_go_in_that_order(tmp_path, first, second, titles):
    files = {"a.md": f"---\n{first}\n---\n# A", "b.md": f"---\n{second}\n---\n# B", "index.md": "# T"}
    assert outline(write(tmp_path, files))[1] == titles


def printed(tmp_path, markdown):
    """What the build said, and the lines of the one chapter."""
    write(tmp_path, {"a.md": f"---\ntitle: T\npage: a5\n---\n# A\n\n{markdown}"})
    ran = run("build", tmp_path / "a.md", "--out", tmp_path / "out")
    assert ran.status == 0, ran.said
    return ran.said, " ".join(page_texts((tmp_path / "out/a/rules.pdf").read_bytes()))


def test_callouts_block_names_and_folded_text_print_as_their_readers_see_them(tmp_path):
    _, text = printed(
        tmp_path,
        "> [!NOTE]\n> Fog lifts.\n\n> [!tldr]- In *short*\n> Row. ^d7c2c2\n\n^table\n\n"
        "<details><summary>Secret</summary>Eels</details>\n\n```\n> [!NOTE] ^kept\n```",
    )
    assert "Note Fog lifts. In short Row. Secret Eels > [!NOTE] ^kept" in text


def test_marks_for_other_programs_print_as_typed_with_a_notice(tmp_path):
    said, text = printed(tmp_path, "![[map.png]]\n\n::: tip\nRow.\n:::\n\n\\page\n\nBoo![[ghost#Habits|]]")
    assert said.count("is for another program") == 3
    assert ("![[map.png]]" in text, "Ghost, " in text, "Map.png" in text) == (True, True, False)


def test_a_coarse_picture_and_a_missing_letter_are_reported_at_their_own_lines(tmp_path):
    Image.new("RGB", (40, 40), "red").save(tmp_path / "map.png")
    said, _ = printed(tmp_path, 'Words.\n\n<img src="map.png" width="100%">')
    assert "a.md:9:11: warning" in said
    write(tmp_path, {"a.md": "# A\n\nWords.\n\nA \U0010fffd sign."})
    assert "a.md:5:3: error: no font has" in run("build", tmp_path / "a.md", "--out", tmp_path / "out").said
