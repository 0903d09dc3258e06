"""A player meets Hint and Coach, and none of the code's other names for their parts."""

import ast
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "solitaire"
RETIRED = re.compile(r"(?i)\b(advis[eo]r|tutor|gauge|verdict)s?\b")
COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?\*/|("[^"\n]*"|'[^'\n]*'|`[^`]*`)""", re.DOTALL)


def prose(strings):
    """The strings that are words for a person, and not names, paths or classes."""
    return [text for text in strings if re.search(r"^\W*[A-Z]|(?i:\b(the|an?|no|your) )", text)]


def script_words(source):
    return prose(re.sub(r"\$\{[^}]*\}", "", text) for text in COMMENT_OR_STRING.findall(source))


def python_words(source):
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return prose(value for value in constants if isinstance(value, str))


def page_words(source):
    page = BeautifulSoup(source, "html.parser")
    return [*page.stripped_strings, *(tag["aria-label"] for tag in page.select("[aria-label]"))]


@pytest.mark.parametrize(
    ("folder", "pattern", "words_of"),
    [
        (PACKAGE, "*.js", script_words),
        (PACKAGE, "*.html", page_words),
        (PACKAGE, "*.py", python_words),
        (ROOT / "docs" / "guide", "*.md", str.splitlines),
    ],
    ids=["scripts", "pages", "python", "guide"],
)
def test_no_player_meets_an_advisor_a_tutor_a_gauge_or_a_verdict(folder, pattern, words_of):
    found = [(file.name, text) for file in folder.rglob(pattern) for text in words_of(file.read_text(encoding="utf-8"))]
    assert any(re.search(r"\b[Cc]oach\b", text) for _, text in found)
    assert [(name, text) for name, text in found if RETIRED.search(text)] == []
