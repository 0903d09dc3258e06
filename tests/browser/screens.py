"""Measuring a page: where things lie, and what axe-core finds."""

from pathlib import Path

import pytest

from tests.chromium import DESKTOP, PHONE, SIDEWAYS
from tests.needs import need

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
BOXES = "all => all.map(e => ({name: e.ariaLabel, tag: e.tagName, ...e.getBoundingClientRect().toJSON()}))"
SMALL = (360, 640)
SIZES = [DESKTOP, PHONE, SMALL, SIDEWAYS]


def in_full(*values):
    """Parameters, such as screens, with which only the full run repeats a test."""
    return [pytest.param(value, marks=pytest.mark.full) for value in values]


def violations(table):
    need(AXE.exists(), "axe-core (npm ci)")
    if not table.page.evaluate("'axe' in window"):
        table.page.evaluate(AXE.read_text(encoding="utf-8"))
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = table.page.evaluate("tags => axe.run({runOnly: tags, resultTypes: ['violations']})", tags)
    return [
        (rule["id"], node["html"][:120], node["failureSummary"])
        for rule in found["violations"]
        for node in rule["nodes"]
    ]


def boxes(table, selector):
    found = table.page.locator(selector).filter(visible=True).evaluate_all(BOXES)
    assert found, selector
    return found


def overlaps(table, these, those):
    def meet(a, b, low, high):
        return min(a[high], b[high]) - max(a[low], b[low]) > 0.5

    pairs = [(a, b) for a in boxes(table, these) for b in boxes(table, those)]
    return [(a, b) for a, b in pairs if meet(a, b, "left", "right") and meet(a, b, "top", "bottom")]


def resize(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    next_frame(table)


def next_frame(table):
    table.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
