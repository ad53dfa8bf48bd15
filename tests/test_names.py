import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_two_classes_share_a_name():
    files = [file for part in ("engine", "generator") for file in (ROOT / part).rglob("*.py")]
    statements = [statement for file in files for statement in ast.parse(file.read_bytes()).body]
    names = Counter(statement.name for statement in statements if isinstance(statement, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []
