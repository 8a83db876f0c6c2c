"""Imports run one way: main -> gui -> solver."""

import ast
from pathlib import Path

import pytest

import solver

ROOT = Path(__file__).parents[1]


def importers(folder, forbidden):
    """The files of the folder that import any of these top-level names."""
    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            names += [node.module] if isinstance(node, ast.ImportFrom) else []
            if any(f"{name}.".startswith(f"{each}.") for name in names for each in forbidden):
                found.add(path.name)
    return found


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("solver", ["gui", "main", "PySide6"]),
        ("gui", ["main"]),
        ("gui/widgets", ["gui.session", "gui.adviser", "gui.storage", "gui.panes"]),
    ],
)
def test_no_import_runs_upwards(folder, forbidden):
    assert not importers(folder, forbidden)


def test_one_file_of_the_window_knows_threads():
    assert importers("gui", ["threading", "concurrent"]) == {"worker.py"}


def test_the_public_names():
    assert solver.__all__ == ["InputError", "Suggestion", "feedback", "suggest"]
