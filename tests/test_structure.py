"""What the import contracts cannot say."""

import ast
import graphlib
import re
from pathlib import Path

import game

ROOT = Path(game.__file__).parent
SOURCES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts): path
    for path in ROOT.rglob("*.py")
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{each.name}" for each in node.names)


def test_no_files_import_each_other_even_for_typing():
    graph = {name: set(imported_by(path)) & set(SOURCES) for name, path in SOURCES.items()}
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(SOURCES)


def test_few_shared_files_name_a_game():
    own = [ROOT / "cards", *(path for path in (ROOT / "games").iterdir() if path.is_dir())]
    naming = [
        path.relative_to(ROOT).as_posix()
        for path in ROOT.rglob("*")
        if path.suffix in (".py", ".js", ".css", ".html")
        and not any(map(path.is_relative_to, own))
        and re.search(
            r"blankety|double.?take|super.?match|head.to.head", path.read_text("utf-8"), re.I
        )
    ]
    assert "games/catalogue.py" in naming
    assert len(naming) <= 5, naming
