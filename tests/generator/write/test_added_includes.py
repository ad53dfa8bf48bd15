"""Adding a file to `include`, however that is written."""

import pytest

from rulepress.generator.write.includes import add_to_includes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("title: T", "title: T\n\ninclude: [new.yaml]\n"),
        ("include: []\n", "include: [new.yaml]\n"),
        ("include: a.yaml  # Cards\n", "include: [a.yaml, new.yaml]  # Cards\n"),
        ("include: [a.yaml, 'b c.yaml',]\n", "include: [a.yaml, 'b c.yaml', new.yaml,]\n"),
        ('include:\n- "a.yaml"  # Cards\ntitle: T', 'include:\n- "a.yaml"  # Cards\n- new.yaml\ntitle: T'),
        ("\ufeffinclude:\r\n  - a.yaml\r\n", "\ufeffinclude:\r\n  - a.yaml\r\n  - new.yaml\r\n"),
        ("include: [new.yaml]\n", "include: [new.yaml]\n"),
    ],
)
def test_the_file_comes_last_and_nothing_else_changes(before, after, tmp_path):
    (tmp_path / "game.yaml").write_bytes(before.encode())
    assert add_to_includes(tmp_path, "new.yaml")
    assert (tmp_path / "game.yaml").read_bytes() == after.encode()


@pytest.mark.parametrize("before", ["{title: T}\n", "title: T\n...\n", "include:\ntitle: T\n"])
def test_a_file_that_the_edit_would_spoil_is_left_alone(before, tmp_path):
    (tmp_path / "game.yaml").write_bytes(before.encode())
    assert not add_to_includes(tmp_path, "new.yaml")
    assert (tmp_path / "game.yaml").read_bytes() == before.encode()
