"""Tests the rules of Super Slide's course, and mines its drills, examples and model games."""
