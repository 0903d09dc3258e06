"""Tests that need another program are skipped without it, except in CI."""

import os

import pytest


def need(found, name):
    if not found and os.environ.get("SOLITAIRE_SKIP_NOTHING"):
        pytest.fail(f"{name} is not installed")
    if not found:
        pytest.skip(f"{name} is not installed")
    return found
